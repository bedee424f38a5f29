"""Halve the problem, and join the two results."""

from ..contract import Exercise

EXERCISE = Exercise(
    "merge_sort",
    place=17,
    names=("ordenar_por_mezcla", "merge_sort"),
    gives="examples",
    part="beyond",
)
