"""The fewest moves from any position to one tower."""

from collections.abc import Iterator
from itertools import product

from ...paths import shortest
from ...rules import PEGS, Position, placed
from ..contract import Allowed, Case, Exercise, Journey

LARGER = ["0120", "2201", "1002", "2222", "0112", "01201", "22010", "10022", "120021", "001122"]
"""Some positions of more than three discs, as the peg of each disc from the smallest."""


def cases(_: Allowed) -> Iterator[Case]:
    every = [pegs for discs in (1, 2, 3) for pegs in product(PEGS, repeat=discs)]
    for start in map(placed, [*every, *(map(int, pegs) for pegs in LARGER)]):
        for target in (2, 1, 0):
            example = list(shortest(start, Position.tower(start.discs, target)))
            yield Case(start.discs, (list(start), target), Journey(start, target, example))


EXERCISE = Exercise(
    "gather",
    place=11,
    names=("reunir", "gather"),
    parameters="towers, target",
    gives="either",
    cases=cases,
    needs=("generator",),
    may_use=("hanoi", "hanoi_lista"),
    part="extras",
    has_lists=True,
)
