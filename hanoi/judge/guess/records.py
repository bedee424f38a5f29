"""A program's values as lines of text, so that moves in a result are read like printed ones."""

import re
from collections import defaultdict, deque
from collections.abc import Iterator
from enum import Enum
from itertools import islice
from types import GeneratorType
from typing import NamedTuple

from ...trace.record import Trace
from ...trace.values import fields
from .. import limits

ROWS = (list, tuple, deque)
SENTENCE = re.compile(r"[>→\n]|\s.*\s")
MOST_ITEMS = 2 * limits.MOVES
"""Of one list. That is already too many moves, and the list may be huge."""


class Passage(NamedTuple):
    """A line of text that was printed, or that stands for a value, and the step it came from."""

    text: str
    step: int


class Origins:
    """Finds the step that built each record of a result: the very object, or one that reads so."""

    def __init__(self) -> None:
        self.by_identity: dict[int, int] = {}
        self.by_text: dict[str, deque[int]] = defaultdict(deque)
        self.identified = self.read = 0

    def passages_in(self, value: object, trace: Trace) -> list[Passage]:
        records = islice(records_in(value), limits.MOVES + 1)
        return [Passage(text, self.step_of(text, record, trace)) for text, record in records]

    def step_of(self, text: str, record: object, trace: Trace) -> int:
        for value, step in trace.made[self.identified :]:
            self.by_identity.setdefault(id(value), step)
        self.identified = len(trace.made)
        if id(record) in self.by_identity:
            return self.by_identity[id(record)]
        for value, step in trace.made[self.read :]:
            texts = [text for text, _ in islice(records_in(value), 2)]
            if len(texts) == 1 and self.by_identity[id(value)] == step and is_new(value):
                self.by_text[texts[0]].append(step)
        self.read = len(trace.made)
        steps = self.by_text[text]
        return steps.popleft() if steps else len(trace.steps) - 1


def is_new(value: object) -> bool:
    """Whether it is a record itself, and not a list with one record in it."""
    return not isinstance(value, ROWS) or len(value) > 1


def name_of(value: object) -> str | None:
    """The name of a value that could be a peg: `"A"`, `2`, `Peg.LEFT`, `Peg("A")`, `("A", [])`."""
    if type(value) is int:
        return str(value) if value.bit_length() < 64 else None
    if type(value) is str:
        return value.strip()[:60]
    if isinstance(value, Enum):
        return value.value[:60] if isinstance(value.value, str) else value.name
    if isinstance(value, list | deque):
        parts = (value, *getattr(value, "__dict__", {}).values())
    else:
        parts = value[:3] if isinstance(value, tuple) else tuple(islice(fields(value).values(), 9))
    rest = [part for part in parts if not isinstance(part, list | deque)]
    names = [part for part in rest if type(part) is str]
    if isinstance(value, tuple | dict):  # It could be a move, unless it is a name and its discs.
        return names[0][:60] if len(parts) == 2 and len(names) == len(rest) == 1 else None
    labels = [*names, *(part for part in rest if type(part) is int)]
    stands_for_one = len(parts) - len(rest) == 1 or len(parts) == 1
    return name_of(labels[0]) if labels and stands_for_one else None


def records_in(value: object, depth: int = 0) -> Iterator[tuple[str, object]]:
    """Each record in a result, however they are nested, with the line that stands for it.

    >>> [text for text, _ in records_in(([(0, 1), {"from": "A", "to": "C"}, "B -> C"], 3))]
    ['(0, 1)', '(from A, to C)', 'B -> C', '3']
    """
    named = fields(value)
    items = list(islice(named.values() or (value if isinstance(value, ROWS) else ()), MOST_ITEMS))
    if isinstance(value, str):
        yield from ((line.strip(), line) for line in value.splitlines() if line.strip())
    elif isinstance(value, GeneratorType | bool | None):
        return
    elif isinstance(value, Enum) or depth > 20 or not (named or isinstance(value, ROWS)):
        yield name_of(value) or "", value
    elif is_record(value, items):
        labels = [f"{name_of(key)} " for key in named] or [""] * len(items)
        texts = (name_of(item) or next(records_in(item, depth + 1), [""])[0] for item in items)
        joined = ", ".join(label + text for label, text in zip(labels, texts, strict=True))
        yield f"[{joined}]" if isinstance(value, list | deque) else f"({joined})", value
    else:
        for item in items:
            yield from records_in(item, depth + 1)


def is_record(value: object, items: list[object]) -> bool:
    """Whether `value` is one thing, such as `(2, "A", "C")` or `(2, ("A", "C"))`, or many."""
    if any(isinstance(item, str) and SENTENCE.search(item) for item in items):
        return False
    plain = [item for item in items if name_of(item) is not None]
    pairs = [item for item in items if isinstance(item, tuple) and len(item) == 2]
    if len(plain) == len(items):
        return True
    is_flat = all(name_of(part) is not None for pair in pairs for part in pair)
    return (
        not isinstance(value, list) and bool(plain) and is_flat and len(plain + pairs) == len(items)
    )
