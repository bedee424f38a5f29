"""The hooks that an instrumented program calls. They write its steps and calls into a `Trace`."""

import sys
from collections.abc import Callable, Iterable, Iterator
from functools import lru_cache, partial
from types import FrameType, FunctionType
from typing import Any, TypeVar

from .frames import is_top_level
from .program import FILENAME, Program
from .record import Call, Event, Limits, Trace, TraceChange, TraceStep
from .values import brief, in_full

T = TypeVar("T")
Watcher = Callable[[FrameType, int], None]
"""Called before each step, with the running frame and its line."""
Texts = dict[int, tuple[str, str]]
"""By its id, each value that a step has written: briefly and, if that is shortened, in full."""

DEFINITIONS = (FunctionType, type)
MOST_VARIABLES = 12
MOST_DESCRIBED = 250_000
"""Characters of variables in one trace. Writing large values down takes most of a run's time."""
MOST_IN_FULL = 500_000
"""Characters of the long values that can be opened. After these, they are only shortened."""
MOST_WAITING = 9
"""Of the calls that wait, so many of the nearest are kept up to date. No more are shown."""
CHANGE = 60
"""A change to one of those counts as at least so many characters, which limits their number."""
LONGEST_MADE = 200
"""Items. A larger value is not worth keeping for the sake of its origin."""

plain_step = lru_cache(maxsize=256)(TraceStep)
"""A loop makes the same steps over and over, and finding one is quicker than making it."""


class Relay:
    """Stands between `yield from` and its source, which would pass the values on unseen."""

    def __init__(self, source: Iterator[object], note: Callable[[object], object]) -> None:
        self.source, self.note = source, note

    def __iter__(self) -> "Relay":
        return self

    def __next__(self) -> object:
        return self.note(next(self.source))

    def __getattr__(self, name: str) -> Any:
        """`send`, `throw` or `close`, if the source has it."""
        method = getattr(self.source, name)
        return method if name == "close" else lambda *given: self.note(method(*given))


