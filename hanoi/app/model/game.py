"""A student's game: the moves so far, the goal, and the disc in hand."""

import random
from bisect import bisect_left
from dataclasses import dataclass, replace
from typing import NamedTuple, Self

from ...paths import distance, legs
from ...rules import MAX_DISCS, PEGS, IllegalMove, Position, placed
from ...solver import Solution, solve
from .route import Route
from .timeline import Timeline


def spell(position: Position) -> str:
    """A position as the peg of each disc, smallest disc first: "0120"."""
    return "".join(map(str, position.pegs))


def read_position(text: str) -> Position:
    if not (1 <= len(text) <= MAX_DISCS and set(text) <= set("012")):
        raise ValueError(text)
    return placed(map(int, text))


@dataclass(frozen=True)
class Game:
    goal: Position
    timeline: Timeline
    held: int | None = None  # The peg whose top disc is in hand.
    refused: IllegalMove | None = None
    missed: bool = False  # Has a disc just been dropped away from the pegs?
    hinted: bool = False
    helped_after: int | None = None  # The moves made before "Finish it for me".

    @classmethod
    def between(cls, start: Position, goal: Position) -> Self:
        return cls(goal, Timeline(Route((start,))))

    @classmethod
    def of(cls, puzzle: Solution) -> Self:
        return cls.between(puzzle.position(0), puzzle.position(puzzle.total))

    @property
    def start(self) -> Position:
        return self.timeline.route.stops[0]

    @property
    def name(self) -> str:
        """The game's start and goal: "000-222"."""
        return f"{spell(self.start)}-{spell(self.goal)}"

    @property
    def puzzle(self) -> Solution | None:
        """The ordinary puzzle that this is, if it goes from one tower to another."""
        if len({*self.start.pegs}) == 1 and not self.is_challenge:
            return solve(self.goal.discs, self.start.pegs[0], self.goal.pegs[0])
        return None

    @property
    def is_challenge(self) -> bool:
        """Is the goal something other than a tower?"""
        return len({*self.goal.pegs}) > 1

    @property
    def is_won(self) -> bool:
        return self.timeline.position == self.goal

    @property
    def has_moves_to_lose(self) -> bool:
        """Would a new move from here discard work?

        One undone move is only a correction, and "Finish it for me" can make its own moves again.
        """
        route, move = self.timeline.route, self.timeline.move
        ahead = route.total - move
        is_helped = self.helped_after is not None and self.helped_after <= move
        if is_helped and route.stops[-1] == self.goal:
            return ahead > distance(self.timeline.position, self.goal)
        return ahead > 1

    def at(self, timeline: Timeline) -> Self:
        """This game at another moment, with nothing in hand."""
        return type(self)(self.goal, timeline, helped_after=self.helped_after)

    def afresh(self) -> Self:
        return self.between(self.start, self.goal)

    def shuffled(self) -> Self:
        """A new game with the same goal, from a random position."""
        start = self.goal
        while start == self.goal:
            start = placed(random.choices(PEGS, k=self.goal.discs))
        return self.between(start, self.goal)

    def grab(self, peg: int) -> Self:
        if self.is_won:
            return self
        if self.timeline.position.top(peg) is None:
            return replace(self, held=None, refused=IllegalMove((peg, peg), "empty_peg"))
        return replace(self, held=peg, refused=None, missed=False)

    def drop(self, peg: int) -> Self:
        if self.held is None or self.held == peg:
            return replace(self, held=None)
        try:
            route = self._so_far().then_moves([(self.held, peg)])
        except IllegalMove as mistake:
            return replace(self, held=None, refused=mistake.with_traceback(None))
        return replace(self.at(Timeline(route).end()), helped_after=self._help_so_far())

    def tap(self, peg: int) -> Self:
        return self.grab(peg) if self.held is None else self.drop(peg)

    def completed(self) -> Self:
        """This game with the shortest way to the goal ahead of the cursor."""
        route = self._so_far().then(legs(self.timeline.position, self.goal))
        earlier = self._help_so_far()
        helped_after = self.timeline.move if earlier is None else earlier
        return replace(self.at(replace(self.timeline, route=route)), helped_after=helped_after)

    def caught_up(self) -> Self:
        """This game after its last move, ready to go on. If the page helped, the cursor stays."""
        return self.at(self.timeline.end() if self.helped_after is None else self.timeline)

    def first_wasted_move(self) -> int | None:
        """The number of the first move that brought the goal no nearer."""
        route, fewest = self._so_far(), distance(self.start, self.goal)

        def is_behind(i: int) -> bool:
            return route.marks[i] + distance(route.stops[i], self.goal) > fewest

        # A move lost is never won back, so the stops are sorted by `is_behind`.
        i = bisect_left(range(len(route.stops)), True, key=is_behind)
        return route.marks[i] if i < len(route.stops) else None

    def _help_so_far(self) -> int | None:
        """`helped_after`, unless every move that the page made has been undone."""
        is_undone = self.helped_after is None or self.timeline.move <= self.helped_after
        return None if is_undone else self.helped_after

    def _so_far(self) -> Route:
        return self.timeline.route.until(self.timeline.move)


class EarlierGame(NamedTuple):
    """A game as it is stored. The moves are replayed only if the student goes back to it."""

    name: str
    moves: int
    is_won: bool  # After its last move, wherever the cursor was left.
    record: str

    @property
    def discs(self) -> int:
        return len(self.name.partition("-")[0])

    @property
    def kind(self) -> str:
        """A "challenge" has a goal that is no tower, and a "shuffled" game such a start."""
        start, _, goal = self.name.partition("-")
        if len(set(goal)) > 1:
            return "challenge"
        return "shuffled" if len(set(start)) > 1 else "tower"
