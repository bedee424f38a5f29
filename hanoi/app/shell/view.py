"""What the shell asks of a view: Watch, Play, Understand or Write."""

from abc import ABC, abstractmethod
from collections.abc import Mapping

from ...solver import Solution
from ...text import Words
from ..drawing.markup import Screen
from ..drawing.scene import Scene
from ..drawing.tree import Box
from ..model.link import Link, Values
from ..model.program import StudentProgram
from ..model.state import State
from ..model.timeline import Timeline


class View(ABC):
    """A view knows which parts of the state are its own, and how to show them."""

    keys: Mapping[str, tuple[str, str]] = {}
    """The view's own shortcuts: an action and a value for each key."""
    finest_unit = "move"
    flight_seconds = 0.55

    @abstractmethod
    def timeline(self, state: State) -> Timeline: ...

    @abstractmethod
    def at(self, state: State, timeline: Timeline) -> State:
        """The state with this view's cursor moved."""

    @abstractmethod
    def scene(self, state: State) -> Scene: ...

    @abstractmethod
    def panel(self, state: State, say: Words) -> Screen: ...

    @abstractmethod
    def link_values(self, state: State) -> Values: ...

    @abstractmethod
    def read_link(self, state: State, link: Link) -> State:
        """Open as a link to this view says."""

    def prepare(self, state: State) -> State:
        """Supply whatever a state needs before this view can show it."""
        return state

    def read_settings(self, state: State, link: Link) -> State:
        """Take any settings for this view from a link to another."""
        return state

    def unit(self, state: State) -> str:
        return "move"

    def with_unit(self, state: State, unit: str) -> State:
        return state

    def advanced(self, state: State, count: int) -> Timeline:
        """The cursor, `count` units on, or back if that is negative."""
        return self.timeline(state).advance(self.unit(state), count)

    def forward(self, state: State, count: int) -> State:
        return self.at(state, self.advanced(state, count))

    def is_asking(self, state: State) -> bool:
        """Must a question be answered before the cursor moves on?"""
        return False

    def shown_puzzle(self, state: State) -> Solution:
        """The puzzle that the discs and pegs controls show."""
        return state.puzzle

    def with_puzzle(self, state: State, puzzle: Solution) -> State:
        return state.with_puzzle_at_start(puzzle)

    def is_untouched(self, state: State) -> bool:
        """Could this view take up another view's puzzle with no work lost?"""
        return state.solution.is_at_start("line")

    def tree(self, state: State) -> Box | None:
        """The tree of calls to save for paper and slides."""
        return None

    def program(self) -> StudentProgram | None:
        """The program that a shared link carries."""
        return None


Views = dict[str, View]
"""The views that are installed, by name."""


def offer_puzzle(views: Views, state: State, puzzle: Solution) -> State:
    """The state with this puzzle in every view that has nothing under way."""
    untouched = [view for view in views.values() if view.is_untouched(state)]
    for view in untouched:
        state = view.with_puzzle(state, puzzle)
    return state
