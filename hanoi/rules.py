"""The rules of the puzzle.

peg       0, 1 or 2
disc      a number from 0, the smallest
move      a plain tuple (source, target): the top disc of one peg goes to another
position  three lists of discs, bottom disc first
"""

import operator
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import Literal, SupportsIndex

from .svg import picture

Move = tuple[int, int]
Reason = Literal["no_such_peg", "same_peg", "empty_peg", "larger_on_smaller"]

PEGS = (0, 1, 2)
MAX_DISCS = 64


def spare(source: int, target: int) -> int:
    """The peg that is neither of two different pegs."""
    return 3 - source - target


def whole(name: str, value: object, most: int | None = None) -> int:
    """`value` as an int from 0 to `most`, or an error that names the argument."""
    if isinstance(value, bool) or not isinstance(value, SupportsIndex):
        raise TypeError(f"{name} must be a whole number, not {value!r}")
    number = operator.index(value)
    if number < 0 or (most is not None and number > most):
        allowed = "0 or more" if most is None else f"from 0 to {most}"
        raise ValueError(f"{name} must be {allowed}, not {number}")
    return number


class IllegalMove(ValueError):
    """A move that breaks a rule. `reason` says which one."""

    def __init__(self, move: Move, reason: Reason) -> None:
        super().__init__(move, reason)
        self.move = move
        self.reason = reason

    def __str__(self) -> str:
        why = {
            "no_such_peg": "a move is a pair of pegs, and the pegs are 0, 1 and 2",
            "same_peg": "the disc must go to another peg",
            "empty_peg": "the peg it takes from is empty",
            "larger_on_smaller": "a larger disc cannot go on a smaller one",
        }
        return f"illegal move {self.move!r}: {why[self.reason]}"


@dataclass(frozen=True, init=False, eq=False, repr=False)
class Position:
    """Where every disc is. It equals and prints as three lists, and never changes.

    >>> Position([[2, 1, 0], [], []]).move(0, 2)
    [[2, 1], [], [0]]
    """

    pegs: tuple[int, ...]
    """The peg of each disc, smallest disc first."""

    def __init__(self, towers: Iterable[Iterable[int]]) -> None:
        try:
            lists = [list(tower) for tower in towers]
        except TypeError:
            raise TypeError(f"towers must be three lists of discs, not {towers!r}") from None
        if len(lists) != len(PEGS):
            raise ValueError(f"towers must be three lists of discs, not {len(lists)}")
        discs = whole("the number of discs", sum(map(len, lists)), MAX_DISCS)
        peg_of = {whole("a disc", disc): peg for peg in PEGS for disc in lists[peg]}
        if sorted(peg_of) != list(range(discs)):
            raise ValueError(f"towers must hold each disc from 0 to {discs - 1} once: {lists}")
        for peg, tower in enumerate(lists):
            if tower != sorted(tower, reverse=True):
                raise ValueError(f"peg {peg} has a larger disc on a smaller one: {tower}")
        object.__setattr__(self, "pegs", tuple(peg_of[disc] for disc in range(discs)))

    @staticmethod
    def tower(discs: int, peg: int = 0) -> "Position":
        """Every disc on one peg."""
        return placed([whole("peg", peg, 2)] * whole("discs", discs, MAX_DISCS))

    @property
    def discs(self) -> int:
        """How many discs there are."""
        return len(self.pegs)

    def top(self, peg: int) -> int | None:
        """The disc on top of a peg, or None if the peg is empty."""
        return self.pegs.index(peg) if peg in self.pegs else None

    def move(self, source: int, target: int) -> "Position":
        """The position after one move. Raises IllegalMove if the rules forbid it."""
        if source not in PEGS or target not in PEGS:
            raise IllegalMove((source, target), "no_such_peg")
        if source == target:
            raise IllegalMove((source, target), "same_peg")
        disc, below = self.top(source), self.top(target)
        if disc is None:
            raise IllegalMove((source, target), "empty_peg")
        if below is not None and below < disc:
            raise IllegalMove((source, target), "larger_on_smaller")
        return placed((*self.pegs[:disc], int(target), *self.pegs[disc + 1 :]))

    def __getitem__(self, peg: int) -> list[int]:
        return list(self)[peg]

    def __iter__(self) -> Iterator[list[int]]:
        towers: list[list[int]] = [[], [], []]
        for disc in reversed(range(self.discs)):
            towers[self.pegs[disc]].append(disc)
        return iter(towers)

    def __len__(self) -> int:
        return len(PEGS)

    def __eq__(self, other: object) -> bool:
        if isinstance(other, Position):
            return self.pegs == other.pegs
        if isinstance(other, list | tuple):
            return list(self) == list(other)
        return NotImplemented

    def __hash__(self) -> int:
        return hash(self.pegs)

    def __repr__(self) -> str:
        return repr(list(self))

    def _repr_svg_(self) -> str:
        return picture(self)


def placed(pegs: Iterable[int]) -> Position:
    """The position with each disc on the given peg, smallest first. Every such choice is legal."""
    position = object.__new__(Position)
    object.__setattr__(position, "pegs", tuple(pegs))
    return position
