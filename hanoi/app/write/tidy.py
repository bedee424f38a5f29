"""Where the boxes of a tree go: as close as their outlines allow, each over the middle of its own.

Lengths are in ems of the boxes' type. A parent comes before its children in every list.
"""

from collections.abc import Sequence
from itertools import accumulate
from typing import NamedTuple

GAP = 0.45  # Between boxes side by side.
DROP = 1.1  # Between rows.

Outline = list[tuple[float, float]]
"""A branch's left and right edges in each row from its top, measured from the middle of its top."""


class Rectangle(NamedTuple):
    middle: float
    top: float
    width: float
    height: float


def arranged(
    parents: Sequence[int | None], sizes: Sequence[tuple[float, float]]
) -> list[Rectangle]:
    """`sizes` are widths and heights. The first box is the root, and the leftmost touches 0."""
    children: list[list[int]] = [[] for _ in parents]
    rows = [0] * len(parents)
    for box, parent in enumerate(parents):
        if parent is not None:
            children[parent].append(box)
            rows[box] = rows[parent] + 1

    outlines: dict[int, Outline] = {}
    middles = [0.0] * len(parents)  # From the parent's middle, until every outline is known.
    for box in reversed(range(len(parents))):
        offsets, under = _side_by_side([outlines.pop(child) for child in children[box]])
        for child, offset in zip(children[box], offsets, strict=True):
            middles[child] = offset
        outlines[box] = [(-sizes[box][0] / 2, sizes[box][0] / 2), *under]
    for box, parent in enumerate(parents):
        middles[box] += -min(outlines[0])[0] if parent is None else middles[parent]

    heights = [0.0] * len(outlines[0])
    for row, (_, height) in zip(rows, sizes, strict=True):
        heights[row] = max(heights[row], height)
    tops = [0, *accumulate(height + DROP for height in heights)]
    return [
        Rectangle(middle, tops[row], width, heights[row])
        for middle, row, (width, _) in zip(middles, rows, sizes, strict=True)
    ]


def _side_by_side(branches: list[Outline]) -> tuple[list[float], Outline]:
    """Where each branch goes, and the outline of them all."""
    if len(branches) <= 1:  # A deep chain of calls needs no sums.
        return ([0], branches[0]) if branches else ([], [])
    offsets: list[float] = []
    whole: Outline = []
    for branch in branches:
        shared = list(zip(whole, branch, strict=False))
        offset = max((right - left + GAP for (_, right), (left, _) in shared), default=0)
        offsets.append(offset)
        whole = [
            *((left, right + offset) for (left, _), (_, right) in shared),
            *whole[len(shared) :],
            *_shifted(branch[len(shared) :], offset),
        ]
    middle = offsets[-1] / 2
    return [offset - middle for offset in offsets], _shifted(whole, -middle)


def _shifted(outline: Outline, by: float) -> Outline:
    return [(left + by, right + by) for left, right in outline]
