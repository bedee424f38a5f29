"""A trial: one call at one size, and what it gave."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from itertools import islice
from typing import Any

from ...rules import Position
from ...trace.record import Call, Limits, Trace
from ...trace.run import Run
from ...trace.values import brief
from .. import limits
from .interventions import Interventions
from .sizes import size_of

Towers = list[list[int]]
FLOOD_SHOWN = 6
"""Of items that never end. More would only push the hint out of sight."""
SHORT_LIST = 3
LONGEST_COPY = 100


@dataclass
class Trial:
    discs: int | None
    """None if we found no way to set it."""
    interventions: Interventions
    trace: Trace = field(default_factory=Trace)
    value: object = None
    is_stream: bool = False
    items: list[object] = field(default_factory=list)
    """What it yielded, or what is in the list that it returned."""
    copies: list[object] = field(default_factory=list)
    """Each item as it was when it came."""

    def make(
        self, run: Run, call: Callable[[], object], allowance: Limits, most: int = limits.MOVES + 1
    ) -> None:
        """Make the call, and take at `most` so many items from its result."""

        def take() -> None:
            self.value = value = call()
            self.is_stream = isinstance(value, Iterator)
            if isinstance(value, Iterator | list | tuple):
                for item in islice(value, most):
                    self.keep(item, run)

        self.trace = run.call(take, allowance)
        self.interventions.note_pretences(self.trace)

    def keep(self, item: object, run: Run) -> None:
        self.items.append(item)
        self.copies.append(plain(item))

    def size_of(self, call: Call) -> int | None:
        return size_of(call)

    def text(self) -> str:
        if self.is_stream or (isinstance(self.value, list) and len(self.items) > SHORT_LIST):
            return spelled(self.copies)
        return brief(plain(self.value))


def spelled(items: list[object]) -> str:
    most = FLOOD_SHOWN if len(items) > limits.MOVES else limits.SHOWN_ITEMS
    texts = [brief(item) for item in items[:most]]
    return f"[{', '.join([*texts, '…'] if len(items) > len(texts) else texts)}]"


def plain(value: object, depth: int = 2) -> object:
    """A copy of a move or a position, which the program can no longer change."""
    if isinstance(value, Position):
        return list(value)
    if depth and isinstance(value, list | tuple):
        parts = [plain(part, depth - 1) for part in value[:LONGEST_COPY]]
        return parts if isinstance(value, list) else tuple(parts)
    return value


def is_same(one: object, other: object) -> bool:
    """Whether two values are equal and of one type, and so are all their parts.

    >>> is_same({"a": [1], "b": 2}, {"b": 2, "a": [1]}), is_same([1], [True]), is_same(1, 1.0)
    (True, False, False)
    """
    if type(one) is not type(other):
        return False
    if isinstance(one, list | tuple) and isinstance(other, list | tuple):
        return len(one) == len(other) and all(map(is_same, one, other))
    if isinstance(one, dict) and isinstance(other, dict):
        return is_same(set(one), set(other)) and all(is_same(one[k], other[k]) for k in other)
    if isinstance(one, set | frozenset) and isinstance(other, set | frozenset):
        alike = {item: item for item in other}
        return one == other and all(is_same(item, alike[item]) for item in one)
    return one == other


def as_move(value: object) -> tuple[int, int] | None:
    match value:
        case [int(source), int(target)] if not any(isinstance(peg, bool) for peg in value):
            return source, target
    return None


def as_towers(value: object) -> Towers | None:
    """Three lists of whole numbers, whether or not they make a position."""
    match plain(value):
        case [[*first], [*second], [*third]]:
            towers: list[list[Any]] = [first, second, third]
            return towers if all(type(disc) is int for tower in towers for disc in tower) else None
    return None
