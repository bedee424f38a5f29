// Keeps what is clicked or typed while Python loads, and does it again once Python listens.

const MOST = 20;
const BUTTONS = "button[data-action], [data-opens]";
const FIELDS = ":is(input, select)[data-action]";
// She presses these again because nothing happened, and not to undo the first press.
const SWITCHES = "[data-once], [data-action=toggle], [data-action=lang], [data-action=python]";

const held = [];

function hold(event) {
  const isClick = event.type === "click";
  const control = event.target.closest(isClick ? BUTTONS : FIELDS);
  if (!control) return;
  event.stopPropagation();
  const last = held.at(-1)?.control;
  const isRepeat = last === control && (!isClick || control.matches(SWITCHES));
  // A dialog would be in the way of whatever she did next.
  if (isRepeat || last?.matches("[data-opens]")) held.pop();
  if (held.length < MOST) held.push({ control, value: control.value, byPointer: event.detail > 0 });
}

function repeat({ control, value, byPointer }) {
  // The link may have opened another view than the one that she saw.
  if (!control.getClientRects().length) return;
  if (control.matches(FIELDS)) {
    control.value = value;
    for (const type of ["input", "change"])
      control.dispatchEvent(new Event(type, { bubbles: true }));
  } else {
    control.dispatchEvent(new MouseEvent("click", { bubbles: true, detail: byPointer ? 1 : 0 }));
  }
}

export function holdClicks() {
  const holding = new AbortController();
  for (const type of ["click", "input", "change"]) {
    addEventListener(type, hold, { capture: true, signal: holding.signal });
  }
  new MutationObserver(() => {
    holding.abort();
    held.splice(0).forEach(repeat);
  }).observe(document.documentElement, { attributeFilter: ["data-ready"] });
}
