// A time limit that allows for a device that is slow, busy or asleep.
//
// When a program is taking long, a second worker, the pacer, starts on a fixed amount of work.
// Whatever holds the program up holds the pacer up too. The time is up only when the seconds have
// passed and the pacer has finished.

const HEAD_START = 0.1; // Of the limit. Nearly every run ends before it needs a pacer.

// A lap is the counting of a tower's moves. On the machine of docs/performance.md, the laps take
// about half of the limit. So there, and on anything faster, the limit is just the seconds.
const LAPS_A_SECOND = 12;
const PACER = `
  const moves = (discs) => (discs ? moves(discs - 1) + 1 + moves(discs - 1) : 0);
  onmessage = () => postMessage(moves(22));`;

/** Call `onTimeUp` after `seconds`, or later on a slow device. */
export function startClock(seconds, onTimeUp) {
  const lapsNeeded = seconds * LAPS_A_SECOND;
  let laps = 0;
  let hasPassed = false;
  let pacer;
  const check = () => {
    if (hasPassed && laps >= lapsNeeded) onTimeUp();
  };
  const pace = () => {
    pacer = new Worker(`data:text/javascript,${encodeURIComponent(PACER)}`);
    pacer.onmessage = () => {
      laps += 1;
      if (laps < lapsNeeded) pacer.postMessage("again");
      check();
    };
    pacer.onerror = () => {
      laps = lapsNeeded;
      check();
    };
    pacer.postMessage("go");
  };
  const pass = () => {
    hasPassed = true;
    check();
  };
  const after = (share, action) => setTimeout(action, share * seconds * 1000);
  const timers = [after(HEAD_START, pace), after(1, pass)];
  return {
    stop() {
      timers.forEach(clearTimeout);
      pacer?.terminate();
    },
  };
}
