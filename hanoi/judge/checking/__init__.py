"""Check a function against an exercise: call it, and compare what it gives. Nothing is guessed."""

from .exercises import check_chosen, check_recognised, top_functions, used_by

__all__ = ["check_chosen", "check_recognised", "top_functions", "used_by"]
