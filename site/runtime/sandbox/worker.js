// The students' worker: it starts Python, gives up its powers, and answers for one program.
// workers.js runs this as the body of a function whose argument is `setup`.

import { startPython } from "../boot/python.js";
import { removeGlobals } from "../patches/few-globals.js";
import { capFiles } from "../patches/file-cap.js";
import { capMemory } from "../patches/memory-cap.js";
import { removeBridges } from "../patches/no-bridges.js";
import { snapshotOf, snapshotOptions } from "../patches/speed/snapshot.js";
import { guardStack } from "../patches/stack-guard.js";
import { makeStoppable } from "../patches/stoppable.js";

const send = postMessage.bind(globalThis);

/** Say that we have started. The page gets any snapshot, so no program can reach the next one's. */
const greet = (snapshot) => send({ snapshot }, snapshot ? [snapshot.buffer] : []);

let isLarge = false;

/** The page is told once that the program wants much memory, even if it is then refused. */
function tellIfLarge(bytes) {
  if (isLarge || bytes <= setup.small) return;
  isLarge = true;
  send({ isLarge });
}

function outcomeOf(error, memoryCap) {
  if (memoryCap.hasRefused || error?.type === "MemoryError") return "memory";
  const overflow = /call stack|recursion|out of bounds/i.test(error?.message);
  return overflow ? "overflow" : "crash";
}

async function start({ wasm, stdlib, avoidsWasmGc, memory, snapshot, makesSnapshot }) {
  const memoryCap = capMemory(memory, tellIfLarge);
  const quiet = () => {};
  const python = await startPython(
    { wasm, stdlib, avoidsWasmGc },
    {
      jsglobals: Object.create(null),
      stdin: () => null,
      stdout: quiet,
      stderr: () => send({ isAnotherRun: true }), // Only the heartbeat, below, writes there.
      ...snapshotOptions({ makesSnapshot, snapshot }),
    },
  );
  if (makesSnapshot) {
    python.runPython("import hanoi.judge.service; hanoi.judge.service.warm_up()");
    greet(snapshotOf(python));
    return;
  }
  const { answer } = python.pyimport("hanoi.judge.service");
  python.runPython(`
import os
from hanoi.trace.clock import heartbeat
heartbeat.listeners.append(lambda: os.write(2, b"\\n"))
`);
  makeStoppable(python);
  removeBridges(python);
  capFiles(python, memory, tellIfLarge);
  guardStack(python);
  globalThis.onmessage = ({ data }) => {
    try {
      send({ outcome: "answer", text: answer(data) });
    } catch (error) {
      send({ outcome: outcomeOf(error, memoryCap), text: "" });
    }
  };
  removeGlobals();
  greet(snapshot);
}

start(setup).catch((error) => send({ error: String(error) }));
