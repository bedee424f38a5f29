"""Find the line of the mistake in a recursive solver. It is seldom the line that breaks a rule.

job    what a call is asked for: so many discs, from one peg to another
plan   what follows from a job: park the smaller discs, move the largest, bring the others back
deed   something that a call does itself: a move, or a call of the same function

Going down the tree of calls, the first deed outside its call's plan is the mistake.
"""

from .lines import first_idle, only_returns_results
from .mistakes import find_mistake
from .operations import Attempt

__all__ = ["Attempt", "find_mistake", "first_idle", "only_returns_results"]
