"""Return the moves as one flat list."""

from collections.abc import Iterator

from ..contract import PAIRS_OF_PEGS, Allowed, Case, Exercise, journey


def cases(_: Allowed) -> Iterator[Case]:
    for discs in range(7):
        for source, target in PAIRS_OF_PEGS:
            yield Case(discs, (discs, source, target), journey(discs, source, target))


EXERCISE = Exercise(
    "list",
    place=4,
    names=("hanoi_lista", "hanoi_list", "hanoi"),
    parameters="n, source=0, target=2",
    gives="list",
    cases=cases,
    is_recursive=True,
)
