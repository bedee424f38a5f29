"""Find the loop that a run was going round when it was stopped."""

import ast
from collections.abc import Sequence

from ...trace.functions import last_name
from ...trace.program import Program, assigned, is_around
from ...trace.record import Failure, Location
from ..narrowing import narrow
from .sizes import counted_down

ENDLESS = ("loop", "output", "time")
"""The limits that an endless loop goes past."""
EXITS = ("exit", "quit")
WAYS_OUT = (ast.Break, ast.Return, ast.Yield, ast.YieldFrom)


def stuck_loop(program: Program, failure: Failure) -> ast.While | ast.For | None:
    """The innermost loop that a run never left in the end, except to make calls."""
    loops = [
        node
        for node in program.nodes
        if isinstance(node, ast.While | ast.For)
        and failure.circled
        and all(is_around(node, line) for line in failure.circled)
    ]
    loops = narrow(loops, lambda loop: never_ends(program, loop))
    return max(loops, key=lambda loop: loop.lineno, default=None)


def loop_hint(program: Program, loop: ast.While | ast.For) -> str:
    match loop:
        case ast.For(iter=ast.Call(ast.Name("range"))):
            return "long_loop"
        case ast.While() if is_endless(loop) and not may_be_left_by_a_call(program, loop):
            return "endless_loop"
        case ast.While() if is_meant_as_if(program, loop):
            return "while_for_if"
    return "stuck_loop"


def is_endless(loop: ast.While | ast.For | None) -> bool:
    """Whether it is a `while True` that nothing in it leads out of."""
    if not (isinstance(loop, ast.While) and isinstance(loop.test, ast.Constant)):
        return False
    return not any(
        isinstance(node, ast.Break | ast.Return | ast.Raise) or last_name(node) in EXITS
        for node in ast.walk(loop)
    )


def may_be_left_by_a_call(program: Program, loop: ast.While) -> bool:
    """Whether it calls the program's own functions, and one of those raises an error or exits."""
    calls = [node for node in ast.walk(loop) if isinstance(node, ast.Call)]
    is_calling = any(each.is_called_by(call) for each in program.functions for call in calls)
    nodes = (node for each in program.functions for node in each.nodes)
    return is_calling and any(isinstance(n, ast.Raise) or last_name(n) in EXITS for n in nodes)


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
    return isinstance(node, ast.Raise | ast.Try) or last_name(node) in (*EXITS, "input")


def endless_around(program: Program, locations: Sequence[Location]) -> ast.While | None:
    """A loop that would never have ended, even if the work that was cut short in it had."""
    loops = (node for node in program.nodes if isinstance(node, ast.While))
    around = (loop for loop in loops if any(is_around(loop, at.line) for at in locations))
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
