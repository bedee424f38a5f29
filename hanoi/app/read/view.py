"""Read's link. It has no board, and so no cursor."""

from dataclasses import replace

from ...text import Words
from ..drawing.markup import Screen
from ..drawing.scene import Scene
from ..model.link import Link, Values
from ..model.reading import OpenReading
from ..model.state import State
from ..model.steps import READINGS
from ..model.timeline import NO_RUN, Timeline
from ..shell.view import View
from . import panel
from .examples import Examples


class Read(View):
    def __init__(self, examples: Examples) -> None:
        self.examples = examples

    def prepare(self, state: State) -> State:
        if state.reading.lang == state.lang:
            return state
        return replace(state, reading=self.examples.open(state.reading.name, state.lang))

    def timeline(self, state: State) -> Timeline:
        return NO_RUN

    def at(self, state: State, timeline: Timeline) -> State:
        return state

    def scene(self, state: State) -> Scene:
        return Scene(NO_RUN.position)

    def panel(self, state: State, say: Words) -> Screen:
        return panel.screen(state, self.examples.host.reading(state.reading.name, say.lang), say)

    def link_values(self, state: State) -> Values:
        return {"reading": state.reading.name}

    def read_link(self, state: State, link: Link) -> State:
        name = link.choice("reading", READINGS, OpenReading().name)
        if name == state.reading.name:
            return state
        return replace(state, reading=self.examples.open(name, state.lang))
