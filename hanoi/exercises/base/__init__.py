"""Only the base case of a recursion."""

from ..contract import Exercise

EXERCISE = Exercise("base", place=0, names=("peso", "weight"), gives="examples")
