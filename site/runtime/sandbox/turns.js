// Jobs start in the order in which they come, except that an urgent one goes to the front.
// Most run side by side, and some must run alone.

const waiting = [];
const running = new Set();

const fits = (turn) => [...running].every((other) => !other.isAlone && !turn.isAlone);

function startNext() {
  while (waiting.length && fits(waiting[0])) {
    const turn = waiting.shift();
    running.add(turn);
    turn.start();
  }
}

/** Resolves to what `job` resolves to. */
export async function inTurn(job, { isAlone, isUrgent }) {
  const turn = { isAlone };
  await new Promise((resolve) => {
    turn.start = resolve;
    if (isUrgent) waiting.unshift(turn);
    else waiting.push(turn);
    startNext();
  });
  try {
    return await job();
  } finally {
    running.delete(turn);
    startNext();
  }
}
