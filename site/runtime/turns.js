// Jobs start in the order in which they come. Most run side by side, and some must run alone.

let allOver = Promise.resolve();
let aloneOver = allOver;

/** Resolves to what `job` resolves to. */
export function inTurn(job, { isAlone }) {
  const result = (isAlone ? allOver : aloneOver).then(job);
  allOver = Promise.allSettled([allOver, result]).then(() => {});
  if (isAlone) aloneOver = allOver;
  return result;
}
