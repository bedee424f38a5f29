"""How many moves a tower takes: the first recursion, with one call and one number."""

from collections.abc import Iterator

from ..contract import Allowed, Case, Exercise


def cases(_: Allowed) -> Iterator[Case]:
    for discs in [*range(7), 10]:
        yield Case(discs, (discs,), 2**discs - 1)


EXERCISE = Exercise(
    "count",
    place=1,
    names=("cuantos_movimientos", "count_moves"),
    parameters="n",
    cases=cases,
    is_recursive=True,
)
