"""Check a function against an exercise: call it, and compare what it gives. Nothing is guessed."""

from .exercises import check_chosen, check_recognised, left_unchecked

__all__ = ["check_chosen", "check_recognised", "left_unchecked"]
