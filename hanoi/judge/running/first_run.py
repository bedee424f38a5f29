"""The program, run as it is written. Whatever else is found, this run is a fact."""

import ast
from collections.abc import Mapping
from functools import cached_property, partial
from typing import TypeVar, get_args

from ...trace.functions import Function
from ...trace.program import Program, Statement, assigned
from ...trace.record import Failure, Limits, Trace
from ...trace.recorded import RecordedRun
from ...trace.run import EXIT, Run
from .. import limits
from ..report.findings import Doubt, Finding
from . import budgets
from .answers import AnswerSettings, Typist
from .cutting import calls_in, doubles, is_hopeless, is_own, is_tall_tower, is_too_much_work
from .interventions import Interventions, Kind
from .loops import ENDLESS

R = TypeVar("R", bound=Run)


def new_run(kind: type[R], typist: Typist) -> R:
    run = kind(typist.program, typist, typist.command_line())
    run.is_hopeless = partial(is_hopeless, typist.program)
    return run


def run_as_written(
    program: Program, student_answers: Mapping[str, str], *, has_towers: bool
) -> "FirstRun":
    first = FirstRun(program, AnswerSettings(student_answers), has_towers)
    first.start()
    return first


class FirstRun:
    """`plain` says what happened. `recorded` repeats it, as far as it is small, for its steps."""

    def __init__(self, program: Program, settings: AnswerSettings, has_towers: bool) -> None:
        self.program, self.settings, self.has_towers = program, settings, has_towers
        self.typist = Typist(program, settings)
        self.interventions = self.typist.interventions
        self.run = new_run(Run, self.typist)
        self.has_cut_a_tower = False
        self.ran_out: set[Statement] = set()
        self.failed: Statement | None = None
        self.recursive: set[Function] = set()
        """The functions that have been seen to call themselves, in any recorded run."""

    def start(self) -> None:
        self.plain = self.run.top_level(budgets.PLAIN, self.may_go_on)
        self.interventions.note_pretences(self.plain)
        if self.failure:  # Like a notebook's later cells, the rest still define their functions.
            self.run.keyboard = Typist(self.program, self.settings)
            allowance = budgets.QUICK if self.plain.ran_away() else budgets.PLAIN
            self.run.top_level(allowance, lambda _, failure: failure is not EXIT)

    def may_go_on(self, statement: Statement, failure: Failure) -> bool:
        """Whether a statement is only cut short, or needs the result of one that was."""
        lost = self.interventions.lost
        if failure.cause in (*ENDLESS, "memory"):
            self.ran_out.add(statement)
            is_cut = is_too_much_work(self.program, failure)
            if not is_cut and self.has_towers:
                is_cut = is_tall_tower(self.program, failure, self.run.names)
                self.has_cut_a_tower |= is_cut
            if is_cut:
                self.interventions.note("cut", statement.node.lineno)
                lost.update(self.program.variables if failure.cause == "memory" else ())
        else:
            is_cut = failure.kind == "NameError" and failure.name in lost
        if is_cut:
            lost.update(assigned(statement.node))
            forget_targets(self.run, statement)
        else:
            self.failed = statement
        return is_cut

    @property
    def failure(self) -> Failure | None:
        return self.plain.failure

    @cached_property
    def too_long(self) -> dict[Statement, Limits | None]:
        """The statements that no recorded run can repeat. Only the opening of each is run."""
        found: dict[Statement, Limits | None] = {}
        for statement, (counted, seconds) in self.run.costs.items():
            if counted > limits.RECORDED_COUNT or statement in self.ran_out:
                found[statement] = budgets.OPENING
            elif seconds > limits.SLOW_SECONDS and self.only_prints(statement):
                found[statement] = None
        return found

    def only_prints(self, statement: Statement) -> bool:
        match statement.node:
            case ast.Expr(ast.Call(ast.Name("print"))):
                return not any(is_own(self.program, call) for call in calls_in(statement.node))
        return False

    def is_excused(self, run: Run, statement: Statement, failure: Failure) -> bool:
        """Whether another run may go on past a failure that comes of repeating the first."""
        if failure is EXIT or statement is self.failed:
            return False
        is_cut = statement in self.too_long and failure.cause != "exception"
        follows_cut = bool(run.trace.cuts) and failure.kind == "NameError"
        if is_cut or follows_cut:
            forget_targets(run, statement)
        return is_cut or follows_cut or failure.kind == "FileExistsError"

    def repeated(self, allowance: Limits) -> tuple[RecordedRun, Trace]:
        run = new_run(RecordedRun, Typist(self.program, self.settings))
        trace = run.top_level(allowance, partial(self.is_excused, run), self.too_long)
        if trace.failure:
            run.top_level(budgets.OPENING, lambda _, failure: failure is not EXIT)
        self.note_recursion(trace)
        trace.called, trace.is_cut_short = self.plain.called, self.plain.is_cut_short
        return run, trace

    @cached_property
    def will_be_shown(self) -> bool:
        """Describing steps is slow, and where there is a solver it is usually a trial's we show."""
        return self.failure is not None or not any(map(doubles, self.program.functions))

    @property
    def budget_to_show(self) -> Limits:
        """Of a vast tree, a large corner says no more than a small one, and is slow to draw."""
        is_vast = self.plain.called > limits.RECORDED_COUNT and not self.failure
        return budgets.CORNER if is_vast else budgets.SHOWN

    @cached_property
    def repeat(self) -> tuple[RecordedRun, Trace]:
        return self.repeated(self.budget_to_show if self.will_be_shown else budgets.REPEAT)

    @property
    def recorded(self) -> Trace:
        return self.repeat[1]

    @cached_property
    def described(self) -> Trace:
        """The recorded run, with its variables."""
        return self.recorded if self.will_be_shown else self.repeated(self.budget_to_show)[1]

    def note_recursion(self, trace: Trace) -> None:
        for call in trace.calls:
            if call.function and call.function not in self.recursive and call.is_recursive():
                self.recursive.add(call.function)

    @cached_property
    def called(self) -> set[Function]:
        """The functions that it was seen to call."""
        locations = set(self.failure.locations if self.failure else ())
        running = (
            self.program.function_at(at.line) for at in locations if at.function != "<module>"
        )
        return set(filter(None, [*running, *(call.function for call in self.recorded.calls)]))

    def doubt_about_call(
        self, finding: Finding, failure: Failure | None, ours: Interventions
    ) -> Doubt | None:
        """For a later call in this run, to which we did `ours`. It may need what was cut short."""
        earlier = self.interventions.doubt(finding, failure, cleared=get_args(Kind))
        return ours.doubt(finding, failure) or earlier

    @property
    def is_stuck(self) -> bool:
        return self.failure is not None and self.failure.cause in ENDLESS

    def allowance(self, usual: Limits, function: Function | None = None) -> Limits:
        """For another run of the program, or for a call of one of its functions."""
        if not (self.failure and self.is_stuck):
            return usual
        stuck: list[Function | None] = [None]
        for location in self.failure.locations:
            stuck.append(self.program.function_at(location.line))
            if location.line in self.failure.circled:
                break  # The calls above this one come and go.
        return budgets.for_stuck(usual) if function in stuck else usual


def forget_targets(run: Run, statement: Statement) -> None:
    """An older value must not pass for the one that an assignment was still working out."""
    if isinstance(statement.node, ast.Assign | ast.AugAssign | ast.AnnAssign):
        for name in assigned(statement.node):
            run.names.pop(name, None)
