"""Find the function that answers an exercise, or the exercises that some functions answer."""

import ast
from collections.abc import Iterator, Mapping
from dataclasses import replace

from ...exercises import EXERCISES
from ...exercises.allowed import NEIGHBOURS
from ...exercises.contract import Allowed, Case, Exercise
from ...trace.functions import Function, last_name
from ...trace.record import Limits
from .. import limits
from ..guess import guess_printed
from ..report.facts import Check, Report, fact
from ..running.first_run import FirstRun
from ..running.recording import recording_of
from ..running.trial import as_move, as_towers, call
from .cases import Checker, is_recursive
from .sliders import check_sliders

IN_ENGLISH = {
    "ndiscos": "n",
    "discs": "n",
    "desde": "source",
    "hasta": "target",
    "torres": "towers",
}
COMMON_NAMES = ("hanoi", "torres_hanoi", "positions")
"""These are also the names of ordinary solvers, which give their moves in ways of their own."""


def check_chosen(
    first_run: FirstRun,
    exercise: Exercise,
    allowed: Allowed,
    overrides: Mapping[str, str],
    show: int,
) -> Report:
    name = next(
        (name for name in exercise.names if callable(first_run.run.everything().get(name))), None
    )
    function = top_functions(first_run).get(name or "")
    if exercise.gives == "sliders" and first_run.trace.interactions:
        name, report = exercise.names[0], check_sliders(first_run, exercise)
    elif exercise.gives == "print" and function:
        report = guess_printed(first_run, function, overrides, show)
        if report.verdict == "optimal" and not calls_itself(first_run, function):
            finding, hint = fact("not_recursive", name=name), fact("no_recursion")
            report = replace(report, verdict="unmet", finding=finding, hint=hint)
    elif name and exercise.gives not in ("sliders", "print"):
        report = Checker(first_run, exercise, name, is_strict=True).report(allowed, show)
        report = with_root_cause(first_run, exercise, report)
    else:
        names = " / ".join(exercise.names)
        finding = fact("no_interact" if exercise.gives == "sliders" else "missing", names=names)
        name, report = exercise.names[0], Report("missing", finding)
        report = replace(report, recording=recording_of(first_run.trace))
    return replace(report, checks=(Check(exercise.id, name or "", report.verdict),))


def with_root_cause(first_run: FirstRun, exercise: Exercise, report: Report) -> Report:
    """A function that builds on a wrong one is told to start there."""
    for earlier, name in recognised(first_run) if report.verdict != "optimal" else ():
        if earlier.id in exercise.needs:
            found = Checker(first_run, earlier, name, is_strict=False).report(NEIGHBOURS, show=3)
            if found.verdict != "optimal":
                blame = found.blame and replace(found.blame, step=None)
                return replace(report, hint=fact("start_earlier", name=name), blame=blame)
    return report


def check_recognised(first_run: FirstRun, show: int) -> list[Report]:
    """A report on each function that has the name and the parameters of an exercise's."""
    reports = []
    for exercise, name in recognised(first_run):
        report = Checker(first_run, exercise, name, is_strict=False).report(NEIGHBOURS, show)
        reports.append(replace(report, checks=(Check(exercise.id, name, report.verdict),)))
    return reports


def recognised(first_run: FirstRun) -> Iterator[tuple[Exercise, str]]:
    functions = top_functions(first_run)
    for exercise in EXERCISES.values():
        for name in exercise.names:
            function = functions.get(name)
            if not (
                function and exercise.parameters and callable(first_run.run.everything().get(name))
            ):
                continue
            if parameters_of(function) != exercise.parameters:
                continue
            if name not in COMMON_NAMES or has_its_form(first_run, exercise, function):
                yield exercise, name


def top_functions(first_run: FirstRun) -> dict[str, Function]:
    """The last definition of each name."""
    return {each.short_name: each for each in first_run.program.functions if not each.scopes}


def parameters_of(function: Function) -> str:
    """In English, and with the defaults of the pegs, which show that they are 0, 1 and 2."""
    parts = []
    for name, default in function.defaults.items():
        name = IN_ENGLISH.get(name, name)
        is_peg = name in ("source", "target") and default
        parts.append(f"{name}={ast.unparse(default)}" if is_peg and default else name)
    return ", ".join(parts)


def has_its_form(first_run: FirstRun, exercise: Exercise, function: Function) -> bool:
    """Whether a function gives what the exercise asks for, rightly or not."""
    case: Case = next(case for case in exercise.cases(NEIGHBOURS) if case.discs == 2)
    target = first_run.run.everything()[function.short_name]
    result = call(first_run.run, target, case, Limits(steps=limits.GLANCE, described=0))
    is_stream = result.is_stream or function.is_generator
    if exercise.id != "towers" and is_stream != (exercise.gives == "stream"):
        return False
    if not (items := list(leaves(result.copies, exercise))):
        is_silent = not result.trace.output
        return is_silent and bool(is_stream or result.trace.failure or result.value == [])
    return all(map(as_towers if exercise.id == "towers" else as_move, items))


def leaves(items: list[object], exercise: Exercise) -> Iterator[object]:
    """The items, without the lists that a stray `append` puts round moves, and the gaps."""
    for item in items:
        is_nest = isinstance(item, list) and all(isinstance(part, list | tuple) for part in item)
        if isinstance(item, list) and is_nest and exercise.id != "towers":
            yield from leaves(item, exercise)
        elif not (item is None or item is ... or hasattr(item, "__next__")):
            yield item


def calls_itself(first_run: FirstRun, function: Function) -> bool:
    """Whether a function, or one that it calls, calls itself."""
    used = used_by(first_run, [function])
    return any(each.own_calls for each in used) or is_recursive([first_run.trace], function)


def used_by(first_run: FirstRun, functions: list[Function]) -> list[Function]:
    """These functions, and those that they call or define, directly or not."""
    found = list(functions)
    for function in found:  # The list grows as it is gone through.
        names = {last_name(node) for node in function.nodes}
        found += [
            f for f in first_run.program.functions if f.short_name in names and f not in found
        ]
    return found
