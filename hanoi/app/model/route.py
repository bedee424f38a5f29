"""A start position and the moves from it, however many there are."""

from bisect import bisect_right
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property

from ...paths import Errand, Leg
from ...rules import Move, Position, placed, spare
from ...solver import disc_moved, solve

OPENING_MOVES = 127  # All those of 7 discs, which fit on one sheet of paper.


def _after(position: Position, leg: Leg, moves: int) -> Position:
    pegs, low = position.pegs, leg.smallest
    return placed(pegs[:low] + leg.moves.position(moves).pegs + pegs[low + leg.moves.discs :])


def _is_legal(position: Position, leg: Leg) -> bool:
    low, moves = leg
    in_place = position.pegs[low : low + moves.discs] == (moves.source,) * moves.discs
    out_of_the_way = {spare(moves.source, moves.target)} if moves.discs == 1 else set()
    return in_place and set(position.pegs[:low]) <= out_of_the_way


@dataclass(frozen=True)
class Route:
    """Legs laid end to end. `stops[i]` is the position before leg i, after `marks[i]` moves."""

    stops: tuple[Position, ...]
    marks: tuple[int, ...] = (0,)
    legs: tuple[Leg, ...] = ()

    @property
    def total(self) -> int:
        return self.marks[-1]

    def position(self, moves: int) -> Position:
        """The position after this many moves."""
        i = bisect_right(self.marks, moves) - 1
        into = moves - self.marks[i]
        return _after(self.stops[i], self.legs[i], into) if into else self.stops[i]

    def errand(self, number: int) -> Errand:
        """The disc and the pegs of a move, counting moves from 1."""
        i = bisect_right(self.marks, number - 1) - 1
        into, leg = number - self.marks[i], self.legs[i]
        return Errand(leg.smallest + disc_moved(into), *leg.moves[into - 1])

    @cached_property
    def opening(self) -> tuple[Errand, ...]:
        """The first moves, up to `OPENING_MOVES` of them."""
        return tuple(map(self.errand, range(1, min(self.total, OPENING_MOVES) + 1)))

    def then(self, legs: Iterable[Leg]) -> "Route":
        """This route and more. An illegal leg is a ValueError."""
        stops, marks, more = list(self.stops), list(self.marks), [leg for leg in legs if leg.moves]
        for leg in more:
            if not _is_legal(stops[-1], leg):
                raise ValueError(f"{leg} cannot follow {stops[-1]}")
            stops.append(_after(stops[-1], leg, leg.moves.total))
            marks.append(marks[-1] + leg.moves.total)
        return Route(tuple(stops), tuple(marks), (*self.legs, *more))

    def then_moves(self, moves: Iterable[Move]) -> "Route":
        """This route and some single moves. Raises IllegalMove for a move that breaks a rule."""
        position, legs = self.stops[-1], []
        for source, target in moves:
            position = position.move(source, target)
            legs.append(Leg(position.pegs.index(target), solve(1, source, target)))
        return self.then(legs)

    def until(self, moves: int) -> "Route":
        """The first `moves` moves of this route."""
        i = bisect_right(self.marks, moves) - 1
        whole = Route(self.stops[: i + 1], self.marks[: i + 1], self.legs[:i])
        cut = [Leg(low, leg[: moves - whole.total]) for low, leg in self.legs[i : i + 1]]
        return whole.then(cut)
