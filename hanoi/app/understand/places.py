"""Where Watch and Understand were left, stored for a reload or a new tab."""

import json

from ..model.link import Link, fragment_of
from ..model.question import Prediction, question_at
from ..model.state import State
from ..shell.storage import FORMAT_2, Storage, parsed
from ..shell.view import Views

PLACES = FORMAT_2 + "places"
KEPT = ("understand", "watch")  # Watch is last, since it alone may be at the end.


class Places:
    def __init__(self, views: Views, storage: Storage) -> None:
        self.views, self.storage = [views[name] for name in KEPT], storage

    def save(self, state: State) -> None:
        links = [fragment_of(view.link_values(state)) for view in self.views]
        score = state.study.score
        right = [step for step, was_right in score.items() if was_right]
        places: dict[str, object] = {"links": links, "asked": list(score), "right": right}
        if question := state.study.question:
            places["question"] = [question.step, question.lands, question.given]
        self.storage[PLACES] = json.dumps(places)

    def restore(self, state: State) -> State:
        match parsed(self.storage.get(PLACES)):
            case {
                "links": [str(), str()] as links,
                "asked": list(asked),
                "right": list(right),
                **more,
            }:
                for view, fragment in zip(self.views, links, strict=True):
                    state = view.read_link(state, Link(str(fragment), is_own=True))
                score = {step: step in right for step in asked if isinstance(step, int)}
                return state.with_study(
                    score=score, question=_question(state, more.get("question"))
                )
        return state


def _question(state: State, stored: object) -> Prediction | None:
    match stored:
        case [int(step), int(lands), None | list() as given] if 0 < step <= state.root.last_step:
            question = question_at(state.root, step)
            answer = None if given is None else tuple(n for n in given if isinstance(n, int))
            return question and question._replace(lands=lands, given=answer)
    return None
