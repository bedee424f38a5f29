"""What to try next, for wrong moves that no one line is to blame for."""

import ast
from collections.abc import Iterable, Sequence

from ...trace.functions import Function
from ...trace.record import Call, Trace
from .play import Outcome


def for_moves(failed: Outcome, outcomes: Sequence[Outcome]) -> str | None:
    """`outcomes` are those of all the sizes that were tried."""
    discs, counts = failed.replay.discs, {len(each.moves) for each in outcomes}
    if len(outcomes) > 2 and len(counts) == 1 and counts.pop() > 1:
        return "size_ignored"
    if hint := for_unwritten(failed.trace):
        return hint
    if failed.arrives:
        return "detour"
    right = {each.replay.discs % 2 for each in outcomes if each.is_fewest}
    if failed.ends_on_spare:
        return "parity" if len(right) == 1 and discs % 2 not in right else "goal_and_spare"
    return "smallest_case" if discs == 1 and failed.fact.name != "not_allowed" else None


def for_unwritten(trace: Trace, needs_recursion: bool = True) -> str | None:
    """For functions that neither call themselves nor loop, or that still have gaps."""
    functions = {call.function for call in trace.calls if call.function}
    goes_round = any(map(repeats, functions)) or any(map(Call.is_recursive, trace.calls))
    if needs_recursion and functions and not goes_round:
        return "no_recursion"
    return "gaps" if has_gaps(functions) else None


def repeats(function: Function) -> bool:
    loops = ast.For | ast.While | ast.comprehension
    return bool(function.own_calls) or any(isinstance(node, loops) for node in function.nodes)


def has_gaps(functions: Iterable[Function]) -> bool:
    """Whether any has `...` for a statement or a value, or is only a `pass`."""
    for node in (node for function in functions for node in function.nodes):
        match node:
            case ast.Expr(ast.Constant(value)) | ast.Assign(_, ast.Constant(value)) if value is ...:
                return True
            case ast.Return(ast.Constant(value)) if value is ...:
                return True
            case ast.FunctionDef(body=[*_, ast.Pass()]):
                return True
    return False
