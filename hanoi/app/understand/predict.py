"""Going forward with Predict on: it stops to ask, and goes on only once it has an answer."""

from dataclasses import replace

from ..model.question import Prediction, question_at
from ..model.state import State
from . import lines


def _question(state: State, step: int) -> Prediction | None:
    return question_at(state.root, step, state.study.version)


def secret(state: State) -> str:
    """The kind of the question that is open or one step away, whose answer must not be shown."""
    study, here = state.study, state.recursion
    if study.question and study.is_asking:
        return study.question.kind
    if not study.predict or here.relay or here.is_at_end("line"):
        return ""
    coming = _question(state, here.step + 1)
    return coming.kind if coming else ""


def settled(state: State) -> State:
    """Without a question about what another listing returns."""
    question = state.study.question
    if question and question.kind == "result":
        now = _question(state, question.step)
        if not now or now.right != question.right:
            return state.with_study(question=None)
    return state


def ask(state: State, question: Prediction, *, from_here: bool = False) -> State:
    """Ask from the step just before the answer, so that the marked line is the one in question."""
    if not from_here:
        state = state.with_recursion(state.recursion.seek_step(question.step - 1))
    return state.paused().with_study(question=question)


def step_forward(state: State, *, until_asked: bool) -> State:
    """Go one unit on, or as many as it takes to come to a question."""
    unit, ahead = state.study.unit, state.recursion
    while not ahead.is_at_end(unit):
        before, ahead = ahead, lines.advance(state, ahead, 1)
        if ahead.step != before.step and (question := _question(state, ahead.step)):
            return ask(state, question._replace(relay=ahead.relay), from_here=unit == "move")
        if not until_asked:
            break
    return state.with_recursion(ahead)


def leap(state: State, step: int, about: int, *, from_here: bool = False) -> State:
    """Go to a step far ahead. Predict first asks about one on the way."""
    if state.study.is_asking:
        return state
    is_asked = state.study.predict and state.recursion.step < about <= state.root.last_step
    if is_asked and (question := _question(state, about)):
        return ask(state, question._replace(lands=step), from_here=from_here)
    return state.paused().with_recursion(state.recursion.seek_step(step))


def answer(state: State, choice: str) -> State:
    """Answer the question with one of its choices or, with none, give up on it."""
    question = state.study.question
    if not question or question.given is not None:
        return state
    given = question.choices[int(choice)] if choice else ()
    score = {question.step: given == question.right} | state.study.score
    landing = replace(state.recursion.seek_step(question.lands), relay=question.relay)
    state = state.paused().with_recursion(landing)
    return state.with_study(question=question._replace(given=given), score=score)


def switch(state: State, _: str) -> State:
    """Turn Predict off, or on with its first question."""
    state = state.with_study(predict=not state.study.predict, question=None, score={})
    if not state.study.predict:
        return state
    start = state.recursion.seek(0)
    state = state.paused().with_recursion(start) if state.recursion.is_at_end("move") else state
    return step_forward(state, until_asked=True)
