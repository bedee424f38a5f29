"""One life of a program: its top level, and then any calls of its functions."""

import builtins
import sys
from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import partial
from types import ModuleType, SimpleNamespace, TracebackType
from typing import Any

from .console import Console, Keyboard, registered, surroundings
from .functions import Function
from .instrument import Spot
from .listening import listeners
from .program import FILENAME, Program, Statement
from .record import Failure, Limits, Location, Trace
from .recorder import Recorder, Stop, Watcher
from .stand_ins import notebook_names, picture_of, stand_in_modules
from .unhooked import followed

Excuse = Callable[[Statement, Failure, Trace], bool]
"""Whether the program may go on after a top-level statement has failed."""
Decorator = Callable[[Callable[..., object]], Callable[..., object]]

LONGEST_MESSAGE = 200
CONTAINERS = (list, tuple, dict, set, str, bytes, bytearray)
LARGE = 2**20  # Bytes.
EXIT = Failure("exception", (), "SystemExit")
"""It ends the program, unless it is excused, but is no failure of the program's."""


class Run:
    """
    >>> from hanoi.trace.program import load
    >>> run = Run(load("def twice(x): return 2 * x\\nprint(twice(input('x? ')))"), lambda _: "ab")
    >>> run.top_level().text()
    'x? ab\\nabab\\n'
    >>> run.record(lambda: run.names["twice"](4)).result
    8
    """

    def __init__(
        self, program: Program, keyboard: Keyboard = lambda _: None, arguments: Sequence[str] = ()
    ) -> None:
        self.program, self.arguments = program, arguments
        self.recorder = recorder = Recorder(program)
        self.console = Console(recorder, keyboard)
        self.wanted: frozenset[str] = frozenset()
        """The names that will be used after the top level, even if the program never does."""
        self.decorators: dict[Function, Decorator] = {}
        """To apply to these functions when they are defined."""
        self.numbers: dict[Spot, int] = {}
        """To use in place of the numbers that are assigned or passed at these spots."""
        self.files: dict[str, ModuleType] = {}
        """Those of its own that it has imported."""
        self.modules = {"__main__": ModuleType("__main__")}
        frontend: Any = SimpleNamespace(
            show=lambda picture: recorder.trace.pictures.append(picture),
            clear=lambda: recorder.trace.pictures.clear(),
            interact=lambda interaction: recorder.trace.interactions.append(interaction),
            input=self.console.input,
            pretend=lambda name: None,
        )
        self.modules |= stand_in_modules(program.imports, frontend)
        if "random" in program.source:
            import random  # Only here, because it is slow to import in a browser.

            random.seed(0)  # Runs are compared with each other, so they must be repeatable.
        hooks = ("step", "entered", "returned", "yielded", "relayed", "made")
        given = {f"__{name}__": getattr(recorder, name) for name in hooks}
        given |= {
            "__defined__": self._decorator,
            "__number__": self._number,
            "__shown__": self._show,
        }
        given |= {"__import__": self._import} if any(s.module for s in program.statements) else {}
        given |= {"input": self.console.input, "print": self.console.print}
        if any(word in program.source for word in ("# --- cell", "IPython", "ipy")):
            given |= notebook_names(frontend)
        given |= {"exit": sys.exit, "quit": sys.exit}
        self.names = vars(self.modules["__main__"])
        self.names.update(program.given, __builtins__=vars(builtins) | given, __file__=FILENAME)

    def top_level(
        self,
        limits: Limits | None = None,
        watcher: Watcher | None = None,
        excuse: Excuse = lambda *_: False,
    ) -> Trace:
        """Run the program from top to bottom."""
        trace = self._begin(limits, watcher)
        statements = self.program.statements_for(self.wanted)
        codes = {each: each.code for each in statements if each.module is None}
        with surroundings(self.console, self.modules, self.arguments):
            for statement, code in codes.items():
                failure = self._attempt(partial(exec, code, self.names))
                if failure is None:
                    continue
                if not excuse(statement, failure, trace):
                    trace.failure = None if trace.was_ended or failure is EXIT else failure
                    break
                trace.cuts.append(failure)
                trace.was_ended = False
                self.recorder.renew()
        return trace

    def record(
        self,
        action: Callable[[], object],
        limits: Limits | None = None,
        watcher: Watcher | None = None,
    ) -> Trace:
        """Do something with the program's functions. What `action` returns is the result."""
        trace = self._begin(limits, watcher)
        with surroundings(self.console, self.modules, self.arguments), followed(self.recorder):
            failure = self._attempt(lambda: setattr(trace, "result", action()))
        trace.failure = None if trace.was_ended or failure is EXIT else failure
        return trace

    def everything(self) -> dict[str, Any]:
        """The program's variables, over those of the files of its own that it has imported."""
        if not self.files:
            return self.names
        found = {name: value for each in self.files.values() for name, value in vars(each).items()}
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

    def _begin(self, limits: Limits | None, watcher: Watcher | None) -> Trace:
        for listener in listeners:
            listener.begun()
        return self.recorder.begin(limits or Limits(), watcher)

    def _import(self, name: str, *arguments: Any, **settings: Any) -> ModuleType:
        statements = [s for s in self.program.statements_for(self.wanted) if s.module == name]
        if name not in self.files and any(each.module == name for each in self.program.statements):
            module = self.files[name] = ModuleType(name)
            vars(module).update(__builtins__=self.names["__builtins__"], __file__=FILENAME)
            with registered(module):
                for statement in statements:
                    exec(statement.code, vars(module))
        return self.files.get(name) or __import__(name, *arguments, **settings)

    def _attempt(self, action: Callable[[], object]) -> Failure | None:
        failure, trace = self._failure_in(action), self.recorder.trace
        if failure and failure.cause != "exception" and not trace.was_ended:
            for listener in listeners:
                listener.exceeded(self.program, trace, failure)
        return failure

    def _failure_in(self, action: Callable[[], object]) -> Failure | None:
        try:
            action()
        except BaseException as error:
            if self.recorder.excess:
                return self.recorder.excess
            if isinstance(error, KeyboardInterrupt) and not places_in(error.__traceback__):
                raise  # That one is meant for us.
            if isinstance(error, SystemExit):
                return EXIT
            if isinstance(error, MemoryError):
                self._let_go(error.__traceback__)
            return failure_of(error)
        return self.recorder.excess

    def _let_go(self, entry: TracebackType | None) -> None:
        """Free the variables, which hold the memory that ran out."""
        for name in self.program.variables:
            self.names.pop(name, None)
        self.recorder.trace.made.clear()
        for call in self.recorder.trace.calls:
            call.arguments.clear()
        while entry:
            with suppress(RuntimeError):  # A frame that is still running can't be cleared.
                entry.tb_frame.clear()
            entry = entry.tb_next

    def _decorator(self, index: int) -> Decorator:
        return self.decorators.get(self.program.functions[index], lambda function: function)

    def _number(self, line: int, column: int, written: int) -> int:
        return self.numbers.get((line, column), written)

    def _show(self, value: object) -> None:
        if picture := picture_of(value):
            self.recorder.trace.pictures.append(picture)


def failure_of(error: BaseException) -> Failure:
    places, kind = places_in(error.__traceback__), type(error).__name__
    if isinstance(error, MemoryError):
        return Failure("memory", places, kind)
    if isinstance(error, RecursionError):
        return Failure("recursion", places, kind)
    message = ""
    with suppress(Exception, Stop):  # It may be the program's own __str__.
        message = str(error)[:LONGEST_MESSAGE]
    name = error.name if isinstance(error, NameError | ImportError) else None
    return Failure("exception", places, kind, message, str(name or ""))


def places_in(entry: TracebackType | None) -> tuple[Location, ...]:
    places = []
    while entry:
        if entry.tb_frame.f_code.co_filename == FILENAME:
            places.append(Location(entry.tb_frame.f_code.co_name, entry.tb_lineno or 0))
        entry = entry.tb_next
    return tuple(places)
