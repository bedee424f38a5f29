"""Check a program against the doctest examples of a teacher's task."""

import doctest
from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from typing import NamedTuple

from ...exercises.task import Task
from ...trace.record import Limits, Trace
from ...trace.run import Run
from ..moves import hints
from ..report.facts import Comparison, Exhibit, fact
from ..report.findings import Assessment, Finding
from ..running import budgets
from ..running.failures import failure_finding
from ..running.first_run import FirstRun
from ..running.interventions import Interventions
from ..running.output import shown_text
from ..running.recording import recording_of

LONGEST_TEXT = 1_000
WHOLE_COUNT = 300
"""An example with more calls and passes than this may be too long to step through to its end."""


class Tried(NamedTuple):
    """An example, after those that came before it in its docstring, and its plain trace."""

    session: list[doctest.Example]
    trace: Trace


def check_task(first: FirstRun, task: Task) -> Assessment:
    was_called = any(each.short_name in task.functions for each in first.called)
    return Assessment(first_failure(first, task), ", ".join(task.functions), "task", was_called)


def first_failure(first: FirstRun, task: Task) -> Finding:
    """If there is none, the finding can step through the longest example that is kept whole."""
    passed: list[Tried] = []
    for session in task.sessions:
        traces = run_examples(first.run, session, first.allowance(budgets.PLAIN))
        for count, trace in enumerate(traces, 1):
            passed.append(tried := Tried(session[:count], trace))
            if trace.pretences or not is_met(session[count - 1], trace):
                return failure(first, tried)
    whole = [each for each in passed if each.trace.counted <= WHOLE_COUNT]
    shown = max(whole, key=lambda each: each.trace.counted, default=passed[0])
    recording = recording_of(recorded(first, shown))
    return Finding(fact("examples_pass", count=len(passed)), recording=recording)


def run_examples(run: Run, session: list[doctest.Example], allowance: Limits) -> Iterator[Trace]:
    names = dict(run.everything())
    for example in session:
        code = compile(example.source, "<example>", "single", dont_inherit=True)
        yield run.call(partial(exec, code, names), allowance)


def recorded(first: FirstRun, tried: Tried) -> Trace:
    """The same example with its steps, or with none if it goes another way."""
    ran_away = tried.trace.ran_away()
    allowance = budgets.for_stuck(budgets.SHOWN) if ran_away else budgets.SHOWN
    *_, again = run_examples(first.repeat[0], tried.session, allowance)
    agrees = (again.failure, again.text()) == (tried.trace.failure, tried.trace.text())
    return again if agrees or again.ran_away() else Trace()


def is_met(example: doctest.Example, trace: Trace) -> bool:
    flags = sum(flag for flag, is_set in example.options.items() if is_set)
    matches = partial(doctest.OutputChecker().check_output, optionflags=flags)
    if trace.failure is None:
        output = trace.text()
        return matches(
            example.want, output if output.endswith("\n") or not output else output + "\n"
        )
    if example.exc_msg is None or not trace.failure.kind:
        return False
    if flags & doctest.IGNORE_EXCEPTION_DETAIL:
        return example.exc_msg.partition(":")[0].strip().endswith(trace.failure.kind)
    return matches(example.exc_msg, trace.failure.text() + "\n")


def failure(first: FirstRun, tried: Tried) -> Finding:
    example, trace = tried.session[-1], tried.trace
    error, given = trace.failure, shown_text(trace).strip() or "None"
    if error and error.kind == "NameError" and not error.locations:
        return Finding(fact("missing", names=error.name))
    steps = recorded(first, tried)
    if error:
        finding, given = failure_finding(first.program, error, steps), error.text() or "…"
    else:
        hint = hints.for_unwritten(steps, needs_recursion=False)
        finding = Finding(fact("wrong_value"), hint=fact(hint) if hint else None)
        finding = replace(finding, recording=recording_of(steps))
    wanted = (example.exc_msg or example.want).strip() or "None"
    call, *sides = (text[:LONGEST_TEXT] for text in (example.source.strip(), given, wanted))
    interventions = Interventions(first.program)
    interventions.note_pretences(trace)
    doubt = first.doubt_about_call(finding, error, interventions)
    return replace(finding, comparison=Comparison(call, *map(Exhibit, sides)), doubt=doubt)
