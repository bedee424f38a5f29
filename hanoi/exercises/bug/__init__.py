"""Find one wrong line by stepping."""

from ..contract import Exercise

EXERCISE = Exercise(
    "bug", place=3, names=("hanoi",), gives="print", is_recursive=True, is_hunt=True
)
