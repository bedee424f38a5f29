"""Watch's own action."""

from dataclasses import replace

from ..shell.action import Actions, Rule

ACTIONS: Actions = {"python": Rule(lambda state, _: replace(state, python=not state.python))}