class Recorder:
    def __init__(self, program: Program) -> None:
        self.program, self.is_noting = program, True

    def begin(self, trace: Trace, limits: Limits, watcher: Watcher | None) -> None:
        self.trace, self.limits, self.watcher = trace, limits, watcher
        self.calls: dict[FrameType, Call] = {}
        self.room, self.room_in_full = MOST_DESCRIBED, MOST_IN_FULL
        self.shown: dict[Call, tuple[int, dict[str, str], dict[str, str]]] = {}

    def leave_gap(self) -> None:
        """No step after it is described, since a reader could not follow them."""
        self.room, self.trace.is_partial = 0, True

    # The hooks.

    def step(self, line: int) -> bool:
        self.note("line", sys._getframe(1), line)
        return True

    def entered(self, index: int) -> bool:
        frame, function = sys._getframe(1), self.program.functions[index]
        line, caller = self.locate(frame.f_back)
        variables = frame.f_locals
        arguments = {name: variables[name] for name in function.defaults}
        call = Call(function, caller, line, arguments, len(self.trace.steps))
        self.calls[frame] = call
        self.note("call", frame, function.node.lineno)  # If this is too deep, the call never was.
        caller.children.append(call)
        self.trace.calls.append(call)
        return True

    def returned(self, value: T) -> T:
        frame = sys._getframe(1)
        if call := self.calls.get(frame):
            if self.is_describing():
                call.result = value
                self.note("return", frame, self.trace.line(call.latest or 0), self.written(value))
            call.end = len(self.trace.steps)
            del self.calls[frame]
        return value

    def yielded(self, value: T, frame: FrameType | None = None) -> T:
        if self.is_describing():
            frame = frame or sys._getframe(1)
            self.note("yield", frame, frame.f_lineno or 0, self.written(value))
        return value

    def relayed(self, values: Iterable[object]) -> Iterable[object]:
        if not self.is_describing():
            return values
        return Relay(iter(values), partial(self.yielded, frame=sys._getframe(1)))

    def made(self, value: T) -> T:
        is_small = not isinstance(value, list | tuple | dict | str) or len(value) < LONGEST_MADE
        is_new = not isinstance(value, int | float | None)
        if is_small and is_new and len(self.trace.made) < self.limits.origins:
            self.trace.made.append((value, self.now()))
        return value

    # What they share.

    def is_describing(self) -> bool:
        return len(self.trace.steps) < self.limits.described and self.room > 0

    def written(self, value: object) -> tuple[str, str]:
        short = brief(value)
        if "…" not in short or self.room_in_full <= 0:
            return short, ""
        whole = in_full(value)
        self.room_in_full -= len(whole)
        return short, "" if whole == short else whole

    def note(
        self, event: Event, frame: FrameType, line: int, handed: tuple[str, str] = ("", "")
    ) -> None:
        if self.watcher:
            self.watcher(frame, line)
        steps, call = self.trace.steps, self.calls.get(frame)
        call = call or (self.trace.root if is_top_level(frame) else self.locate(frame)[1])
        call.latest = len(steps)
        if call.latest < self.limits.described and self.room > 0:
            own = self.frame_of(call, frame)
            under = self.locate(own.f_back)[1].latest if call.function else None
            texts: Texts = {}
            variables, long = self.variables(call, own, texts)
            self.shown[call] = line, variables, long
            self.note_changes(call, own, texts)
            self.room -= sum(len(short) for short, _ in texts.values())
            value, whole = handed
            if whole:
                long = long | {"return": whole}
            steps.append(TraceStep(event, line, call, under, variables, value, long))
        else:
            steps.append(plain_step(event, line, call))

    def note_changes(self, call: Call, frame: FrameType, texts: Texts) -> None:
        """Look again at the calls that wait for this one."""
        for _ in range(MOST_WAITING):
            if not (call.function and frame.f_back):
                break
            line, call = self.locate(frame.f_back)
            if not line:  # It was we who made the call.
                break
            frame = self.frame_of(call, frame.f_back)
            now = line, *self.variables(call, frame, texts)
            if self.shown.get(call, now) != now:
                self.shown[call] = now
                self.room -= max(CHANGE, sum(map(len, now[1].values())))
                self.trace.changes.append(TraceChange(len(self.trace.steps), call, *now))

    def frame_of(self, call: Call, frame: FrameType) -> FrameType:
        """The call's own frame. A comprehension may run in another, above it."""
        while frame.f_back and not (frame in self.calls or is_top_level(frame)):
            frame = frame.f_back
        return frame

    def variables(
        self, call: Call, frame: FrameType, texts: Texts
    ) -> tuple[dict[str, str], dict[str, str]]:
        """Each variable briefly, and those that are shortened in full."""
        scope = frame.f_locals if call.function else frame.f_globals
        names = scope if call.function else self.program.variables[: 2 * MOST_VARIABLES]
        shown: dict[str, str] = {}
        long: dict[str, str] = {}
        for name in names:
            if name in scope and not isinstance(value := scope[name], DEFINITIONS):
                identity = id(value)
                if identity not in texts:
                    texts[identity] = self.written(value)
                shown[name], whole = texts[identity]
                if whole:
                    long[name] = whole
                if len(shown) == MOST_VARIABLES:
                    break
        return shown, long

    def locate(self, frame: FrameType | None) -> tuple[int, Call]:
        """The program's own line and call that are running, at or under `frame`."""
        line = 0
        while frame:
            if frame.f_code.co_filename == FILENAME:
                line = line or frame.f_lineno or 0
                if frame in self.calls:
                    return line, self.calls[frame]
                if is_top_level(frame):
                    break
            frame = frame.f_back
        return line, self.trace.root

    def now(self) -> int:
        """The current step. A line that goes on after a call has returned is a new one."""
        frame = sys._getframe(1) if self.is_noting else None
        while frame and frame.f_code.co_filename != FILENAME:
            frame = frame.f_back
        line, call = self.locate(frame)
        steps = self.trace.steps
        if frame and not (steps and steps[-1].call is call and steps[-1].line == line):
            self.note("line", frame, line)
        return max(len(steps) - 1, 0)
