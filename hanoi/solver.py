"""The shortest solution, computed from the bits of a move's number and never replayed.

Number the moves from 1. Move m takes the disc given by the lowest set bit of m, and each disc
always circles the pegs in the same direction: even discs one way, odd discs the other.
"""

import operator
from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cache, cached_property
from itertools import chain
from typing import SupportsIndex, overload

from .rules import MAX_DISCS, Move, Position, placed, spare, whole

BLOCK_DISCS = 10  # Even, so that each block starts one peg further round the circle.
BLOCK = 2**BLOCK_DISCS


def disc_moved(number: int) -> int:
    """The disc that a solution's move takes, counting moves from 1."""
    return (number & -number).bit_length() - 1


@cache
def _tower(discs: int, source: int, target: int) -> tuple[Move, ...]:
    """Every move of a small tower."""
    if discs == 0:
        return ()
    other = spare(source, target)
    return (*_tower(discs - 1, source, other), (source, target), *_tower(discs - 1, other, target))


@cache
def _block(source: int, target: int, then: Move) -> tuple[Move, ...]:
    """The small discs' journey and the move that follows it. Long solutions repeat a few."""
    return (*_tower(BLOCK_DISCS, source, target), then)


@dataclass(frozen=True, repr=False)
class Solution:
    """A lazy sequence of moves that behaves like `range`. `solve` makes one."""

    discs: int
    source: int
    target: int
    _indices: range

    @cached_property
    def total(self) -> int:
        """How many moves there are. Unlike `len`, it cannot overflow."""
        return self._indices.index(self._indices[-1]) + 1 if self else 0

    def position(self, moves: int) -> Position:
        """The position after this many of its moves, from 0 to `total`."""
        if self._indices.step != 1:
            raise ValueError("a slice that skips or reverses moves has no positions")
        circle, made = self._circle(), self._indices.start + whole("moves", moves, self.total)
        trips = (((made >> disc) + 1) // 2 for disc in range(self.discs))
        return placed(circle[(n if disc % 2 else -n) % 3] for disc, n in enumerate(trips))

    def _circle(self) -> tuple[int, int, int]:
        """The pegs, in the order that the odd discs visit them."""
        other = spare(self.source, self.target)
        if self.discs % 2:
            return self.source, other, self.target
        return self.source, self.target, other

    def _move(self, index: int) -> Move:
        circle, number = self._circle(), index + 1
        return circle[(number & index) % 3], circle[((number | index) + 1) % 3]

    def _blocks(self) -> Iterator[tuple[Move, ...]]:
        circle, left = self._circle(), self._indices
        while left:
            n, offset = divmod(left.start, BLOCK)
            block = _block(circle[n % 3], circle[(n + 1) % 3], self._move((n + 1) * BLOCK - 1))
            moves = block[offset :: left.step][: len(left[:BLOCK])]
            yield moves
            left = left[len(moves) :]

    @overload
    def __getitem__(self, index: SupportsIndex) -> Move: ...
    @overload
    def __getitem__(self, index: slice) -> "Solution": ...
    def __getitem__(self, index: SupportsIndex | slice) -> "Move | Solution":
        if isinstance(index, slice):
            return replace(self, _indices=self._indices[index])
        if not -self.total <= operator.index(index) < self.total:
            raise IndexError(f"index {index} is out of range: there are {self.total} moves")
        return self._move(self._indices[index])

    def __iter__(self) -> Iterator[Move]:
        return chain.from_iterable(self._blocks())

    def __reversed__(self) -> Iterator[Move]:
        return iter(self[::-1])

    def __contains__(self, move: object) -> bool:
        # A move depends on its number modulo 3 and on whether its disc is odd or even, and any
        # twelve evenly spaced numbers show every combination that more of them would.
        return move in list(self[:12])

    def __len__(self) -> int:
        return self.total

    def __bool__(self) -> bool:
        return bool(self._indices)

    def __repr__(self) -> str:
        call = f"solve({self.discs}, source={self.source}, target={self.target})"
        if self == solve(self.discs, self.source, self.target):
            return call
        start, stop, step = self._indices.start, self._indices.stop, self._indices.step
        return f"{call}[{start}:{stop if stop >= 0 else ''}:{step}]" if self else f"{call}[:0]"


def solve(discs: int, source: int = 0, target: int = 2) -> Solution:
    """The fewest moves that take a tower from one peg to another.

    >>> list(solve(2))
    [(0, 1), (0, 2), (1, 2)]
    >>> solve(64)[-1], solve(64).total
    ((1, 2), 18446744073709551615)
    """
    discs = whole("discs", discs, MAX_DISCS)
    source, target = whole("source", source, 2), whole("target", target, 2)
    return Solution(discs, source, target, range(2**discs - 1 if source != target else 0))
