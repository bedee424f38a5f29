"""A recursion that has no base case, goes past it, or never gets any closer to it."""

import ast
from collections.abc import Sized

from ...trace.functions import Function, last_name
from ...trace.program import Program, is_around
from ...trace.record import Call, Failure, Trace
from ..report.findings import Finding
from ..running.sizes import guards_of
from .evidence import Culprit, culprit_at

PASSES_IT = ("base_case_missed", "counts_past")
NEVER_NEARS_IT = ("grows", "not_shrinking", "same_arguments", "too_deep")


def missed(program: Program, trace: Trace, finding: Finding) -> Culprit | None:
    failure = trace.failure
    if not (failure and trace.steps and failure.line):
        return None
    if failure.cause == "exception":
        return past_the_end(trace, failure)
    function, hint = program.function_at(finding.line or 0), finding.hint and finding.hint.name
    calls = [call for call in trace.calls if call.function is function and not call.has_returned]
    if not (function and calls and failure.cause in ("recursion", "stack")):
        return None
    if hint == "no_base_case":
        return culprit_at(trace, calls[0], function.node, "never_stops")
    if hint in PASSES_IT:
        return culprit_at(trace, calls[0], base_test(function) or function.node, "never_stops")
    return stuck(trace, function, calls, finding) if hint in NEVER_NEARS_IT else None


def stuck(trace: Trace, function: Function, calls: list[Call], finding: Finding) -> Culprit | None:
    """The size stays as it is, or grows. If it is as small as it gets, a base case is lacking."""
    again = next((each for each in function.own_calls if each.lineno == finding.line), None)
    if again is None or len(calls) < 2:
        return None
    given = function.arguments_in(again)
    is_unchanged = all(last_name(value) == name for name, value in given.items())
    earlier, last = (call.arguments for call in calls[-2:])
    lengths = [len(value) for value in last.values() if isinstance(value, str | list | tuple)]
    repeats = all(type(v) in (int, str, list, tuple) and v == earlier[n] for n, v in last.items())
    if not is_unchanged and repeats and lengths and max(lengths) <= 1:
        call = next(call for call in calls if call.arguments == last)
        test = base_test(function) or function.node
        return culprit_at(trace, call, test, "never_stops", "smallest_input")
    if finding.hint and finding.hint.name == "too_deep":
        return None  # It may only be long.
    is_written_here = not any(isinstance(v, ast.Name) and v.id not in last for v in given.values())
    return culprit_at(trace, calls[0], again, "no_closer") if is_written_here else None


def past_the_end(trace: Trace, failure: Failure) -> Culprit | None:
    """A call that is given nothing, such as an empty list or None, and reaches into it."""
    call = trace.call_at(-1)
    function = call.function
    if not (function and function.own_calls and is_around(function.node, failure.line or 0)):
        return None
    for name, value in call.arguments.items():
        is_empty = isinstance(value, Sized) and type(value) in (str, list, tuple) and not value
        is_none = value is None and "'NoneType' object" in failure.message
        is_nothing = is_none or (is_empty and failure.kind == "IndexError")
        if is_nothing and name in reached_into(function, failure.line):
            test = base_test(function, name)
            if test and is_caught(function, test, failure.line or 0):
                return None
            return culprit_at(trace, call, test or function.node, "goes_past", "smallest_input")
    return None


def reached_into(function: Function, line: int | None) -> set[str]:
    """The variables of which a line takes an item or an attribute."""
    parts = (node for node in function.nodes if isinstance(node, ast.Subscript | ast.Attribute))
    return {last_name(node.value) for node in parts if node.lineno == line}


def is_caught(function: Function, test: ast.AST, line: int) -> bool:
    """Whether a line is in the base case itself, which then did catch the call."""
    branches = (node for node in function.nodes if isinstance(node, ast.If) and node.test is test)
    body = [statement for branch in branches for statement in branch.body]
    recurses = any(set(function.own_calls).intersection(ast.walk(each)) for each in body)
    return not recurses and any(is_around(statement, line) for statement in body)


def base_test(function: Function, parameter: str = "") -> ast.AST | None:
    """The first test that decides on the size of a parameter, and not on what is inside it."""
    for guard in guards_of(function):
        parts = list(ast.walk(guard))
        names = {node.id for node in parts if isinstance(node, ast.Name)}
        looks_inside = any(isinstance(node, ast.Subscript | ast.Attribute) for node in parts)
        is_about_it = names.intersection([parameter] if parameter else function.parameters)
        if isinstance(guard, ast.expr) and is_about_it and not looks_inside:
            return guard
    return None
