"""Pictures of positions, as SVG text, for the page, notebooks and the command line.

position  three lists of discs, bottom disc first, as a `Position` gives them
level     how many discs lie under a disc
place     the (x, y) of the middle of a disc's underside
"""

import math
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from numbers import Real
from typing import Self

Place = tuple[float, float]

PEGS = range(3)
RADIUS = 140
MARGIN = 20
BASE = 14
TOWER = 272  # The tallest that a tower gets, unless its discs' thickness is given.
WOOD = "#9a93a8"
# From the smallest disc to the largest. It darkens steadily, so it reads without colour vision.
RAMP = ((255, 209, 102), (255, 150, 90), (236, 90, 125), (164, 72, 200), (79, 78, 220))


class Picture(str):
    """The text of an SVG file, which a notebook shows as a picture."""

    def _repr_svg_(self) -> str:
        return str(self)


def colours(disc: int, discs: int) -> tuple[str, str]:
    """A disc's colour, and the colour of its number."""
    along = disc / max(discs - 1, 1) * (len(RAMP) - 1)
    stop = min(int(along), len(RAMP) - 2)
    pairs = zip(RAMP[stop], RAMP[stop + 1], strict=True)
    fill = bytes(round(a + (b - a) * (along - stop)) for a, b in pairs)
    return f"#{fill.hex()}", "#000" if along < 2.7 else "#fff"


def _length(name: str, value: object) -> float:
    if isinstance(value, bool) or not isinstance(value, Real):
        raise TypeError(f"{name} must be a number, not {value!r}")
    if not 0 < float(value) < math.inf:
        raise ValueError(f"{name} must be more than 0, not {value}")
    return float(value)


@dataclass(frozen=True)
class Layout:
    """Where everything goes, and the SVG fragment for each part."""

    discs: int
    radius: float
    thickness: float
    floor: float
    first_label: int = 1
    """The number written on the smallest disc."""

    @classmethod
    def of(
        cls, discs: int, *, radius: float = RADIUS, thickness: float | None = None, sky: float = 0
    ) -> Self:
        """A layout that fits this many discs, with `sky` more room above the pegs."""
        radius = _length("radius", radius)
        scale = radius / RADIUS
        if thickness is None:
            thickness = min(60, TOWER / max(discs, 1)) * scale
        thickness = _length("width (a disc's thickness)", thickness)
        floor = sky + max(TOWER * scale, discs * thickness) + 2 * MARGIN
        return cls(discs, radius, thickness, floor)

    @property
    def width(self) -> float:
        return 3 * (2 * self.radius + MARGIN)

    @property
    def peg_top(self) -> float:
        return self.floor - max(self.discs * self.thickness, self.radius) - MARGIN

    @property
    def disc_height(self) -> float:
        return self.thickness * 0.92  # The rest is a gap that keeps the discs apart.

    def half_width(self, disc: int) -> float:
        smallest = max(0.16, 1.4 / (self.discs + 0.4))
        along = disc / (self.discs - 1) if self.discs > 1 else 0
        return self.radius * (smallest + (1 - smallest) * along)

    def place(self, peg: int, level: int = 0) -> Place:
        return self.width * (2 * peg + 1) / 6, self.floor - level * self.thickness

    def peg(self, peg: int) -> str:
        x, half = self.place(peg)[0], self.radius / 22
        return (
            f'<rect class="peg" x="{x - half:g}" y="{self.peg_top:g}" width="{2 * half:g}" '
            f'height="{self.floor + BASE - self.peg_top:g}" rx="{half:g}" fill="{WOOD}"/>'
        )

    def disc(self, disc: int, peg: int, level: int) -> str:
        x, y = self.place(peg, level)
        half, height = self.half_width(disc), self.disc_height
        fill, ink = colours(disc, self.discs)
        size = min(height * 0.85, half, 32)
        number = (
            f'<text y="{size * 0.35 - height / 2:g}" font-size="{size:g}" fill="{ink}" '
            f'font-family="system-ui,sans-serif" font-weight="700" text-anchor="middle">'
            f"{disc + self.first_label}</text>"
        )
        return (
            f'<g class="disc" data-disc="{disc + 1}" data-peg="{peg}" '
            f'transform="translate({x:g} {y:g})">'
            f'<rect x="{-half:g}" y="{-height:g}" width="{2 * half:g}" height="{height:g}" '
            f'rx="{min(height / 2, 20):g}" fill="{fill}"/>{number if size >= 8 else ""}</g>'
        )

    def stand(self) -> str:
        """The pegs and their base."""
        return "".join(map(self.peg, PEGS)) + (
            f'<rect class="base" x="2" y="{self.floor:g}" width="{self.width - 4:g}" '
            f'height="{BASE}" rx="{BASE / 2:g}" fill="{WOOD}"/>'
        )

    def towers(self, position: Iterable[Iterable[int]]) -> str:
        """Every disc, in its place."""
        return "".join(
            self.disc(disc, peg, level)
            for peg, tower in enumerate(position)
            for level, disc in enumerate(tower)
        )


def picture(
    position: Iterable[list[int]], *, radius: float = RADIUS, thickness: float | None = None
) -> Picture:
    """A stand-alone SVG file that shows a position, with its pegs numbered."""
    discs = sum(map(len, position))
    layout = Layout.of(discs, radius=radius, thickness=thickness)
    return framed(layout, str(position), layout.towers(position))


def framed(layout: Layout, title: str, discs: str, labels: Sequence[str] = "012") -> Picture:
    """An SVG file with these discs on labelled pegs."""
    width, height = layout.width, layout.floor + BASE + 44
    numbers = "".join(
        f'<text x="{layout.place(peg)[0]:g}" y="{height - 10:g}">{labels[peg]}</text>'
        for peg in PEGS
    )
    return Picture(
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {width:g} {height:g}" '
        f'width="{width * 2 / 3:g}" height="{height * 2 / 3:g}" role="img">'
        f"<title>{title}</title>{layout.stand()}{discs}"
        f'<g font-family="system-ui,sans-serif" font-size="28" text-anchor="middle" '
        f'fill="#7a738a">{numbers}</g></svg>'
    )
