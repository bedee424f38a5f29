"""Every action, by its name."""

from functools import cache

from ..play import actions as play
from ..understand import actions as understand
from ..watch import actions as watch
from . import actions
from .action import Action, Actions

FIRST: Actions = actions.ACTIONS | watch.ACTIONS | play.ACTIONS | understand.ACTIONS
"""Those that the page starts with."""


@cache
def every_action() -> Actions:
    from .. import paper, sharing
    from ..classroom import marker as marking
    from ..homework import dialog as setting
    from ..path import actions as path
    from ..write import actions as write

    later = (paper, sharing, setting, marking, path, write)
    return FIRST | {name: action for module in later for name, action in module.ACTIONS.items()}


def action_named(name: str) -> Action:
    return FIRST.get(name) or every_action()[name]
