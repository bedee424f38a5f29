"""One life of a program, as Python would run it: its top level, and then any calls."""

import linecache
import sys
import time
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from copy import copy
from dataclasses import replace
from functools import partial
from inspect import CO_COROUTINE
from types import CodeType, FrameType, ModuleType
from typing import Any, NamedTuple, NoReturn

from . import clock
from .console import Console, Screen
from .errors import failure_of
from .files import OwnFiles
from .foreign import followed
from .frames import entries_of, running_frames, variables_of
from .functions import Function
from .hooks import Spot
from .meter import Meter, report_unraisable
from .program import FILENAME, Mode, Program, Statement
from .record import Failure, Interaction, Limits, Location, Pretence, Question, Trace
from .stand_ins import notebook_names, picture_of, stand_in_modules
from .surroundings import RecursionLimit, replaced, surroundings

Keyboard = Callable[[Question], str | None]
"""Answers a question. None ends the program there."""
Excuse = Callable[[Statement, Failure], bool]
"""Whether the program may go on after a top-level statement has failed."""
Hopeless = Callable[[list[FrameType], clock.Stopwatch], bool]
"""Whether a long statement or call, with these frames running, is not worth waiting for."""
Decorator = Callable[[Callable[..., object]], Callable[..., object]]

CONTAINERS = (list, tuple, dict, set, str, bytes, bytearray)
LARGE = 2**20  # Bytes.
LONG = 3_000  # Calls and passes.
EXIT = Failure("exception", (), "SystemExit")
"""It ends the program, unless it is excused, but is no failure of the program's."""


class Cost(NamedTuple):
    counted: int
    seconds: float


