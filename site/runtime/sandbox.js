// Runs students' programs, each in a fresh worker, while the next worker gets ready.
// A worker that has answered stays alive for further questions, until the next run or `stop`.

import { compiled, library, read } from "./assets.js";
import { startClock } from "./clock.js";
import { avoidsWasmGc } from "./device.js";
import { inTurn } from "./turns.js";

const MAX_ANSWER = 16_000_000; // characters
const START_MS = 60_000;
const LINGER_MS = 2_500; // Chromium lets a busy worker run on for 2 s, and then frees its memory.
const REPORTED = ["answer", "memory", "recursion"];
const STOPPED = { outcome: "stopped", text: "" };
const SMALL = 64 * 2 ** 20; // Twice the memory that Python starts with.
const MOST_LANES = 4;

/** How many of a class's programs to judge at once. One is always waiting for its worker. */
export const lanes = Math.min((navigator.hardwareConcurrency || 1) + 1, MOST_LANES);

// A worker from a data: URL has an opaque origin, so none of the site's storage is its own. It
// is also the only kind that every browser starts from disk. Its script arrives in a message.
const STUB = "onmessage = ({ data }) => Function('setup', data.script)(data)";

let memory = 256 * 2 ** 20;
let spare;
let current;
let snapshot;
let memoryFreed; // Resolves once the last large worker to be ended has really gone.
const copies = []; // Of the snapshot. Each is lent to one worker after another, while it starts.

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

/** A worker that is starting: `ready` resolves to it, and `end` ends it at any stage. */
function spawn({ startsFrom, makesSnapshot, staysSmall } = {}) {
  let worker;
  let ended = false;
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
    if (spawned.isBusy && spawned.isLarge && !ended) {
      memoryFreed = new Promise((resolve) => setTimeout(resolve, LINGER_MS));
    }
    ended = true;
    worker?.terminate();
    spawned.onEnd?.();
  };
  const spawned = { ready: start(), end, staysSmall, isBusy: false, isLarge: false };
  spawned.ready.catch((error) => {
    if (!ended) console.warn(error);
    worker?.terminate();
    if (spare === spawned) spare = undefined;
  });
  return spawned;
}

function endSpare() {
  spare?.end();
  spare = undefined;
}

/** Get a worker ready. No worker's Python may grow past `bytes` of memory. */
export function warm(bytes = memory) {
  if (bytes !== memory) endSpare();
  memory = bytes;
  spare ??= spawn();
}

/** The worker has run a stranger's code, so its message may be anything. */
function checked(message) {
  const { outcome, text } = message ?? {};
  const valid = REPORTED.includes(outcome) && typeof text === "string" && text.length <= MAX_ANSWER;
  return valid ? [outcome, text] : ["crash"];
}

/**
 * Resolves to `{outcome, text}`. The `seconds` count once the worker has the request, and afresh
 * whenever it begins another run of the program, until the runs have taken `secondsInAll`. The
 * time of a run that gets stuck is taken from every later one.
 */
function put(spawned, request, seconds, secondsInAll = seconds) {
  return new Promise((resolve) => {
    let isFinished = false;
    let clock;
    let lost;
    let started;
    let spent = 0;
    const finish = (outcome, text = "") => {
      isFinished = true;
      clock?.stop();
      resolve({ outcome, text });
    };
    const timeRun = () => {
      clock?.stop();
      clock = startClock(seconds, () => finish("time"), lost);
      started = performance.now();
    };
    const receive = ({ data }) => {
      if (data?.isLarge) {
        if (spawned.staysSmall) finish("outgrown");
        else spawned.isLarge = true;
      } else if (data?.isStuck) {
        lost = clock.used();
      } else if (data?.isAnotherRun) {
        spent += Math.min((performance.now() - started) / 1000, seconds); // It may have slept.
        if (spent > secondsInAll) finish("slow");
        if (!isFinished) timeRun();
      } else {
        spawned.isBusy = false;
        finish(...checked(data));
      }
    };
    const begin = async (worker) => {
      await memoryFreed;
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

/** Ask a fresh worker. */
export function run(request, ...time) {
  stop();
  warm();
  current = spare;
  spare = spawn();
  return ask(request, ...time);
}

/** Ask the last run's worker, which is ended unless it answers. */
export async function ask(request, ...time) {
  if (!current) return STOPPED;
  const asked = current;
  const reply = await put(asked, request, ...time);
  if (reply.outcome !== "answer" && asked === current) stop();
  return reply;
}

export function stop() {
  current?.end();
  current = undefined;
}

/** Python's memory once it has loaded the judge, from a worker that then runs nothing else. */
async function takeSnapshot() {
  const maker = spawn({ makesSnapshot: true });
  await maker.ready.catch(() => {});
  maker.end();
  return copies.pop();
}

/** Get ready for a class. Starting from a snapshot saves much of the time that a file takes. */
export function warmForClass() {
  snapshot ??= takeSnapshot();
}

/**
 * Ask a fresh worker that has nothing to do with `run` and `stop`. Several can run at once, so each
 * has little memory. A program that wants more starts again, alone, with all of it.
 */
export function runApart(request, ...time) {
  warmForClass();
  let spawned;
  let isEnded = false;
  const attempt = async (staysSmall) => {
    await memoryFreed;
    if (isEnded) return STOPPED;
    if (!staysSmall) endSpare();
    spawned = spawn({ startsFrom: snapshot, staysSmall });
    return put(spawned, request, ...time).finally(spawned.end);
  };
  const answer = async () => {
    const first = await inTurn(() => attempt(true), { isAlone: false });
    return first.outcome === "outgrown" ? inTurn(() => attempt(false), { isAlone: true }) : first;
  };
  const end = () => {
    isEnded = true;
    spawned?.end();
  };
  return { reply: answer(), end };
}
