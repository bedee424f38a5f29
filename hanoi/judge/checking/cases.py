"""One function against one exercise: its cases from the smallest, and then its requirements.

Every case is tried in the plain run, which decides. The one that is shown is tried again in the
recorded run, for its steps and its blame.
"""

from collections.abc import Iterator
from copy import deepcopy
from dataclasses import dataclass, replace

from ...exercises.contract import Allowed, Beginning, Case, Drawing, Exercise, Journey, Positions
from ...trace.functions import Function
from ...trace.record import Call, Limits
from ...trace.run import Run
from ...trace.stand_ins import picture_of
from ...trace.values import brief
from .. import limits
from ..moves import hints
from ..moves.blame import find_mistake, first_idle, only_returns_results
from ..moves.findings import moves_finding
from ..moves.play import NamedMove, outcome
from ..report.facts import Blame, Comparison, Exhibit, Fact, fact
from ..report.findings import Assessment, Finding
from ..running import budgets
from ..running.failures import failure_finding
from ..running.first_run import FirstRun
from ..running.interventions import Interventions
from ..running.recording import recording_of
from ..running.sizes import size_of
from ..running.trial import Trial, as_move
from .compare import difference, is_cramped, wanted_text
from .requirements import has_recursed, library_use

Passed = list[tuple[Case, Trial]]


def try_case(run: Run, name: str, case: Case, allowance: Limits) -> Trial:
    match case.wanted:
        case Beginning(moves):
            most = len(moves)
        case Positions(positions):
            most = len(positions) + 1
        case _:
            most = limits.MOVES + 1

    def call() -> object:
        value = run.everything()[name](*deepcopy(case.arguments))
        return picture_of(value) or value if isinstance(case.wanted, Drawing) else value

    trial = Trial(case.discs, Interventions(run.program))
    trial.make(run, call, allowance, most)
    return trial


