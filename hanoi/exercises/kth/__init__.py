"""Move number k, found without making the moves before it."""

from collections.abc import Iterator

from ...solver import solve
from ..contract import Allowed, Case, Exercise


def case(k: int, discs: int) -> Case:
    return Case(discs, (k, discs), solve(discs)[k - 1])


def cases(_: Allowed) -> Iterator[Case]:
    for discs in range(1, 7):
        yield from (case(k, discs) for k in range(1, 2**discs))


EXERCISE = Exercise(
    "kth",
    place=12,
    names=("movimiento", "kth_move"),
    parameters="k, n",
    cases=cases,
    quick_cases=tuple(case(k, 40) for k in (10**6, 10**9, 2**39, 10**12, 2**40 - 1)),
    sliders=(range(1, 32), [5]),
    part="extras",
)
