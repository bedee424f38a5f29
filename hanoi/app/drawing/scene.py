"""What the board shows, and where on it everything is. The board itself knows no rules."""

from dataclasses import replace
from functools import cache, lru_cache
from typing import NamedTuple

from ...rules import Move, Position
from ...svg import BASE, TOWER, Layout, Place, colours
from .markup import Html, Screen, join, tag

CLEARANCE = 14
LANE = 30  # The gap between the arrows of allowed moves.
LABEL = 58  # The room that a block's label takes above it.
SLIVER = 5  # A disc no thicker than this has no room for a number, or for round ends.


class Shape(NamedTuple):
    """How the board's height is shared between the tallest tower and the room above it."""

    tower: int
    sky: int


FULL = Shape(TOWER, 110)
AIRY = Shape(200, 110)  # A whole block can cross at nearly its own size.
COMPACT = Shape(200, 0)  # For when something else needs the height.


class Block(NamedTuple):
    """The smallest discs, wrapped up as the work of one call."""

    discs: int
    label: str


class Scene(NamedTuple):
    position: Position
    names: tuple[str, ...] = ("0", "1", "2")
    roles: tuple[int | None, int] | None = None  # The pegs to badge as "from" and "to".
    shape: Shape = FULL
    held: int | None = None  # The peg whose top disc hovers.
    refused: int | None = None  # The peg that has just turned the held disc away.
    owned: int = 64  # This many of the smallest discs stand out.
    block: Block | None = None
    arrow: Move | None = None
    faulty: bool = False  # Is the arrow a move that breaks a rule?
    first_label: int = 1  # The smallest disc's number: 0 beside lists, which count from there.
    allowed: frozenset[Move] = frozenset()  # The only moves allowed, if not all of them are.

    @property
    def layout(self) -> Layout:
        return _layout(self.position.discs, self.shape, self.first_label)

    @property
    def has_slivers(self) -> bool:
        return self.layout.thickness <= SLIVER


class Look(NamedTuple):
    """How one disc appears."""

    peg: int
    place: Place
    style: str


@cache
def _layout(discs: int, shape: Shape, first_label: int = 1) -> Layout:
    layout = Layout.of(discs, thickness=min(60, shape.tower / discs), sky=shape.sky)
    return replace(layout, first_label=first_label)


def hover(layout: Layout, peg: int) -> Place:
    """The place just clear of a peg's top."""
    return layout.place(peg)[0], layout.peg_top - CLEARANCE


def look(scene: Scene, disc: int) -> Look:
    pegs = scene.position.pegs
    peg = pegs[disc]
    if peg == scene.held and disc == pegs.index(peg):
        return Look(peg, hover(scene.layout, peg), "disc held")
    return _stacked(len(pegs), scene.shape, peg, pegs[disc + 1 :].count(peg), disc < scene.owned)


@lru_cache(512)
def _stacked(discs: int, shape: Shape, peg: int, level: int, owned: bool) -> Look:
    return Look(peg, _layout(discs, shape).place(peg, level), "disc" if owned else "disc resting")


def changed(before: Scene | None, after: Scene) -> range:
    """The discs that may look different: a disc's place depends only on those under it."""
    if before is None or before.owned != after.owned or {before.held, after.held} != {None}:
        return range(after.position.discs)
    old, new = before.position.pegs, after.position.pegs
    return range(max((disc + 1 for disc, peg in enumerate(new) if peg != old[disc]), default=0))


def pieces(scene: Scene) -> str:
    """The discs' SVG. `discs.js` then puts each in its place."""
    if scene.has_slivers:
        return join(_sliver(scene.layout, disc) for disc in range(scene.position.discs))
    return scene.layout.towers(scene.position)


def _sliver(layout: Layout, disc: int) -> Html:
    """Four corners, which cost less to move than a transform: the browser restyles nothing."""
    half, top = layout.half_width(disc), -layout.disc_height
    fill, _ = colours(disc, layout.discs)
    points = f"{-half:g},0 {-half:g},{top:g} {half:g},{top:g} {half:g},0"
    return tag("polygon.disc", data_disc=disc + 1, fill=fill, points=points)


