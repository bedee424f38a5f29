"""The program, run as it is written. Whatever else is found, this run is a fact."""

import ast
import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from itertools import count
from types import FrameType

from ...trace.functions import Function
from ...trace.program import Program, Statement, assigned
from ...trace.record import Call, Failure, Limits, Trace
from ...trace.run import Run
from .. import limits
from ..report.facts import Answer, Fact, Report, fact
from .answers import AnswerSettings, Typist
from .loops import ENDLESS, is_endless, stuck_loop
from .sizes import counts_down, names_the_size, size_of

NAMINGS: list[tuple[object, ...]] = [("A", "B", "C"), (1, 2, 3), (0, 1, 2), ("a", "b", "c")]
LARGER_SIZES = (4, 5, 6)
LATER_OPTIONS = (1, 2)
BAD_VALUE = ("ValueError", "KeyError", "IndexError", "AssertionError", "Exception")
"""The errors that a sound program may raise when it is given a value that it does not expect."""
COLOUR = re.compile(r"\x1b\[[0-9;]*[A-Za-z]")
STOPWATCH = re.compile(r"\b(perf_counter|process_time|timeit|time)\(")
WHERE = re.compile(r"\b(xcor|ycor|pos|position|distance|heading)\(")
"""What a program may ask its turtle."""
MOST_STEPS = 500_000
"""For all the statements together, including those that are cut short."""
LONG = 100_000
"""After so many steps, calls and returns, a run that `is_too_much_work` is not waited for."""
RECENT = 1_000
"""How many of the latest steps show what a run is doing."""


@dataclass(frozen=True)
class FirstRun:
    program: Program
    run: Run
    trace: Trace
    typist: Typist

    @property
    def command_line(self) -> str:
        return " ".join(self.run.arguments)

    def is_refused(self) -> bool:
        """Whether it asked for the size again, or raised an error, without getting to work."""
        again = self.typist.unanswered
        complains = self.trace.failure and self.is_deliberate(self.trace.failure)
        is_unhappy = (again and again.kind == "size") or (complains and self.typist.typed)
        return bool(is_unhappy) and len(self.trace.steps) < 30

    def misses_the_solver(self) -> bool:
        """Whether our choice in a menu led away from the program's recursion."""
        is_ours = any(each.kind == "choice" and not each.is_students for each in self.typist.typed)
        called = {call.function for call in self.trace.calls}
        return (
            is_ours
            and not any(map(counts_down, filter(None, called)))
            and any(map(counts_down, self.program.functions))
        )

    @property
    def is_stuck(self) -> bool:
        return self.trace.failure is not None and self.trace.failure.cause in ENDLESS

    def allowance(self, usual: Limits, function: Function | None = None) -> Limits:
        """For a run of the program or a call of its function. No endless loop is sat out twice."""
        halfway = len(self.trace.steps) // 2
        long_calls = (call for call in self.trace.call_at(-1).chain() if call.start < halfway)
        if self.is_stuck and function in (None, *(call.function for call in long_calls)):
            steps = min(usual.steps, limits.AGAIN)
            return replace(usual, steps=steps, characters=limits.SHOWN_TEXT)
        return usual

    def was_cut(self, failure: Failure) -> bool:
        """Whether a failure of another run is in a statement that was cut short in this one."""
        starts = [cut.places[:1] for cut in self.trace.cuts]
        return bool(failure.places) and failure.places[:1] in starts

    def is_deliberate(self, failure: Failure) -> bool:
        return self.program.line(failure.line or 0).startswith(("raise", "assert"))

    def our_part(self) -> Fact | None:
        """What we did that may have caused its failure."""
        failure = self.trace.failure
        ours = [each for each in self.typist.typed if not each.is_students]
        if failure is None:
            return None
        if any(each.kind == "several" and each.question.line == failure.line for each in ours):
            return fact("ours.answer", error=failure.text())  # We may have typed too few.
        has_turtle = "turtle" in self.program.imports and WHERE.search(self.program.source)
        if has_turtle and self.trace.ran_away():
            return fact("ours.turtle")
        if failure.kind not in BAD_VALUE:
            return None
        if self.trace.cuts:
            return fact("ours.cut", error=failure.text(), cut=self.trace.cuts[0].places[0].line)
        if self.run.arguments and "argv" in self.program.line(failure.line or 0):
            return fact("ours.argument", error=failure.text(), argument=self.command_line)
        if any(each.question.line == failure.line for each in ours):
            return fact("ours.answer", error=failure.text())
        ours = [each for each in ours if each.kind != "pause"]
        is_unsure = failure.kind == "ValueError" or any(each.kind != "size" for each in ours)
        outermost = (call for call in self.trace.calls[:200] if not call.is_recursive())
        has_worked = any(call.has_returned and call.inner() for call in outermost)
        if ours and (self.is_refused() or (is_unsure and not has_worked)):
            return fact("ours.answer", error=failure.text())
        return None

    def told(self, report: Report) -> Report:
        """A report, with what this run showed and what we did to it."""
        typist, trace = self.typist, self.trace
        asked = [*typist.typed, *filter(None, [typist.unanswered])]
        answers: list[Answer] = [each.answer for each in asked if each.kind != "pause"]
        cuts = [cut for cut in trace.cuts if cut.places and cut.cause != "exception"]
        cuts = [] if report.cause == "circling" else cuts  # More time would not have helped.
        remarks = [fact("cut", line=cut.places[0].line) for cut in cuts[:3]]
        if any(not each.is_students for each in typist.typed):
            remarks.append(fact("input_answered" if answers else "enter_pressed"))
        if typist.unanswered:
            remarks.append(fact("kept_asking", line=typist.unanswered.question.line))
        if self.run.arguments:
            remarks.append(fact("argument_given", argument=self.command_line))
        imported = self.program.imports - self.run.files.keys()
        stand_ins = {"turtle": "turtle", "hanoi": "library"}
        remarks += [fact(stand_ins[name]) for name in stand_ins if name in imported]
        return replace(
            report,
            output=shown_text(trace),
            answers=tuple(answers[: limits.SHOWN_ITEMS]),
            remarks=(*report.remarks, *remarks),
        )


