// Makes the changes that Python has found for the page. They come together, as JSON, to save a call
// for each. Nodes are kept where they can be, so that the browser has less to style and lay out.

import morphdom from "morphdom";

// These rise as they arrive, so they must arrive each time.
const ANIMATED = "main:not([data-jumped]) .yielded, .joined";
const MORPHING = {
  childrenOnly: true,
  getNodeKey: () => undefined, // Nodes are paired by their order alone.
  onBeforeElUpdated: (old, next) => !old.isEqualNode(next),
};

/** Each change is a key of a `Screen`, its value, and whether that is markup. */
export function paint(changes) {
  for (const [key, value, isMarkup] of JSON.parse(changes)) {
    const [name, attribute] = key.split("@");
    const [id, property] = name.split(".");
    const element = document.getElementById(id);
    if (typeof value === "boolean") element.toggleAttribute(attribute, value);
    else if (attribute) element.setAttribute(attribute, value);
    else if (property) element[property] = value;
    else if (isMarkup) fillKeepingFocus(element, value);
    else write(element, value);
  }
}

function write(element, text) {
  const { firstChild, lastChild } = element;
  if (text && firstChild instanceof Text && firstChild === lastChild) firstChild.data = text;
  else element.textContent = text;
}

function fill(element, markup) {
  if (element.hasAttribute("data-morph")) {
    for (const node of element.querySelectorAll(ANIMATED)) node.remove();
    const next = element.cloneNode(false);
    next.innerHTML = markup;
    morphdom(element, next, MORPHING);
  } else {
    element.innerHTML = markup;
  }
}

/** If a button in the element has the focus, the new one that is most like it gets the focus. */
function fillKeepingFocus(element, markup) {
  const focused = document.activeElement;
  const { action, value } = element.contains(focused) ? focused.dataset : {};
  fill(element, markup);
  if (value === undefined) return;
  const sameValue = `[data-value="${CSS.escape(value)}"]`;
  const likenesses = [`[data-action="${action}"]${sameValue}`, sameValue, "button"];
  const twins = likenesses.map((likeness) => element.querySelector(likeness));
  twins.find(Boolean)?.focus();
}
