"""A beginner's usual slips. Each is undone in turn, and if the case then passes, that was it.

The student is told the line and the kind of slip, and never the repair.
"""

import ast
from collections.abc import Callable, Iterator
from copy import deepcopy
from itertools import islice, pairwise
from typing import NamedTuple

from ...trace.functions import Function
from ...trace.hooks import spot
from ...trace.program import is_around
from ...trace.record import Call
from ...trace.surroundings import replaced
from ..running import budgets
from .evidence import MOST_CALLS, Culprit, FailedCase, culprit_at

MOST_REPAIRS = 12
HINTS = {
    "prints_value": "print_for_return",
    "prints_item": "print_for_return",
    "drops": "result_unused",
    "no_return": "not_returned",
    "yields_whole": "yield_from",
    "returns_item": "not_yielded",
}
"""For the slips whose hint has another name than their own."""
ONLY_FOR_RESULTS = {"prints_value", "drops", "no_return"}
ONLY_FOR_PRINTING = {"prints_none"}
MUTABLE = (ast.List, ast.Dict, ast.Set, ast.Call)


class Repair(NamedTuple):
    slip: str
    """The name of its sentences."""
    node: ast.stmt | ast.expr
    """Where it is."""
    undo: Callable[[], None]
    """Changes the tree that the node is in."""


def slip(failed: FailedCase) -> Culprit | None:
    """One slip, or else the same one made in several places."""
    trace = failed.trace
    if trace.failure and trace.failure.cause not in ("exception", "recursion"):
        return None
    called = {call.function: call for call in reversed(trace.calls[:MOST_CALLS]) if call.function}
    for function, call in called.items():
        found = list(islice(repairs_in(deepcopy(function.node), function), MOST_REPAIRS))
        unfit = ONLY_FOR_RESULTS if only_prints(failed, function) else ONLY_FOR_PRINTING
        choices = [[index] for index, repair in enumerate(found) if repair.slip not in unfit]
        for kind in dict.fromkeys(repair.slip for repair in found if repair.slip not in unfit):
            alike = [index for index, repair in enumerate(found) if repair.slip == kind]
            choices += [alike] if len(alike) > 1 else []
        for chosen in choices:
            if passes_with(failed, function, chosen):
                kind, node, _ = found[chosen[0]]
                return culprit_at(
                    trace, visitor(failed, node) or call, node, kind, HINTS.get(kind, kind)
                )
    return None


def only_prints(failed: FailedCase, function: Function) -> bool:
    """A `return` may mend such a function by ending it early, but it lacks no result."""
    returns = any(isinstance(node, ast.Return) and node.value for node in function.nodes)
    return not (failed.wants_value or returns)


def visitor(failed: FailedCase, node: ast.stmt | ast.expr) -> Call | None:
    """The first call that ran a line."""
    return next((step.call for step in failed.trace.steps if step.line == node.lineno), None)


def passes_with(failed: FailedCase, function: Function, chosen: list[int]) -> bool:
    """Define a function again with some of its repairs, and try the case."""
    run, program = failed.first.run, failed.first.program
    top = next(each for each in program.tree.body if is_around(each, function.node.lineno))
    if not isinstance(top, ast.FunctionDef) or top.name not in run.names:
        return False
    copy = deepcopy(top)
    alike = (node for node in ast.walk(copy) if type(node) is type(function.node))
    found = list(repairs_in(next(n for n in alike if spot(n) == spot(function.node)), function))
    for index in chosen:
        found[index].undo()
    try:
        code = program.compile(ast.fix_missing_locations(copy), "plain", is_last=False)
    except SyntaxError:
        return False
    with replaced(run.names, {top.name: None}):
        return (
            not run.call(lambda: exec(code, run.names), budgets.QUICK).failure and failed.passes()
        )


def repairs_in(tree: ast.AST, function: Function) -> Iterator[Repair]:
    """`tree` is a copy of the function's own."""
    for node in ast.walk(tree):
        yield from in_expression(node, function)
        for field in ("body", "orelse"):
            if isinstance(getattr(node, field, None), list):
                yield from in_block(node, field, function)
    if isinstance(tree, ast.FunctionDef):
        yield from in_defaults(tree)


