"""A program's terminal: a screen that keeps what it is sent, and a keyboard that never waits."""

import codecs
import io
import sys
from collections.abc import Callable
from contextlib import suppress
from typing import Any

from .frames import locations_of, running_frames
from .record import Question, Text, TextKind, Trace

INPUT = input
"""The one in `builtins` is replaced while a program runs."""
KEPT = 1_000_000
"""Characters of output. The rest is only counted."""
LONGEST_PROMPT = 200
RECENT_PIECES = 8


class Screen(io.BytesIO):
    """What lies under `sys.stdout` and `sys.stderr`. Writing to it runs only C, so is fast."""

    def close(self) -> None:
        """A program that wraps the screen anew must not close it with the old wrapper."""


class Keys(io.RawIOBase):
    """What lies under `sys.stdin`."""

    def __init__(self, ask: Callable[[], str]) -> None:
        self.ask = ask

    def readable(self) -> bool:
        return True

    def readall(self) -> bytes:
        return f"{self.ask()}\n".encode(errors="replace")

    def readinto(self, buffer: Any) -> int:
        line = self.readall()[: len(buffer)]
        buffer[: len(line)] = line
        return len(line)


class Console:
    def __init__(self, answer: Callable[[Question], str], screen: Screen) -> None:
        self.answer, self.screen = answer, screen
        self.decode = codecs.getincrementaldecoder("utf-8")("replace").decode

    def begin(self, trace: Trace) -> None:
        self.trace, self.room = trace, KEPT
        self.stdin = io.TextIOWrapper(io.BufferedReader(Keys(self.ask)), "utf-8")
        self.stdout, self.stderr = (
            io.TextIOWrapper(self.screen, "utf-8", "replace", "\n", write_through=True)
            for _ in range(2)
        )
        self.renew()

    def renew(self) -> None:
        """Count the output afresh, and forget any that came after the program was stopped."""
        self.take()
        self.lines = self.characters = 0

    def take(self) -> str:
        written = self.screen.getvalue()
        self.screen.seek(0)
        self.screen.truncate()
        return self.decode(written)

    def flush(self) -> None:
        """Put what has been written into the trace."""
        if type(sys.stdout) is io.TextIOWrapper:  # The program may have made one that buffers.
            with suppress(ValueError, OSError):
                sys.stdout.flush()
        if self.screen.tell():
            self.show(self.take())

    def show(self, text: str, kind: TextKind = "printed") -> None:
        self.lines += text.count("\n")
        self.characters += len(text)
        if self.room > 0:
            self.trace.output.append(Text(text[: self.room], self.step(), kind))
            self.room -= len(text)

    def step(self) -> int:
        """A plain run has no steps."""
        return 0

    def input(self, prompt: object = "", /) -> str:
        is_redirected = isinstance(sys.stdin, io.StringIO) or hasattr(sys.stdin, "name")
        return INPUT(prompt) if is_redirected else self.ask(str(prompt))

    def ask(self, prompt: str = "") -> str:
        """Get an answer, and show it as a terminal would."""
        self.flush()
        asked = (prompt or self.last_line()).strip()[-LONGEST_PROMPT:]
        self.show(prompt, "prompt")
        answer = self.answer(Question(asked, locations_of(running_frames())))
        self.show(answer + "\n", "typed")
        return answer

    def last_line(self) -> str:
        """The question, if the program prints it and then calls `input` with none."""
        printed: list[str] = []
        for piece in self.trace.output[-RECENT_PIECES:]:
            printed = [*printed, piece.text] if piece.kind == "printed" else []
        return "".join(printed).strip().rpartition("\n")[2]
