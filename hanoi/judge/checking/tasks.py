"""Check each function of a task against its examples."""

import ast
from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import cached_property

from ...exercises.source import parse
from ...exercises.task import Example, Task
from ...trace.record import Limits
from ...trace.run import Run
from ..report.facts import Comparison, Exhibit, Fact, fact
from ..report.findings import Assessment, Finding
from ..running import budgets
from ..running.failures import failure_finding
from ..running.first_run import FirstRun, run_as_written
from ..running.recording import recording_of
from .checker import Checker
from .examples import ADDRESS, ExampleRunner, ExampleTrial, is_met
from .teacher import teachers_names

LONGEST_TEXT = 1_000
WHOLE_COUNT = 300
"""An example with more calls and passes than this may be too long to step through to its end."""
LACKS = ("NameError", "ImportError", "ModuleNotFoundError", "FileNotFoundError")
"""Raised outside her code, these mean that the example needs something which is not there."""
OUR_LIMITS = ("stack", "unavailable")

Passed = list[tuple[Example, ExampleTrial]]


def check_task(first: FirstRun, task: Task, exercise: str = "task") -> list[Assessment]:
    """One for each function, whatever has become of the others."""
    runners = ExampleRunners(first, task)
    return [TaskChecker(first, name, runners).assess(exercise) for name in task.functions]


@dataclass
class ExampleRunners:
    """The passes through a task's examples that all its functions share."""

    first: FirstRun
    task: Task

    @cached_property
    def visible(self) -> ExampleRunner:
        """As in the student's page. Nothing of a hidden example can get into what it shows."""
        return ExampleRunner(self.first.run, self.task)

    @cached_property
    def hidden(self) -> ExampleRunner:
        """In a new run, as a function may remember its calls, unless the program is slow."""
        first = self.first
        if not first.too_long:
            first = run_as_written(first.program, first.settings.student_answers, has_towers=False)
        return ExampleRunner(first.run, self.task, with_hidden=True)

    @cached_property
    def solved(self) -> ExampleRunner:
        return ExampleRunner(self.first.run, self.task, with_hidden=True, is_solution=True)


