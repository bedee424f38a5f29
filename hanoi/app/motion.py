"""Animation, worked out from the scene before and the scene after.

flight  the keyframes of one thing: it lifts, crosses and drops, and so never passes through a peg
"""

import math
from itertools import accumulate, pairwise

from ..svg import Place
from .scene import LABEL, Scene, hover, looks

Flight = list[dict[str, str | float]]
Pose = tuple[float, float, float]  # x, y and scale

BLOCK = -1  # The key of the block's wrapping, among the discs' numbers.


def flights(before: Scene, after: Scene, dragged: Place | None = None) -> dict[int, Flight]:
    """The flight of each disc. There are none if the change is a jump that no hand could make."""
    if before.layout != after.layout:
        return {}
    old, new = looks(before), looks(after)
    moved = [disc for disc, look in enumerate(new) if look[:2] != old[disc][:2]]
    trips = {(old[disc].peg, new[disc].peg) for disc in moved}
    if len(trips) != 1:
        return {}
    (source, target), layout = trips.pop(), after.layout
    block = after.block or before.block
    wrapped = block is not None and moved == list(range(block.discs))
    on_top = before.position.top(source) == moved[0] == after.position.top(target)
    if not (wrapped or (len(moved) == 1 and on_top)):
        return {}

    over = [source] if after.refused is None else [source, after.refused]
    sky = [hover(layout, peg) for peg in [*over, target]]
    if dragged:
        sky = sky[1:]
    # A block shrinks as it lifts, if it would not otherwise fit above the pegs.
    scale = min(1, sky[0][1] / (len(moved) * layout.thickness + LABEL)) if wrapped else 1
    start, end = dragged or old[moved[-1]].place, new[moved[-1]].place
    path: list[Pose] = [(*start, 1), *((*place, scale) for place in sky), (*end, 1)]
    found = {disc: _flight(path, (moved[-1] - disc) * layout.thickness) for disc in moved}
    return found | ({BLOCK: _flight(path, 0)} if wrapped and after.block else {})


def _flight(path: list[Pose], height: float) -> Flight:
    """Keyframes for something that rides this far above the path, at a fairly even pace."""
    times = [0, *accumulate(math.dist(a[:2], b[:2]) ** 0.6 for a, b in pairwise(path))]
    return [
        {
            "transform": f"translate({x:g}px,{y - height * scale:g}px) scale({scale:g})",
            "offset": time / (times[-1] or 1),
            "easing": "ease-in-out",
        }
        for (x, y, scale), time in zip(path, times, strict=True)
    ]
