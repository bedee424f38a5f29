"""Print the moves, in any wording."""

from ..contract import Exercise

EXERCISE = Exercise("print", place=2, names=("hanoi",), gives="print", is_recursive=True)
