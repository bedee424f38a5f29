"""The hooks that an instrumented program calls: they count its steps and write its `Run`."""

import sys
from collections import deque
from collections.abc import Iterable, Mapping
from itertools import islice
from types import FrameType
from typing import Literal, NoReturn, TypeVar

from .. import limits
from ..report import Excess
from .functions import Function
from .program import FILENAME, Program
from .record import Call, Run, Said
from .towers import Towers, find_towers
from .values import brief, lines_of, name_of

T = TypeVar("T")

DETAILED = 2_000
"""Calls and values are described up to this many. Beyond, the program is running away."""


class Stop(BaseException):
    """Ends the program."""


class Recorder:
    """Counts a program's steps, and writes them in a `Run` once `run.reached` is set."""

    def __init__(self, program: Program, run: Run, budget: int) -> None:
        self.program, self.run, self.budget = program, run, budget
        self.stopped: Excess | Literal["finished"] | None = None
        self.glancing = budget <= limits.GLANCE
        self.most_lines = limits.MOVES // (5 if self.glancing else 1)
        self.characters = self.lines = 0
        self.top = Call()
        self.frames: dict[FrameType, Call] = {}
        self.lines_seen: set[int] = set()
        self.origins: dict[str, deque[int]] = {}
        self.values_seen = 0

    def stop(self, cause: Excess | Literal["finished"]) -> NoReturn:
        self.stopped = self.stopped or cause
        self.budget = 0
        raise Stop

    def step(self, line: int) -> bool:
        """The hook before each statement."""
        if self.budget <= 0:
            self.stop("loop")
        self.budget -= 1
        if self.run.reached:
            frame = sys._getframe(1)
            self.look()
            if line not in self.lines_seen:
                self.lines_seen.add(line)
                self.search(frame.f_globals, dict(frame.f_locals))
            self.run.steps.append((line, self.frames.get(frame) or self.locate(frame)[1]))
        return True

    def entered(self, index: int) -> bool:
        """The hook at the start of each function."""
        if self.run.reached:
            frame, function = sys._getframe(1), self.program.functions[index]
            line, parent = self.locate(frame.f_back)
            call = self.frames[frame] = Call(function, parent, line, len(self.run.steps))
            parent.children.append(call)
            self.run.calls.append(call)
            if len(self.run.calls) <= DETAILED:
                self.describe(call, function, frame.f_locals)
            if self.glancing and (call.size or 0) > limits.TALL:
                self.budget = min(self.budget, limits.GLANCE // 10)
        return True

    def made(self, value: T) -> T:
        """The hook around each new value that could be a move."""
        small = not isinstance(value, list | tuple | dict | str) or len(value) < 200
        if self.run.reached and small and not self.glancing and self.values_seen < DETAILED:
            self.values_seen += 1
            step = self.now()
            if len(texts := list(islice(lines_of(value), 2))) == 1:
                steps = self.origins.setdefault(texts[0], deque())
                if not steps or steps[-1] != step:
                    steps.append(step)
        return value

    def write(self, text: str) -> None:
        self.characters += len(text)
        self.lines += "\n" in text
        if self.characters > limits.OUTPUT or self.lines > self.most_lines:
            self.stop("output")
        if self.run.reached and not self.stopped:
            output, step = self.run.output, len(self.run.steps) - 1
            if output and output[-1].step == step and not output[-1].text.endswith("\n"):
                output[-1] = Said(output[-1].text[: limits.SHOWN_TEXT * 5] + text, step)
            else:
                output.append(Said(text, self.now()))

    def said(self, value: object) -> list[Said]:
        """The records in a value, each with the step that made it."""
        records = []
        for text in lines_of(value):
            steps = self.origins.get(text)
            records.append(Said(text, steps.popleft() if steps else len(self.run.steps) - 1))
            if len(records) > self.most_lines:
                self.stop("output")
        return records

    def describe(self, call: Call, function: Function, values: Mapping[str, object]) -> None:
        given = {name: values.get(name) for name in function.parameters}
        if call.start < limits.SHOWN_STEPS and not self.glancing:
            call.arguments = ", ".join(map(brief, given.values()))
        for name, value in given.items():
            if name == function.size:
                size = len(value) if isinstance(value, list | tuple) else value
                call.size = size if type(size) is int else None
            elif len(self.run.calls) <= 50 and (label := name_of(value) or self.shelf_label(value)):
                call.names[name] = label

    def shelf_label(self, value: object) -> str | None:
        shelves = (shelf for towers in self.run.towers for shelf in towers.shelves)
        return next((shelf.label for shelf in shelves if shelf.owner is value), None)

    def look(self) -> None:
        """Note what the last step did to the towers."""
        for towers in self.run.towers:
            towers.look(len(self.run.steps) - 1)
            if len(towers.history) > self.most_lines:
                self.budget = 0

    def search(self, *scopes: Mapping[str, object]) -> None:
        """Start to watch any new towers of the right height."""
        watched = self.run.towers
        if len(watched) < 4 and not any(len(towers.history) > 4 for towers in watched):
            self.watch(towers for scope in scopes for towers in find_towers(scope))

    def watch(self, found: Iterable[Towers]) -> None:
        for towers in found:
            height = len(towers.discs)
            fits = height > 1 if self.run.discs is None else height == self.run.discs
            if fits and all(towers.identity != other.identity for other in self.run.towers):
                self.run.towers.append(towers)

    def locate(self, frame: FrameType | None) -> tuple[int, Call]:
        """The student's line and call that are running, at or around `frame`."""
        line = 0
        while frame:
            if frame.f_code.co_filename == FILENAME:
                line = line or frame.f_lineno or 0
                if frame.f_code is self.program.code:
                    self.frames[frame] = self.top
                if frame in self.frames:
                    return line, self.frames[frame]
            frame = frame.f_back
        return line, self.top

    def now(self) -> int:
        """The current step. A line that goes on after a call has returned is a new one."""
        here, steps = self.locate(sys._getframe(1)), self.run.steps
        if not steps or steps[-1] != here:
            self.look()
            steps.append(here)
        return len(steps) - 1