@dataclass(frozen=True)
class Checker:
    first: FirstRun
    exercise: Exercise
    name: str
    is_strict: bool
    """If not, failing with no discs or missing a requirement only earns a remark."""

    @property
    def definition(self) -> Function | None:
        functions = reversed(self.first.program.functions)
        return next((f for f in functions if f.short_name == self.name and not f.scopes), None)

    def assess(self, allowed: Allowed, show: int) -> Assessment:
        """If the function is right, its first case with `show` discs is replayed."""
        passed: Passed = []
        remarks: list[Fact] = []
        sizes: dict[int, int] = {}  # The moves made with each number of discs.
        allowance = self.first.allowance(budgets.PLAIN, self.definition)
        for case in self.exercise.cases(allowed):
            if case.discs == 0 and remarks:
                continue
            trial = try_case(self.first.run, self.name, case, allowance)
            failure = self.failure(case, trial, passed)
            if case.discs == 0 and not self.is_strict:
                remarks += [fact("zero_discs", name=self.name)] if failure else []
                continue
            sizes.setdefault(case.discs, len(trial.items))
            if failure:
                return self.assessment(self.explained(failure, case, trial, passed), sizes)
            passed.append((case, trial))
        success, unmet = self.success(passed, show), next(self.unmet(passed), None)
        if unmet and unmet.comparison:  # One of its large cases is wrong.
            return self.assessment(unmet, sizes)
        if unmet and self.is_strict:
            return replace(self.assessment(success, sizes), unmet=unmet)
        remarks += [fact("unmet", name=self.name)] if unmet else []
        if is_one_list(passed[-1][1]):
            remarks.append(fact("one_list", name=self.name))
        if any(is_cramped(*each) for each in passed if each[0].discs == max(sizes)):
            remarks.append(fact("cramped"))
        counts = tuple(each for each in sizes.items() if each[0] and success.replay)
        return replace(self.assessment(success, sizes), counts=counts, remarks=tuple(remarks))

    def assessment(self, finding: Finding, sizes: dict[int, int]) -> Assessment:
        was_called = self.first.failure is not None and self.definition in self.first.called
        return Assessment(finding, self.name, self.exercise.id, was_called, sizes=tuple(sizes))

    def recorded(self, case: Case, plain: Trial) -> Trial:
        """A case once more, with its steps. If that goes another way, the plain trial stands."""
        ran_away = plain.trace.ran_away()
        allowance = budgets.for_stuck(budgets.DETAILED) if ran_away else budgets.DETAILED
        again = try_case(self.first.repeat[0], self.name, case, allowance)
        self.first.note_recursion(again.trace)
        if ran_away and again.trace.ran_away():
            again.trace.failure = plain.trace.failure  # The limit to tell of is the one it met.
            return again
        agrees = again.trace.failure == plain.trace.failure and again.text() == plain.text()
        return again if agrees else plain

    def success(self, passed: Passed, show: int) -> Finding:
        sized = [each for each in passed if each[0].discs]
        nearest = min((case.discs for case, _ in sized), key=lambda discs: abs(discs - show))
        alike = [each for each in sized if each[0].discs == nearest]
        case, trial = max(alike, key=lambda each: each[1].trace.counted)  # The most to look at.
        trial = self.recorded(case, trial)
        finding = Finding(fact("right"), recording=recording_of(trial.trace))
        if isinstance(case.wanted, Journey):
            played = self.played(case.wanted, trial)
            finding = finding if played.discs else played
        return replace(finding, fact=fact("right", name=self.name, cases=len(passed)))

    def explained(self, failure: Finding, case: Case, plain: Trial, passed: Passed) -> Finding:
        """The finding on a plain trial, with what its recording adds and any doubt about it."""
        finding = self.failure(case, self.recorded(case, plain), passed) or failure
        if any(plain.value is earlier.value and plain.items for _, earlier in passed[-1:]):
            finding = replace(finding, hint=fact("keeps_state"), blame=None)
        if finding.fact.name == "other_shapes" and (used := self.library_work(case)):
            finding = Finding(used)  # Our own pictures are made another way.
        doubt = self.first.doubt_about_call(finding, plain.trace.failure, plain.interventions)
        return replace(finding, discs=case.discs, doubt=doubt)

    def failure(self, case: Case, trial: Trial, passed: Passed) -> Finding | None:
        """The finding on a case, unless the function gets it right."""
        trace, found = trial.trace, difference(self.exercise, case, trial)
        if isinstance(case.wanted, Journey) and case.discs and (trace.failure or not found):
            if not trace.failure and list(map(as_move, trial.copies)) == list(case.wanted.example):
                return None
            finding = self.played(case.wanted, trial)
            if not finding.discs:
                return None
        elif trace.failure:
            finding = failure_finding(self.first.program, trace.failure, trace)
        elif found:
            unwritten = hints.for_unwritten(trace, self.exercise.is_recursive)
            hint = unwritten or found.hint if found.hint in (None, "gaps") else found.hint
            finding = Finding(
                found.fact,
                hint=fact(hint) if hint else None,
                blame=self.blame(case, trial, passed),
                recording=recording_of(trace),
            )
        elif isinstance(case.wanted, Journey) and trial.items:
            finding = Finding(fact("no_discs"), recording=recording_of(trace))
        else:
            return None
        if case.discs == 0 and not finding.blame and (trace.failure or not found):
            finding = replace(finding, hint=fact("zero_discs"))
        given = found.given if found else Exhibit(trial.text())
        given = Exhibit(trace.failure.kind or "…") if trace.failure else given
        wanted = found.wanted if found else Exhibit(wanted_text(case))
        return replace(finding, comparison=Comparison(self.call_text(case), given, wanted))

    def call_text(self, case: Case) -> str:
        return f"{self.name}({', '.join(map(str, case.arguments))})"

    def played(self, journey: Journey, trial: Trial) -> Finding:
        """The finding on a trial's moves. It names their number of discs only if they are wrong."""
        trace = trial.trace
        origins = {id(value): step for value, step in reversed(trace.made)}
        moves = [
            NamedMove(str(move[0]), str(move[1]), origins.get(id(item), len(trace.steps) - 1))
            for item, copy in zip(trial.items, trial.copies, strict=True)
            if (move := as_move(copy))
        ]
        result, mistake = outcome(trial, moves, journey), None
        if self.exercise.is_recursive and self.definition:  # Only then is the plan known.
            pegs = self.definition.parameters[1:3]
            mistake = find_mistake(result, brief, is_result=not trial.is_stream, pegs=pegs)
        return moves_finding(self.first.program, result, mistake)

    def blame(self, case: Case, trial: Trial, passed: Passed) -> Blame | None:
        """If its inner calls are all cases that it got right, the mistake is in this call."""
        trace, definition = trial.trace, self.definition
        top = trace.calls[0] if trace.calls else Call()
        if not definition or not definition.own_calls or top.function is not definition:
            return None
        if idle := first_idle(trace, top):
            return Blame(idle.node.lineno, idle.step, (fact("idle", call=self.call_text(case)),))
        right = [each.arguments for each, _ in passed]
        if any(tuple(inner.arguments.values()) not in right for inner in top.inner()):
            return None
        is_usual = all(size_of(inner) in (None, case.discs - 1) for inner in top.inner())
        if not (is_usual and only_returns_results(trace, top)):
            return None
        steps = [(index, step) for index, step in trace.own_steps(top) if step.event == "return"]
        if definition.is_generator or not steps or top.result is not trial.value:
            return None
        name = "own_result" if top.inner() else "base_result"
        return Blame(steps[0][1].line, steps[0][0], (fact(name, call=self.call_text(case)),))

    def library_work(self, case: Case) -> Fact | None:
        run = self.first.run
        used = library_use(lambda: try_case(run, self.name, case, budgets.QUICK), self.exercise)
        return fact("library", name=self.name, used=used) if used else None

    def unmet(self, passed: Passed) -> Iterator[Finding]:
        """The requirements that a function with right results does not meet."""
        exercise, (case, trial) = self.exercise, passed[-1]
        if used := self.library_work(case):
            yield Finding(used)
        if exercise.is_recursive and not self.is_recursive(passed):
            yield Finding(fact("not_recursive", name=self.name), hint=fact("no_recursion"))
        if exercise.gives == "stream" and not trial.is_stream:
            yield Finding(fact("not_generator", name=self.name), hint=fact("no_yield"))
        for large in exercise.quick_cases:
            trial = try_case(self.first.run, self.name, large, budgets.QUICK)
            if trial.trace.ran_away():
                too_slow = "not_lazy" if exercise.gives == "stream" else "not_direct"
                yield Finding(fact(too_slow, name=self.name))
            elif failure := self.failure(large, trial, []):
                yield failure

    def is_recursive(self, passed: Passed) -> bool:
        if any(trial.trace.has_unseen_recursion for _, trial in passed):
            return True
        if self.definition and not has_recursed(self.first, self.definition):
            self.recorded(*passed[-1])  # It may only recurse for larger towers.
        return self.definition is not None and has_recursed(self.first, self.definition)


def is_one_list(trial: Trial) -> bool:
    """Whether it yields the same list again and again, changed."""
    return trial.is_stream and list(map(brief, trial.items[:1])) != list(
        map(brief, trial.copies[:1])
    )
