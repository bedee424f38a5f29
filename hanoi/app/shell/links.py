"""The state as a link, and back. Each view reads and writes its own keys."""

from dataclasses import replace

from ...text import LANGUAGES
from ..model.link import PUZZLE_KEYS, Link, Values, fragment_of, unless
from ..model.state import SPEEDS, State, speed_name
from ..model.steps import LESSONS, current
from .view import Views, offer_puzzle


def read(views: Views, state: State, link: Link) -> State:
    """The state that a link asks for. A link that the page wrote changes no other view."""
    lesson = link.choice("path", LESSONS, "")
    if lesson and not link.has("view"):  # With a view, the link says how far the lesson has got.
        setting = Link(f"view={LESSONS[lesson].view}&{LESSONS[lesson].setting}")
        link.values = setting.values | link.values
    only = link.flag("only")
    view = link.choice("view", views, "write" if link.leads_to_write else "watch")
    state = replace(
        state.showing(view).with_path(lesson="" if only else lesson, is_met=False),
        only=only,
        lang=link.choice("lang", LANGUAGES, state.lang),
        speed=link.get("speed", lambda text: SPEEDS[SPEEDS.index(float(text))], 1.0),
    )
    if not link.is_own:
        if link.has(*PUZZLE_KEYS):
            state = offer_puzzle(views, state, link.puzzle)
        for name, other in views.items():
            if name != view:
                state = other.read_settings(state, link)
    return views[view].read_link(state, link)


def write(views: Views, state: State, carried: Values | None = None) -> str:
    """The fragment for a state, and for anything else that it is to carry."""
    step = current(state)
    return fragment_of(
        {
            "view": state.view,
            **views[state.view].link_values(state),
            "path": step if step in LESSONS else None,
            "only": unless(int(state.only), 0),
            "speed": unless(speed_name(state.speed), "1"),
            "lang": state.lang,
            **(carried or {}),
        }
    )


def place_of(state: State) -> tuple[str, ...]:
    """The view, step and pane. Each new place is an entry in the browser's history."""
    return state.view, current(state), state.work.pane
