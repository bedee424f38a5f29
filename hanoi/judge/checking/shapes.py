"""Whether an SVG shows a position: a line a peg and a rectangle a disc, of any size and colour."""

import re
from collections import Counter
from collections.abc import Iterator
from itertools import combinations, pairwise
from typing import NamedTuple
from xml.etree import ElementTree

from ...rules import PEGS, Position
from ..report.facts import Fact, fact
from ..report.pictures import Bounds, as_file

NUMBER = r"[-+]?(?:\d+\.?\d*|\.\d+)(?:[eE][-+]?\d+)?"
UNSEEN = {"defs", "clipPath", "mask", "pattern", "symbol", "marker", "title", "desc", "style"}
OTHER_SHAPES = {"path", "polygon", "polyline", "circle", "ellipse", "use", "image", "svg"}
USUAL_FRAME = Bounds(0, 0, 300, 150)
"""What a browser gives a picture that has no size of its own."""
SLACK = 0.05
"""Of a length, how much may be lost to rounding."""


class Flaw(NamedTuple):
    finding: Fact
    box: Bounds | None = None
    """Where it is in her picture."""
    discs: tuple[int, ...] = ()


class Unusual(Exception):
    """The picture uses something that we can't measure."""


class NotANumber(ValueError):
    """An attribute that should hold a length does not."""


class Axis(NamedTuple):
    """How coordinates along one axis come out, after the transforms around an element."""

    whole: float
    """What 100% is."""
    scale: float = 1
    shift: float = 0

    def place(self, *lengths: str | None) -> float:
        return self.shift + self.scale * sum(self.length(text or "0") for text in lengths)

    def length(self, text: str) -> float:
        if not (found := re.fullmatch(rf"\s*({NUMBER})\s*(px|%)?\s*", text)):
            raise Unusual if re.match(rf"\s*{NUMBER}[a-z]+\s*$", text) else NotANumber(text[:40])
        return float(found[1]) * (self.whole / 100 if found[2] == "%" else 1)

    def then(self, scale: float, shift: float) -> "Axis":
        return Axis(self.whole, self.scale * scale, self.shift + self.scale * shift)


def transformed(text: str, x: Axis, y: Axis) -> tuple[Axis, Axis]:
    for name, inside in re.findall(r"(\w+)\s*\(([^)]*)\)", text):
        match name, [float(number) for number in re.findall(NUMBER, inside)]:
            case "translate", [across, *down]:
                x, y = x.then(1, across), y.then(1, down[0] if down else 0)
            case "scale", [across, *down]:
                x, y = x.then(across, 0), y.then(down[0] if down else across, 0)
            case "matrix", [x_scale, 0, 0, y_scale, across, down_by]:
                x, y = x.then(x_scale, across), y.then(y_scale, down_by)
            case _:
                raise Unusual
    return x, y


def shapes(parent: ElementTree.Element, x: Axis, y: Axis) -> Iterator[tuple[str, Bounds]]:
    for element in parent:
        tag, get = element.tag.rpartition("}")[2], element.get
        across, down = transformed(get("transform", ""), x, y)
        if tag == "rect":
            if get("width") is None and "width" in get("style", "").replace("stroke-width", ""):
                raise Unusual
            if across.length(get("width", "0")) > 0 and down.length(get("height", "0")) > 0:
                sides = across.place(get("x")), across.place(get("x"), get("width"))
                yield tag, box(sides, (down.place(get("y")), down.place(get("y"), get("height"))))
        elif tag == "line":
            sides = across.place(get("x1")), across.place(get("x2"))
            yield tag, box(sides, (down.place(get("y1")), down.place(get("y2"))))
        elif tag in OTHER_SHAPES or tag == "text":
            yield tag, Bounds(0, 0, 0, 0)
        elif tag not in UNSEEN:
            yield from shapes(element, across, down)


def box(sides: tuple[float, float], ends: tuple[float, float]) -> Bounds:
    return Bounds(min(sides), min(ends), max(sides), max(ends))


def frame_of(root: ElementTree.Element) -> Bounds | None:
    """The part of a picture that is shown, if the picture says."""
    size = f"0 0 {root.get('width')} {root.get('height')}"
    numbers = re.findall(rf"({NUMBER})(?:px)?(?![\w%.])", root.get("viewBox", size))
    if len(numbers) != 4:
        return None
    left, top, width, height = map(float, numbers)
    return Bounds(left, top, left + width, top + height)


def flaw_in(picture: str, position: Position) -> Flaw | None:
    """The first flaw. That it is "cramped" comes last, since the sizes are free."""
    try:
        root = ElementTree.fromstring(as_file(picture))
        frame = frame_of(root)
        whole = frame or USUAL_FRAME
        axes = transformed(root.get("transform", ""), Axis(whole.width), Axis(whole.height))
        return flaw_among(list(shapes(root, *axes)), position, frame)
    except NotANumber as error:
        return Flaw(fact("not_a_number", text=error))
    except ElementTree.ParseError as error:
        return Flaw(fact("bad_svg", error=error))
    except (Unusual, RecursionError):
        return Flaw(fact("other_shapes"))


