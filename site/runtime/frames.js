// Gives Python the frames that it needs while it plays, and no more than the device can afford.

// Drawing what Python has changed takes the browser about as long again, and she must be able to
// press Pause. So a slow device shows fewer pictures of a race, and stays quick to answer.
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
