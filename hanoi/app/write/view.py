"""Write's cursor and its link."""

from ...text import Words
from ..drawing.tree import Box
from ..model.link import Link, Values, unless
from ..model.program import StudentProgram
from ..model.state import State
from ..model.timeline import Timeline
from ..model.work import PANES
from ..shell.view import View
from . import panel
from .link import task_values
from .open_program import OpenProgram
from .recorded_calls import root_box

KEYS = {"Escape": ("tree-alone", "off")}


class Write(View):
    keys = KEYS
    finest_unit = "line"
    scene = staticmethod(panel.scene)
    panel = staticmethod(panel.screen)

    def __init__(self, open_program: OpenProgram) -> None:
        self.open_program = open_program

    def prepare(self, state: State) -> State:
        return self.open_program.prepare(state)

    def timeline(self, state: State) -> Timeline:
        return state.work.timeline

    def at(self, state: State, timeline: Timeline) -> State:
        return state.with_work(timeline=timeline)

    def unit(self, state: State) -> str:
        return state.work.unit

    def with_unit(self, state: State, unit: str) -> State:
        return state.with_work(chosen_unit=unit)

    def tree(self, state: State) -> Box | None:
        run = state.work.run
        return root_box(run, Words(state.lang)) if run and run.steps else None

    def program(self) -> StudentProgram | None:
        return self.open_program.to_share

    def link_values(self, state: State) -> Values:
        return task_values(state.work.task) | {"pane": unless(state.work.pane, "program")}

    def read_link(self, state: State, link: Link) -> State:
        """`OpenProgram` opens any program or task that the link carries."""
        return state.with_work(
            pane="program" if state.only else link.choice("pane", PANES, "program")
        )
