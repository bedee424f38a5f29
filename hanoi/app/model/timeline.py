"""A route and a cursor on it. The solution, a game and a student's moves are all timelines.

trace  the steps of the program that made the moves: ours are computed, a student's recorded
unit   how far one press goes: a line, a call (into one or back from one), or a move
relay  a line within the step of a move, where `for` loops hand the move from call to call:
       -3 as it goes up with three calls on the stack, 3 as `next()` comes back down with three,
       and 0 for the step as a whole
"""

from bisect import bisect_left
from dataclasses import dataclass, replace
from functools import cached_property
from typing import NamedTuple, Self

from ... import calls
from ...paths import Leg
from ...rules import Position
from ...solver import Solution
from .route import Route

UNITS = ("line", "call", "move")
SCRUBBER = 1000  # The most notches that the scrubber has.


class Computed(NamedTuple):
    root: calls.HanoiCall

    @property
    def last(self) -> int:
        return self.root.last_step

    def moves_at(self, step: int) -> int:
        return calls.moves_made(calls.stack(self.root, step)[-1])

    def step_of(self, move: int) -> int:
        return calls.step_of_move(self.root.discs, move) if move else 0

    def changes_call(self, step: int) -> bool:
        return len(calls.stack(self.root, step)) != len(calls.stack(self.root, step - 1))


class Recorded(NamedTuple):
    moves: tuple[int, ...] = (0,)
    changes: tuple[bool, ...] = (True,)  # Does each step begin a call, or hand a value back?

    @property
    def last(self) -> int:
        return len(self.moves) - 1

    def moves_at(self, step: int) -> int:
        return self.moves[step]

    def step_of(self, move: int) -> int:
        return min(bisect_left(self.moves, move), self.last)

    def changes_call(self, step: int) -> bool:
        return self.changes[step]


NO_STEPS = Recorded()


@dataclass(frozen=True)
class Timeline:
    route: Route
    trace: Computed | Recorded = NO_STEPS
    move: int = 0
    step: int = 0
    relay: int = 0

    @classmethod
    def of(cls, solution: Solution) -> Self:
        """The start of a solution, and of the recursion that finds it."""
        root = calls.HanoiCall(solution.discs, solution.source, solution.target)
        return cls(Route((solution.position(0),)).then([Leg(0, solution)]), Computed(root))

    @cached_property
    def position(self) -> Position:
        return self.route.position(self.move)

    @property
    def extent(self) -> tuple[int, int]:
        """How far the cursor is, and how far it can go: in moves or, with none, in steps."""
        return (self.move, self.route.total) if self.route.total else (self.step, self.trace.last)

    def seek(self, move: int) -> Self:
        move = min(max(move, 0), self.route.total)
        return replace(self, move=move, step=self.trace.step_of(move), relay=0)

    def seek_step(self, step: int) -> Self:
        if step >= self.trace.last:
            return self.end()
        step = max(step, 0)
        return replace(self, move=self.trace.moves_at(step), step=step, relay=0)

    def end(self) -> Self:
        return replace(self, move=self.route.total, step=self.trace.last, relay=0)

    def advance(self, unit: str, count: int) -> Self:
        """Go `count` units forwards, or backwards if it is negative."""
        if unit == "move" or not self.trace.last:
            return self.seek(self.move + count)
        if unit == "line":
            return self.seek_step(self.step + count)
        # Skipping many calls is only for fast playback, so a typical length will do for them.
        way = 1 if count > 0 else -1
        step = self.step + way + 3 * (count - way)
        while 0 < step < self.trace.last and not self.trace.changes_call(step):
            step += way
        return self.seek_step(step)

    def is_at_start(self, unit: str) -> bool:
        return self.move == 0 and (unit == "move" or self.step == 0)

    def is_at_end(self, unit: str) -> bool:
        return self.move == self.route.total and (unit == "move" or self.step == self.trace.last)


NO_RUN = Timeline(Route((Position.tower(3),)))
"""What Write shows of a program that has made no moves."""