def setting(node: ast.AST, field: str, value: object) -> Callable[[], None]:
    return lambda: setattr(node, field, value)


def in_expression(node: ast.AST, function: Function) -> Iterator[Repair]:
    match node:
        case ast.Expr(ast.YieldFrom(value)) if not function.is_called_by(value):
            yield Repair("takes_apart", node, setting(node, "value", ast.Yield(value)))
        case ast.Expr(ast.Yield(ast.expr() as value)) if not isinstance(value, ast.Constant):
            yield Repair("yields_whole", node, setting(node, "value", ast.YieldFrom(value)))
        case ast.Expr(ast.Call(ast.Name("print"), [_, *_] as values)) if function.is_generator:
            value = values[0] if len(values) == 1 else ast.Tuple(values, ast.Load())
            yield Repair("prints_item", node, setting(node, "value", ast.Yield(value)))
        case ast.Expr(ast.Call(ast.Name("print"), [value])) if function.is_called_by(value):
            yield Repair("prints_none", node, setting(node, "value", value))
        case ast.BinOp(op=ast.Div()):
            yield Repair("divides", node, setting(node, "op", ast.FloorDiv()))
        case ast.Call(ast.Attribute(_, "pop"), [ast.Constant(0)]):
            yield Repair("pops_first", node, setting(node, "args", []))
        case ast.Call(ast.Attribute(_, "append") as method, [ast.Call() | ast.Name()]):
            yield Repair("wraps", node, setting(method, "attr", "extend"))
    for field in ("value", "left", "right", "body", "orelse"):
        match getattr(node, field, None):
            case ast.List([ast.Call() | ast.Name() | ast.BinOp() as inside]) as wrapped:
                yield Repair("wraps", wrapped, setting(node, field, inside))


def in_block(owner: ast.AST, field: str, function: Function) -> Iterator[Repair]:
    block: list[ast.stmt] = getattr(owner, field)

    def put_last(statement: ast.stmt) -> Callable[[], None]:
        return lambda: block.sort(key=lambda each: each is statement)

    def give(statement: ast.stmt, value: ast.expr) -> Callable[[], None]:
        return lambda: block.insert(block.index(statement), ast.Return(value))

    def yield_first(statement: ast.stmt, value: ast.expr) -> Callable[[], None]:
        return lambda: block.insert(block.index(statement), ast.Expr(ast.Yield(value)))

    def yield_instead(value: ast.expr) -> Callable[[], None]:
        return setting(owner, field, [*block[:-1], ast.Expr(ast.Yield(value))])

    match block[-1:]:
        case [ast.Return(ast.expr() as value) as last] if function.is_generator:
            yield Repair("returns_item", last, yield_first(last, value))
            yield Repair("returns_item", last, yield_instead(value))
        case _ if function.is_generator:
            pass
        case [ast.Expr(ast.Call(ast.Name("print"), [value])) as last]:
            yield Repair("prints_value", last, give(last, value))
        case [ast.Expr(ast.Call() | ast.BinOp() | ast.BoolOp() as value) as last]:
            slip = "drops" if function.is_called_by(value) else "no_return"
            yield Repair(slip, last, give(last, value))
    for statement, _ in pairwise(block) if isinstance(owner, ast.For | ast.While) else ():
        if isinstance(statement, ast.Expr) and isinstance(statement.value, ast.Yield):
            yield Repair("yields_early", statement, put_last(statement))


def in_defaults(definition: ast.FunctionDef) -> Iterator[Repair]:
    """A default list, set or dictionary is made once, and not for each call."""
    signature = definition.args
    parameters = [*signature.posonlyargs, *signature.args][::-1]

    def renew(parameter: str, default: ast.expr) -> Callable[[], None]:
        def undo() -> None:
            signature.defaults[signature.defaults.index(default)] = ast.Constant(None)
            fresh = f"{parameter} = {ast.unparse(default)} if {parameter} is None else {parameter}"
            definition.body[:0] = ast.parse(fresh).body

        return undo

    for parameter, default in zip(parameters, signature.defaults[::-1], strict=False):
        if isinstance(default, MUTABLE):
            yield Repair("old_default", definition, renew(parameter.arg, default))
