"""Judge a program. This runs its code, so call it in a worker or a process of its own."""

import gc
import json
import re
from collections.abc import Mapping
from dataclasses import replace

from ..exercises import EXERCISES
from ..exercises.allowed import NEIGHBOURS, read_allowed
from ..exercises.contract import Allowed, Exercise
from ..exercises.heading import heading_of, task_of
from ..trace.program import Program, load
from .checking import check_chosen, check_recognised, top_functions, used_by
from .guess import guess, misprinted
from .moves import hints
from .report.facts import Report, fact, to_json
from .running.failures import (
    failure_report,
    loop_hint,
    not_her_fault,
    places_in,
    syntax_report,
    traceback_of,
)
from .running.first_run import FirstRun, run_as_written
from .running.loops import ENDLESS, dead_end, endless_around
from .running.recording import RUNAWAY_STEPS, recording_of
from .running.sliders import Panels, exercise_slider, shown_pictures
from .source.text import Unreadable, clean

MOST_PANELS = 4
COLLECT_AFTER = 200_000
"""A trace is many small objects that all stay, so looking for garbage often only wastes time."""
latest_panels: list[Panels] = []
"""Those of the last program judged, which stays loaded so that its sliders can call it."""


def answer(request: str) -> str:
    """In JSON: the arguments of `judge` → a `Report`, or a panel and a choice → a `Display`."""
    gc.set_threshold(COLLECT_AFTER)
    asked = json.loads(request)
    if "panel" in asked:
        return to_json(latest_panels[0].display(asked["panel"], asked["chosen"]))
    is_brief = asked.pop("brief", False)
    report = judge(**asked)
    return to_json(report.brief() if is_brief else report)


def warm_up() -> None:
    """Judge a program of our own, so that what is built on first use is there for the next."""
    from ..exercises.sheets import sheet  # Only here, as the judge has no other use for its texts.

    judge(sheet("print", "en").solution)
    gc.collect()
    gc.freeze()


def judge(
    source: str,
    overrides: Mapping[str, str] | None = None,
    show: int = 3,
    exercise: str = "",
    allowed: str = "",
    task: str = "",
) -> Report:
    """The report on a program. If it is right, the replay has `show` discs.

    `overrides` are the student's answers to its questions, and her corrections of our reading.
    `task` is the text of a teacher's own task, which takes the place of an exercise.

    >>> judge("def hanoi(n): return [(0, 2)]").verdict
    'unfinished'
    """
    overrides = overrides or {}
    try:
        source = clean(source)
        program = loaded(source)
        if task:
            report = judge_task(program, task, overrides)
        else:
            report = judge_named(program, exercise, allowed, overrides, show)
    except Unreadable as error:
        return Report.unreadable(error.cause)
    except SyntaxError as error:
        report = syntax_report(source, error)
    except Exception as error:  # The program's own errors are all caught in its trace.
        report = Report("unchecked", fact("our_fault", error=type(error).__name__))
    return replace(within_recording(report), places=places_in(source, report))


def within_recording(report: Report) -> Report:
    """A mistake may be found at a step that was not written down, and so can't be shown."""
    steps = report.recording.steps if report.recording else ()
    if report.blame and (report.blame.step or 0) >= len(steps):
        return replace(report, blame=replace(report.blame, step=None))
    return report


def loaded(source: str) -> Program:
    try:
        return load(source)
    except (RecursionError, MemoryError):
        raise SyntaxError("too many nested expressions") from None


def judge_task(program: Program, text: str, overrides: Mapping[str, str]) -> Report:
    from ..exercises.task import BadTask, read_task  # Only here, as doctest is slow to import.
    from .checking.tasks import check_task

    try:
        task = read_task(text)
    except BadTask as error:
        return Report("unchecked", fact(f"task.{error.cause}", line=error.line))
    written = run_as_written(
        program, overrides, frozenset(re.findall(r"\w+", text)), has_towers=False
    )
    report = own_failure(written) if lacks_module(written) else check_task(written, task)
    return finished(report, written, overrides)


def judge_named(
    program: Program, exercise: str, allowed: str, overrides: Mapping[str, str], show: int
) -> Report:
    """Under the exercise that is chosen, else the one on its first line, else none."""
    own_exercise, own_moves = heading_of(program.source)
    exercise, allowed = exercise or own_exercise, allowed or own_moves
    if exercise and exercise not in EXERCISES:
        return Report("error", fact("no_exercise", id=exercise, ids=", ".join(EXERCISES)), line=1)
    try:
        moves = read_allowed(allowed) if allowed else NEIGHBOURS
    except ValueError:
        return Report("error", fact("bad_allowed", moves=allowed), line=1)
    report = judge_program(program, EXERCISES.get(exercise), moves, overrides, show)
    if not exercise and (name := task_of(program.source)):
        return replace(report, remarks=(fact("answers_task", name=name), *report.remarks))
    return report


def judge_program(
    program: Program,
    exercise: Exercise | None,
    allowed: Allowed,
    overrides: Mapping[str, str],
    show: int,
) -> Report:
    exercises = [exercise] if exercise else []
    wanted = frozenset(name for each in [*exercises, *EXERCISES.values()] for name in each.names)
    written = run_as_written(program, overrides, wanted, has_towers=True)
    if lacks_module(written):
        report = own_failure(written)
    elif exercise:
        report = check_chosen(written, exercise, allowed, overrides, show)
    else:
        report = unprompted(written, overrides, show)
    if report.cause == "no_solver" and written.trace.cuts:  # Its large numbers were no towers.
        written = run_as_written(program, overrides, wanted, has_towers=False)
        report = replace(report, recording=recording_of(written.trace))
    return finished(report, written, overrides)


