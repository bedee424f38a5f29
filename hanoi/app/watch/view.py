"""Watch's cursor and its link."""

from dataclasses import replace

from ..drawing.tree import Box
from ..model.link import Link, Values, puzzle_values, unless
from ..model.state import State
from ..model.timeline import Timeline
from ..shell.view import View
from ..understand import recursion
from . import panel


class Watch(View):
    scene = staticmethod(panel.scene)
    panel = staticmethod(panel.screen)

    def timeline(self, state: State) -> Timeline:
        return state.solution

    def at(self, state: State, timeline: Timeline) -> State:
        """Understand follows, but not to the end, where it would have nothing left to show."""
        following = timeline.seek(0) if timeline.is_at_end("move") else timeline
        return replace(state.with_recursion(following), solution=timeline)

    def tree(self, state: State) -> Box:
        return recursion.box(state.root, state.study.version)

    def link_values(self, state: State) -> Values:
        place = {"move": state.solution.move, "python": unless(int(state.python), 0)}
        return puzzle_values(state.puzzle) | place

    def read_link(self, state: State, link: Link) -> State:
        cursor, state = link.cursor(), replace(state, python=link.flag("python"))
        if link.is_own and (link.puzzle, cursor.move) == (state.puzzle, state.solution.move):
            return state
        return self.at(state.with_puzzle_at_start(link.puzzle), cursor)

    def read_settings(self, state: State, link: Link) -> State:
        return replace(state, python=link.flag("python", state.python))