@dataclass
class TaskChecker(Checker[Example, ExampleTrial]):
    runners: ExampleRunners

    @property
    def task(self) -> Task:
        return self.runners.task

    def assess(self, exercise: str) -> Assessment:
        if self.name not in self.first.run.everything():
            return self.assessment(Finding(fact("missing", names=self.name)), exercise)
        passed: Passed = []
        faults: list[Finding] = []
        allowance = self.first.allowance(budgets.PLAIN, self.definition)
        for example in sorted(self.task.examples_for(self.name), key=lambda each: each.is_hidden):
            runner = self.runners.hidden if example.is_hidden else self.runners.visible
            trial = runner.trial(example, allowance, budgets.PLAIN)
            if not (failure := self.failure(example, trial)):
                passed.append((example, trial))
            elif excuse := self.excuse(example, trial, runner):
                faults.append(excuse)
            elif example.is_hidden:
                return self.assessment(hidden_failure(failure, example, trial), exercise)
            else:
                return self.assessment(self.explained(failure, example, trial), exercise)
        if faults:
            return self.assessment(faults[0], exercise)
        return self.with_requirements(self.assessment(self.success(passed), exercise), passed)

    def attempt(self, run: Run, case: Example, allowance: Limits) -> ExampleTrial:
        before = budgets.QUICK if run is self.first.run else budgets.PRELUDE
        return ExampleRunner(run, self.task, with_hidden=case.is_hidden).trial(
            case, allowance, before
        )

    def solution(self, run: Run) -> Callable[..., object] | None:
        is_solved = self.name in self.task.solved
        return teachers_names(run, self.task.text).get(self.name) if is_solved else None

    def wants_value(self, case: Example) -> bool:
        """If the task does not say, an example that does more than call the function does."""
        return self.task.gives_value(self.name) or not is_bare_call(case, self.name)

    def is_by_result(self, example: Example) -> bool:
        """A hand-out does not show that its function yields, but her own answer does."""
        functions = self.first.program.functions
        generators = {each.short_name for each in functions if each.is_generator}
        return all(self.task.gives_value(name) or name in generators for name in example.uses)

    def failure(self, case: Example, trial: ExampleTrial) -> Finding | None:
        by_result, trace = self.is_by_result(case), trial.trace
        if not trace.pretences and is_met(case.written, trial, by_result=by_result):
            return None
        if trace.failure:
            finding = failure_finding(self.first.program, trace.failure, trace)
            given = trace.failure.text() or "…"
        else:
            finding = Finding(fact("wrong_value"), recording=recording_of(trace))
            given = trial.shown if by_result else trial.printed
        return replace(finding, comparison=compared(case, given))

    def excuse(
        self, example: Example, trial: ExampleTrial, runner: ExampleRunner
    ) -> Finding | None:
        """The finding on an example that fails through no fault of this function."""
        failure, task = trial.trace.failure, self.task
        if absent := sorted(example.uses - self.first.run.everything().keys()):
            return Finding(fact("needs_other", name=self.name, other=absent[0]))
        is_lacking = failure is not None and failure.kind in LACKS and not failure.locations
        if is_lacking and (others := runner.broken_before(example) - {self.name}):
            return Finding(fact("needs_other", name=self.name, other=min(others)))
        if trial.trace.pretences:
            return None
        if is_lacking or not example.uses:
            return faulty("task.example_fails", example, trial)
        if example.uses <= task.solved:
            own = self.runners.solved.trial(example, budgets.PLAIN, budgets.PLAIN)
            if is_met(example.written, own, by_result=False):
                return None
            return faulty(
                "task.too_much" if is_too_much(own) else "task.solution_fails", example, own
            )
        is_getting_on = failure is not None and failure.is_recursing and is_too_much(trial)
        return faulty("task.too_much", example, trial) if is_getting_on else None

    def success(self, passed: Passed) -> Finding:
        """It can step through the longest example that is kept whole."""
        visible = [each for each in passed if not each[0].is_hidden and each[0].uses]
        whole = [each for each in visible if each[1].trace.counted <= WHOLE_COUNT] or visible[:1]
        shown = max(whole, key=lambda each: each[1].trace.counted, default=None)
        recording = recording_of(self.recorded(*shown).trace) if shown else None
        count = sum(bool(example.uses) for example, _ in passed)
        return Finding(fact("examples_pass", name=self.name, count=count), recording=recording)

    def with_requirements(self, assessment: Assessment, passed: Passed) -> Assessment:
        remarks: list[Fact] = []
        if any(self.prints_beside(*each) for each in passed):
            remarks.append(fact("also_prints", name=self.name))
        if self.task.is_function(self.name) and not self.is_recursive(passed):
            if self.name in self.task.recursive:
                unmet = Finding(fact("not_recursive", name=self.name), hint=fact("recurse"))
                return replace(assessment, unmet=unmet)
            remarks.append(fact("not_recursive", name=self.name))
        return replace(assessment, remarks=tuple(remarks))

    def prints_beside(self, example: Example, trial: ExampleTrial) -> bool:
        """Whether it prints something that its example does not show."""
        return self.is_by_result(example) and not is_met(example.written, trial, by_result=False)


def is_bare_call(example: Example, name: str) -> bool:
    match parse(example.written.source).body:
        case [ast.Expr(ast.Call(ast.Name(called)))]:
            return called == name
    return not example.written.want or name not in example.written.source


def is_too_much(trial: ExampleTrial) -> bool:
    """Whether it met a limit that Python does not have."""
    failure = trial.trace.failure
    return failure is not None and failure.cause not in ("exception", "recursion")


def compared(example: Example, given: str) -> Comparison:
    written = example.written
    texts = written.source.strip(), ADDRESS.sub("", given), written.exc_msg or written.want
    call, *sides = (text.rstrip().replace("<BLANKLINE>", "")[:LONGEST_TEXT] for text in texts)
    return Comparison(call, *(Exhibit(side or "None") for side in sides))


def faulty(name: str, example: Example, trial: ExampleTrial) -> Finding:
    """The finding on a faulty example, which is for the teacher. A hidden one stays hidden."""
    failure = trial.trace.failure
    given = (failure.text() or "…") if failure else trial.printed
    comparison = None if example.is_hidden else compared(example, given)
    return Finding(fact(name, task_line=example.line), comparison=comparison)


def hidden_failure(failure: Finding, example: Example, trial: ExampleTrial) -> Finding:
    is_ours = failure.fact.name in OUR_LIMITS or trial.trace.pretences
    return Finding(fact("hidden_unchecked" if is_ours else "hidden", task_line=example.line))
