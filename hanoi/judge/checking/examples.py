"""Run the doctest examples of a task, and say whether each gives what it shows."""

import ast
import doctest
import re
import sys
import traceback
from dataclasses import dataclass, field
from functools import partial
from types import FrameType
from typing import Any, TextIO

from ...exercises.source import parse
from ...exercises.task import Example, Session, Task
from ...trace.console import KEPT
from ...trace.program import FILENAME
from ...trace.record import Limits
from ...trace.run import Run
from ...trace.surroundings import replaced
from ..running import budgets
from ..running.interventions import Interventions
from ..running.trial import Trial, is_same
from .teacher import Names, counted, provide_stand_ins, teachers_names

ADDRESS = re.compile(r" at 0x[0-9a-fA-F]+(?=>)")
"""Where an object is in memory, which differs from run to run."""


@dataclass
class ExampleTrial(Trial):
    displayed: list[object] = field(default_factory=list)
    """The values of its expressions, other than None."""
    shown: str = ""
    """What the example itself displayed and printed."""
    printed: str = ""
    """That, and what the student's code printed to standard output."""
    error: str = ""
    """The last line of its traceback."""

    def text(self) -> str:
        return ADDRESS.sub("", self.printed)


class Tee:
    """Stands for `sys.stdout`. Only what the student's code writes goes on to her output."""

    def __init__(self, stream: TextIO, trial: ExampleTrial) -> None:
        self.stream, self.trial = stream, trial

    def write(self, text: str) -> int:
        if is_hers(sys._getframe(1)):
            self.stream.write(text)
        elif len(self.trial.shown) < KEPT:
            self.trial.shown += text
        if len(self.trial.printed) < KEPT:
            self.trial.printed += text
        return len(text)

    def __getattr__(self, name: str) -> Any:
        return getattr(self.stream, name)


def is_hers(frame: FrameType | None) -> bool:
    """Whether the student's code is running, at or under a frame."""
    while frame and frame.f_code.co_filename != FILENAME:
        frame = frame.f_back
    return frame is not None


class ExampleRunner:
    """One pass through a task's examples. Each is run once, after those above it in its docstring.

    They run among the teacher's imports and helpers. With `is_solution`, the functions are the
    teacher's too.
    """

    def __init__(
        self, run: Run, task: Task, *, with_hidden: bool = False, is_solution: bool = False
    ) -> None:
        self.run, self.task, self.with_hidden = run, task, with_hidden
        provide_stand_ins(run, [parse(task.text), *task.trees])
        if is_solution:
            self.names = teachers_names(run, task.text)
        else:
            self.names = teachers_names(run, task.handed_out, {*task.own, *task.undefined})
            for name in task.definitions.keys() & self.names.keys():
                run.names.setdefault(name, self.names[name])  # She may hand in only her part.
        self.trials: dict[int, ExampleTrial] = {}  # By the line of the example.
        self.variables: dict[int, Names] = {}  # By the line of a docstring's first example.
        self.endless: set[str] = set()

    def trial(self, example: Example, allowance: Limits, before: Limits) -> ExampleTrial:
        """`before` is for each earlier example that has not been run yet."""
        session = self.task.session_of(example)
        for each in session[: session.index(example) + 1]:
            if each.line not in self.trials and (self.with_hidden or not each.is_hidden):
                limits = allowance if each is example else before
                self.trials[each.line] = self.attempt(each, self.variables_of(session), limits)
        return self.trials[example.line]

    def broken_before(self, example: Example) -> set[str]:
        """The functions that have stopped an earlier example, which may then have set nothing."""
        earlier = (each for each in self.task.session_of(example) if each.line < example.line)
        tried = ((each, self.trials[each.line]) for each in earlier if each.line in self.trials)
        return {name for each, trial in tried if trial.trace.failure for name in each.uses}

    def variables_of(self, session: Session) -> Names:
        if session[0].line not in self.variables:
            self.run.meter.serve(self.variables.setdefault(session[0].line, dict(self.names)))
        return self.variables[session[0].line]

    def attempt(self, example: Example, names: Names, allowance: Limits) -> ExampleTrial:
        trial = ExampleTrial(None, Interventions(self.run.program))
        if example.uses and example.uses <= self.endless:
            allowance = budgets.for_stuck(allowance)
        trial.trace = self.run.call(partial(self.execute, example, names, trial), allowance)
        trial.interventions.note_pretences(trial.trace)
        failure = trial.trace.failure
        if failure and failure.cause in ("loop", "time", "output") and len(example.uses) == 1:
            self.endless |= example.uses
        return trial

    def execute(self, example: Example, names: Names, trial: ExampleTrial) -> None:
        def display(value: object) -> None:
            if value is not None:
                trial.displayed.append(value)
                names["_"] = value
                print(repr(value))

        with replaced(vars(sys), {"stdout": Tee(sys.stdout, trial), "displayhook": display}):
            try:
                for statement in parse(example.written.source).body:
                    exec(counted(statement, "single", self.run.program.flags), names)
            except Exception as error:
                trial.error = traceback.format_exception_only(error)[-1]
                raise


def is_met(example: doctest.Example, trial: ExampleTrial, *, by_result: bool) -> bool:
    """`by_result` if the function is there to give a value. Printing that value won't do."""
    flags = sum(flag for flag, is_set in example.options.items() if is_set)

    def matches(wanted: str, given: str) -> bool:
        checker, strict = doctest.OutputChecker(), doctest.DONT_ACCEPT_TRUE_FOR_1
        return checker.check_output(trimmed(wanted), trimmed(given), flags | strict)

    if failure := trial.trace.failure:
        wanted, errors = example.exc_msg, [trial.error, failure.text()]
        if wanted is None or not failure.kind:
            return False
        if flags & doctest.IGNORE_EXCEPTION_DETAIL:
            return wanted.partition(":")[0].strip().rpartition(".")[2] == failure.kind
        return any(matches(wanted, error) for error in errors)
    if by_result or trial.printed == trial.shown:
        if matches(example.want, trial.shown) or has_value(trial, example.want):
            return True
        if not trial.shown:  # It may have printed the result in place of giving it.
            return False
    return matches(example.want, trial.printed)


def trimmed(text: str) -> str:
    """Without spaces at the ends of its lines, and with an end to its last."""
    return "".join(f"{line.rstrip()}\n" for line in text.splitlines())


def has_value(trial: ExampleTrial, wanted: str) -> bool:
    """Whether all that an example showed is the value that a literal stands for."""
    try:
        literal = ast.literal_eval(wanted.strip())
    except (SyntaxError, ValueError, TypeError, RecursionError, MemoryError):
        return False
    is_one_value = len(trial.displayed) == 1 and trial.shown.count("\n") == 1
    return is_one_value and is_same(trial.displayed[0], literal)
