"""What each exercise's function should give, as a row of frames. None of them shows how."""

from collections.abc import Callable, Iterable, Sequence
from itertools import permutations
from math import factorial

from ...rules import PEGS, Move, Position
from ...solver import solve
from ...svg import BASE, Layout
from ...text import Words
from ..drawing.markup import Html, join, tag

TWO_DISCS = solve(2)
AFTER_20_MOVES = solve(8).position(20)
UNSORTED = (5, 2, 7, 1, 8, 3, 6, 4)
NAMES = 30  # The room under a board for its pegs' numbers.
ARROW = 22  # The room above it for a move.


def _frame(picture: Html, caption: object = "", kind: str = "half") -> Html:
    """`kind` says how much of a row the frame takes, or that it is "before" or "after"."""
    return tag(f"div.still.{kind}", picture, tag("code", str(caption)))


def _board(position: Position, move: Move | None = None, first_label: int = 1) -> Html:
    """A position, with an arrow for the move that has led to it."""
    layout = _layout(position.discs, first_label)
    foot = layout.floor + BASE + NAMES
    names = (tag("text.name", str(peg), x=layout.place(peg)[0], y=foot - 4) for peg in PEGS)
    parts = [Html(layout.stand() + layout.towers(position)), *names]
    if move:
        start, end = (layout.place(peg)[0] for peg in move)
        way = 1 if end > start else -1
        head = f"m{-12 * way} -8l{12 * way} 8l{-12 * way} 8"
        parts.append(tag("path.arrow", d=f"M{start:g} {ARROW / 2:g}H{end:g}{head}"))
    return tag("svg", *parts, viewBox=f"0 0 {layout.width:g} {foot:g}", aria_hidden="true")


def _layout(discs: int, first_label: int = 1) -> Layout:
    radius, thickness = (75, 32) if discs <= 4 else (120, 22)
    floor = max(discs * thickness, radius) + 2 * ARROW
    return Layout(discs, radius, thickness, floor, first_label)


def _towers(captions: dict[int, str]) -> list[Html]:
    """A tower of each size on a peg of its own, all to one scale."""
    layout = _layout(max(captions))
    box = f"0 {layout.peg_top:g} {layout.width / 3:g} {layout.floor + BASE - layout.peg_top:g}"

    def tower(discs: int) -> Html:
        drawn = layout.stand() + layout.towers(Position.tower(discs))
        return tag("svg", Html(drawn), viewBox=box, aria_hidden="true")

    return [_frame(tower(discs), caption, "quarter") for discs, caption in captions.items()]


def _moves(spelling: str) -> Callable[[Words], list[Html]]:
    """The solution for two discs, with each move spelt as the exercise gives it."""

    def frames(say: Words) -> list[Html]:
        return [_frame(_board(TWO_DISCS.position(0)), say("goal.start"))] + [
            _frame(_board(TWO_DISCS.position(made), move), spelling.format(*move))
            for made, move in enumerate(TWO_DISCS, 1)
        ]

    return frames


def _as_lists(position: Position, kind: str = "half") -> Html:
    return _frame(_board(position, first_label=0), list(position), kind)


def _bars(values: Sequence[int], kind: str) -> Html:
    bars = (tag("span", str(value), style=f"--part:{value / max(values):.2f}") for value in values)
    return _frame(tag("div.columns", *bars), kind=kind)


def _boxes(items: Iterable[object]) -> Html:
    """A box for each list, however deep."""
    inside = (_boxes(item) if isinstance(item, list) else tag("b", str(item)) for item in items)
    return tag("span.boxes", join(inside))


def _sliders(say: Words) -> list[Html]:
    return [
        _frame(_board(solve(discs).position(moves)), say("goal.at", moves=moves, discs=discs))
        for moves, discs in [(0, 3), (4, 3), (4, 4), (11, 4)]
    ]


def _product(n: int) -> Html:
    return _frame(tag("span.boxes", " × ".join(map(str, range(1, n + 1)))), factorial(n), "third")


PICTURES: dict[str, Callable[[Words], list[Html]]] = {
    "base": lambda _: _towers({3: "3 + 2 + 1", 2: "2 + 1", 1: "1", 0: "?"}),
    "count": lambda _: _towers({1: "1", 2: "3", 3: "7", 4: "?"}),
    "print": _moves("{} -> {}"),
    "bug": _moves("{} -> {}"),
    "list": _moves("({}, {})"),
    "generator": _moves("next → ({}, {})"),
    "towers": lambda _: [_as_lists(TWO_DISCS.position(made)) for made in range(4)],
    "nth": lambda _: [_as_lists(AFTER_20_MOVES, "whole")],
    "svg": lambda _: [_as_lists(AFTER_20_MOVES, "whole")],
    "sliders": _sliders,
    "gather": lambda _: [
        _as_lists(Position([[1], [], [0]]), "before"),
        _as_lists(Position.tower(2, 2), "after"),
    ],
    "kth": lambda _: [_frame(_board(solve(3).position(5), solve(3)[4]), solve(3)[4])],
    "factorial": lambda _: [_product(n) for n in (2, 3, 4)],
    "fibonacci": lambda _: [_bars((0, 1, 1, 2, 3, 5, 8, 13, 21), "whole")],
    "flatten": lambda _: [
        _frame(_boxes([1, [2, [3]], 4]), kind="before"),
        _frame(_boxes([1, 2, 3, 4]), kind="after"),
    ],
    "permutations": lambda _: [_frame(_boxes(each), kind="third") for each in permutations("abc")],
    "merge_sort": lambda _: [_bars(UNSORTED, "before"), _bars(sorted(UNSORTED), "after")],
}
"""`restricted` has none, since the board itself shows its moves."""
