"""The position after n moves."""

from collections.abc import Iterator

from ...solver import solve
from ..contract import Allowed, Case, Exercise


def cases(_: Allowed) -> Iterator[Case]:
    for discs in (1, 2, 3, 4, 5, 6, 8):
        solution = solve(discs)
        for moves in range(solution.total + 1) if discs <= 4 else (0, 20, solution.total):
            yield Case(discs, (moves, discs), solution.position(moves))


EXERCISE = Exercise(
    "nth",
    place=7,
    names=("torres_hanoi_nth", "nth_position"),
    parameters="n, n",
    cases=cases,
    needs=("generator", "towers"),
    may_use=("hanoi", "hanoi_lista", "torres_hanoi"),
    sliders=(range(256), [8]),
    has_lists=True,
)
