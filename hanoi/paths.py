"""The shortest way between any two positions, with no search.

errand  one disc that must get from one peg to another
leg     a stretch of the way: one disc's move, or the journey of a tower of the smallest discs
"""

from collections.abc import Iterable, Iterator
from functools import lru_cache
from itertools import chain
from typing import NamedTuple

from .rules import Move, Position, spare
from .solver import Solution, solve


class Errand(NamedTuple):
    disc: int
    source: int
    target: int


class Leg(NamedTuple):
    smallest: int  # The disc that plays the part of disc 0 in `moves`.
    moves: Solution


def _position(towers: Iterable[Iterable[int]]) -> Position:
    return towers if isinstance(towers, Position) else Position(towers)


def _gathering(position: Position, discs: int, peg: int) -> list[Errand]:
    """What it takes to pile the smallest `discs` on a peg. Each errand waits for the next."""
    errands = []
    for disc in reversed(range(discs)):
        if position.pegs[disc] != peg:
            errands.append(Errand(disc, position.pegs[disc], peg))
            peg = spare(position.pegs[disc], peg)
    return errands


def _clearing(position: Position, errand: Errand) -> list[Errand]:
    """What it takes to get the smaller discs out of an errand's way."""
    return _gathering(position, errand.disc, spare(errand.source, errand.target))


def _length(start: Position, goal: Position, way: list[Errand]) -> int:
    """The moves needed if the largest misplaced disc goes this way."""
    # Each errand costs its own move, and 2**disc - 1 for the smaller discs to follow it.
    errands = _clearing(start, way[0]) + way[1:] + _clearing(goal, way[-1])
    return 1 + sum(1 << errand.disc for errand in errands)


@lru_cache(4)  # A hint asks about the same few positions several times.
def largest_errands(start: Position, goal: Position) -> list[Errand]:
    """The moves of the largest misplaced disc: one, or two when a detour is shorter."""
    if start.discs != goal.discs:
        raise ValueError(f"the positions have {start.discs} and {goal.discs} discs")
    if start == goal:
        return []
    disc = max(d for d in range(start.discs) if start.pegs[d] != goal.pegs[d])
    source, target = start.pegs[disc], goal.pegs[disc]
    other = spare(source, target)
    direct = [Errand(disc, source, target)]
    detour = [Errand(disc, source, other), Errand(disc, other, target)]
    return min(direct, detour, key=lambda way: _length(start, goal, way))


def reasons(start: Position, goal: Position) -> list[Errand]:
    """Why the best next move is best: each errand waits for the next, and the last is free."""
    way = largest_errands(start, goal)
    return [way[0], *_clearing(start, way[0])] if way else []


def legs(start: Position, goal: Position) -> Iterator[Leg]:
    """The shortest way, as at most four legs for each disc."""
    if not (way := largest_errands(start, goal)):
        return
    for disc, source, target in reversed(_clearing(start, way[0])):
        yield Leg(disc, solve(1, source, target))
        yield Leg(0, solve(disc, spare(source, target), target))
    disc, source, target = way[0]
    yield Leg(disc, solve(1, source, target))
    for disc, other, target in way[1:]:
        yield Leg(0, solve(disc, target, source))
        yield Leg(disc, solve(1, other, target))
    # Spreading the smaller discs out to the goal is gathering them from it, backwards.
    for disc, target, source in _clearing(goal, way[-1]):
        yield Leg(0, solve(disc, source, spare(source, target)))
        yield Leg(disc, solve(1, source, target))


def distance(a: Iterable[Iterable[int]], b: Iterable[Iterable[int]]) -> int:
    """The fewest moves from one position to another.

    >>> distance([[2, 1, 0], [], []], [[], [], [2, 1, 0]])
    7
    """
    start, goal = _position(a), _position(b)
    way = largest_errands(start, goal)
    return _length(start, goal, way) if way else 0


def shortest(a: Iterable[Iterable[int]], b: Iterable[Iterable[int]]) -> Iterator[Move]:
    """The moves of a shortest way from one position to another, one at a time."""
    return chain(*(leg.moves for leg in legs(_position(a), _position(b))))
