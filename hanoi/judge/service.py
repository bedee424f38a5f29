"""Judge a program. This runs its code, so call it in a worker or a process of its own."""

import gc
import json
import warnings
from collections.abc import Callable, Mapping
from dataclasses import replace

from ..exercises import EXERCISES
from ..exercises.allowed import NEIGHBOURS, read_allowed
from ..exercises.contract import Allowed, Exercise
from ..exercises.heading import heading_of, task_of
from ..exercises.sheets import plain_sheet, task_sheet
from ..exercises.source import BadTask
from ..text import DEFAULT, LANGUAGES
from ..trace.meter import Stop
from ..trace.program import Program, load
from .checking import check_chosen, check_recognised, left_unchecked
from .diagnose import diagnose, unjudged
from .guess import guess, misprint_in
from .mistakes import Supplied, with_classic_mistake, without_lines
from .report.facts import Fact, Report, fact, to_json
from .report.findings import Assessment, Finding, Observation
from .running.first_run import FirstRun, run_as_written
from .running.observing import observation_of
from .running.recording import recording_of
from .running.sliders import Panels, panels_for
from .source.syntax import syntax_finding
from .source.text import Unreadable, clean

COLLECT_AFTER = 200_000
"""A trace is many small objects that all stay, so looking for garbage often only wastes time."""
HANDED_OVER = ("returned", "yielded", "collected")
NO_SOLVER = ("no_solver", "ran")
latest_panels: list[Panels] = []
"""Those of the last program judged, which stays loaded so that its sliders can call it."""

Evidence = tuple[Observation, list[Assessment]]


def answer(request: str) -> str:
    """In JSON: the arguments of `judge` → a `Report`, or a panel and a choice → a `Display`."""
    gc.set_threshold(COLLECT_AFTER)
    warnings.filterwarnings("ignore", module=r"hanoi\.")  # They would land in the program's output.
    asked = json.loads(request)
    if "panel" in asked:
        return to_json(latest_panels[0].display(asked["panel"], asked["chosen"]))
    is_brief = asked.pop("brief", False)
    report = judge(**asked)
    return to_json(report.brief() if is_brief else report)


def warm_up() -> None:
    """Judge a program of our own, so that what is built on first use is there for the next."""
    judge(plain_sheet("print", DEFAULT).solution)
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
        program = load(source)
        if task:
            first, assessments = under_task(program, task, overrides)
        else:
            first, assessments = under_heading(program, exercise, allowed, overrides, show)
    except Unreadable as error:
        return unjudged(fact(error.cause))
    except SyntaxError as error:
        first, assessments = Observation(syntax_finding(source, error)), []
    except (RecursionError, MemoryError):  # As when Python is given thousands of `elif`s.
        return unjudged(fact("overflow"))
    except (Exception, Stop) as error:  # The program's own errors are all caught in its trace.
        return unjudged(fact("our_fault", error=type(error).__name__))
    return diagnose(first, assessments, source, overrides)


def refused(reason: Fact, line: int | None = None) -> Evidence:
    return Observation(Finding(reason, line=line)), []


def under_task(program: Program, text: str, overrides: Mapping[str, str]) -> Evidence:
    from ..exercises.task import read_task  # Only here, as doctest is slow to import.
    from .checking.tasks import check_task

    try:
        task = read_task(text)
    except BadTask as error:
        return refused(fact(f"task.{error.cause}", line=error.line))
    first_run = run_as_written(program, overrides, has_towers=False)
    assessments = check_task(first_run, task)
    if is_for_another_task(program, assessments, task_sheet(text, DEFAULT).title):
        return for_its_own_task(first_run)
    passed = [each.function for each in assessments if each.finding.fact.name == "examples_pass"]
    starters = [task.handed_out] if task.unwritten else []  # If not, she is to mend the starter.
    solved = passed if len(passed) < len(assessments) else []
    supplied = Supplied(program, starters, [text] if task.solved else [], solved)
    return marked(evidence(first_run, assessments), supplied.on_her_line)


def is_for_another_task(program: Program, assessments: list[Assessment], title: str = "") -> bool:
    """Whether it says that it answers some other task, and has nothing of this one."""
    is_absent = all(each.finding.fact.name == "missing" for each in assessments)
    return is_absent and task_of(program.source) not in ("", title)


