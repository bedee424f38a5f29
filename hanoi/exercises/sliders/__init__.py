"""Drive her own picture with two sliders."""

from ..contract import Exercise

EXERCISE = Exercise(
    "sliders",
    place=9,
    names=("interact",),
    gives="sliders",
    needs=("generator", "towers", "nth", "svg"),
    may_use=("hanoi", "hanoi_lista", "torres_hanoi", "torres_hanoi_nth", "solve", "position"),
)
