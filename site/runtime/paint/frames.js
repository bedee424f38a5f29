// Gives Python the frames that it needs while it plays, and no more than the device can afford.

// After Python's work the browser needs about as long to draw, and as long again is left for clicks.
// So a slow device shows fewer positions of a fast solution, and stays quick to answer.
const REST_PER_WORK = 2;
const LONGEST_REST = 100; // ms, so that a change of speed is soon noticed.

/** Call `work` with a frame's time. It returns the seconds until it wants another, or nothing. */
export function keepTime(work) {
  const askForFrame = () => requestAnimationFrame(frame);

  function frame(now) {
    const start = performance.now();
    const idle = work(now / 1000);
    if (idle === undefined) return;
    const rest = Math.max(idle * 1000, REST_PER_WORK * (performance.now() - start));
    setTimeout(askForFrame, Math.min(rest, LONGEST_REST));
  }

  askForFrame();
}
