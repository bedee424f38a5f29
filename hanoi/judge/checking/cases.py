"""One function against one exercise: its cases from the smallest, and then its requirements."""

import sys
from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from types import FrameType

from ...exercises.contract import Allowed, Case, Exercise, Journey
from ...trace.functions import Function
from ...trace.record import Call, Limits, Trace
from ...trace.values import brief
from .. import limits
from ..moves import hints
from ..moves.blame import Attempt, first_idle, only_returns_results
from ..moves.findings import moves_report
from ..moves.play import NamedMove, outcome
from ..report.facts import Blame, Comparison, Exhibit, Fact, Report, fact
from ..running.failures import failure_report
from ..running.first_run import FirstRun
from ..running.recording import recording_of
from ..running.sizes import size_of
from ..running.trial import Result, as_move, call
from .compare import difference, is_cramped, wanted_text

PLAIN = Limits(described=0, origins=0)
QUICK = Limits(steps=5 * limits.GLANCE, described=0, origins=0)
LIBRARY = ("hanoi.lesson", "hanoi.recursion", "hanoi.solver", "hanoi.paths", "hanoi.svg")


@dataclass(frozen=True)
class Checker:
    first_run: FirstRun
    exercise: Exercise
    name: str
    is_strict: bool
    """If not, failing with no discs or missing a requirement only earns a remark."""

    @property
    def function(self) -> Callable[..., object]:
        found: Callable[..., object] = self.first_run.run.everything()[self.name]
        return found

    @property
    def definition(self) -> Function | None:
        functions = reversed(self.first_run.program.functions)
        return next((f for f in functions if f.short_name == self.name and not f.scopes), None)

    def report(self, allowed: Allowed, show: int) -> Report:
        """If the function is right, the report replays its first case with `show` discs."""
        passed: list[tuple[Case, Result]] = []
        remarks: list[Fact] = []
        sizes: dict[int, int] = {}  # The moves made with each number of discs.
        allowance = self.first_run.allowance(PLAIN, self.definition)
        for case in self.exercise.cases(allowed):
            if case.discs == 0 and remarks:
                continue
            result = call(self.first_run.run, self.function, case, allowance)
            failure = self.failure(case, result, passed)
            if case.discs == 0 and not self.is_strict:
                remarks += [fact("zero_discs", name=self.name)] if failure else []
                continue
            sizes.setdefault(case.discs, len(result.items))
            if failure:
                failure = self.failure(case, self.in_detail(case, result), passed) or failure
                if failure.verdict == "ambiguous" and (found := self.library_work(case)):
                    failure = Report("unmet", found)  # Our own pictures are made another way.
                return replace(failure, sizes=tuple(sizes), discs=case.discs)
            passed.append((case, result))
        if unmet := next(self.unmet(passed), None):
            if self.is_strict or unmet.verdict != "unmet":
                return replace(unmet, sizes=tuple(sizes))
            remarks.append(replace(unmet.finding, name="unmet", values={"name": self.name}))
        if is_one_list(passed[-1][1]):
            remarks.append(fact("one_list", name=self.name))
        if any(is_cramped(*each) for each in passed if each[0].discs == max(sizes)):
            remarks.append(fact("cramped"))
        report = self.success(passed, show)
        counts = tuple(each for each in sizes.items() if each[0] and report.replay)
        return replace(report, sizes=tuple(sizes), counts=counts, remarks=tuple(remarks))

    def in_detail(self, case: Case, before: Result) -> Result:
        """A case once more, with every variable written down, which is too slow to do for all."""
        is_endless = before.trace.failure and before.trace.failure.cause == "loop"
        allowance = Limits(steps=limits.GLANCE) if is_endless else Limits()
        return call(self.first_run.run, self.function, case, allowance)

    def success(self, passed: list[tuple[Case, Result]], show: int) -> Report:
        sized = [each for each in passed if each[0].discs]
        nearest = min((case.discs for case, _ in sized), key=lambda discs: abs(discs - show))
        alike = [each for each in sized if each[0].discs == nearest]
        case, result = max(alike, key=lambda each: len(each[1].trace.steps))  # The most to look at.
        result = self.in_detail(case, result)
        report = Report("optimal", fact("right"), recording=recording_of(result.trace))
        if isinstance(case.wanted, Journey):
            shown = moves_report(self.first_run.program, self.attempt(case.wanted, result))
            report = shown if shown.verdict == "optimal" else report
        return replace(report, finding=fact("right", name=self.name, cases=len(passed)))

    def failure(
        self, case: Case, result: Result, passed: list[tuple[Case, Result]]
    ) -> Report | None:
        """The report on a case, unless the function gets it right."""
        trace, program = result.trace, self.first_run.program
        found = difference(self.exercise, case, result)
        if isinstance(case.wanted, Journey) and case.discs and (trace.failure or not found):
            if not trace.failure and list(map(as_move, result.copies)) == list(case.wanted.example):
                return None
            attempt = self.attempt(case.wanted, result)
            if attempt.outcome.verdict == "optimal":
                return None
            report = moves_report(program, attempt)
        elif trace.failure:
            report = failure_report(program, trace)
        elif found:
            unwritten = hints.for_unwritten(trace, self.exercise.is_recursive)
            hint = unwritten or found.hint if found.hint in (None, "gaps") else found.hint
            report = Report(found.verdict, found.finding, hint=fact(hint) if hint else None)
            report = replace(report, recording=recording_of(trace))
            report = replace(report, blame=self.blame(case, result, passed))
        elif isinstance(case.wanted, Journey) and result.items:
            report = Report("illegal", fact("no_discs"), recording=recording_of(trace))
        else:
            return None
        if case.discs == 0 and not report.blame and report.verdict != "wrong_value":
            report = replace(report, hint=fact("zero_discs"))
        if any(result.value is earlier.value and result.items for _, earlier in passed[-1:]):
            report = replace(report, hint=fact("keeps_state"), blame=None)
        given = found.given if found else Exhibit(result.text())
        given = Exhibit(trace.failure.kind or "…") if trace.failure else given
        wanted = found.wanted if found else Exhibit(wanted_text(case))
        return replace(report, comparison=Comparison(self.call_text(case), given, wanted))

    def call_text(self, case: Case) -> str:
        return f"{self.name}({', '.join(map(str, case.arguments))})"

    def attempt(self, journey: Journey, result: Result) -> Attempt:
        trace = result.trace
        origins = {id(value): step for value, step in reversed(trace.made)}
        moves = [
            NamedMove(str(move[0]), str(move[1]), origins.get(id(item), len(trace.steps) - 1))
            for item, copy in zip(result.items, result.copies, strict=True)
            if (move := as_move(copy))
        ]
        pegs = self.definition.parameters[1:3] if self.definition else []
        is_classic = self.exercise.is_recursive  # Only then is the plan known.
        played = outcome(trace, moves, journey)
        return Attempt(played, brief if is_classic else lambda _: None, not result.is_stream, pegs)

    def blame(self, case: Case, result: Result, passed: list[tuple[Case, Result]]) -> Blame | None:
        """If its inner calls are all cases that it got right, the mistake is in this call."""
        trace, definition = result.trace, self.definition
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
        if definition.is_generator or not steps or top.result is not result.value:
            return None
        name = "own_result" if top.inner() else "base_result"
        return Blame(steps[0][1].line, steps[0][0], (fact(name, call=self.call_text(case)),))

    def library_work(self, case: Case) -> Fact | None:
        used = library_use(
            lambda: call(self.first_run.run, self.function, case, QUICK), self.exercise
        )
        return fact("library", name=self.name, used=used) if used else None

    def unmet(self, passed: list[tuple[Case, Result]]) -> Iterator[Report]:
        """The requirements that a function with right results does not meet."""
        exercise, (case, result) = self.exercise, passed[-1]

        def report(finding: str, hint: str | None = None) -> Report:
            shown = self.success(passed, 3)
            found = fact(finding, name=self.name)
            return replace(shown, verdict="unmet", finding=found, hint=fact(hint) if hint else None)

        if found := self.library_work(case):
            yield replace(report("library"), finding=found)
        if exercise.is_recursive and not is_recursive(
            [r.trace for _, r in passed], self.definition
        ):
            yield report("not_recursive", "no_recursion")
        if exercise.gives == "stream" and not result.is_stream:
            yield report("not_generator", "no_yield")
        for large in exercise.quick_cases:
            result = call(self.first_run.run, self.function, large, QUICK)
            if result.trace.failure:
                yield report("not_lazy" if exercise.gives == "stream" else "not_direct")
            elif failure := self.failure(large, result, []):
                yield failure


