"""Understand's own buttons."""

from ...calls import OPENING, Phase
from ..model.state import State
from ..model.study import step_out, step_over
from ..shell.app import Actions, App, Rule
from ..shell.storage import Storage
from . import predict
from .places import Places
from .view import Understand


def _over(state: State, _: str) -> State:
    """Predict asks for the arguments of the call stepped over, or else about where it lands."""
    call, phase = state.frames[-1]
    about = lands = step_over(state.frames)
    if call.discs and phase in (*OPENING, Phase.MOVE, Phase.BRING):
        park, bring = call.children()
        about = (park if phase in OPENING else bring).first_step
    return predict.leap(state, lands, about)


def _out(state: State, _: str) -> State:
    lands = step_out(state.frames)
    return predict.leap(state, lands, lands, from_here=True)


def _next(state: State, _: str) -> State:
    """What `next()` does to the generator: run to the next move, or else to the end."""
    now = state.recursion
    if now.relay < -1:  # A move is already on its way up.
        return predict.leap(state, now.step, now.step)
    lands = (now.end() if now.is_at_end("move") else now.advance("move", 1)).step
    return predict.leap(state, lands, lands, from_here=True)


def _drawer(state: State, name: str) -> State:
    return state.with_study(drawer="none" if state.study.drawer == name else name)


ACTIONS: Actions = {
    "version": Rule(lambda state, version: state.with_study(version=version)),
    "drawer": Rule(_drawer),
    "predict": Rule(predict.switch),
    "answer": Rule(predict.answer),
    "over": Rule(_over),
    "out": Rule(_out),
    "next": Rule(_next),
}


def install(app: App) -> None:
    """Install after Watch, whose place is stored with Understand's."""
    app.views["understand"] = Understand()
    app.actions |= ACTIONS
    places = Places(app.views, Storage(app.tab, app.shared))
    app.state = places.restore(app.state)
    app.link_readers.append(places.resume_score)
    app.adjusters.append(places.note_score)
    app.savers.append(places.save)
