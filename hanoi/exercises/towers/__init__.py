"""Yield every position, by making the moves on three lists."""

from collections.abc import Iterator

from ...lesson import torres_hanoi
from ..contract import PAIRS_OF_PEGS, Allowed, Case, Exercise, Positions


def cases(_: Allowed) -> Iterator[Case]:
    for discs in range(1, 7):
        for source, target in PAIRS_OF_PEGS if discs <= 4 else [(0, 2)]:
            wanted = Positions(list(torres_hanoi(discs, source, target)))
            yield Case(discs, (discs, source, target), wanted)


EXERCISE = Exercise(
    "towers",
    place=6,
    names=("torres_hanoi", "positions"),
    parameters="n, source=0, target=2",
    gives="stream",
    cases=cases,
    needs=("generator",),
    may_use=("hanoi", "hanoi_lista"),
    has_lists=True,
)