def is_recursive(traces: list[Trace], definition: Function | None) -> bool:
    """Whether a function was seen to call itself. A cache may answer in its place, unseen."""
    is_cached = bool(definition and definition.decorators and definition.own_calls)
    is_unseen = any(trace.has_unseen_recursion for trace in traces)
    return (
        is_cached
        or is_unseen
        or any(call.is_recursive() for trace in traces for call in trace.calls[:50])
    )


def is_one_list(result: Result) -> bool:
    """Whether it yields the same list again and again, changed."""
    items = result.items
    return result.is_stream and list(map(repr, items[:1])) != list(map(repr, result.copies[:1]))


def library_use(action: Callable[[], object], exercise: Exercise) -> str | None:
    """The first function of our library that an action uses and the exercise does not allow."""
    used: list[str] = []

    def note(frame: FrameType, event: str, _: object) -> None:
        caller = frame.f_back.f_globals.get("__name__") if frame.f_back else ""
        if event == "call" and frame.f_globals.get("__name__") in LIBRARY and caller not in LIBRARY:
            checked = frame.f_locals.get("function")  # `lesson` wraps these to check arguments.
            used.append(getattr(checked, "__name__", frame.f_code.co_name))

    sys.setprofile(note)
    try:
        action()
    finally:
        sys.setprofile(None)
    return next((name for name in used if name not in exercise.may_use), None)