def view_box(layout: Layout) -> str:
    return f"0 0 {layout.width:g} {layout.floor + BASE:g}"


def marks(scene: Scene) -> Screen:
    """The board's proportions, and what is drawn besides the pieces."""
    layout = scene.layout
    screen: Screen = {
        "board@viewBox": view_box(layout),
        "table@style": _proportions(layout),
        "arrow": _arrow(scene),
        "lanes": _lanes(layout, scene.allowed),
        "block": Html(""),
    }
    if block := scene.block:
        x, y = look(scene, block.discs - 1).place
        screen |= {"block": _wrapping(layout, block), "block@transform": f"translate({x:g} {y:g})"}
    return screen


@cache
def _proportions(layout: Layout) -> str:
    """Width over height: of the whole board, and without the sky that a small screen may crop."""
    height, sky = layout.floor + BASE, max(0, layout.peg_top - CLEARANCE - LABEL)
    return f"--ratio:{layout.width / height:.3f};--cropped:{layout.width / (height - sky):.3f}"


def _arrow(scene: Scene) -> Html:
    if scene.arrow is None:
        return Html("")
    (x, y), (end, _) = (hover(scene.layout, peg) for peg in scene.arrow)
    y, start = y - 4, x
    if scene.block:  # Leave from the side of the label, which may stand above the peg.
        start += 60 if end > x else -60
        y = min(y, look(scene, 0).place[1] - scene.layout.thickness - LABEL)
    top, tip = max(y - 96, -14), scene.layout.peg_top - CLEARANCE - 4
    curve = f"M{start:g} {y:g}C{start:g} {top:g} {end:g} {top:g} {end:g} {tip - 20:g}"
    parts = [tag("path.line", d=curve), tag("path.head", d=f"M{end:g} {tip:g}l-11-20h22z")]
    if scene.faulty:
        middle = f"{(start + end) / 2:g} {(y + tip - 20 + 6 * top) / 8:g}"
        cross = tag("circle", r=24), tag("path", d="M-9-9l18 18m0-18l-18 18")
        parts.append(tag("g.cross", *cross, transform=f"translate({middle})"))
    return tag("g.faulty" if scene.faulty else "g", *parts)


@lru_cache(1)
def _lanes(layout: Layout, allowed: frozenset[Move]) -> Html:
    """A straight arrow for each move allowed. Those that cross the middle peg fly higher."""

    def lane(source: int, target: int) -> Html:
        way = 1 if target > source else -1
        row = 2 * (abs(target - source) - 1) + (way > 0)
        y = layout.peg_top - CLEARANCE - row * LANE
        start, end = layout.place(source)[0] + way * LANE, layout.place(target)[0] - way * LANE
        head = f"m{-14 * way} -9l{14 * way} 9l{-14 * way} 9"
        return tag("path", d=f"M{start:g} {y:g}H{end:g}{head}", data_move=f"{source}{target}")

    return join(lane(*move) for move in sorted(allowed))


@lru_cache(8)
def _wrapping(layout: Layout, block: Block) -> Html:
    """An outline that hugs the block, under a label. The origin is the block's place."""
    thick, half_label = layout.thickness, 8.2 * len(block.label) + 14
    # A stepped shape inside the discs, which a wide round pen grows until it holds them.
    inset = min(0.46 * thick, 20)
    side = [
        (layout.half_width(disc) - inset, (disc - block.discs) * thick + y)
        for disc in (range(block.discs) if block.discs < 12 else (0, block.discs - 1))
        for y in (0.08 * thick + inset, thick - inset)
    ]
    points = " ".join(f"{x:.0f},{y:.0f}" for x, y in side + [(-x, y) for x, y in reversed(side)])
    top = -block.discs * thick - LABEL
    return join(
        [
            tag("polygon.edge", points=points, stroke_width=2 * (inset + 12)),
            tag("rect", x=-half_label, y=top + 2, width=2 * half_label, height=42, rx=21),
            tag("rect", x=-7, y=top + 40, width=14, height=16),
            tag("polygon.inside", points=points, stroke_width=2 * (inset + 8)),
            tag("text", block.label, y=top + 32),
        ]
    )
