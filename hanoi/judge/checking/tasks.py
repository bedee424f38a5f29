"""Check a program against the doctest examples of a teacher's task."""

import doctest
from dataclasses import replace
from functools import partial

from ...exercises.task import Task
from ...trace.record import Limits, Trace
from ..moves import hints
from ..report.facts import Check, Comparison, Exhibit, Recording, Report, fact
from ..running.failures import failure_report
from ..running.first_run import FirstRun, shown_text
from ..running.recording import recording_of


def check_task(first_run: FirstRun, task: Task) -> Report:
    report = first_failure(first_run, task)
    return replace(report, checks=(Check("task", ", ".join(task.functions), report.verdict),))


def first_failure(first_run: FirstRun, task: Task) -> Report:
    """If there is none, the report can step through the longest example that is kept whole."""
    recordings: list[Recording] = []
    for session in task.sessions:
        names = dict(first_run.run.everything())
        for example in session:
            code = compile(example.source, "<example>", "single", dont_inherit=True)
            trace = first_run.run.record(partial(exec, code, names), first_run.allowance(Limits()))
            if not is_met(example, trace):
                return failure(first_run, task, example, trace)
            recordings += filter(None, [recording_of(trace)])
    shown = max(recordings, key=lambda each: (each.is_whole, len(each.steps)), default=None)
    return Report(
        "optimal", fact("examples_pass", count=sum(map(len, task.sessions))), recording=shown
    )


def is_met(example: doctest.Example, trace: Trace) -> bool:
    flags = sum(flag for flag, is_set in example.options.items() if is_set)
    matches = partial(doctest.OutputChecker().check_output, optionflags=flags)
    if trace.failure is None:
        output = trace.text()
        return matches(
            example.want, output if output.endswith("\n") or not output else output + "\n"
        )
    if example.exc_msg is None or trace.failure.cause == "loop":
        return False
    if flags & doctest.IGNORE_EXCEPTION_DETAIL:
        return example.exc_msg.partition(":")[0].strip().endswith(trace.failure.kind)
    return matches(example.exc_msg, trace.failure.text() + "\n")


def failure(first_run: FirstRun, task: Task, example: doctest.Example, trace: Trace) -> Report:
    error, given = trace.failure, shown_text(trace).strip() or "None"
    if error and error.kind == "NameError" and not error.places:
        return Report("missing", fact("missing", names=error.name))
    if error:
        report, given = failure_report(first_run.program, trace), error.text() or "…"
    else:
        hint = hints.for_unwritten(trace, needs_recursion=False)
        report = Report("wrong_value", fact("wrong_value"), hint=fact(hint) if hint else None)
        report = replace(report, recording=recording_of(trace))
    wanted = (example.exc_msg or example.want).strip() or "None"
    sides = Exhibit(given[:1000]), Exhibit(wanted[:1000])
    return replace(report, comparison=Comparison(example.source.strip()[:1000], *sides))
