"""Call an exercise's function, and read its result as plain data."""

from collections.abc import Callable, Iterator
from copy import deepcopy
from dataclasses import dataclass, field
from itertools import islice
from typing import Any

from ...exercises.contract import Beginning, Case, Drawing, Positions
from ...rules import Position
from ...trace.record import Limits, Trace
from ...trace.run import Run
from ...trace.stand_ins.notebook import picture_of
from ...trace.values import brief
from .. import limits

Towers = list[list[int]]
FLOOD_SHOWN = 6
"""Of items that never end. More would only push the hint out of sight."""


@dataclass
class Result:
    trace: Trace = field(default_factory=Trace)
    value: object = None
    is_stream: bool = False
    items: list[object] = field(default_factory=list)
    """What it yielded, or what is in the list that it returned."""
    copies: list[object] = field(default_factory=list)
    """Each item as it was when it came."""
    picture: str | None = None

    def text(self) -> str:
        if self.is_stream or (isinstance(self.value, list) and len(self.items) > 3):
            return spelled(self.copies)
        return brief(plain(self.value))


def spelled(items: list[object]) -> str:
    most = FLOOD_SHOWN if len(items) > limits.MOVES else limits.SHOWN_ITEMS
    texts = [brief(item) for item in items[:most]]
    return f"[{', '.join([*texts, '…'] if len(items) > len(texts) else texts)}]"


def call(run: Run, function: Callable[..., object], case: Case, allowance: Limits) -> Result:
    result = Result()
    match case.wanted:
        case Beginning(moves):
            most = len(moves)
        case Positions(positions):
            most = len(positions) + 1
        case _:
            most = limits.MOVES + 1

    def take() -> None:
        result.value = value = function(*deepcopy(case.arguments))
        result.is_stream = isinstance(value, Iterator)
        if isinstance(case.wanted, Drawing):
            result.picture = picture_of(value)
        elif isinstance(value, Iterator | list | tuple):
            for item in islice(value, most):
                result.items.append(item)
                result.copies.append(plain(item))

    result.trace = run.record(take, allowance)
    return result


def plain(value: object, depth: int = 2) -> object:
    """A copy of a move or a position, which the program can no longer change."""
    if isinstance(value, Position):
        return list(value)
    if depth and isinstance(value, list | tuple):
        parts = [plain(part, depth - 1) for part in value[:100]]
        return parts if isinstance(value, list) else tuple(parts)
    return value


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
