"""The Files dialog, and the notices above the editor about the program in it."""

from collections.abc import Callable

from ...text import Words
from ..drawing.markup import Screen
from ..model.program import OWN
from ..model.state import State


def screen(student: Callable[[], str | None], state: State, say: Words) -> Screen:
    if state.view != "write":
        return {}
    work = state.work
    return {
        "draft-tools@hidden": work.is_visit,
        "student-name.value": student() or "",
        "linked@hidden": not work.is_linked or work.task == OWN,
        "similar@hidden": not work.offer,
        "similar-text": say("write.similar", name=work.offer),
    }
