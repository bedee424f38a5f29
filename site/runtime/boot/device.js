// What the page must know about Apple's devices, and whether the browser will keep its storage.

const { userAgent, platform, maxTouchPoints } = navigator;

// An iPad calls itself a Mac, but no Mac has a touch screen. A worker is not told of the screen.
const isIos = /iPad|iPhone|iPod/.test(userAgent) || (platform === "MacIntel" && maxTouchPoints > 1);
const isSafari = /Safari/.test(userAgent) && !/Chrom|Android/.test(userAgent);
// Safari gives its own version. Other browsers on iOS give the system's, which is the same number.
const [, version = 0] = userAgent.match(/Version\/(\d+)/) ?? userAgent.match(/ OS (\d+)_/) ?? [];

/** See patches/no-wasm-gc.js. A device that does not give its version counts as old. */
export const avoidsWasmGc = isIos && Number(version) < 26;

let isPersistent = false;

/** Firefox would put the question to the student. The others decide by themselves. */
export async function askToKeepStorage() {
  if (/Firefox/.test(userAgent)) return;
  try {
    isPersistent = await navigator.storage.persist();
  } catch {
    // Plain HTTP has no navigator.storage, and blocked storage refuses the question.
  }
}

/** Safari clears a site's storage after a week without a visit, but not a home-screen app's. */
export function mayForget() {
  const isApp = navigator.standalone || matchMedia("(display-mode: standalone)").matches;
  return (isIos || isSafari) && !isPersistent && !isApp;
}

/** Browsers give another site's frame a storage of its own, and Safari drops it on quitting. */
export function isInForeignFrame() {
  try {
    return top.origin !== origin;
  } catch {
    return true; // Only a page of our own origin lets us look.
  }
}
