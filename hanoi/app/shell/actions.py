"""The actions that every view has: the header, the timeline and the puzzle."""

from contextlib import suppress
from dataclasses import replace
from typing import TYPE_CHECKING

from ...rules import MAX_DISCS
from ...solver import solve
from ...text import following
from ..model.numbers import read_number
from ..model.state import State
from ..model.timeline import SCRUBBER
from .action import Actions, Effect, Handler, Rule
from .storage import FORMAT_1

if TYPE_CHECKING:
    from .app import App
    from .session import Session


def _prefer(session: "Session", name: str, state: State) -> None:
    session.become(state)
    with suppress(OSError):  # A preference is not worth a warning.
        session.store[FORMAT_1 + name] = getattr(state, name)


def _change_language(session: "Session", _: str) -> None:
    _prefer(session, "lang", replace(session.state, lang=following(session.state.lang)))


def _choose_theme(session: "Session", theme: str) -> None:
    _prefer(session, "theme", replace(session.state, theme=theme))


def _refusing(state: State, key: str, text: str, least: int, most: int) -> State:
    """Say why what she typed in a box will not do."""
    why = key if text.strip() else "note.empty"
    return state.noting(why, value=text[:40], least=least, most=most)


def _type_move(state: State, text: str) -> State:
    total = state.timeline.route.total
    try:
        return state.at(state.timeline.seek(read_number(text, 0, total)))
    except ValueError:
        if not total:
            return state.noting("note.no_moves")
        return _refusing(state, "note.move", text, 0, total)


def _scrub(state: State, notch: str) -> State:
    timeline = state.timeline
    _, total = timeline.extent
    place = -(-total * int(notch) // min(total, SCRUBBER)) if total else 0
    return state.at(timeline.seek(place) if timeline.route.total else timeline.seek_step(place))


def _type_discs(state: State, text: str) -> State:
    try:
        discs = read_number(text, 1, MAX_DISCS)
    except ValueError:
        return _refusing(state, "note.discs", text, 1, MAX_DISCS)
    return state.with_puzzle(solve(discs, state.setting.source, state.setting.target))


def _add_discs(state: State, more: str) -> State:
    discs = state.setting.discs + int(more)
    return _type_discs(state, str(discs)) if 1 <= discs <= MAX_DISCS else state


def _choose_pegs(state: State, source: int, target: int) -> State:
    """Choosing the peg that the other end has swaps the two."""
    now = state.setting
    if source == target:
        source, target = now.target, now.source
    return state.with_puzzle(solve(now.discs, source, target))


async def _update(app: "App", _: str) -> None:
    app.keep_places()
    app.host.update()


async def _retry_offline(app: "App", _: str) -> None:
    app.host.retry_offline()


ACTIONS: Actions = {
    "view": Rule(State.showing, leads_out=True),
    "lang": Handler(_change_language),
    "theme": Handler(_choose_theme),
    "update": Effect(_update),
    "retry-offline": Effect(_retry_offline),
    "dismiss": Rule(lambda s, _: s),
    "toggle": Rule(lambda s, _: s.toggle()),
    "first": Rule(lambda s, _: s.at(s.timeline.seek(0))),
    "back": Rule(lambda s, _: s.at(s.timeline.advance(s.unit, -1))),
    "forward": Rule(lambda s, _: s.front.forward(s.paused(), 1)),
    "last": Rule(lambda s, _: s.at(s.timeline.end())),
    "step": Rule(lambda s, step: s.at(s.timeline.seek_step(int(step)))),
    "move": Rule(_type_move),
    "scrub": Rule(_scrub),
    "unit": Rule(lambda s, unit: s.front.with_unit(s, unit)),
    "speed": Rule(lambda s, speed: replace(s, speed=float(speed))),
    "discs": Rule(_type_discs),
    "add-discs": Rule(_add_discs),
    "source": Rule(lambda s, peg: _choose_pegs(s, int(peg), s.setting.target)),
    "target": Rule(lambda s, peg: _choose_pegs(s, s.setting.source, int(peg))),
}
