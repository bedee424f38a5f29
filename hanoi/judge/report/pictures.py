"""Pictures for a report: positions with their differences marked, and the student's own SVG."""

import re
from collections.abc import Collection, Sequence
from dataclasses import replace
from html import escape
from typing import NamedTuple

from ...rules import MAX_DISCS, Move, Position
from ...svg import Layout, framed
from .. import limits

MARK = 'fill="none" stroke="#d6213f" stroke-linecap="round"'


class Bounds(NamedTuple):
    left: float
    top: float
    right: float
    bottom: float

    @property
    def width(self) -> float:
        return self.right - self.left

    @property
    def height(self) -> float:
        return self.bottom - self.top

    @property
    def centre(self) -> float:
        return (self.left + self.right) / 2

    def meets(self, other: "Bounds") -> bool:
        across = self.left < other.right and other.left < self.right
        return across and self.top < other.bottom and other.top < self.bottom

    def holds(self, other: "Bounds") -> bool:
        across = self.left <= other.left and other.right <= self.right
        return across and self.top <= other.top and other.bottom <= self.bottom


def of_towers(
    towers: list[list[int]], other: list[list[int]] | None = None, marks: Collection[int] = ()
) -> str:
    """Any three lists of discs, numbered as in the lists, or "" if they can't be drawn.

    The discs in `marks` are outlined, and so is each that `other` does not have in the same place.
    """
    discs = [disc for tower in towers for disc in tower]
    if not all(0 <= disc < MAX_DISCS for disc in discs) or len(discs) > MAX_DISCS:
        return ""
    both = [*towers, *(other or [])]
    most = max([1, *map(len, both), *(disc + 1 for tower in both for disc in tower)])
    layout = replace(Layout.of(min(most, MAX_DISCS)), first_label=0)
    outlines = []
    for peg, tower in enumerate(towers):
        for level, disc in enumerate(tower):
            if disc in marks or (other and other[peg][level : level + 1] != [disc]):
                (x, y), half = layout.place(peg, level), layout.half_width(disc)
                outlines.append(outline(Bounds(x - half, y - layout.disc_height, x + half, y)))
    return str(framed(layout, str(towers), layout.towers(towers) + "".join(outlines)))


def of_board(position: Position, move: Move | None, labels: Sequence[str] = "012") -> str:
    """A position as the board shows it, with an arrow for a move."""
    layout = Layout.of(position.discs, sky=60)
    pieces = layout.towers(position) + (arrow(layout, move) if move else "")
    return str(framed(layout, str(position), pieces, [escape(label) for label in labels]))


def arrow(layout: Layout, move: Move) -> str:
    (start, _), (end, _), y = layout.place(move[0]), layout.place(move[1]), layout.peg_top - 12
    curve = f"M{start:g} {y:g}C{start:g} 0 {end:g} 0 {end:g} {y:g}m-12-16l12 16 12-16"
    return f'<path d="{curve}" fill="none" stroke="#5f5ee6" stroke-width="6"/>'


def outline(box: Bounds) -> str:
    pen = box.height / 8
    return (
        f'<rect x="{box.left - pen:g}" y="{box.top - pen:g}" width="{box.width + 2 * pen:g}" '
        f'height="{box.height + 2 * pen:g}" rx="{3 * pen:g}" stroke-width="{pen:g}" '
        f'stroke-dasharray="{2 * pen:g}" {MARK}/>'
    )


def as_file(picture: str) -> str:
    """Her SVG with the namespace that a notebook can do without, and an image cannot."""
    opening = re.search(r"<svg\b[^>]*", picture)
    if opening and not re.search(r"\sxmlns\s*=", opening[0]):
        return picture.replace("<svg", '<svg xmlns="http://www.w3.org/2000/svg"', 1).strip()
    return picture.strip()


def marked(picture: str, box: Bounds | None = None) -> str:
    """Her SVG, ready to show, with an outline round `box`. It is "" if it is too large."""
    inside, end, rest = as_file(picture).rpartition("</svg>")
    shown = inside + (outline(box) if box and end else "") + end + rest
    return shown if len(shown) <= limits.SHOWN_PICTURE else ""
