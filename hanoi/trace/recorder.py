"""The hooks that an instrumented program calls. They count its steps and write its `Trace`."""

import sys
from collections.abc import Callable, Generator, Iterable
from functools import lru_cache
from itertools import islice
from types import FrameType, FunctionType
from typing import Any, Literal, NoReturn, TypeVar

from .listening import listeners
from .program import FILENAME, Program
from .record import (
    Call,
    Event,
    Excess,
    Failure,
    Limits,
    Location,
    Text,
    Trace,
    TraceChange,
    TraceStep,
)
from .values import brief

T = TypeVar("T")
Watcher = Callable[[FrameType, int], None]
"""Called before each step, with the running frame and its line."""

TOP = "<module>"
MOST_VARIABLES = 12
MOST_DESCRIBED = 250_000
"""Characters of variables in one trace. Writing large values down takes most of a run's time."""
MOST_WAITING = 9
"""Of the calls that wait, so many of the nearest are kept up to date. No more are shown."""
CHANGE = 60
"""A change to one of those counts as at least so many characters, which limits their number."""
FIRST_MILESTONE = 16
"""Steps. The listeners are called then, and whenever that number has doubled."""
THROUGH_C = 6
"""A call that goes through the interpreter's C code counts as this many towards the depth.
It uses the browser's own stack, which overflows between 200 and 300 such calls."""


plain_step = lru_cache(maxsize=256)(TraceStep)
"""A loop makes the same steps over and over, and finding one is quicker than making it."""


class Stop(BaseException):
    """Ends the program."""


