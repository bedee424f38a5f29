"""The fragment of an address, as keys and values. docs/formats.md lists the keys."""

import base64
import re
import zlib
from collections.abc import Callable, Iterable
from functools import cached_property
from typing import TypeVar
from urllib.parse import parse_qsl

from ...judge.limits import SOURCE_BYTES
from ...rules import MAX_DISCS
from ...solver import Solution, solve
from .numbers import read_number
from .state import PUZZLE, Note
from .steps import LESSONS
from .timeline import Timeline

T = TypeVar("T")
Values = dict[str, object]

PUZZLE_KEYS = ("discs", "from", "to")
WRITE_KEYS = ("code", "starter", "exercise", "task", "pane")


def fragment_of(values: Values) -> str:
    """A value of None or "" is left out."""
    return "#" + "&".join(f"{key}={v}" for key, v in values.items() if v not in (None, ""))


def unless(value: object, usual: object) -> object:
    """A rarer key is left out of a link when it has its usual value."""
    return None if value == usual else value


def puzzle_values(puzzle: Solution) -> Values:
    return {"discs": puzzle.discs, "from": puzzle.source, "to": puzzle.target}


def pack(code: str) -> str:
    deflated = zlib.compress(code.encode(errors="replace"), 9)
    return base64.urlsafe_b64encode(deflated).decode().rstrip("=")


def unpack(text: str) -> str:
    """The reverse of `pack`. Raises ValueError if the text is damaged, or too large."""
    inflater = zlib.decompressobj()
    try:
        data = inflater.decompress(base64.urlsafe_b64decode(text + "=="), SOURCE_BYTES + 1)
    except zlib.error as error:
        raise ValueError(text) from error
    if not inflater.eof or len(data) > SOURCE_BYTES:
        raise ValueError(text)
    return data.decode()


class Link:
    """A fragment's values. A bad value gives its default, and leaves a note."""

    def __init__(self, fragment: str, *, is_own: bool = False) -> None:
        """`is_own` marks a link that the page wrote itself, met again on Back or a reload."""
        last = re.split("#|%23", fragment)[-1]  # Of two fragments pasted together, the last.
        self.values = dict(parse_qsl(last, keep_blank_values=True))
        self.is_own = is_own
        self.notes: list[Note] = []

    def has(self, *keys: str) -> bool:
        return any(key in self.values for key in keys)

    def get(self, key: str, read: Callable[[str], T], default: T) -> T:
        try:
            return read(self.values[key]) if key in self.values else default
        except ValueError:
            self.refuse(key)
            return default

    def refuse(self, key: str) -> None:
        self.notes.append(Note("note.link", {"pair": f"{key}={self.values[key][:30]}"}))

    def number(self, key: str, least: int, most: int, default: int) -> int:
        return self.get(key, lambda text: read_number(text, least, most), default)

    def choice(self, key: str, choices: Iterable[str], default: str) -> str:
        known = list(choices)
        return self.get(key, lambda text: known[known.index(text)], default)

    def flag(self, key: str, default: bool = False) -> bool:
        return self.number(key, 0, 1, default) == 1

    @property
    def leads_to_write(self) -> bool:
        return self.values.get("view") == "write" or self.has(*WRITE_KEYS)

    @property
    def is_personal(self) -> bool:
        """Does it lead to a student's programs, or to a lesson that earns her a tick?"""
        return self.leads_to_write or self.has("path")

    @property
    def needs_the_rest(self) -> bool:
        """Does it lead to a view that the page starts without?"""
        lesson = LESSONS.get(self.values.get("path", ""))
        return self.leads_to_write or self.values.get("view", lesson and lesson.view) == "read"

    @cached_property
    def puzzle(self) -> Solution:
        source = self.number("from", 0, 2, 2 if self.values.get("to") == "0" else 0)
        usual_target = 0 if source == 2 else 2
        target = self.number("to", 0, 2, usual_target)
        if source == target:
            self.refuse("to")
            target = usual_target
        return solve(self.number("discs", 1, MAX_DISCS, PUZZLE.discs), source, target)

    def cursor(self) -> Timeline:
        """The place in the solution that `move` and `step` name."""
        here = Timeline.of(self.puzzle).seek(self.number("move", 0, self.puzzle.total, 0))
        ended = here.is_at_end("move")
        last = here.trace.last if ended else here.trace.step_of(here.move + 1) - 1
        return here.seek_step(here.step + self.number("step", 0, last - here.step, 0))
