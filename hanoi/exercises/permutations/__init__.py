"""A generator that calls itself in a loop."""

from ..contract import Exercise

EXERCISE = Exercise(
    "permutations",
    place=16,
    names=("permutaciones", "permutations"),
    gives="examples",
    part="beyond",
)
