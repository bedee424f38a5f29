"""Animation, worked out from the scene before and the scene after."""

import math
from itertools import accumulate, pairwise
from typing import NamedTuple

from ...svg import Place
from .scene import LABEL, Scene, hover, look


class Flight(NamedTuple):
    """A disc's or a block's way: up, across and down, so that it never passes through a peg."""

    discs: range
    wrapped: bool
    path: list[tuple[float, float, float]]  # The place and the scale, at each corner.
    origin: Place  # Where it is with no transform. A block, or a sliver, has already arrived.

    def keyframes(self) -> list[dict[str, str | float]]:
        """For the disc, or for a group that holds the block. The pace is fairly even."""
        left, top = self.origin
        times = [0, *accumulate(math.dist(a[:2], b[:2]) ** 0.6 for a, b in pairwise(self.path))]
        return [
            {
                "transform": f"translate({x - s * left:g}px,{y - s * top:g}px) scale({s:g})",
                "offset": time / (times[-1] or 1),
                "easing": "ease-in-out",
            }
            for (x, y, s), time in zip(self.path, times, strict=True)
        ]


def flight(before: Scene, after: Scene, dragged: Place | None = None) -> Flight | None:
    """What flies between two scenes. Nothing does in a jump that no hand could make."""
    layout, old, new = after.layout, before.position, after.position
    if layout != before.layout:
        return None
    moved = [disc for disc, peg in enumerate(new.pegs) if peg != old.pegs[disc]]
    if not moved and before.held != after.held:  # A disc is picked up, or put back.
        moved = [new.pegs.index(peg) for peg in (before.held, after.held) if peg is not None]
    trips = {(old.pegs[disc], new.pegs[disc]) for disc in moved}
    if len(trips) != 1:
        return None
    (source, target), lowest = trips.pop(), moved[-1]
    block = after.block or before.block
    wrapped = block is not None and moved == list(range(block.discs))
    if not (wrapped or old.top(source) == lowest == new.top(target)):
        return None

    over = ([] if dragged else [source]) + ([] if after.refused is None else [after.refused])
    sky = [hover(layout, peg) for peg in [*over, target]]
    # A block shrinks as it lifts, if it would not otherwise fit above the pegs.
    scale = min(1, sky[0][1] / (len(moved) * layout.thickness + LABEL)) if wrapped else 1
    start, end = dragged or look(before, lowest).place, look(after, lowest).place
    path = [(*start, 1.0), *((*place, scale) for place in sky), (*end, 1.0)]
    origin = end if wrapped or after.has_slivers else (0, 0)
    return Flight(range(moved[0], lowest + 1), wrapped, path, origin)
