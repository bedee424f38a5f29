"""Play's cursor, its keys and its link."""

from dataclasses import replace

from ...rules import PEGS, Position
from ...solver import Solution, solve
from ..model.game import Game, read_position, spell
from ..model.link import PUZZLE_KEYS, Link, Values, puzzle_values
from ..model.state import State
from ..model.timeline import Timeline
from ..shell.view import View
from . import panel

KEYS = {str(peg): ("tap", str(peg)) for peg in PEGS} | {
    "Escape": ("release", ""),
    "Ctrl+z": ("back", ""),
    "Ctrl+Shift+z": ("forward", ""),
    "Ctrl+y": ("forward", ""),
}


class Play(View):
    keys = KEYS
    flight_seconds = 0.3
    scene = staticmethod(panel.scene)
    panel = staticmethod(panel.screen)

    def timeline(self, state: State) -> Timeline:
        return state.game.timeline

    def at(self, state: State, timeline: Timeline) -> State:
        return replace(state, game=state.game.at(timeline))

    def shown_puzzle(self, state: State) -> Solution:
        pegs = state.puzzle.source, state.puzzle.target
        return state.game.puzzle or solve(state.game.goal.discs, *pegs)

    def with_puzzle(self, state: State, puzzle: Solution) -> State:
        return state.with_game(Game.of(puzzle))

    def is_untouched(self, state: State) -> bool:
        return state.game.puzzle is not None and not state.game.timeline.route.total

    def link_values(self, state: State) -> Values:
        game = state.game
        if game.puzzle:
            return puzzle_values(game.puzzle)
        return {"start": spell(game.start), "goal": spell(game.goal)}

    def read_link(self, state: State, link: Link) -> State:
        if not link.has(*PUZZLE_KEYS, "start", "goal"):
            return state
        game = _read_game(link, Game.of(link.puzzle))
        return state if link.is_own and game.name == state.game.name else state.with_game(game)


def _read_game(link: Link, usual: Game) -> Game:
    start, goal = link.get("start", read_position, None), link.get("goal", read_position, None)
    if start and goal and (start.discs != goal.discs or start == goal):
        link.refuse("goal")
        goal = None
    discs = (start or goal or usual.start).discs
    start = start or Position.tower(discs, usual.start.pegs[0])
    goal = goal or Position.tower(discs, usual.goal.pegs[0])
    if start == goal:
        link.refuse("goal" if "goal" in link.values else "start")
        return usual
    return Game.between(start, goal)
