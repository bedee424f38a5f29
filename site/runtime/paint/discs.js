// Puts the board's discs where Python says, and flies them there. Lists come as JSON, as they do in
// paint.js.

const calm = matchMedia("(prefers-reduced-motion: reduce)");

let discs, movers, flight;

/** Take charge of new discs, smallest first. */
export function adopt(...elements) {
  discs = elements;
  movers = elements.map((disc) => (disc.points ? byCorners(disc) : byTransform(disc)));
}

function byTransform(disc) {
  const shift = disc.transform.baseVal.getItem(0);
  return (x, y) => shift.setTranslate(x, y);
}

/** For a sliver, which scene.py draws with its place at (0, 0). */
function byCorners(disc) {
  const corners = Array.from(disc.points, (point) => ({ point, across: point.x, down: point.y }));
  return (x, y) => {
    for (const { point, across, down } of corners) {
      point.x = x + across;
      point.y = y + down;
    }
  };
}

/** End any flight, and change some discs. Each change is a disc's index and its `Look`. */
export function arrange(changes) {
  flight?.finish();
  for (const [index, [peg, [x, y], style]] of JSON.parse(changes)) {
    const disc = discs[index];
    movers[index](x, y);
    if (disc.getAttribute("data-peg") !== `${peg}`) disc.setAttribute("data-peg", peg);
    if (disc.getAttribute("class") !== style) disc.setAttribute("class", style);
  }
}

export function fly(element, keyframes, seconds) {
  if (!calm.matches) flight = element.animate(JSON.parse(keyframes), seconds * 1000);
}
