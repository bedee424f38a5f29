"""Understand's cursor and its link."""

from dataclasses import replace

from ..drawing.tree import Box
from ..model.link import Link, Values, puzzle_values, unless
from ..model.state import State
from ..model.study import DRAWERS, VERSIONS, Study
from ..model.timeline import UNITS, Timeline
from ..shell.view import View
from . import lines, panel, predict, recursion

USUAL = Study()


class Understand(View):
    finest_unit = "line"
    scene = staticmethod(panel.scene)
    panel = staticmethod(panel.screen)

    def prepare(self, state: State) -> State:
        return predict.settled(lines.settled(state))

    def timeline(self, state: State) -> Timeline:
        return state.recursion

    def at(self, state: State, timeline: Timeline) -> State:
        return state.with_recursion(timeline)

    def unit(self, state: State) -> str:
        return state.study.unit

    def with_unit(self, state: State, unit: str) -> State:
        return state.with_study(unit=unit, question=None)

    def advanced(self, state: State, count: int) -> Timeline:
        return lines.advance(state, state.recursion, count)

    def forward(self, state: State, count: int) -> State:
        if not state.study.predict:
            return super().forward(state, count)
        if state.study.is_asking:
            return state
        return predict.step_forward(state, until_asked=not state.study.score)

    def is_asking(self, state: State) -> bool:
        return state.study.is_asking

    def tree(self, state: State) -> Box:
        return recursion.box(state.root, state.study.version)

    def link_values(self, state: State) -> Values:
        here, study = state.recursion, state.study
        return puzzle_values(state.puzzle) | {
            "move": here.move,
            "step": unless(here.step - here.trace.step_of(here.move), 0),
            "relay": unless(here.relay, 0),
            "version": unless(study.version, USUAL.version),
            "by": unless(study.unit, USUAL.unit),
            "show": unless(study.drawer, USUAL.drawer),
            "predict": unless(int(study.predict), 0),
        }

    def read_link(self, state: State, link: Link) -> State:
        cursor = link.cursor()
        if not link.is_own or (link.puzzle, cursor.step) != (state.puzzle, state.recursion.step):
            state = self.at(state.with_puzzle_at_start(link.puzzle), cursor)
        state = _with_settings(state, link, USUAL)
        relays = [str(each) for each in (0, *lines.relays(state, cursor.step))]
        relay = link.choice("relay", relays, "0")
        return replace(state, recursion=replace(state.recursion, relay=int(relay)))

    def read_settings(self, state: State, link: Link) -> State:
        return _with_settings(state, link, state.study)


def _with_settings(state: State, link: Link, default: Study) -> State:
    return state.with_study(
        version=link.choice("version", VERSIONS, default.version),
        unit=link.choice("by", UNITS, default.unit),
        drawer=link.choice("show", DRAWERS, default.drawer),
        predict=link.flag("predict", default.predict),
    )