def lacks_module(written: FirstRun) -> bool:
    failure = written.trace.failure
    return failure is not None and failure.kind in ("ModuleNotFoundError", "ImportError")


def finished(report: Report, written: FirstRun, overrides: Mapping[str, str]) -> Report:
    return with_stale(with_panels(written.told(with_own_run(report, written)), written), overrides)


def unprompted(written: FirstRun, overrides: Mapping[str, str], show: int) -> Report:
    """The report on a program that names no exercise."""
    reports = check_recognised(written, show)
    checks = tuple(check for report in reports for check in report.checks)
    if not checks:
        report = guess(written, overrides, show)
    else:
        functions = top_functions(written)
        used = used_by(written, [functions[check.function] for check in checks])
        rest = [function for function in functions.values() if function not in used]
        solvers = [function for function in rest if function.own_calls]
        if solvers and not any(report.replay for report in reports):
            guessed = guess(written, overrides, show, among=solvers)
            if guessed.verdict != "no_moves":
                reports, rest = [guessed, *reports], [each for each in rest if each not in solvers]
        report = next((each for each in reports if each.verdict != "optimal"), reports[0])
        remarks = [remark for each in reports for remark in each.remarks]
        if rest:
            remarks.append(fact("unchecked", names=", ".join(each.short_name for each in rest)))
        if report.cause == "right" and len(checks) > 1:
            names = ", ".join(check.function for check in checks)
            report = replace(report, finding=fact("all_right", names=names))
        report = replace(report, checks=checks, remarks=tuple(remarks))
    is_handed_over = checks or any(
        each.name in ("returned", "yielded", "collected") for each in report.reading
    )
    if report.verdict == "optimal" and is_handed_over and (line := misprinted(written)):
        return replace(not_her_fault(report, fact("misprinted")), line=line)
    return report


def with_own_run(report: Report, written: FirstRun) -> Report:
    """A program that crashes or never ends is not solved, whatever its functions can do."""
    trace = written.trace
    if trace.failure is None:
        endless = unseen_runaway(written) if report.verdict == "optimal" else None
        return endless or report
    if report.cause == "game" and written.our_part():
        return replace(report, remarks=(fact("answer_refused", error=trace.failure.text()),))
    called = [call.function for call in trace.calls if call.function]
    is_unwritten = report.verdict == "no_moves" and hints.has_gaps(list(dict.fromkeys(called)))
    is_sound = report.verdict in ("optimal", "no_moves", "ambiguous", "missing", "unmet")
    is_sound |= report.cause == "still" or (report.arrives and not trace.ran_away())
    is_sound |= report.cause in ENDLESS and written.is_stuck  # The later runs had few steps.
    # A mistake in a function that it called explains more than the crash that followed.
    if (is_sound or not trace.calls) and not is_unwritten:
        report = replace(own_failure(written), checks=report.checks, sizes=report.sizes)
    elif (report.line, report.cause) != (trace.failure.line, trace.failure.cause):
        also = fact("also_runs_away" if trace.ran_away() else "also_fails", line=trace.failure.line)
        is_news = report.verdict not in ("error", "runaway")
        report = replace(report, remarks=(*report.remarks, also)) if is_news else report
    return replace(report, traceback=traceback_of(written.program, trace.failure))


def unseen_runaway(written: FirstRun) -> Report | None:
    """The report on a program that ended only because we stopped answering it or cut it short."""
    program, trace, again = written.program, written.trace, written.typist.unanswered
    asking = dead_end(program, again.question.line) if again and not trace.calls else None
    cut = (endless_around(program, each) for each in trace.cuts if each.cause in ENDLESS)
    if not (loop := asking or next(filter(None, cut), None)):
        return None
    finding, hint = fact("asking" if asking else "circling"), fact(loop_hint(program, loop))
    recording = recording_of(trace, stop=RUNAWAY_STEPS)
    return Report("runaway", finding, line=loop.lineno, hint=hint, recording=recording)


def own_failure(written: FirstRun) -> Report:
    report = failure_report(written.program, written.trace)
    return not_her_fault(report, ours) if (ours := written.our_part()) else report


def with_panels(report: Report, written: FirstRun) -> Report:
    interactions = written.trace.interactions[-MOST_PANELS:]
    for check in report.checks if not interactions else ():
        exercise = EXERCISES.get(check.exercise)
        if exercise and exercise.sliders and check.verdict not in ("missing", "runaway"):
            function = written.run.everything()[check.function]
            interactions.append(exercise_slider(exercise, check.function, function))
    latest_panels[:] = [Panels(written.run, interactions)]
    pictures = shown_pictures(written.trace.pictures)
    return replace(report, pictures=pictures, panels=latest_panels[0].described())


def with_stale(report: Report, overrides: Mapping[str, str]) -> Report:
    """Say which of her answers and corrections had no effect.

    A program that fails early has not had the chance to use them, so they may still apply.
    """
    applied = {(each.key, each.value) for each in report.choices}
    applied |= {(each.key, each.text) for each in report.answers}
    stale = tuple(key for key, value in overrides.items() if (key, value) not in applied)
    if not stale or report.verdict in ("error", "runaway"):
        return report
    prompts = [key.removeprefix("answer:") for key in stale if key.startswith("answer:")]
    remarks = [fact("stale_answer", prompt=prompt) for prompt in prompts]
    remarks += [fact("stale_choice")] if len(prompts) < len(stale) else []
    return replace(report, stale=stale, remarks=(*remarks, *report.remarks))
