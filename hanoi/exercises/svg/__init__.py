"""Draw any position as SVG."""

from collections.abc import Iterator
from itertools import product

from ...rules import PEGS, placed
from ..contract import Allowed, Case, Drawing, Exercise


def cases(_: Allowed) -> Iterator[Case]:
    """Every position of up to three discs. Of more, the three towers and a scattered one."""
    for discs in range(1, 9):
        towers = [(peg,) * discs for peg in PEGS]
        scattered = (1, 1, 0, 2, 0, 1, 2, 0)[:discs]
        for pegs in product(PEGS, repeat=discs) if discs <= 3 else [*towers, scattered]:
            yield Case(discs, (list(placed(pegs)),), Drawing(placed(pegs)))


EXERCISE = Exercise(
    "svg",
    place=8,
    names=("torres_svg", "towers_svg"),
    parameters="towers",
    cases=cases,
    has_lists=True,
)
