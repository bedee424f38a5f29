"""A run that writes down every step. It is hundreds of times slower than a plain one."""

import sys
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from typing import Any

from .console import Console, Screen
from .meter import Meter
from .program import Mode, Program
from .record import Failure, Limits, Question, Trace
from .recorder import Recorder
from .run import Keyboard, SteeredRun

PRINT = print
"""The one in `builtins` is replaced while a program runs."""
IDLE_HOOKS: dict[str, Callable[[Any], object]] = {
    **dict.fromkeys(["step", "entered"], lambda _: True),
    **dict.fromkeys(["returned", "yielded", "relayed", "made"], lambda value: value),
}
"""They take the recorder's place once it has enough."""


class RecordedRun(SteeredRun):
    mode: Mode = "recorded"
    spare_frames = 100  # For the hooks.

    def __init__(
        self, program: Program, keyboard: Keyboard = lambda _: None, arguments: Sequence[str] = ()
    ) -> None:
        self.recorder = Recorder(program)
        super().__init__(program, keyboard, arguments)
        self.built_in["print"] = self.print

    def _console(self) -> Console:
        return RecordedConsole(self._answer, self.recorder, self.meter)

    def _equip(self, namespace: dict[str, object]) -> None:
        super()._equip(namespace)
        self._hook_up(is_noting=True)

    def _hook_up(self, *, is_noting: bool) -> None:
        hooks = {
            f"__{name}__": getattr(self.recorder, name) if is_noting else idle
            for name, idle in IDLE_HOOKS.items()
        }
        for namespace in self.meter.namespaces:
            namespace.update(hooks)
        self.recorder.is_noting = is_noting

    def _attempt(self, action: Callable[[], object]) -> Failure | None:
        if not self.recorder.is_noting:
            self._hook_up(is_noting=True)
        return super()._attempt(action)

    def _excess(self, count: int) -> Failure | None:
        if self.limits.noted and count > self.limits.noted:
            self._hook_up(is_noting=False)
            self.recorder.leave_gap()
        return super()._excess(count)

    def print(self, *values: object, **settings: Any) -> None:
        """Python's own writes each value and space apart, and each piece must find its step."""
        is_simple = not settings and {str, int}.issuperset(map(type, values))
        if is_simple and sys.stdout is self.console.stdout:
            self.console.screen.write(f"{' '.join(map(str, values))}\n".encode(errors="replace"))
        else:
            PRINT(*values, **settings)
            self.console.flush()

    @contextmanager
    def _running(self, limits: Limits) -> Iterator[Trace]:
        with super()._running(limits) as trace:
            self.recorder.begin(trace, limits, self.watcher)
            try:
                yield trace
            finally:  # A generator that is thrown away later must add nothing to this trace.
                self.recorder.begin(Trace(), limits, None)

    def _cut(self, failure: Failure) -> None:
        super()._cut(failure)
        self.recorder.leave_gap()


class RecordedConsole(Console):
    """Each piece of text is noted as it is written, with its step."""

    def __init__(self, answer: Callable[[Question], str], recorder: Recorder, meter: Meter) -> None:
        self.recorder, self.meter = recorder, meter
        super().__init__(answer, RecordedScreen(self.write))

    def write(self, data: bytes) -> None:
        if not self.meter.failure:
            self.show(self.decode(data))

    def step(self) -> int:
        """One `print` may write many pieces, and only the first need find out where it is."""
        for last in self.trace.output[-1:]:
            if last.step == len(self.trace.steps) - 1 and not last.text.endswith("\n"):
                return last.step
        return self.recorder.now()


class RecordedScreen(Screen):
    def __init__(self, note: Callable[[bytes], None]) -> None:
        self.note = note

    def write(self, data: Any) -> int:
        self.note(bytes(data))
        return len(data)
