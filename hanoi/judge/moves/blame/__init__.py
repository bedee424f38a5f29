"""Find the line of the mistake in a recursive solver. It is seldom the line that breaks a rule.

An operation is something that a call does itself: a move, or a call of the same function. Going
down the tree of calls, the first operation outside the plan is the mistake.
"""

from .lines import Visit, under_a_return, visits
from .mistakes import find_mistake
from .review import Mistake

__all__ = ["Mistake", "Visit", "find_mistake", "under_a_return", "visits"]
