// One of the students' workers, as the page sees it: starting it, asking it, and ending it.

import { compiled, library, read } from "../boot/assets.js";
import { avoidsWasmGc } from "../boot/device.js";
import { startClock } from "./clock.js";

const MAX_ANSWER = 16_000_000; // characters
const START_MS = 60_000;
const LINGER_MS = 2_500; // Chromium lets a busy worker run on for 2 s, and then frees its memory.
const REPORTED = ["answer", "memory", "overflow"];
const SMALL = 64 * 2 ** 20; // Twice the memory that Python starts with.

// A worker from a data: URL has an opaque origin, so none of the site's storage is its own. It
// is also the only kind that every browser starts from disk. Its script arrives in a message.
const STUB = "onmessage = ({ data }) => Function('setup', data.script)(data)";

const copies = []; // Of the snapshot. Each is lent to one worker after another, while it starts.

const lingering = () => new Promise((resolve) => setTimeout(resolve, LINGER_MS));

/** What a worker is made of. Its `files` are copies, which can be handed over. */
async function parts() {
  const [script, wasm, stdlib] = await Promise.all([
    read("worker.js"),
    compiled("pyodide"),
    library("students"),
  ]);
  return { script: new TextDecoder().decode(script), wasm, avoidsWasmGc, files: { stdlib } };
}

/** The first message from a worker. */
function greeting(worker) {
  return new Promise((resolve, reject) => {
    worker.onmessage = ({ data }) => (data.error ? reject(new Error(data.error)) : resolve(data));
    worker.onerror = reject;
    setTimeout(reject, START_MS, new Error("the worker did not start"));
  });
}

/**
 * A worker that is starting. `ready` resolves to it. `end` ends it at any stage, and resolves once
 * it has really gone.
 */
export function spawn({ memory, startsFrom, makesSnapshot, staysSmall }) {
  let worker;
  let ended;
  const start = async () => {
    const original = await startsFrom;
    const { files, ...rest } = await parts();
    if (ended) throw new Error("ended before it started");
    if (original) files.snapshot = copies.pop() ?? original.slice();
    worker = new Worker(`data:text/javascript,${encodeURIComponent(STUB)}`, { type: "module" });
    const handedOver = Object.values(files).map((bytes) => bytes.buffer);
    const sizes = { memory: staysSmall ? SMALL : memory, small: SMALL };
    worker.postMessage({ ...rest, ...files, ...sizes, makesSnapshot }, handedOver);
    const greeted = await greeting(worker);
    if (greeted.snapshot) copies.push(greeted.snapshot);
    return worker;
  };
  const end = () => {
    ended ??= spawned.isBusy ? lingering() : Promise.resolve();
    worker?.terminate();
    spawned.onEnd?.();
    return ended;
  };
  const spawned = { ready: start(), end, staysSmall, isBusy: false, isLarge: false };
  spawned.ready.catch((error) => {
    if (!ended) console.warn(error);
    worker?.terminate();
  });
  return spawned;
}

const isText = (value) => typeof value === "string" && value.length <= MAX_ANSWER;

/** The worker has run a stranger's code, so its message may be anything. */
function checked(message) {
  const { outcome, text } = message ?? {};
  return REPORTED.includes(outcome) && isText(text) ? [outcome, text] : ["crash"];
}

/**
 * Resolves to `{outcome, text}`. The `seconds` count once the worker has the request, and afresh
 * whenever it begins another statement or call, until they have taken `secondsInAll`.
 */
export function put(spawned, request, seconds, secondsInAll = seconds) {
  return new Promise((resolve) => {
    let isFinished = false;
    let clock;
    let started;
    let spent = 0;
    const finish = (outcome, text = "") => {
      isFinished = true;
      clock?.stop();
      resolve({ outcome, text });
    };
    const timeRun = () => {
      clock?.stop();
      clock = startClock(seconds, () => finish("time"));
      started = performance.now();
    };
    const receive = ({ data }) => {
      if (data?.isLarge) {
        if (spawned.staysSmall) finish("outgrown");
        else spawned.isLarge = true;
      } else if (data?.isAnotherRun) {
        spent += Math.min((performance.now() - started) / 1000, seconds); // It may have slept.
        if (spent > secondsInAll) finish("slow");
        if (!isFinished) timeRun();
      } else {
        spawned.isBusy = false;
        finish(...checked(data));
      }
    };
    const begin = (worker) => {
      if (isFinished) return;
      worker.onmessage = receive;
      worker.onerror = worker.onmessageerror = (event) => {
        event.preventDefault();
        finish("crash");
      };
      timeRun();
      spawned.isBusy = true;
      worker.postMessage(request);
    };
    spawned.onEnd = () => finish("stopped");
    spawned.ready.then(begin, () => finish("unavailable"));
  });
}

/** Python's memory once it has loaded the judge, from a worker that then runs nothing else. */
export async function takeSnapshot(memory) {
  const maker = spawn({ memory, makesSnapshot: true });
  await maker.ready.catch(() => {});
  maker.end();
  return copies.pop();
}
