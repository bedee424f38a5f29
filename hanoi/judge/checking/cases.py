"""One function against an exercise's cases, from the smallest, and then its requirements."""

from collections.abc import Callable, Iterator
from copy import deepcopy
from dataclasses import dataclass, replace

from ...exercises.allowed import NEIGHBOURS
from ...exercises.contract import Allowed, Beginning, Case, Drawing, Exercise, Journey, Positions
from ...exercises.sheets import task_text
from ...text import DEFAULT
from ...trace.record import Limits
from ...trace.run import Run
from ...trace.stand_ins import picture_of
from ...trace.values import brief
from .. import limits
from ..moves import hints
from ..moves.blame import find_mistake
from ..moves.findings import moves_finding
from ..moves.play import NamedMove, outcome
from ..report.facts import Comparison, Exhibit, Fact, fact
from ..report.findings import Assessment, Finding
from ..running import budgets
from ..running.failures import failure_finding
from ..running.interventions import Interventions
from ..running.recording import recording_of
from ..running.trial import Trial, as_move
from .checker import Checker
from .compare import difference, is_cramped, wanted_text
from .requirements import library_use
from .teacher import teachers_names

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


@dataclass
class ExerciseChecker(Checker[Case, Trial]):
    exercise: Exercise
    is_strict: bool
    """If not, failing with no discs or missing a requirement only earns a remark."""

    def assess(self, allowed: Allowed, show: int) -> Assessment:
        """If the function is right, its first case with `show` discs is replayed."""
        passed: Passed = []
        remarks: list[Fact] = []
        sizes: dict[int, int] = {}  # The moves made with each number of discs.
        allowance = self.first.allowance(budgets.PLAIN, self.definition)
        for case in self.exercise.cases(allowed):
            if case.discs == 0 and remarks:
                continue
            trial = self.attempt(self.first.run, case, allowance)
            failure = self.failure(case, trial)
            if case.discs == 0 and not self.is_strict:
                remarks += [fact("zero_discs", name=self.name)] if failure else []
                continue
            sizes.setdefault(case.discs, len(trial.items))
            if failure:
                return self.sized(self.at_fault(failure, case, trial, passed), sizes)
            passed.append((case, trial))
        success, unmet = self.success(passed, show), next(self.unmet(passed), None)
        if unmet and unmet.comparison:  # One of its large cases is wrong.
            return self.sized(unmet, sizes)
        if unmet and self.is_strict:
            return replace(self.sized(success, sizes), unmet=unmet)
        remarks += [fact("unmet", name=self.name)] if unmet else []
        if is_one_list(passed[-1][1]):
            remarks.append(fact("one_list", name=self.name))
        if any(is_cramped(*each) for each in passed if each[0].discs == max(sizes)):
            remarks.append(fact("cramped"))
        counts = tuple(each for each in sizes.items() if each[0] and success.replay)
        return replace(self.sized(success, sizes), counts=counts, remarks=tuple(remarks))

    def sized(self, finding: Finding, sizes: dict[int, int]) -> Assessment:
        return replace(self.assessment(finding, self.exercise.id), sizes=tuple(sizes))

    def attempt(self, run: Run, case: Case, allowance: Limits) -> Trial:
        return try_case(run, self.name, case, allowance)

    def solution(self, run: Run) -> Callable[..., object] | None:
        """Only for a single value, since moves and pictures can be right in many ways."""
        first = next(self.exercise.cases(NEIGHBOURS))
        if self.exercise.gives != "value" or isinstance(first.wanted, Drawing):
            return None
        names = teachers_names(run, task_text(self.exercise.id, DEFAULT))
        return next((names[name] for name in reversed(self.exercise.names) if name in names), None)

    def wants_value(self, case: Case) -> bool:
        return True

    @property
    def typical(self) -> list[object]:
        cases = list(self.exercise.cases(NEIGHBOURS))
        return list(cases[len(cases) // 2].arguments) if cases else []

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

    def at_fault(self, failure: Finding, case: Case, plain: Trial, passed: Passed) -> Finding:
        finding = self.explained(failure, case, plain)
        is_kept = any(plain.value is earlier.value and plain.items for _, earlier in passed[-1:])
        if is_kept and finding.hint != fact("old_default"):
            finding = replace(finding, hint=fact("keeps_state"), blame=None)
        is_vague = not finding.blame or finding.hint == fact("base_case_missed")
        if case.discs == 0 and plain.trace.failure and is_vague:
            finding = replace(finding, hint=fact("zero_discs"))
        if finding.fact.name == "other_shapes" and (used := self.library_work(case)):
            finding = Finding(used)  # Our own pictures are made another way.
        return replace(finding, discs=case.discs)

    def failure(self, case: Case, trial: Trial) -> Finding | None:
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
                recording=recording_of(trace),
            )
        elif isinstance(case.wanted, Journey) and trial.items:
            steps = recording_of(trace)
            finding = Finding(fact("no_discs"), hint=fact("zero_discs"), recording=steps)
        else:
            return None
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
            elif failure := self.failure(large, trial):
                yield failure


def is_one_list(trial: Trial) -> bool:
    """Whether it yields a list that it changes afterwards."""
    return trial.is_stream and list(map(brief, trial.items)) != list(map(brief, trial.copies))
