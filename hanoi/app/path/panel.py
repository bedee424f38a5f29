"""The path on the page: the way in, a lesson's card, and what a win leads to."""

from ...text import Words
from ..drawing.markup import Html, Screen, button, disabled, rich
from ..model.state import State
from ..model.steps import FIRST, LESSONS, READINGS, current, has_ended_predicting

AFTER_WINNING_WITH = {1: "two", 2: "three"}  # By the number of discs.


def screen(state: State, say: Words) -> Screen:
    step, is_met = current(state), state.path.is_met
    has_begun = bool(state.path.latest)
    shown: Screen = {
        "invite@hidden": step in LESSONS,
        "invite-text": say("path.continue" if has_begun else "path.begin"),
        "lesson@hidden": step not in LESSONS,
        "page@data-cue": False,
        "page@data-lesson": step if step in LESSONS else False,
    }
    if step not in LESSONS:
        return shown
    text, room = _texts(step, state, say)
    return shown | {
        "page@data-cue": _cue(step, state),
        "lesson@data-met": is_met,
        "lesson-title": say(f"lesson.{step}_title"),
        "lesson-text": rich(text),
        "lesson-room": rich(room),  # Unseen, so that the card keeps its height.
        "leave@hidden": step in READINGS,
        "onward-text": say("path.next" if is_met else "path.skip"),
        **disabled(step == FIRST, "lesson-back"),
    }


def _texts(step: str, state: State, say: Words) -> tuple[str, str]:
    """What the card says now, and the other thing that it says."""
    if step in READINGS:
        return "", ""
    task, moral = say(f"lesson.{step}"), say(f"lesson.{step}_moral")
    if state.path.is_met:
        return moral, task
    return (say("lesson.predict_again"), task) if _must_repeat(step, state) else (task, moral)


def _cue(step: str, state: State) -> str:
    """The id of the button to press now, if there is one."""
    if state.path.is_met:
        return "onward"
    if state.view == "understand" and state.study.is_asking:
        return ""
    return "first" if _must_repeat(step, state) else LESSONS[step].button


def _must_repeat(step: str, state: State) -> bool:
    return step == "predict" and has_ended_predicting(state)


def after_a_win(state: State, say: Words) -> Html:
    """A way onto the path from a game that was not on it."""
    if current(state) or state.only:
        return Html("")
    step = AFTER_WINNING_WITH.get(state.game.goal.discs, "notice")
    return button("strong", "go", step, say("path.next_is", title=say(f"lesson.{step}_title")))
