"""The moves of a program as it names them, before they are put on a board."""

from dataclasses import dataclass, field
from typing import Literal

from ..moves.play import NamedMove
from .columns import Direction, Mark

Channel = Literal["returned", "yielded", "collected", "printed", "positions", "lists"]


@dataclass(frozen=True)
class Transcript:
    """What one channel gives: a list of moves for each run."""

    channel: Channel
    moves: list[list[NamedMove]]
    mark: Mark = Mark.NAMES
    direction: Direction = "certain"
    doubtful: bool = False
    """True if the lines look more like a trace than like moves."""
    disc_is_named: bool = True
    """False if no word says that the third number in a move is its disc."""
    disc_is_certain: bool = True
    wordings: dict[str, list[list[NamedMove]]] = field(default_factory=dict)
    """If the lines have several wordings: an example of each, and the moves that it alone gives."""
    mixed: bool = False
    """True if one call's moves are in several wordings, so that some may not be moves."""
    skipped: bool = False
    pegs: tuple[str, ...] = ()
    """For positions: the pegs in order, the one that starts with the tower, and its height."""
    start: str | None = None
    height: int | None = None
    upside_down: bool = False
    """Whether its lists number the discs from the bottom."""

    @property
    def marked(self) -> bool:
        """False for bare numbers, which could be anything."""
        return self.mark > Mark.NUMBERS

    @property
    def is_directed(self) -> bool:
        return self.mark == Mark.DIRECTION

    def agrees_with(self, other: "Transcript") -> bool:
        """Whether both have the same moves, whatever they call the pegs."""
        return list(map(pattern, self.moves)) == list(map(pattern, other.moves))

    def count(self) -> int:
        return sum(map(len, self.moves))


def pattern(moves: list[NamedMove]) -> list[tuple[int, ...]]:
    """Moves with the pegs numbered in the order that they first appear."""
    numbers: dict[str, int] = {}
    return [
        tuple(numbers.setdefault(peg, len(numbers)) for peg in (m.source, m.target)) for m in moves
    ]
