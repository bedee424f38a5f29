"""A generator whose recursion follows its data."""

from ..contract import Exercise

EXERCISE = Exercise(
    "flatten", place=15, names=("aplanar", "flatten"), gives="examples", part="beyond"
)
