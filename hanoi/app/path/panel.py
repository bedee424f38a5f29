"""The path on the page: the way in, a lesson's card, and what a win leads to."""

from ...text import Words
from ..drawing.markup import Html, Screen, button, disabled, rich
from ..model.state import State
from ..model.steps import FIRST, LESSONS, current

AFTER_WINNING_WITH = {1: "two", 2: "three"}  # By the number of discs.


def screen(state: State, say: Words) -> Screen:
    step, is_met = current(state), state.path.is_met
    has_begun = bool(state.path.latest)
    shown: Screen = {
        "invite@hidden": step in LESSONS,
        "invite-text": say("path.continue" if has_begun else "path.begin"),
        "lesson@hidden": step not in LESSONS,
        "page@data-cue": False,
    }
    if step not in LESSONS:
        return shown
    task, moral = rich(say(f"lesson.{step}")), rich(say(f"lesson.{step}_moral"))
    is_asking = state.view == "understand" and state.study.is_asking
    return shown | {
        "page@data-cue": "onward" if is_met else "" if is_asking else LESSONS[step].button,
        "puzzle@hidden": True,  # A lesson's sentences are about its own discs and pegs.
        "lesson@data-met": is_met,
        "lesson-title": say(f"lesson.{step}_title"),
        "lesson-text": moral if is_met else task,
        "lesson-room": task if is_met else moral,  # Unseen, so that the card keeps its height.
        "onward-text": say("path.next" if is_met else "path.skip"),
        **disabled(step == FIRST, "lesson-back"),
    }


def after_a_win(state: State, say: Words) -> Html:
    """A way onto the path from a game that was not on it."""
    if current(state) or state.only:
        return Html("")
    step = AFTER_WINNING_WITH.get(state.game.goal.discs, "notice")
    return button("strong", "go", step, say("path.next_is", title=say(f"lesson.{step}_title")))
