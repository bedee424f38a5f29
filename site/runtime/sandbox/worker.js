// The students' worker: it starts Python, gives up its powers, and answers for one program.
// workers.js runs this as the body of a function whose argument is `setup`.

import { startPython } from "../boot/python.js";
import { guardStack } from "../patches/stack-guard.js";

const send = postMessage.bind(globalThis);

/** Say that we have started. The page gets any snapshot, so no program can reach the next one's. */
const greet = (snapshot) => send({ snapshot }, snapshot ? [snapshot.buffer] : []);

// All that stays of the worker's global scope: the language itself, and what Pyodide calls.
const KEPT = new Set(
  `Object Function Array Number Boolean String Symbol BigInt Date Promise RegExp JSON Math Reflect
  Proxy Map Set WeakMap WeakSet WeakRef FinalizationRegistry Iterator DataView ArrayBuffer Intl
  globalThis eval undefined NaN Infinity parseInt parseFloat isNaN isFinite WebAssembly TextDecoder
  TextEncoder crypto performance console constructor`.split(/\s+/),
);

/** Remove network, storage, timers, messages and workers, by keeping only what is known. */
function disarm() {
  for (let scope = globalThis; scope !== Object.prototype; scope = Object.getPrototypeOf(scope)) {
    for (const name of Object.getOwnPropertyNames(scope)) {
      if (!KEPT.has(name) && !/(Error|\d\w*Array)$/.test(name)) Reflect.deleteProperty(scope, name);
    }
  }
}

const PAGE = 65_536; // WebAssembly's memory grows by pages of this many bytes.
const FILES = 1 / 64; // Of the memory. A file that grows leaves several times its size as garbage.
let refused = false;
let isLarge = false;

/** The page is told once that the program wants much memory, even if it is then refused. */
function tellIfLarge(bytes) {
  if (isLarge || bytes <= setup.small) return;
  isLarge = true;
  send({ isLarge });
}

/** Past the cap, Python raises MemoryError. */
function capMemory(bytes) {
  const { grow } = WebAssembly.Memory.prototype;
  const { apply } = Reflect;
  Object.defineProperty(WebAssembly.Memory.prototype, "grow", {
    configurable: false,
    writable: false,
    value(pages) {
      const size = this.buffer.byteLength + pages * PAGE;
      tellIfLarge(size);
      refused = size > bytes;
      if (refused) throw new RangeError("memory limit");
      return apply(grow, this, [pages]);
    },
  });
}

/** Files live outside Python's memory, so they get a cap of their own: the disk is then full. */
function capFiles(FS, bytes) {
  const ENOSPC = 51;
  const { write, doTruncate } = FS;
  let spent = 0;
  const spend = (size) => {
    spent += Math.max(size, 0);
    tellIfLarge(spent / FILES);
    if (spent > bytes * FILES) throw new FS.ErrnoError(ENOSPC);
  };
  FS.write = (stream, buffer, offset, length, position, ...rest) => {
    if (FS.isFile(stream.node.mode)) {
      spend((position ?? stream.position) + length - stream.node.usedBytes);
    }
    return write(stream, buffer, offset, length, position, ...rest);
  };
  FS.doTruncate = (stream, node, length) => {
    spend(length - (node.usedBytes ?? 0));
    return doTruncate(stream, node, length);
  };
}

function outcomeOf(error) {
  if (refused || error?.type === "MemoryError") return "memory";
  const overflow = /call stack|recursion|out of bounds/i.test(error?.message);
  return overflow ? "overflow" : "crash";
}

/** A new memory is all zeros, so those at the end of a snapshot need not be copied into it. */
const trimmed = (snapshot) => snapshot.slice(0, snapshot.findLastIndex(Boolean) + 1);

async function start({ wasm, stdlib, avoidsWasmGc, memory, snapshot, makesSnapshot }) {
  capMemory(memory);
  const quiet = () => {};
  const python = await startPython(
    { wasm, stdlib, avoidsWasmGc },
    {
      jsglobals: Object.create(null),
      stdin: () => null,
      stdout: quiet,
      stderr: () => send({ isAnotherRun: true }), // Only the heartbeat, below, writes there.
      // Pyodide has not made these two public. If they change, workers only start more slowly.
      _makeSnapshot: makesSnapshot,
      _loadSnapshot: snapshot,
    },
  );
  if (makesSnapshot) {
    python.runPython("import hanoi.judge.service; hanoi.judge.service.warm_up()");
    greet(trimmed(python.makeMemorySnapshot()));
    return;
  }
  // WebKit can end a worker only while it is in JavaScript, where this check keeps taking it.
  python.setInterruptBuffer(new Int32Array(1));
  const { answer } = python.pyimport("hanoi.judge.service");
  for (const bridge of ["js", "pyodide_js"]) python.unregisterJsModule(bridge);
  python.runPython(`
import os, sys
from hanoi.trace.clock import heartbeat
heartbeat.listeners.append(lambda: os.write(2, b"\\n"))
for name in [name for name in sys.modules if name.partition(".")[0] in ("js", "pyodide_js")]:
    del sys.modules[name]
del name
`);
  capFiles(python.FS, memory);
  guardStack(python);
  globalThis.onmessage = ({ data }) => {
    try {
      send({ outcome: "answer", text: answer(data) });
    } catch (error) {
      send({ outcome: outcomeOf(error), text: "" });
    }
  };
  disarm();
  greet(snapshot);
}

start(setup).catch((error) => send({ error: String(error) }));
