// Puts the board's discs where Python says, and flies them there. Lists come as JSON, as they do in
// paint.js.

const calm = matchMedia("(prefers-reduced-motion: reduce)");

let discs, shifts, flight;

/** Take charge of new discs, smallest first. */
export function adopt(...elements) {
  discs = elements;
  shifts = elements.map((disc) => disc.transform.baseVal.getItem(0));
}

/** End any flight, and change some discs. Each change is a disc's index and its `Look`. */
export function arrange(changes) {
  flight?.finish();
  for (const [index, [peg, [x, y], style]] of JSON.parse(changes)) {
    const disc = discs[index];
    shifts[index].setTranslate(x, y);
    if (disc.getAttribute("data-peg") !== `${peg}`) disc.setAttribute("data-peg", peg);
    if (disc.getAttribute("class") !== style) disc.setAttribute("class", style);
  }
}

export function fly(element, keyframes, seconds) {
  if (!calm.matches) flight = element.animate(JSON.parse(keyframes), seconds * 1000);
}
