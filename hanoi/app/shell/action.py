"""The three kinds of action, from the plainest. A control names one in `data-action`.

Each is given the control's value. One that `leads_out` is refused under a link with only=1.
"""

from collections.abc import Callable, Coroutine
from typing import TYPE_CHECKING, NamedTuple

from ..model.state import State

if TYPE_CHECKING:
    from .app import App
    from .session import Session

Job = Coroutine[object, object, None]


class Rule(NamedTuple):
    """Gives the next state."""

    perform: Callable[[State, str], State]
    leads_out: bool = False


class Handler(NamedTuple):
    """Also needs what is stored."""

    perform: "Callable[[Session, str], None]"
    leads_out: bool = False


class Effect(NamedTuple):
    """Needs the browser, and may take a while."""

    perform: "Callable[[App, str], Job]"
    leads_out: bool = False


Action = Rule | Handler | Effect
Actions = dict[str, Action]
