"""Find the loop that a run was going round when it was stopped."""

import ast

from ...trace.functions import last_name
from ...trace.program import Program, assigned
from ...trace.record import Failure, Trace
from ..narrowing import narrow
from .sizes import counted_down

RECENT = 5_000
ENDLESS = ("loop", "output")
"""The limits that an endless loop goes past."""
WAYS_OUT = (ast.Break, ast.Return, ast.Yield, ast.YieldFrom)


def stuck_loop(program: Program, trace: Trace) -> ast.While | ast.For | None:
    """The innermost loop that the last steps never left, except to make calls."""
    recent = trace.steps[len(trace.steps) // 2 :][-RECENT:]
    shallowest = min((step.call.depth for step in recent), default=0)
    lines = {step.line for step in recent if step.call.depth == shallowest}
    loops = [
        node
        for node in program.nodes
        if isinstance(node, ast.While | ast.For) and all(is_around(node, line) for line in lines)
    ]
    loops = narrow(
        loops,
        lambda loop: not is_begun_again(loop, lines),
        lambda loop: never_ends(program, loop),
    )
    return max(loops, key=lambda loop: loop.lineno) if loops and lines else None


def is_around(node: ast.stmt, line: int) -> bool:
    return node.lineno <= line <= (node.end_lineno or 0)


def is_begun_again(loop: ast.While | ast.For, lines: set[int]) -> bool:
    """A loop's first line is a step only when it begins, unless that line has work of its own."""
    test = ast.walk(loop.test) if isinstance(loop, ast.While) else ()
    has_work = any(isinstance(node, ast.Call | ast.comprehension) for node in test)
    return loop.lineno in lines and loop.lineno != loop.body[0].lineno and not has_work


def is_endless(loop: ast.While | ast.For | None) -> bool:
    """Whether it is a `while True` that nothing in it leads out of."""
    if not (isinstance(loop, ast.While) and isinstance(loop.test, ast.Constant)):
        return False
    return not any(
        isinstance(node, ast.Break | ast.Return | ast.Raise) or last_name(node) in ("exit", "quit")
        for node in ast.walk(loop)
    )


def never_ends(program: Program, loop: ast.AST) -> bool:
    """Whether its text is enough to prove that a loop, once entered, goes round for ever."""
    if not isinstance(loop, ast.While) or loop.orelse:
        return False
    match loop.test:
        case ast.Constant():
            is_fixed = True
        case ast.Compare(ast.Name(name), [_], [ast.Constant(int())]):
            is_fixed = name not in assigned(loop) and not is_shared(program, name)
        case _:
            is_fixed = False
    has_exit = any(isinstance(node, WAYS_OUT) for node in ast.walk(loop))
    return is_fixed and not has_exit and not any(map(may_interrupt, program.nodes))


def is_shared(program: Program, name: str) -> bool:
    return any(isinstance(n, ast.Global | ast.Nonlocal) and name in n.names for n in program.nodes)


def may_interrupt(node: ast.AST) -> bool:
    """Whether it could end a loop from a distance, or leaves that to a person."""
    return isinstance(node, ast.Raise | ast.Try) or last_name(node) in ("exit", "quit", "input")


def endless_around(program: Program, failure: Failure) -> ast.While | None:
    """A loop that would never have ended, even if the work that was cut short in it had."""
    loops = (node for node in program.nodes if isinstance(node, ast.While))
    around = (loop for loop in loops if any(is_around(loop, at.line) for at in failure.places))
    return next((loop for loop in around if never_ends(program, loop)), None)


def is_meant_as_if(program: Program, loop: ast.While) -> bool:
    """Whether it tests a size that only the recursive calls in it make smaller."""
    inside = set(ast.walk(loop))
    tested = {node.id for node in ast.walk(loop.test) if isinstance(node, ast.Name)}
    recursive = (each for each in program.functions if inside.intersection(each.own_calls))
    sizes = {name for function in recursive for name in counted_down(function)}
    return bool(tested) and tested <= sizes.difference(assigned(loop))


def dead_end(program: Program, line: int) -> ast.While | None:
    """The endless top-level loop around a line, if it stands before a call and makes none."""
    own = {function.short_name for function in program.functions}

    def makes_calls(node: ast.stmt) -> bool:
        calls = (part for part in ast.walk(node) if isinstance(part, ast.Call))
        return any(last_name(call.func) in own for call in calls)

    for index, node in enumerate(program.tree.body):
        if is_around(node, line) and isinstance(node, ast.While) and is_endless(node):
            is_needed = any(map(makes_calls, program.tree.body[index + 1 :]))
            return node if is_needed and not makes_calls(node) else None
    return None
