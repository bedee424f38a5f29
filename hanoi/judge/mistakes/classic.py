"""The classic mistakes, as far as a recording shows them with no solution to go by."""

import ast
from contextlib import suppress

from ...exercises.gaps import has_dots, has_gap
from ...trace.functions import last_name
from ...trace.hooks import is_text
from ...trace.record import Call, Trace
from ..moves.blame import Visit, under_a_return, visits
from ..report.facts import Blame, fact
from ..report.findings import Finding
from .evidence import Culprit, FailedCase, all_visits, calls_by_ending, culprit_at


def open_value(trace: Trace) -> Culprit | None:
    """`...` where a value belongs, as in `return ...` or `if ...:`."""
    opened = [each for each in all_visits(trace) if is_open_value(each[1].node)]
    if not opened:
        return None
    call, visit = min(opened, key=lambda each: each[1].node.lineno)
    return culprit_at(trace, call, visit, "gap", "gaps")


def is_open_value(node: ast.stmt) -> bool:
    is_bare = isinstance(node, ast.Expr) and isinstance(node.value, ast.Constant)
    return has_dots(node) and not is_bare


def open_line(trace: Trace) -> Culprit | None:
    """A line that only holds a place. A `pass` in a branch may be all that the branch needs."""
    for call, visit in all_visits(trace):
        body = getattr(call.function and call.function.node, "body", [])
        is_meant = isinstance(visit.node, ast.Pass) and visit.node not in body
        if not hasattr(visit.node, "body") and has_gap(visit.node) and not is_meant:
            return culprit_at(trace, call, visit, "gap", "gaps")
    for call in trace.calls[:1]:
        node = call.function and call.function.node
        if isinstance(node, ast.FunctionDef) and all(map(is_text, node.body)):
            return culprit_at(trace, call, node, "gap", "no_body")
    return None


def mistake(failed: FailedCase) -> Culprit | None:
    trace = failed.trace
    for call in calls_by_ending(trace):
        is_asked = failed.wants_value and call.function is failed.definition
        if found := in_call(trace, call, is_used=is_asked or is_result_used(trace, call)):
            return found
    return None


def behind_error(trace: Trace) -> Culprit | None:
    """The mistake that explains an error about `None` or a generator."""
    message = trace.failure.message if trace.failure else ""
    if "NoneType" in message or "generator" in message:
        calls = (call for call in calls_by_ending(trace) if is_result_used(trace, call))
        return next(filter(None, (in_call(trace, call, is_used=True) for call in calls)), None)
    return None


def in_call(trace: Trace, call: Call, *, is_used: bool) -> Culprit | None:
    """`is_used` if its caller expects a value of it."""
    function, made = call.function, visits(trace, call)
    if function is None:
        return None
    for visit in made:
        if found := with_inner_call(trace, call, visit, is_used=is_used):
            return found
    if is_used and gives_nothing(trace, call) and (last := last_deed(made)):
        if is_print(last.node):
            return culprit_at(trace, call, last, "prints", "print_for_return")
        if isinstance(last.node, ast.Expr | ast.Assign) and is_worked_out(last.node):
            return culprit_at(trace, call, last, "no_return", "not_returned")
    return None


def with_inner_call(trace: Trace, call: Call, visit: Visit, *, is_used: bool) -> Culprit | None:
    """A statement that calls the function itself, and mishandles what it gets."""
    function = call.function
    match visit.node:
        case ast.Expr(ast.Yield(value)) if function and function.is_called_by(value):
            return culprit_at(trace, call, visit, "yields_generator", "yield_from")
        case ast.Expr(value) | ast.Return(value) if function and function.is_called_by(value):
            if function.is_generator:
                return culprit_at(trace, call, visit, "unread", "not_iterated")
            inner = next((each for each in call.inner() if each.start > visit.step), None)
            if isinstance(visit.node, ast.Expr) and inner and is_used and is_lost(call, inner):
                return culprit_at(trace, call, visit, "drops", "result_unused")
    return None


def is_lost(call: Call, inner: Call) -> bool:
    """Whether an inner call's result matters. It does not if it is a list that both calls fill."""
    if inner.result is None or not call.has_returned:
        return False
    is_shared = any(inner.result is value for value in call.arguments.values())
    return call.result is None or not (is_shared and isinstance(inner.result, list | dict | set))


def unreached(trace: Trace) -> Culprit | None:
    for call in trace.calls[:1]:
        if call.function and (statement := under_a_return(call.function)):
            return culprit_at(trace, call, statement, "unreached", "early_return")
    return None


def is_result_used(trace: Trace, call: Call) -> bool:
    """Whether the line that made a call does something with its result, other than pass it on."""
    caller = call.parent.function if call.parent else None
    for node in caller.nodes if caller and call.function else ():
        match node:
            case ast.Expr(ast.Call(called)) | ast.Return(ast.Call(called)):
                is_this = call.function and last_name(called) == call.function.short_name
                if node.lineno == call.line and is_this:
                    return isinstance(node, ast.Return) and is_result_used(
                        trace, call.parent or call
                    )
    return caller is not None


def gives_nothing(trace: Trace, call: Call) -> bool:
    last = trace.steps[call.latest or 0]
    is_generator = call.function is not None and call.function.is_generator
    return (last.event, last.value) == ("return", "None") and not is_generator


def last_deed(made: list[Visit]) -> Visit | None:
    """The last statement that did something, and was no test or bare `return`."""
    for visit in reversed(made):
        match visit.node:
            case ast.Return(None) | ast.If() | ast.For() | ast.While():
                continue
        return visit
    return None


def is_print(node: ast.stmt) -> bool:
    match node:
        case ast.Expr(ast.Call(ast.Name("print"))) | ast.Return(ast.Call(ast.Name("print"))):
            return True
    return False


def is_worked_out(node: ast.Expr | ast.Assign) -> bool:
    """Whether a statement only works out a value. A call may be there for what it does."""
    if isinstance(node, ast.Assign):
        return all(isinstance(target, ast.Name) for target in node.targets)
    return not (isinstance(node.value, ast.Call) or has_dots(node))


def yielder(trace: Trace, finding: Finding) -> Culprit | None:
    """The `yield` that first gave an item which is no move."""
    item = finding.fact.values.get("item") if finding.fact.name == "not_a_move" else None
    for index, step in enumerate(trace.steps):
        if step.event == "yield" and step.value == item:
            return Culprit(Blame(step.line, index, (fact("yields_it", item=item),)))
    return None


def old_default(failed: FailedCase) -> Culprit | None:
    """A default list or set that an earlier call has filled. A dictionary may well be a memo."""
    for call in failed.trace.calls[:1]:
        for name, default in call.function.defaults.items() if call.function else ():
            with suppress(ValueError, TypeError):  # It is no literal.
                written = ast.literal_eval(default or "None")
                value = failed.arguments.get(call, {}).get(name, written)
                is_old = isinstance(written, list | set) and value != written
                if is_old and call.function and is_default(failed, call, name):
                    node = call.function.node
                    return culprit_at(failed.trace, call, node, "old_default", "old_default")
    return None


def is_default(failed: FailedCase, call: Call, parameter: str) -> bool:
    """Whether a call was left with the default value of a parameter."""
    name = call.function.short_name if call.function else ""
    defaults = getattr(failed.first.repeat[0].everything().get(name), "__defaults__", None) or ()
    return any(call.arguments[parameter] is value for value in defaults)
