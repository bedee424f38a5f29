// Makes an element's content match some markup, changing only what differs. To have the browser parse
// the markup first would take longer than the changes do. So this reads it as it goes, and knows only
// what `tag` writes in markup.py, without <img>, <input> or SVG.

const TAG = /(<[^">]*(?:"[^"]*"[^">]*)*>)/; // A value in quotes may have a ">" in it.
const NAME = /\w+/;
const ATTRIBUTES = / ([\w-]+)="([^"]*)"/g;
const ENTITIES = { "&amp;": "&", "&lt;": "<", "&quot;": '"' };

const openings = new WeakMap(); // The tag that each element last stood for.

/** Nodes are paired by their order alone. */
export function morph(parent, markup) {
  let old = parent.firstChild;
  for (const token of markup.split(TAG)) {
    if (token.startsWith("</")) {
      removeFrom(old);
      old = parent.nextSibling;
      parent = parent.parentNode;
    } else if (token.startsWith("<")) {
      parent = openings.get(old) === token ? old : asElement(token, parent, old);
      old = parent.firstChild;
    } else if (token) {
      old = asText(plain(token), parent, old).nextSibling;
    }
  }
  removeFrom(old);
}

function asElement(opening, parent, old) {
  const [name] = opening.match(NAME);
  const element = old?.localName === name ? old : put(document.createElement(name), parent, old);
  const unwanted = new Set(element.getAttributeNames());
  for (const [, key, value] of opening.matchAll(ATTRIBUTES)) {
    if (element.getAttribute(key) !== plain(value)) element.setAttribute(key, plain(value));
    unwanted.delete(key);
  }
  for (const key of unwanted) element.removeAttribute(key);
  openings.set(element, opening);
  return element;
}

function asText(text, parent, old) {
  const node = old instanceof Text ? old : put(new Text(), parent, old);
  if (node.data !== text) node.data = text;
  return node;
}

function put(node, parent, old) {
  if (old) old.replaceWith(node);
  else parent.append(node);
  return node;
}

function removeFrom(node) {
  while (node?.nextSibling) node.nextSibling.remove();
  node?.remove();
}

function plain(markup) {
  return markup.includes("&") ? markup.replace(/&\w+;/g, (entity) => ENTITIES[entity]) : markup;
}
