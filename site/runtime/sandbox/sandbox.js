// Runs students' programs, each in a fresh worker, so that only one at a time has much memory.
//
// Write's program goes first and runs alone. Its worker stays alive for further questions, until
// the next run or `stop`. A class's programs run side by side for as long as they stay small.

import { inTurn } from "./turns.js";
import { put, spawn, takeSnapshot } from "./workers.js";

const STOPPED = { outcome: "stopped", text: "" };
const MOST_LANES = 4;

/** How many of a class's programs to judge at once. One is always waiting for its worker. */
export const lanes = Math.min((navigator.hardwareConcurrency || 1) + 1, MOST_LANES);

let memory = 256 * 2 ** 20;
let spare; // The worker for Write's next run.
let current; // Write's program: the `request` that runs it, and its worker if it has one.
let snapshot;
let memoryFreed = Promise.resolve(); // Once the last large worker of Write's has really gone.

function endSpare() {
  spare?.end();
  spare = undefined;
}

/** Get a worker ready. No worker's Python may grow past `bytes` of memory. */
export function warm(bytes = memory) {
  if (bytes !== memory) endSpare();
  memory = bytes;
  if (spare) return;
  const spawned = spawn({ memory });
  spawned.ready.catch(() => spare === spawned && endSpare());
  spare = spawned;
}

/** Run Write's program in the spare worker. */
function load(program, time) {
  warm();
  program.spawned = spare;
  spare = undefined;
  return put(program.spawned, program.request, ...time);
}

function unload() {
  if (!current?.spawned) return;
  const gone = current.spawned.end();
  if (current.spawned.isLarge) memoryFreed = gone;
  current.spawned = undefined;
}

/** Do a job for Write's program, which is stopped unless its worker answers. */
function ahead(job) {
  const program = current;
  const attempt = async () => {
    await memoryFreed;
    if (program !== current) return STOPPED;
    const reply = await job(program);
    if (reply.outcome !== "answer" && program === current) stop();
    memoryFreed.then(() => warm());
    return reply;
  };
  return inTurn(attempt, { isAlone: true, isUrgent: true });
}

/** Ask a fresh worker. */
export function run(request, ...time) {
  stop();
  current = { request };
  return ahead((program) => load(program, time));
}

/** Ask the last run's worker. If that had to make room for a class, the run is repeated first. */
export async function ask(request, ...time) {
  if (!current) return STOPPED;
  return ahead(async (program) => {
    if (!program.spawned) {
      const reply = await load(program, time);
      if (reply.outcome !== "answer") return reply;
    }
    return put(program.spawned, request, ...time);
  });
}

export function stop() {
  unload();
  current = undefined;
}

/** Get ready for a class. Starting from a snapshot saves much of the time that a file takes. */
export function warmForClass() {
  if (!IS_STOCK) snapshot ??= takeSnapshot(memory); // bundle.js defines IS_STOCK.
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
    if (!staysSmall || current?.spawned?.isLarge) unload();
    spawned = spawn({ memory, startsFrom: snapshot, staysSmall });
    return put(spawned, request, ...time).finally(spawned.end); // Its turn lasts until it has gone.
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
