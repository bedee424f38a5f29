"""The actions that every view has: the header, the timeline and the puzzle."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from ...rules import MAX_DISCS
from ...solver import Solution, solve
from ...text import following
from ..model.numbers import read_number
from ..model.state import THEMES, State
from ..model.timeline import SCRUBBER
from .app import App, Handler, Rule
from .playback import jump, toggle
from .storage import LANG, THEME, Storage
from .view import View, Views, offer_puzzle

MOST_QUOTED = 40  # Letters of a bad number that its note repeats.


def _change_language(storage: Storage, app: App, _: str) -> None:
    app.set_state(replace(app.state, lang=following(app.state.lang)))
    storage[LANG] = app.state.lang


def _choose_theme(storage: Storage, app: App, theme: str) -> None:
    app.set_state(replace(app.state, theme=theme))
    storage[THEME] = theme


async def _update(app: App, _: str) -> None:
    app.save()
    app.host.update()


async def _retry_offline(app: App, _: str) -> None:
    app.host.retry_offline()


def _note_bad_number(state: State, key: str, text: str, least: int, most: int) -> State:
    why = key if text.strip() else "note.empty"
    return state.with_note(why, value=text[:MOST_QUOTED], least=least, most=most)


def _back(view: View, state: State, _: str) -> State:
    return jump(view, state, view.advanced(state, -1))


def _go_to_step(view: View, state: State, step: str) -> State:
    return jump(view, state, view.timeline(state).seek_step(int(step)))


def _type_move(view: View, state: State, text: str) -> State:
    timeline = view.timeline(state)
    total = timeline.route.total
    try:
        return jump(view, state, timeline.seek(read_number(text, 0, total)))
    except ValueError:
        if not total:
            return state.with_note("note.no_moves")
        return _note_bad_number(state, "note.move", text, 0, total)


def _scrub(view: View, state: State, notch: str) -> State:
    timeline = view.timeline(state)
    _, total = timeline.extent
    place = -(-total * int(notch) // min(total, SCRUBBER)) if total else 0  # Rounded up.
    seek = timeline.seek if timeline.route.total else timeline.seek_step
    return jump(view, state, seek(place))


CURSOR_RULES: dict[str, Callable[[View, State, str], State]] = {
    "toggle": lambda view, state, _: toggle(view, state),
    "first": lambda view, state, _: jump(view, state, view.timeline(state).seek(0)),
    "back": _back,
    "forward": lambda view, state, _: view.forward(state.paused(), 1),
    "last": lambda view, state, _: jump(view, state, view.timeline(state).end()),
    "step": _go_to_step,
    "move": _type_move,
    "scrub": _scrub,
    "unit": lambda view, state, unit: view.with_unit(state, unit),
}
"""Rules that are also given the view that is showing."""


def _in_front(
    views: Views, rule: Callable[[View, State, str], State], state: State, value: str
) -> State:
    return rule(views[state.view], state, value)


def _set_puzzle(views: Views, state: State, puzzle: Solution) -> State:
    return views[state.view].with_puzzle(offer_puzzle(views, state, puzzle), puzzle).paused()


def _type_discs(views: Views, state: State, text: str) -> State:
    try:
        discs = read_number(text, 1, MAX_DISCS)
    except ValueError:
        return _note_bad_number(state, "note.discs", text, 1, MAX_DISCS)
    now = views[state.view].shown_puzzle(state)
    return _set_puzzle(views, state, solve(discs, now.source, now.target))


def _add_discs(views: Views, state: State, more: str) -> State:
    discs = views[state.view].shown_puzzle(state).discs + int(more)
    return _type_discs(views, state, str(discs)) if 1 <= discs <= MAX_DISCS else state


def _choose_peg(views: Views, end: str, state: State, peg: str) -> State:
    """Set the source or the target. Choosing the peg that the other end has swaps the two."""
    now = views[state.view].shown_puzzle(state)
    source, target = (int(peg), now.target) if end == "source" else (now.source, int(peg))
    if source == target:
        source, target = now.target, now.source
    return _set_puzzle(views, state, solve(now.discs, source, target))


def install(app: App) -> None:
    storage, views = Storage(app.tab, app.shared), app.views
    if (theme := storage.get(THEME)) in THEMES:
        app.state = replace(app.state, theme=theme)
    for name, rule in CURSOR_RULES.items():
        app.actions[name] = Rule(partial(_in_front, views, rule))
    app.actions |= {
        "view": Rule(State.showing, leads_out=True),
        "lang": Handler(partial(_change_language, storage)),
        "theme": Handler(partial(_choose_theme, storage)),
        "update": Handler(_update),
        "retry-offline": Handler(_retry_offline),
        "dismiss": Rule(lambda state, _: state),
        "speed": Rule(lambda state, speed: replace(state, speed=float(speed))),
        "discs": Rule(partial(_type_discs, views)),
        "add-discs": Rule(partial(_add_discs, views)),
        "source": Rule(partial(_choose_peg, views, "source")),
        "target": Rule(partial(_choose_peg, views, "target")),
    }
