"""Where she left Watch and Understand, so that a reload or a new tab finds them so."""

import json
from contextlib import suppress

from ..model.link import Link, fragment_of
from ..model.question import Prediction, question_at
from ..model.state import State
from ..shell.storage import FORMAT_2, Layers, parsed
from ..shell.view import view_named

PLACES = FORMAT_2 + "places"
KEPT = ("understand", "watch")  # Watch is last, since it alone may be at the end.


def keep(store: Layers, state: State) -> None:
    links = [fragment_of(view_named(name).link_values(state)) for name in KEPT]
    right = [step for step, was_right in state.study.score.items() if was_right]
    places: dict[str, object] = {"links": links, "asked": list(state.study.score), "right": right}
    if question := state.study.question:
        places["question"] = [question.step, question.lands, question.given]
    with suppress(OSError):  # A place is not worth a warning.
        store[PLACES] = json.dumps(places)


def restore(store: Layers, state: State) -> State:
    match parsed(store.get(PLACES)):
        case {"links": [str(), str()] as links, "asked": list(asked), "right": list(right), **more}:
            for name, fragment in zip(KEPT, links, strict=True):
                state = view_named(name).read_link(state, Link(str(fragment), is_own=True))
            score = {step: step in right for step in asked if isinstance(step, int)}
            return state.studying(score=score, question=_question(state, more.get("question")))
    return state


def _question(state: State, stored: object) -> Prediction | None:
    match stored:
        case [int(step), int(lands), None | list() as given] if 0 < step <= state.root.last_step:
            question = question_at(state.root, step)
            answer = None if given is None else tuple(n for n in given if isinstance(n, int))
            return question and question._replace(lands=lands, given=answer)
    return None
