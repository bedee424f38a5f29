"""Two calls, and so a tree."""

from ..contract import Exercise

EXERCISE = Exercise("fibonacci", place=14, names=("fibonacci",), gives="examples", part="beyond")