def shown_text(trace: Trace) -> str:
    text = COLOUR.sub("", trace.text())
    return text if len(text) <= limits.SHOWN_TEXT else text[: limits.SHOWN_TEXT - 1] + "…"


def run_as_written(
    program: Program, hers: Mapping[str, str], wanted: frozenset[str], *, has_towers: bool
) -> FirstRun:
    """The run with the first of our ways to answer that the program accepts, or with the usual.

    The functions that are `wanted` will be called afterwards.
    """
    usual = run_with(program, AnswerSettings(hers), wanted, has_towers)
    others = (run_with(program, settings, wanted, has_towers) for settings in other_habits(usual))
    sound = (each for each in others if not each.is_refused() and not each.trace.failure)
    return next((each for each in sound if not each.misses_the_solver()), usual)


def other_habits(usual: FirstRun) -> Iterator[AnswerSettings]:
    settings = usual.typist.settings
    if usual.is_refused():
        yield from (replace(settings, discs=discs) for discs in LARGER_SIZES)
    if usual.misses_the_solver() or (usual.our_part() and usual.typist.has_asked("several")):
        yield from (replace(settings, option=option) for option in LATER_OPTIONS)
    is_unhappy = usual.our_part() or usual.typist.unanswered
    if is_unhappy and (usual.typist.has_asked("peg") or usual.run.arguments[1:]):
        yield from (replace(settings, pegs=pegs) for pegs in NAMINGS[1:])


def new_run(program: Program, typist: Typist) -> Run:
    """A program that reads its command line finds the number of discs there, and then the pegs."""
    if not ("argv" in program.source or "argparse" in program.imports):
        return Run(program, typist)
    count = max([1, *map(int, re.findall(r"argv\[(\d)\]", program.source))])
    return Run(program, typist, [str(typist.settings.discs), *typist.pegs.values()][:count])


def run_with(
    program: Program, settings: AnswerSettings, wanted: frozenset[str], has_towers: bool
) -> FirstRun:
    typist = Typist(program, settings)
    run = new_run(program, typist)
    run.wanted = wanted
    lost: set[str] = set()  # The variables that a statement which was cut short would have set.

    clock = count(1)
    renewed = 0  # The step at which it was last let go on.

    def hurry(frame: FrameType, line: int) -> None:
        if next(clock) % limits.GLANCE:
            return
        trace = run.recorder.trace
        is_long = len(trace.steps) > max(LONG, renewed + limits.GLANCE)
        is_too_much = is_long and is_too_much_work(program, trace, renewed)
        if is_too_much or (has_towers and is_in_tall_recursion(trace)):
            run.recorder.stop("loop")

    def excuse(statement: Statement, failure: Failure, trace: Trace) -> bool:
        nonlocal renewed
        if trace.was_ended or len(trace.steps) > MOST_STEPS:
            return False
        if failure.cause in ("exception", "recursion"):
            is_excused = failure.kind == "NameError" and failure.name in lost
        else:
            is_excused = is_too_much_work(program, trace, renewed)
            is_excused = is_excused or (has_towers and is_tall(run, trace))
        if is_excused:
            renewed = len(trace.steps)
            lost.update(assigned(statement.node))
        if is_excused and isinstance(statement.node, ast.Assign | ast.AugAssign):
            for name in assigned(statement.node):  # An older value must not pass for the new one.
                run.names.pop(name, None)
        return is_excused

    trace = run.top_level(watcher=hurry, excuse=excuse)
    return FirstRun(program, run, trace, typist)


def is_in_tall_recursion(trace: Trace) -> bool:
    recent = [call for call in trace.calls[-RECENT:] if call.start > len(trace.steps) - RECENT]
    under_way = {call for each in recent[-50:] for call in each.chain() if not call.has_returned}
    return any(has_tall_tower(call) and call.inner() for call in under_way)


def has_tall_tower(call: Call) -> bool:
    return (size_of(call) or 0) > limits.TALL


def is_tall(run: Run, trace: Trace) -> bool:
    """Whether the statement that went past a limit was asked for a tower too tall to wait for."""
    if is_in_tall_recursion(trace):
        return True
    if is_endless(stuck_loop(run.program, trace)):
        return False
    sizes = [run.names.get(name) for name in run.program.variables if names_the_size(name)]
    outermost = [*trace.root.children[-20:], *trace.call_at(-1).chain()]
    return any(type(n) is int and n > limits.TALL for n in sizes) or any(
        map(has_tall_tower, outermost)
    )


def is_too_much_work(program: Program, trace: Trace, since: int) -> bool:
    """Whether the steps `since` went on a large recursion that was getting on, or timing many."""
    halfway = (since + len(trace.steps)) // 2
    is_long = any(call.start < halfway and call.inner() for call in trace.call_at(-1).chain())
    is_long |= is_in_tall_recursion(trace) or bool(STOPWATCH.search(program.source))
    is_alive = bool(trace.calls) and trace.calls[-1].start > len(trace.steps) - limits.GLANCE
    return is_long and is_alive and not isinstance(stuck_loop(program, trace), ast.While)
