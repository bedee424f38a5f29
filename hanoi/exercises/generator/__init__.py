"""Yield the moves one at a time, so that even a huge tower starts at once."""

from ...solver import solve
from ..contract import Beginning, Case, Exercise
from ..list import cases

EXERCISE = Exercise(
    "generator",
    place=5,
    names=("hanoi",),
    parameters="n, source=0, target=2",
    gives="stream",
    cases=cases,
    quick_cases=(Case(40, (40, 0, 2), Beginning(list(solve(40)[:7]))),),
    is_recursive=True,
)