def shows_other_tower(picture: str, discs: int) -> bool:
    """Whether a picture with too many rectangles is plainly of more discs: all differ in width."""
    try:
        root = ElementTree.fromstring(as_file(picture))
        found = list(shapes(root, Axis(USUAL_FRAME.width), Axis(USUAL_FRAME.height)))
    except (NotANumber, Unusual, RecursionError):
        return False
    boxes = [box for tag, box in found if tag == "rect"]
    [(height, _)] = Counter(box.height for box in boxes).most_common(1) or [(0, 0)]
    widths = [box.width for box in boxes if box.height == height]
    return len(set(widths)) == len(widths) > discs + 1  # One more may be a floor.


def flaw_among(
    found: list[tuple[str, Bounds]], position: Position, frame: Bounds | None
) -> Flaw | None:
    lines = [box for tag, box in found if tag == "line"]
    pegs = sorted({round(line.centre, 2) for line in lines if line.width < SLACK * line.height})
    discs = list(dict.fromkeys(box for tag, box in found if tag == "rect"))
    if len(discs) > position.discs and len(pegs) == len(PEGS):  # A floor, or a background.
        discs = [box for box in discs if not box.left <= pegs[0] <= pegs[-1] <= box.right]
    tags = {tag for tag, _ in found}
    has_others = bool(tags & OTHER_SHAPES) or ("text" in tags and not discs)
    has_more = len(pegs) > len(PEGS) or len(discs) > position.discs
    if (len(pegs), len(discs)) != (len(PEGS), position.discs):
        has_flat_lines = len(lines) - len(pegs) >= position.discs and not discs
        if has_others or has_more or has_flat_lines:
            return Flaw(fact("other_shapes"))
        if len(pegs) < len(PEGS):
            return Flaw(fact("few_pegs", count=len(pegs)))
        return Flaw(fact("few_discs", count=len(discs), wanted=position.discs))
    ground = ground_of([box for tag, box in found if box not in discs], lines, frame)
    return flaw_in_towers(pegs, discs, position, ground) or flaw_in_room(discs, frame)


def ground_of(others: list[Bounds], lines: list[Bounds], frame: Bounds | None) -> float:
    """How far down a tower may begin: at the foot of the pegs, or on a floor that is drawn."""
    upright = [line for line in lines if line.width < SLACK * line.height]
    top, foot = min(line.top for line in upright), min(line.bottom for line in upright)
    floors = [box.top for box in others if box.width > box.height and box.top > (top + foot) / 2]
    return min(foot, *floors, frame.bottom if frame else foot)


def flaw_in_room(discs: list[Bounds], frame: Bounds | None) -> Flaw | None:
    if frame and (unseen := [box for box in discs if not box.meets(frame)]):
        return Flaw(fact("above_the_top" if unseen[0].bottom <= frame.top else "out_of_sight"))
    is_cut_off = frame and any(not frame.holds(box) for box in discs)
    neighbours = ((a, b) for a, b in combinations(discs, 2) if not a.left < b.centre < a.right)
    is_crowded = any(a.meets(b) for a, b in neighbours)
    return Flaw(fact("cramped")) if is_cut_off or is_crowded else None


def flaw_in_towers(
    pegs: list[float], boxes: list[Bounds], position: Position, ground: float
) -> Flaw | None:
    towers: list[list[Bounds]] = [[], [], []]
    for box in sorted(boxes, key=lambda box: -box.bottom):  # In SVG, y grows downwards.
        peg = min(PEGS, key=lambda peg: abs(pegs[peg] - box.centre))
        if abs(pegs[peg] - box.centre) > max(SLACK * box.width, min(1, box.width / 10)):
            return Flaw(fact("off_centre"), box)
        towers[peg].append(box)
    for peg, (drawn, tower) in enumerate(zip(towers, position, strict=True)):
        if len(drawn) > len(tower):
            absent = (d for p, own in enumerate(position) if len(towers[p]) < len(own) for d in own)
            return Flaw(fact("disc_on_wrong_peg", peg=peg), drawn[-1], tuple(absent))
    pairs = (zip(tower, drawn, strict=True) for tower, drawn in zip(position, towers, strict=True))
    box_of = {disc: box for pair in pairs for disc, box in pair}
    floor = max(ground, *(box.bottom for box in boxes))
    for tower in position:
        for below, disc in pairwise([None, *tower]):
            box = box_of[disc or 0]
            gap = (floor if below is None else box_of[below].top) - box.bottom
            if not -box.height / 2 < gap < box.height * (1 - SLACK):
                return Flaw(fact("overlapping" if gap < 0 else "floating"), box, (disc or 0,))
            if below is not None and box.width > box_of[below].width:
                return Flaw(fact("upside_down_picture"), box, (disc or 0, below))
    for disc in range(1, position.discs):
        if box_of[disc].width <= box_of[disc - 1].width:
            return Flaw(fact("not_wider", disc=disc, smaller=disc - 1), box_of[disc], (disc,))
    return None
