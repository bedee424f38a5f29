"""The fewest moves when only some are allowed."""

from collections.abc import Iterator

from ...rules import Position
from ..allowed import fewest_moves
from ..contract import PAIRS_OF_PEGS, Allowed, Case, Exercise, Journey


def cases(allowed: Allowed) -> Iterator[Case]:
    for discs in range(1, 6):
        for source, target in PAIRS_OF_PEGS:
            example = list(fewest_moves(discs, source, target, allowed))
            wanted = Journey(Position.tower(discs, source), target, example, allowed)
            yield Case(discs, (discs, source, target), wanted)


EXERCISE = Exercise(
    "restricted",
    place=10,
    names=("hanoi",),
    gives="either",
    cases=cases,
    takes_allowed=True,
    part="extras",
)
