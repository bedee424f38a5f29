"""Find the loop that a run was going round when it was stopped."""

import ast

from ..trace.functions import last_name
from ..trace.program import Program, assigned
from ..trace.record import Trace
from .evidence import narrow
from .sizes import counted_down

RECENT = 5_000
ENDLESS = ("loop", "output")
"""The limits that an endless loop goes past."""


def stuck_loop(program: Program, trace: Trace) -> ast.While | ast.For | None:
    """The innermost loop that the last steps never left, except to make calls."""
    recent = trace.steps[len(trace.steps) // 2 :][-RECENT:]
    shallowest = min((step.call.depth for step in recent), default=0)
    lines = {step.line for step in recent if step.call.depth == shallowest}
    loops = [
        node
        for node in program.nodes
        if isinstance(node, ast.While | ast.For)
        and all(node.lineno <= line <= (node.end_lineno or 0) for line in lines)
    ]
    loops = narrow(loops, lambda loop: not is_begun_again(loop, lines))
    return max(loops, key=lambda loop: loop.lineno) if loops and lines else None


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


def is_meant_as_if(program: Program, loop: ast.While) -> bool:
    """Whether it tests a size that only the recursive calls in it make smaller."""
    inside = set(ast.walk(loop))
    tested = {node.id for node in ast.walk(loop.test) if isinstance(node, ast.Name)}
    recursive = (each for each in program.functions if inside.intersection(each.own_calls))
    sizes = {name for function in recursive for name in counted_down(function)}
    return bool(tested) and tested <= sizes.difference(assigned(loop))


def dead_end(program: Program, line: int) -> ast.stmt | None:
    """The endless top-level loop around a line, if it stands before a call and makes none."""
    own = {function.short_name for function in program.functions}

    def makes_calls(node: ast.stmt) -> bool:
        calls = (part for part in ast.walk(node) if isinstance(part, ast.Call))
        return any(last_name(call.func) in own for call in calls)

    for index, node in enumerate(program.tree.body):
        is_around = node.lineno <= line <= (node.end_lineno or 0)
        if is_around and isinstance(node, ast.While) and is_endless(node):
            is_needed = any(map(makes_calls, program.tree.body[index + 1 :]))
            return node if is_needed and not makes_calls(node) else None
    return None