class Run:
    """
    >>> from hanoi.trace.program import load
    >>> run = Run(load("def twice(x): return 2 * x\\nprint(twice(input('x? ')))"), lambda _: "ab")
    >>> limits = Limits(count=1_000, seconds=1, lines=100, characters=1_000)
    >>> run.top_level(limits).text()
    'x? ab\\nabab\\n'
    >>> run.call(lambda: run.names["twice"](4), limits).result
    8
    """

    mode: Mode = "plain"
    spare_frames = 0

    def __init__(
        self, program: Program, keyboard: Keyboard = lambda _: None, arguments: Sequence[str] = ()
    ) -> None:
        self.program, self.keyboard, self.arguments = program, keyboard, arguments
        self.is_hopeless: Hopeless = lambda *_: False
        self.costs: dict[Statement, Cost] = {}
        self.waiting = iter([each for each in program.statements if each.module is None])
        self.meter = Meter(self._excess)
        self.console = self._console()
        may_sleep = "time" in program.imports or "sleep" in program.names
        self.clocks = clock.Sleeper().functions() if may_sleep else {}
        self.depth = RecursionLimit(self.spare_frames, "functools" in program.imports)
        self.files = OwnFiles({s.module for s in program.statements if s.module}, self._import)
        self.modules = {"__main__": ModuleType("__main__")}
        self.modules |= stand_in_modules(program.imports, self)
        self.built_in: dict[str, object] = {"input": self.console.input}
        self.built_in |= notebook_names(self) if program.is_notebook else {}
        self.names = vars(self.modules["__main__"])
        # A copy of each list or dictionary, as one run must not fill a memo for the next.
        self.names |= {n: copy(v) if type(v) in CONTAINERS else v for n, v in program.given.items()}
        self._equip(self.names)
        if "random" in program.imports:
            import random  # Only here, because it is slow to import in a browser.

            random.seed(0)  # Runs are compared with each other, so they must be repeatable.

    def top_level(
        self,
        limits: Limits,
        excuse: Excuse = lambda *_: False,
        budgets: Mapping[Statement, Limits | None] = {},
    ) -> Trace:
        """Run the statements until one fails. Called again, this goes on with the next.

        A statement that is in `budgets` has those limits instead or, with None, is left out.
        """
        codes = self.program.code(self.mode)
        with self._running(limits) as trace:
            for statement in self.waiting:
                if (budget := budgets.get(statement, limits)) is None:
                    self._cut(Failure("time", (Location("<module>", statement.node.lineno),)))
                    continue
                self.limits = budget
                failure = self._attempt(partial(self._execute, codes[statement]))
                self.costs[statement] = Cost(self.meter.count, self.stopwatch.read())
                if failure is None:
                    continue
                if not excuse(statement, failure):
                    self._fail(failure)
                    break
                self._cut(failure)
        return trace

    def call(self, action: Callable[[], object], limits: Limits) -> Trace:
        """Do something with the program's functions. What `action` returns is the result."""
        with self._running(limits) as trace:
            self._fail(self._attempt(lambda: setattr(trace, "result", action())))
        return trace

    def end(self) -> NoReturn:
        """End the program through no fault of its own."""
        self.trace.was_ended = True
        self.stop(EXIT)

    def stop(self, failure: Failure) -> NoReturn:
        self.console.flush()
        self.meter.stop(failure)

    def everything(self) -> dict[str, Any]:
        """The program's variables, over those of the files of its own that it has imported."""
        files = self.files.imported.values()
        if not files:
            return self.names
        found = {name: value for each in files for name, value in vars(each).items()}
        return found | {
            name: value
            for name, value in self.names.items()
            if not (name in found and isinstance(value, ModuleType))
        }

    def shed(self) -> None:
        """Forget the program's large variables, so that another run has room for its own."""
        for name, value in list(self.names.items()):
            if type(value) in CONTAINERS and sys.getsizeof(value) > LARGE:
                del self.names[name]

    # What the stand-ins may do.

    def show(self, picture: str) -> None:
        self.trace.pictures.append(picture)

    def clear(self) -> None:
        self.trace.pictures.clear()

    def interact(self, interaction: Interaction) -> None:
        self.trace.interactions.append(interaction)

    def input(self, prompt: object = "") -> str:
        return self.console.ask(str(prompt))

    def pretend(self, name: str) -> None:
        if all(each.name != name for each in self.trace.pretences):
            lines = [frame.f_lineno or 0 for frame in running_frames()]
            self.trace.pretences.append(Pretence(name, lines[-1] if lines else 0))

    # How it is run.

    def _console(self) -> Console:
        return Console(self._answer, Screen())

    def _answer(self, question: Question) -> str:
        answer = None if self.meter.failure else self.keyboard(question)
        return self.end() if answer is None else answer

    def _equip(self, namespace: dict[str, object]) -> None:
        namespace["__file__"] = FILENAME
        self.meter.serve(namespace)

    def _import(self, module: ModuleType) -> None:
        self._equip(vars(module))
        for statement, code in self.program.code(self.mode).items():
            if statement.module == module.__name__:
                exec(code, vars(module))

    def _execute(self, code: CodeType) -> None:
        value = eval(code, self.names)
        if code.co_flags & CO_COROUTINE:  # A notebook's cell may use `await`.
            import asyncio  # Only here, because it is slow to import.

            value = asyncio.run(value)
        if value is not None and (picture := picture_of(value)):
            self.show(picture)
        else:
            self.trace.result = value

    @contextmanager
    def _running(self, limits: Limits) -> Iterator[Trace]:
        self.trace, self.limits = Trace(), limits
        console = self.console
        console.begin(self.trace)
        system: dict[str, object] = {"argv": [FILENAME, *self.arguments]}
        system["unraisablehook"] = report_unraisable
        for stream in ("stdin", "stdout", "stderr"):
            system[stream] = system[f"__{stream}__"] = getattr(console, stream)
        with (
            surroundings(system, self.built_in),
            replaced(sys.modules, self.modules),
            replaced(vars(time), self.clocks),
            replaced(linecache.cache, {FILENAME: self.program.for_linecache}),
            self.files.importable(),
            self.depth.applied(),
        ):
            yield self.trace
        self.meter.start()  # A `__del__` that runs later is no part of what was stopped.

    def _attempt(self, action: Callable[[], object]) -> Failure | None:
        clock.heartbeat.beat()
        self.stopwatch, failure = clock.Stopwatch(), None
        self.console.renew()
        self.meter.start()
        try:
            with followed(self.program, self.meter, self.trace):
                action()
        except BaseException as error:
            failure = self._failure_of(error)
        self.trace.counted += self.meter.count
        self.trace.called += self.meter.calls
        if not self.meter.failure:
            self.console.flush()
        return failure or self.meter.failure

    def _excess(self, count: int) -> Failure | None:
        """The limit that the program has gone past, if any."""
        console, limits = self.console, self.limits
        console.flush()
        if count > limits.count:
            return Failure("loop", limit=limits.count)
        if console.lines > limits.lines or console.characters > limits.characters:
            return Failure("output")
        if self.stopwatch.is_past(limits.seconds):
            return Failure("time")
        if count > LONG and self.is_hopeless(running_frames(), self.stopwatch):
            return Failure("time")
        return None

    def _failure_of(self, error: BaseException) -> Failure:
        if self.meter.failure:
            return self.meter.failure
        if isinstance(error, KeyboardInterrupt) and not entries_of(error):
            raise error  # That one is meant for us.
        if isinstance(error, SystemExit):
            self.console.flush()
            if isinstance(error.code, str):
                self.console.show(f"{error.code}\n")
            return EXIT
        if isinstance(error, MemoryError):
            numbers = self._let_go(error)
            return replace(failure_of(error, self.depth), variables=numbers)
        return failure_of(error, self.depth)

    def _let_go(self, error: MemoryError) -> tuple[dict[str, object], ...]:
        """Free the variables, which hold the memory that ran out. Only the numbers are kept."""
        for name in self.program.variables:
            if type(self.names.get(name)) is not int:
                self.names.pop(name, None)
        self.trace.made.clear()
        for call in self.trace.calls:
            call.arguments.clear()
        frames = [entry.tb_frame for entry in entries_of(error)]
        numbers: tuple[dict[str, object], ...] = tuple(
            {name: value for name, value in variables.items() if type(value) is int}
            for variables in variables_of(frames)
        )
        for frame in frames:
            with suppress(RuntimeError):  # A frame that is still running can't be cleared.
                frame.clear()
        return numbers

    def _fail(self, failure: Failure | None) -> None:
        self.trace.failure = None if self.trace.was_ended or failure is EXIT else failure
        self.trace.is_cut_short |= self.trace.ran_away()

    def _cut(self, failure: Failure) -> None:
        self.trace.cuts.append(failure)
        self.trace.was_ended, self.trace.is_cut_short = False, True


class SteeredRun(Run):
    """A run in which some of the program's numbers are changed, or its functions decorated."""

    mode: Mode = "steered"

    def __init__(
        self, program: Program, keyboard: Keyboard = lambda _: None, arguments: Sequence[str] = ()
    ) -> None:
        self.decorators: dict[Function, Decorator] = {}
        """To apply to these functions when they are defined."""
        self.numbers: dict[Spot, int] = {}
        """To use in place of the numbers that are assigned or passed at these spots."""
        self.watcher: Callable[[FrameType, int], None] | None = None
        """To call before each step that is recorded, with the running frame and its line."""
        super().__init__(program, keyboard, arguments)

    def _equip(self, namespace: dict[str, object]) -> None:
        super()._equip(namespace)
        namespace.update(__defined__=self._decorator, __number__=self._number)

    def _decorator(self, index: int) -> Decorator:
        return self.decorators.get(self.program.functions[index], lambda function: function)

    def _number(self, line: int, column: int, written: int) -> int:
        return self.numbers.get((line, column), written)
