"""Where Watch and Understand were left, stored for a reload or a new tab."""

import json

from ..model.link import Link, fragment_of, puzzle_values
from ..model.question import Prediction, question_at
from ..model.state import State
from ..model.study import Score
from ..shell.storage import FORMAT_2, Storage, parsed
from ..shell.view import Views

PLACES = FORMAT_2 + "places"
KEPT = ("understand", "watch")  # Watch is last, since it alone may be at the end.


class Places:
    def __init__(self, views: Views, storage: Storage) -> None:
        self.views, self.storage = [views[name] for name in KEPT], storage
        # Predict's latest score for each puzzle. Back may lead to another, and Forward return.
        self.scores: dict[str, Score] = {}

    def note_score(self, state: State) -> State:
        if _is_predicting(state):
            self.scores[_puzzle_name(state)] = state.study.score
        return state

    def resume_score(self, state: State, link: Link) -> State:
        """A place in the browser's history has its score still. Any other link starts afresh."""
        if link.is_own and _is_predicting(state):
            return state.with_study(score=self.scores.get(_puzzle_name(state), state.study.score))
        return state

    def save(self, state: State) -> None:
        places: dict[str, object] = {
            "links": [fragment_of(view.link_values(state)) for view in self.views],
            **_written(state.study.score),
            "scores": {name: _written(score) for name, score in self.scores.items() if score},
        }
        if question := state.study.question:
            places["question"] = [question.step, question.lands, question.given]
            places["kind"] = question.kind
            places["relay"] = question.relay
        self.storage[PLACES] = json.dumps(places)

    def restore(self, state: State) -> State:
        match parsed(self.storage.get(PLACES)):
            case {"links": [str(), str()] as links, **places}:
                for view, fragment in zip(self.views, links, strict=True):
                    state = view.read_link(state, Link(str(fragment), is_own=True))
                if isinstance(scores := places.get("scores"), dict):
                    self.scores = {name: _score(each) for name, each in scores.items()}
                question = _question(state, places.get("question"), places.get("kind", "resume"))
                if question and isinstance(relay := places.get("relay"), int):
                    question = question._replace(relay=relay)
                return state.with_study(score=_score(places), question=question)
        return state


def _is_predicting(state: State) -> bool:
    return state.view == "understand" and state.study.predict


def _puzzle_name(state: State) -> str:
    return fragment_of(puzzle_values(state.puzzle))


def _written(score: Score) -> dict[str, list[int]]:
    return {"asked": list(score), "right": [step for step, is_right in score.items() if is_right]}


def _score(stored: object) -> Score:
    match stored:
        case {"asked": list(asked), "right": list(right)}:
            return {step: step in right for step in asked if isinstance(step, int)}
    return {}


def _question(state: State, stored: object, kind: object) -> Prediction | None:
    match stored:
        case [int(step), int(lands), given] if 0 < step <= state.root.last_step:
            question = question_at(state.root, step, state.study.version, resumes=kind == "resume")
            answer = tuple(given) if isinstance(given, list) else given
            if question and answer in (None, (), *question.choices):
                return question._replace(lands=lands, given=answer)
    return None
