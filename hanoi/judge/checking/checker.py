"""One function against its cases, whether they are an exercise's or the examples of a task.

Every case is tried in the plain run, which decides. The one that is shown is tried again in the
recorded run, for its steps and for the line of the mistake.
"""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace
from functools import cached_property
from inspect import unwrap
from types import BuiltinFunctionType, FunctionType
from typing import Generic, TypeVar

from ...trace.functions import Function
from ...trace.program import FILENAME
from ...trace.record import Limits
from ...trace.run import Run
from ..mistakes import FailedCase, copied_arguments, with_mistake
from ..report.findings import Assessment, Finding
from ..running import budgets
from ..running.first_run import FirstRun
from ..running.output import shown_text
from ..running.trial import Trial
from .requirements import has_recursed

C = TypeVar("C")
T = TypeVar("T", bound=Trial)


@dataclass
class Checker(ABC, Generic[C, T]):
    first: FirstRun
    name: str

    @abstractmethod
    def attempt(self, run: Run, case: C, allowance: Limits) -> T:
        """Try a case afresh."""

    @abstractmethod
    def failure(self, case: C, trial: T) -> Finding | None:
        """The finding on a case, unless the function gets it right."""

    @abstractmethod
    def solution(self, run: Run) -> Callable[..., object] | None:
        """A function that is known to be right, if there is one."""

    @abstractmethod
    def wants_value(self, case: C) -> bool:
        """Whether the function is to give something, and not to print it."""

    @property
    def typical(self) -> list[object]:
        """The arguments of a case that is at no edge, if one is known."""
        return []

    @cached_property
    def definition(self) -> Function | None:
        """None if the function is not written in her program, as when she has imported it."""
        value = self.first.run.everything().get(self.name)
        value = unwrap(value) if callable(value) else value
        code = value.__code__ if isinstance(value, FunctionType) else None
        if isinstance(value, BuiltinFunctionType) or (code and code.co_filename != FILENAME):
            return None
        names = [self.name, code.co_name] if code else [self.name]  # It may be another's alias.
        tops = {each.short_name: each for each in self.first.program.functions if not each.scopes}
        return next((tops[name] for name in names if name in tops), None)

    def assessment(self, finding: Finding, exercise: str) -> Assessment:
        was_called = self.first.failure is not None and self.definition in self.first.called
        return Assessment(finding, self.name, exercise, was_called)

    def recorded(self, case: C, plain: T) -> T:
        """A case once more, with its steps. If that goes another way, the plain trial stands."""
        ran_away = plain.trace.ran_away()
        allowance = budgets.for_stuck(budgets.DETAILED) if ran_away else budgets.DETAILED
        again = self.attempt(self.first.repeat[0], case, allowance)
        self.first.note_recursion(again.trace)
        again.trace.called, again.trace.is_cut_short = plain.trace.called, plain.trace.is_cut_short
        if ran_away and again.trace.ran_away():
            again.trace.failure = plain.trace.failure  # The limit to tell of is the one it met.
            return again
        is_too_long = again.trace.ran_away() and again.trace.counted < plain.trace.counted
        if is_too_long:  # Its opening can still be stepped through.
            again.trace.failure, again.trace.is_partial = plain.trace.failure, True
            return replace(plain, trace=again.trace)
        agrees = again.trace.failure == plain.trace.failure and again.text() == plain.text()
        return again if agrees else plain

    def explained(self, failure: Finding, case: C, plain: T) -> Finding:
        """The finding on a plain trial, with the mistake behind it and any doubt about it."""
        first = self.first
        with copied_arguments(first.repeat[0]) as arguments:
            trial = self.recorded(case, plain)
        finding = self.failure(case, trial) or failure

        def passes() -> bool:
            return not self.failure(case, self.attempt(first.run, case, budgets.QUICK))

        evidence = trial.trace, arguments, passes, self.solution
        failed = FailedCase(first, self.definition, *evidence, self.wants_value(case), self.typical)
        finding = with_mistake(finding, failed)
        doubt = first.doubt_about_call(finding, plain.trace.failure, plain.interventions)
        return replace(finding, doubt=doubt, printed=shown_text(plain.trace))

    def is_recursive(self, passed: Iterable[tuple[C, T]]) -> bool:
        """Whether it has been seen to call itself, as it may only do in its largest case."""
        case, trial = max(passed, key=lambda each: each[1].trace.counted)
        if trial.trace.has_unseen_recursion:
            return True
        if self.definition and not has_recursed(self.first, self.definition):
            self.recorded(case, trial)
        return self.definition is not None and has_recursed(self.first, self.definition)