class Recorder:
    def __init__(self, program: Program) -> None:
        self.program = program
        self.begin(Limits())

    def begin(self, limits: Limits, watcher: Watcher | None = None) -> Trace:
        """Start a new trace."""
        self.trace, self.limits, self.watcher = Trace(), limits, watcher
        self.calls: dict[FrameType, Call] = {}
        self.room, self.milestone = MOST_DESCRIBED, FIRST_MILESTONE
        self.shown: dict[Call, tuple[int, dict[str, str]]] = {}
        self.renew()
        return self.trace

    def renew(self) -> None:
        """Let the program go on, with its whole allowance."""
        self.steps_left, self.characters_left = self.limits.steps, self.limits.characters
        self.lines_left = self.limits.lines
        self.excess: Failure | None = None

    def stop(self, cause: Excess) -> NoReturn:
        """End the program for going past a limit. If it catches this, its next step raises too."""
        frame: FrameType | None = sys._getframe()
        places = []
        while frame and not self.excess:
            if frame.f_code.co_filename == FILENAME:
                places.append(Location(frame.f_code.co_name, frame.f_lineno or 0))
            frame = frame.f_back
        self.excess = self.excess or Failure(cause, tuple(reversed(places)))
        self.steps_left = 0
        raise Stop

    def end(self) -> NoReturn:
        """End the program through no fault of its own."""
        self.trace.was_ended = True
        self.stop("loop")

    def count_step(self) -> None:
        if self.steps_left <= 0:
            self.stop("loop")
        self.steps_left -= 1

    # The hooks.

    def step(self, line: int) -> bool:
        self.count_step()
        self.note("line", sys._getframe(1), line)
        return True

    def entered(self, index: int) -> bool:
        frame, function = sys._getframe(1), self.program.functions[index]
        line, caller = self.locate(frame.f_back)
        is_direct = frame.f_back in self.calls and not function.short_name.startswith("__")
        is_plain = is_direct and not (function.is_generator or function.decorators)
        depth = caller.depth + (1 if is_plain else THROUGH_C)
        if depth > self.limits.depth:
            raise RecursionError("maximum recursion depth exceeded")
        variables = frame.f_locals
        arguments = {name: variables[name] for name in function.defaults}
        call = Call(function, caller, line, arguments, len(self.trace.steps), depth=depth)
        self.calls[frame] = call
        caller.children.append(call)
        self.trace.calls.append(call)
        self.note("call", frame, function.node.lineno)
        return True

    def returned(self, value: T) -> T:
        frame = sys._getframe(1)
        if call := self.calls.get(frame):
            if self.is_describing():
                call.result = value
                self.note("return", frame, self.trace.line(call.latest or 0), brief(value))
            call.end = len(self.trace.steps)
            del self.calls[frame]
        return value

    def yielded(self, value: T, frame: FrameType | None = None) -> T:
        if self.is_describing():
            frame = frame or sys._getframe(1)
            self.note("yield", frame, frame.f_lineno or 0, brief(value))
        return value

    def relayed(self, values: Iterable[T]) -> Iterable[T]:
        """For `yield from`, which would pass the values on unseen."""
        frame = sys._getframe(1)

        def relay(source: Any) -> Generator[T, object, object]:
            sent = None
            while True:
                try:
                    value = next(source) if sent is None else source.send(sent)
                except StopIteration as end:
                    return end.value
                sent = yield self.yielded(value, frame)

        return relay(iter(values)) if self.is_describing() else values

    def made(self, value: T) -> T:
        is_small = not isinstance(value, list | tuple | dict | str) or len(value) < 200
        is_new = not isinstance(value, int | float | None)
        if is_small and is_new and len(self.trace.made) < self.limits.origins:
            self.trace.made.append((value, self.now()))
        return value

    def write(self, text: str, kind: Literal["printed", "prompt", "typed"] = "printed") -> None:
        if self.excess:
            return
        output = self.trace.output
        # One `print` writes many pieces, and only the first need find out where it is.
        goes_on = output and output[-1].step == len(self.trace.steps) - 1
        step = output[-1].step if goes_on and not output[-1].text.endswith("\n") else self.now()
        output.append(Text(text[: self.characters_left], step, kind))
        self.characters_left -= len(text)
        self.lines_left -= "\n" in text
        if self.characters_left < 0 or self.lines_left < 0:
            self.stop("output")

    # What they share.

    def is_describing(self) -> bool:
        return len(self.trace.steps) < self.limits.described and self.room > 0

    def note(self, event: Event, frame: FrameType, line: int, value: str = "") -> None:
        if self.watcher:
            self.watcher(frame, line)
        steps, call = self.trace.steps, self.calls.get(frame)
        call = call or (self.trace.root if frame.f_code.co_name == TOP else self.locate(frame)[1])
        call.latest = len(steps)
        if call.latest == self.milestone:
            self.milestone *= 2
            for listener in listeners:
                listener.doubled(self.program, self.trace)
        if call.latest < self.limits.described and self.room > 0:
            own = self.frame_of(call, frame)
            under = self.locate(own.f_back)[1].latest if call.function else None
            texts: dict[int, str] = {}
            variables = self.variables(call, own, texts)
            self.shown[call] = line, variables
            self.note_changes(call, own, texts)
            self.room -= sum(map(len, texts.values()))
            steps.append(TraceStep(event, line, call, under, variables, value))
        else:
            steps.append(plain_step(event, line, call))

    def note_changes(self, call: Call, frame: FrameType, texts: dict[int, str]) -> None:
        """Look again at the calls that wait for this one."""
        for _ in range(MOST_WAITING):
            if not (call.function and frame.f_back):
                break
            line, call = self.locate(frame.f_back)
            if not line:  # It was we who made the call.
                break
            frame = self.frame_of(call, frame.f_back)
            now = line, self.variables(call, frame, texts)
            if self.shown.get(call, now) != now:
                self.shown[call] = now
                self.room -= max(CHANGE, sum(map(len, now[1].values())))
                self.trace.changes.append(TraceChange(len(self.trace.steps), call, *now))

    def frame_of(self, call: Call, frame: FrameType) -> FrameType:
        """The call's own frame. A comprehension may run in another, above it."""
        while frame.f_back and not (frame in self.calls or frame.f_code.co_name == TOP):
            frame = frame.f_back
        return frame

    def variables(self, call: Call, frame: FrameType, texts: dict[int, str]) -> dict[str, str]:
        """`texts` has each value that this step has written already, by its id."""
        scope = frame.f_locals if call.function else frame.f_globals
        names = scope if call.function else self.program.variables[: 2 * MOST_VARIABLES]
        shown = (n for n in names if n in scope and not isinstance(scope[n], FunctionType | type))
        values = {name: scope[name] for name in islice(shown, MOST_VARIABLES)}
        texts |= {id(value): brief(value) for value in values.values() if id(value) not in texts}
        return {name: texts[id(value)] for name, value in values.items()}

    def locate(self, frame: FrameType | None) -> tuple[int, Call]:
        """The program's own line and call that are running, at or under `frame`."""
        line = 0
        while frame:
            if frame.f_code.co_filename == FILENAME:
                line = line or frame.f_lineno or 0
                if frame in self.calls:
                    return line, self.calls[frame]
                if frame.f_code.co_name == TOP:
                    break
            frame = frame.f_back
        return line, self.trace.root

    def now(self) -> int:
        """The current step. A line that goes on after a call has returned is a new one."""
        frame: FrameType | None = sys._getframe(1)
        while frame and frame.f_code.co_filename != FILENAME:
            frame = frame.f_back
        line, call = self.locate(frame)
        steps = self.trace.steps
        if frame and not (steps and steps[-1].call is call and steps[-1].line == line):
            self.note("line", frame, line)
        return max(len(steps) - 1, 0)