def for_its_own_task(first_run: FirstRun) -> Evidence:
    """It has run, but only its task could say whether it is right."""
    found = fact("answers_task", name=task_of(first_run.program.source))
    first, _ = evidence(first_run, [])
    return replace(first, failure=Finding(found, recording=recording_of(first_run.described))), []


def marked(found: Evidence, mark: Callable[[Finding, str], Finding]) -> Evidence:
    """With another choice of the lines to point at."""
    first, assessments = found
    assessments = [
        replace(each, finding=mark(each.finding, each.function if each.is_mistaken else ""))
        for each in assessments
    ]
    return replace(first, failure=first.failure and mark(first.failure, "")), assessments


def under_heading(
    program: Program, exercise: str, allowed: str, overrides: Mapping[str, str], show: int
) -> Evidence:
    """Under the exercise that is chosen, else the one on its first line, else none."""
    own_exercise, own_moves = heading_of(program.source)
    exercise, allowed = exercise or own_exercise, allowed or own_moves
    if exercise and exercise not in EXERCISES:
        return refused(fact("no_exercise", id=exercise, ids=", ".join(EXERCISES)), line=1)
    try:
        moves = read_allowed(allowed) if allowed else NEIGHBOURS
    except ValueError:
        return refused(fact("bad_allowed", moves=allowed), line=1)
    if exercise:
        return under_exercise(program, EXERCISES[exercise], moves, overrides, show)
    return undeclared(program, overrides, show)


def under_exercise(
    program: Program, exercise: Exercise, allowed: Allowed, overrides: Mapping[str, str], show: int
) -> Evidence:
    first_run = run_as_written(program, overrides, has_towers=True)
    assessment = check_chosen(first_run, exercise, allowed, show)
    if is_for_another_task(program, [assessment]):
        return for_its_own_task(first_run)
    found = evidence(first_run, [assessment])
    if exercise.is_hunt:
        return marked(found, without_lines)
    if assessment.finding.hint and assessment.finding.hint.name == "start_earlier":
        return found
    if not (found[0].failure or assessment.finding.line or assessment.is_mistaken):
        return found
    sheets = [plain_sheet(exercise.id, lang, allowed) for lang in LANGUAGES]
    starters, solutions = [each.starter for each in sheets], [each.solution for each in sheets]
    solved = [name for need in exercise.needs for name in EXERCISES[need].names]
    return marked(found, Supplied(program, starters, solutions, solved).on_her_line)


def undeclared(program: Program, overrides: Mapping[str, str], show: int) -> Evidence:
    """The functions that are named as an exercise's are checked, and any other solver guessed."""
    first_run = run_as_written(program, overrides, has_towers=True)
    if task_of(program.source):
        return for_its_own_task(first_run)
    checked = check_recognised(first_run, show)
    assessments, remarks = checked, []
    if not checked:
        assessments = [guess(first_run, overrides, show)]
        if assessments[0].finding.fact.name in NO_SOLVER and first_run.has_cut_a_tower:
            first_run = run_as_written(program, overrides, has_towers=False)  # It was no tower.
    else:
        rest = left_unchecked(program, checked)
        recursive = [function for function in rest if function.own_calls]
        if recursive and not any(each.finding.replay for each in checked):
            guessed = guess(first_run, overrides, show, among=recursive)
            if guessed.finding.replay or guessed.finding.doubt:
                assessments = [guessed, *checked]
                rest = [function for function in rest if function not in recursive]
        if rest:
            remarks.append(fact("unchecked", names=", ".join(each.short_name for each in rest)))
    first, assessments = evidence(first_run, assessments)
    is_handed_over = checked or any(each.name in HANDED_OVER for each in assessments[0].reading)
    misprint = misprint_in(first_run) if is_handed_over and not first.failure else None
    first = replace(first, doubt=first.doubt or misprint, remarks=(*remarks, *first.remarks))
    return first, assessments


def evidence(first_run: FirstRun, assessments: list[Assessment]) -> Evidence:
    latest_panels[:] = [panels_for(first_run, assessments)]
    first = replace(observation_of(first_run), panels=latest_panels[0].described())
    if first.failure and first_run.failure:
        trace = replace(first_run.recorded, failure=first_run.failure)
        first = replace(
            first, failure=with_classic_mistake(first.failure, first_run.program, trace)
        )
    return first, assessments
