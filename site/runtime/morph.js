// New markup for an element, changing only the nodes that differ. The browser then has less to
// style, lay out and paint.

import morphdom from "morphdom";

// These rise as they arrive, so they must arrive each time.
const ANIMATED = "main:not([data-jumped]) .yielded, .joined";
const OPTIONS = { childrenOnly: true, onBeforeElUpdated: (old, next) => !old.isEqualNode(next) };

export function morph(parent, markup) {
  for (const node of parent.querySelectorAll(ANIMATED)) node.remove();
  const next = parent.cloneNode(false);
  next.innerHTML = markup;
  morphdom(parent, next, OPTIONS);
}
