"""Find the function that answers an exercise, or the exercises that some functions answer."""

import ast
import re
from collections.abc import Iterator
from dataclasses import replace

from ...exercises import EXERCISES
from ...exercises.allowed import NEIGHBOURS
from ...exercises.contract import Allowed, Case, Exercise
from ...exercises.markers import revealed
from ...exercises.sheets import task_text
from ...text import LANGUAGES
from ...trace.functions import Function
from ...trace.program import Program
from .. import limits
from ..guess import guess_printed
from ..report.facts import fact
from ..report.findings import Assessment, Finding
from ..running import budgets
from ..running.first_run import FirstRun
from ..running.recording import recording_of
from ..running.trial import as_move, as_towers
from .cases import ExerciseChecker, try_case
from .requirements import has_recursed, used_by
from .sliders import check_sliders

IN_ENGLISH = {
    "ndiscos": "n",
    "discs": "n",
    "desde": "source",
    "hasta": "target",
    "torres": "towers",
}
PEGS = ", source=0, target=2"
"""A function may add these to its exercise's parameters, for its own calls."""
COMMON_NAMES = ("hanoi", "torres_hanoi", "positions")
"""These are also the names of ordinary solvers, which give their moves in ways of their own."""


def check_chosen(first: FirstRun, exercise: Exercise, allowed: Allowed, show: int) -> Assessment:
    defined = first.run.everything()
    name = next((name for name in exercise.names if callable(defined.get(name))), "")
    function = top_functions(first.program).get(name)
    if exercise.gives == "sliders" and first.plain.interactions:
        return Assessment(check_sliders(first, exercise), exercise.names[0], exercise.id)
    if exercise.gives == "print" and function:
        assessment = replace(guess_printed(first, function, show), exercise=exercise.id)
        if has_recursed(first, function):
            return assessment
        unmet = Finding(fact("not_recursive", name=name), hint=fact("no_recursion"))
        return replace(assessment, unmet=unmet)
    if name and exercise.gives == "examples":
        return check_examples(first, exercise, name)
    if name and exercise.gives not in ("sliders", "print"):
        assessment = ExerciseChecker(first, name, exercise, is_strict=True).assess(allowed, show)
        return with_root_cause(first, exercise, assessment)
    lack = "no_interact" if exercise.gives == "sliders" else "missing"
    missing = fact(lack, names=" / ".join(exercise.names))
    finding = Finding(missing, recording=recording_of(first.described))
    return Assessment(finding, exercise.names[0], exercise.id)


def check_examples(first: FirstRun, exercise: Exercise, name: str) -> Assessment:
    """By the task file in her function's language. Ours hide no example from her."""
    from ...exercises.task import read_task  # Only here, as doctest is slow to import.
    from .tasks import check_task

    tasks = [read_task(revealed(task_text(exercise.id, lang))) for lang in LANGUAGES]
    task = next((each for each in tasks if name in each.functions), tasks[0])
    if name not in task.functions:  # `hanoi.check` takes a function of any name.
        task = read_task(re.sub(rf"\b{task.functions[0]}\(", f"{name}(", task.text))
    return check_task(first, task, exercise.id)[0]


def with_root_cause(first: FirstRun, exercise: Exercise, assessment: Assessment) -> Assessment:
    """A function that builds on a wrong one is told to start there."""
    for earlier, name in recognised(first) if assessment.finding.comparison else ():
        if earlier.id in exercise.needs:
            checker = ExerciseChecker(first, name, earlier, is_strict=False)
            cause = checker.assess(NEIGHBOURS, limits.USUAL_SIZE).finding
            if cause.comparison:
                blame = cause.blame and replace(cause.blame, step=None)
                hint = fact("start_earlier", name=name)
                finding = replace(assessment.finding, hint=hint, blame=blame)
                return replace(assessment, finding=finding)
    return assessment


def check_recognised(first: FirstRun, show: int) -> list[Assessment]:
    """Each function that has the name and the parameters of an exercise's."""
    checkers = (
        ExerciseChecker(first, name, each, is_strict=False) for each, name in recognised(first)
    )
    return [checker.assess(NEIGHBOURS, show) for checker in checkers]


def left_unchecked(program: Program, checked: list[Assessment]) -> list[Function]:
    """The functions that were neither checked nor used by one that was."""
    functions = top_functions(program)
    used = used_by(program, [functions[each.function] for each in checked])
    return [function for function in functions.values() if function not in used]


def recognised(first: FirstRun) -> Iterator[tuple[Exercise, str]]:
    functions, defined = top_functions(first.program), first.run.everything()
    for exercise in EXERCISES.values():
        for name in exercise.names:
            function = functions.get(name)
            if not (function and exercise.parameters and callable(defined.get(name))):
                continue
            if parameters_of(function) not in (exercise.parameters, exercise.parameters + PEGS):
                continue
            if name not in COMMON_NAMES or has_its_form(first, exercise, function):
                yield exercise, name


def top_functions(program: Program) -> dict[str, Function]:
    """The last definition of each name."""
    return {each.short_name: each for each in program.functions if not each.scopes}


def parameters_of(function: Function) -> str:
    """In English, and with the defaults of the pegs, which show that they are 0, 1 and 2."""
    parts = []
    for name, default in function.defaults.items():
        name = IN_ENGLISH.get(name, name)
        is_peg = name in ("source", "target") and default
        parts.append(f"{name}={ast.unparse(default)}" if is_peg and default else name)
    return ", ".join(parts)


def has_its_form(first: FirstRun, exercise: Exercise, function: Function) -> bool:
    """Whether a function gives what the exercise asks for, rightly or not."""
    case: Case = next(case for case in exercise.cases(NEIGHBOURS) if case.discs == 2)
    trial = try_case(first.run, function.short_name, case, budgets.QUICK)
    is_stream = trial.is_stream or function.is_generator
    if exercise.id != "towers" and is_stream != (exercise.gives == "stream"):
        return False
    if not (items := list(leaves(trial.copies, exercise))):
        is_silent = not trial.trace.output
        return is_silent and bool(is_stream or trial.trace.failure or trial.value == [])
    return all(map(as_towers if exercise.id == "towers" else as_move, items))


def leaves(items: list[object], exercise: Exercise) -> Iterator[object]:
    """The items, without the lists that a stray `append` puts round moves, and the gaps."""
    for item in items:
        is_nest = isinstance(item, list) and all(isinstance(part, list | tuple) for part in item)
        if isinstance(item, list) and is_nest and exercise.id != "towers":
            yield from leaves(item, exercise)
        elif not (item is None or item is ... or hasattr(item, "__next__")):
            yield item
