"""What an exercise declares: its function, the calls to try, and what each must give."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from itertools import permutations
from typing import Literal, NamedTuple

from ..rules import PEGS, Move, Position
from ..solver import Solution, solve

Allowed = frozenset[Move]
ANY_MOVE: Allowed = frozenset((source, target) for source, target in permutations(PEGS, 2))
PAIRS_OF_PEGS = [(0, 2), *sorted(ANY_MOVE - {(0, 2)})]


class Journey(NamedTuple):
    """Any moves that take `start` to a tower on `target`, and are as few as `example`."""

    start: Position
    target: int
    example: list[Move] | Solution
    allowed: Allowed = ANY_MOVE

    @property
    def fewest(self) -> int:
        return self.example.total if isinstance(self.example, Solution) else len(self.example)


def journey(discs: int, source: int, target: int) -> Journey:
    """The ordinary puzzle."""
    return Journey(Position.tower(discs, source), target, solve(discs, source, target))


class Beginning(NamedTuple):
    """These first moves, of more than anyone could wait for."""

    moves: list[Move]


class Positions(NamedTuple):
    """These positions, one after another."""

    positions: list[Position]


class Drawing(NamedTuple):
    """An SVG picture of this position."""

    position: Position


class Case(NamedTuple):
    discs: int
    arguments: tuple[object, ...]
    wanted: Journey | Beginning | Positions | Drawing | Position | Move | int


@dataclass(frozen=True)
class Exercise:
    id: str
    place: int
    """Where it comes in the lesson."""
    names: tuple[str, ...] = ()
    """What its function may be called. The first that the program defines is taken."""
    parameters: str = ""
    """By these, its function is known in a program that names no exercise."""
    gives: Literal["value", "list", "stream", "either", "print", "sliders", "examples"] = "value"
    """Whether the function returns one value or a list, yields, may do either, or prints. With
    "examples", those of its task file are all its cases."""
    cases: Callable[[Allowed], Iterator[Case]] = lambda _: iter(())
    """From the smallest."""
    quick_cases: tuple[Case, ...] = ()
    """Too large for anything but a lazy or a direct way to the answer."""
    is_recursive: bool = False
    needs: tuple[str, ...] = ()
    """The earlier exercises whose functions its starter includes."""
    may_use: tuple[str, ...] = ()
    """The functions of our library that leave the student her own work to do."""
    sliders: tuple[Sequence[int], ...] = ()
    """For each parameter, the values that a slider offers."""
    has_lists: bool = False
    """Whether it takes or gives a position as three lists, which count the discs from 0."""
    takes_allowed: bool = False
    is_hunt: bool = False
    """Whether she has to find a wrong line, which is then never named. In the task file, that line
    is the text of the `# SOLUTION` marker."""
    part: Literal["exercises", "extras", "beyond"] = "exercises"
    """Of the path."""
