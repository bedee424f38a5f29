"""The line to blame when there is no wrong operation to point at, or when it was set up earlier."""

import ast
from typing import NamedTuple

from ....trace.functions import Function, last_name
from ....trace.program import assigned
from ....trace.record import Call, Trace


class Visit(NamedTuple):
    """A statement that a call ran, and the step at which it did."""

    node: ast.stmt
    step: int


def visits(trace: Trace, call: Call) -> list[Visit]:
    """The statements that a call ran itself, in order."""
    nodes = call.function.nodes[1:] if call.function else []
    statements = {node.lineno: node for node in reversed(nodes) if isinstance(node, ast.stmt)}
    steps = ((index, step) for index, step in trace.own_steps(call) if step.event == "line")
    return [Visit(statements[step.line], index) for index, step in steps if step.line in statements]


def idleness(function: Function, node: ast.stmt) -> str | None:
    """Why a statement does nothing, if it does nothing. Each reason is the name of a hint."""
    match node:
        case ast.Pass() | ast.Expr(ast.Constant()):
            return "gaps"
        case ast.Assign(_, ast.Constant(value)) | ast.Return(ast.Constant(value)) if value is ...:
            return "gaps"
        case ast.Assign([ast.Name(name)], ast.List([])) if not is_filled(function, name):
            return "gaps"
        case ast.Expr(ast.Yield(called)) | ast.Return(called) | ast.Expr(called) if (
            function.is_generator and function.is_called_by(called)
        ):
            return "not_iterated"
        case ast.Expr(ast.Tuple() | ast.List() | ast.Name() | ast.BinOp() | ast.JoinedStr()):
            return "not_yielded" if function.is_generator else "not_returned"
    return None


def is_filled(function: Function, variable: str) -> bool:
    """Whether anything is done to a variable after it is given its first value."""
    methods = (call.func for call in function.calls if isinstance(call.func, ast.Attribute))
    is_used = any(isinstance(m.value, ast.Name) and m.value.id == variable for m in methods)
    return is_used or assigned(function.node).count(variable) > 1


def is_early_return(function: Function, node: ast.stmt, *, has_begun: bool) -> bool:
    """Whether a `return` leaves lines that can never run, or leaves a job that it has begun."""
    if not isinstance(node, ast.Return):
        return False
    blocks = (getattr(each, name, []) for each in function.nodes for name in ("body", "orelse"))
    cuts_off = any(isinstance(block, list) and node in block[:-1] for block in blocks)
    calls_later = any(call.lineno > (node.end_lineno or 0) for call in function.own_calls)
    return cuts_off or (has_begun and calls_later)


def under_a_return(function: Function) -> ast.stmt | None:
    """A call of itself that is indented into a base case, where it comes after the `return`."""
    calls = set(function.own_calls)
    for branch in (node for node in function.nodes if isinstance(node, ast.If)):
        first, *rest = branch.body
        if isinstance(first, ast.Return) and calls.isdisjoint(ast.walk(first)):
            for statement in rest:
                if calls.intersection(ast.walk(statement)):
                    return statement
    return None


def joining(made: list[Visit]) -> Visit | None:
    """The statement that puts a result together from parts that were found before."""
    for visit in reversed(made[-2:]):
        match visit.node:
            case ast.Return(ast.Name()):
                continue
            case ast.Return(ast.expr()) | ast.Assign(_, ast.BinOp() | ast.List([_, *_])):
                return visit
        break
    return None


def first_idle(trace: Trace, call: Call, steps: range | None = None) -> Visit | None:
    """The first statement of a call, among these steps, that does nothing."""
    made = (visit for visit in visits(trace, call) if steps is None or visit.step in steps)
    return next((v for v in made if call.function and idleness(call.function, v.node)), None)


def source_of(trace: Trace, call: Call, step: int, parameter: str) -> tuple[str, int] | None:
    """The variable that the inner call at a step gets for a parameter, and the line that set it."""
    made = [visit for visit in visits(trace, call) if visit.step <= step]
    function = call.function
    if function is None:
        return None
    for inner in function.own_calls:
        name = last_name(function.arguments_in(inner).get(parameter, inner))
        if inner.lineno == trace.line(step) and name not in call.arguments:
            for visit in reversed(made[:-1]):
                if isinstance(visit.node, ast.Assign) and name in assigned(visit.node):
                    return name, visit.node.lineno
    return None
