// Is this the same sitting as the one in which the page was last used? It is if another tab of the
// sitting is open, or if one was left a moment ago and the browser has not been closed since.

const KEY = "hanoi.3.seen";
// A browser that restores its tabs restores their storage and cookies, so those alone prove nothing.
const LONGEST_BREAK = 5 * 60_000;

function lastSeen() {
  try {
    const cookie = document.cookie.split("; ").find((each) => each.startsWith(`${KEY}=`));
    return Math.max(sessionStorage.getItem(KEY), cookie?.split("=")[1] ?? 0);
  } catch {
    return 0; // storage is blocked
  }
}

/** A cookie with no date is all that tabs share and that ends with the browser. Files have none. */
function noteSeen() {
  if (!sitting.isOngoing) return;
  try {
    // biome-ignore lint/suspicious/noDocumentCookie: cookieStore needs HTTPS and a newer Safari.
    document.cookie = `${KEY}=${Date.now()}; SameSite=Strict`;
    sessionStorage.setItem(KEY, Date.now());
  } catch {
    // Storage is blocked or full, so the next visit will ask.
  }
}

/** The other tabs answer long before Python arrives, which is the first to need to know. */
function askOtherTabs() {
  try {
    const channel = new BroadcastChannel(KEY);
    channel.onmessage = ({ data }) => {
      if (data === "ongoing") sitting.isOngoing = true;
      else if (sitting.isOngoing) channel.postMessage("ongoing");
    };
    channel.postMessage("anyone?");
    return channel;
  } catch {
    return undefined; // Where storage is blocked, so may this be.
  }
}

const tabs = askOtherTabs();

export const sitting = {
  isOngoing: Math.abs(Date.now() - lastSeen()) < LONGEST_BREAK,
  begin() {
    if (sitting.isOngoing) return;
    sitting.isOngoing = true;
    noteSeen();
    tabs?.postMessage("ongoing");
  },
};

addEventListener("pagehide", noteSeen);
document.addEventListener("visibilitychange", () => document.hidden && noteSeen());
// Back can revive the page just as it was left, however long ago, and whoever has used it since.
addEventListener("pageshow", ({ persisted }) => {
  if (!persisted) return;
  sitting.isOngoing = false;
  location.reload();
});
