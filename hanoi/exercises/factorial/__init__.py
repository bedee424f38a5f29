"""The factorial, with no base case given."""

from ..contract import Exercise

EXERCISE = Exercise("factorial", place=13, names=("factorial",), gives="examples", part="beyond")
