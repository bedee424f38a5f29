"""The world around a program: a screen that records and a keyboard that never waits."""

import builtins
import io
import os
import sys
import time
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from types import ModuleType
from typing import Any

from .program import FILENAME
from .record import Question
from .recorder import Recorder

Keyboard = Callable[[Question], str | None]
"""Answers a question. None ends the program there."""

PRINT = print
"""A program may replace the one in `builtins`."""
SPARE_FRAMES = 100
"""Beyond the program's own depth, for the hooks and the library functions that it calls."""


class Console(io.TextIOBase):
    """Standard input, output and error."""

    encoding = "utf-8"

    def __init__(self, recorder: Recorder, keyboard: Keyboard) -> None:
        self.recorder, self.keyboard = recorder, keyboard

    def write(self, text: str) -> int:
        if not isinstance(text, str):
            raise TypeError(f"write() argument must be str, not {type(text).__name__}")
        # A logging handler from an earlier run still holds that run's console.
        console = sys.stdout if isinstance(sys.stdout, Console) else self
        console.recorder.write(text)
        return len(text)

    def print(self, *values: object, **settings: Any) -> None:
        """Python's own writes each value and space apart, which makes a flood slow to stop."""
        if sys.stdout is self and not settings and {str, int}.issuperset(map(type, values)):
            self.recorder.write(" ".join(map(str, values)) + "\n")
        else:
            PRINT(*values, **settings)

    def reconfigure(self, **settings: object) -> None:
        """Programs written on Windows often ask for UTF-8, which is what they get."""

    def readline(self, size: int | None = -1) -> str:  # type: ignore[override]
        return self.input() + "\n"

    def read(self, size: int | None = -1) -> str:
        return self.readline()

    def input(self, prompt: object = "") -> str:
        """Ask the keyboard, and show its answer as a terminal would."""
        recorder, trace = self.recorder, self.recorder.trace
        step, text = recorder.now(), str(prompt)
        before = "".join(piece.text for piece in trace.output[-8:] if piece.kind == "printed")
        is_asked_above = not text and trace.output and trace.output[-1].kind == "printed"
        asked = before.strip().rpartition("\n")[2] if is_asked_above else text
        question = Question(asked.strip()[-200:], trace.line(step), trace.call_at(step), step)
        recorder.write(text, "prompt")
        answer = self.keyboard(question)
        if answer is None:
            recorder.end()
        trace.answers.append((question, answer))
        recorder.write(answer + "\n", "typed")
        return answer


@contextmanager
def surroundings(
    console: Console, modules: Mapping[str, ModuleType], arguments: Sequence[str]
) -> Iterator[None]:
    """Put a program at `console`, with these modules, unable to sleep or to recurse too deeply."""
    changes: list[tuple[dict[str, Any], str, object]] = [
        *((vars(sys), stream, console) for stream in ("stdin", "stdout", "stderr")),
        (vars(sys), "argv", [FILENAME, *arguments]),
        (vars(sys), "setrecursionlimit", lambda limit: None),
        (vars(time), "sleep", lambda seconds: None),
        (vars(os), "system", lambda command: 0),  # It is there to clear the screen.
        *((sys.modules, name, module) for name, module in modules.items()),
    ]
    before = [(place, name, place.get(name)) for place, name, _ in changes]
    built_in = vars(builtins)
    untouched = built_in.copy()
    set_limit, limit = sys.setrecursionlimit, sys.getrecursionlimit()
    set_limit(depth() + console.recorder.limits.depth + SPARE_FRAMES)
    for place, name, value in changes:
        place[name] = value
    try:
        yield
    finally:
        built_in.update(untouched)  # Neither we nor the next run must meet what it has replaced.
        for place, name, value in before:
            place[name] = value
            if value is None:
                del place[name]
        set_limit(limit)


def depth() -> int:
    frame, count = sys._getframe(), 0
    while frame.f_back:
        frame, count = frame.f_back, count + 1
    return count


@contextmanager
def registered(module: ModuleType) -> Iterator[None]:
    """Let a module be found by its name while it runs, as `dataclasses` expects."""
    before = sys.modules.get(module.__name__)
    sys.modules[module.__name__] = module
    try:
        yield
    finally:
        del sys.modules[module.__name__]
        sys.modules.update({module.__name__: before} if before else {})
