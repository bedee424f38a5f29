"""Recognise the usual mistakes."""

import ast
from collections.abc import Iterator, Sequence

from .report import Hint
from .running.functions import Function, last_name
from .running.program import Program
from .running.record import Failure, Run
from .verdict import Outcome


def for_syntax(error: SyntaxError, repairable: bool) -> Hint | None:
    if repairable:
        return "curly_quotes"
    if isinstance(error, IndentationError):
        return "indentation"
    if "expected ':'" in error.msg:
        return "missing_colon"
    return "old_print" if "call to 'print'" in error.msg else None


def for_failure(program: Program, run: Run, failure: Failure) -> Hint | None:
    if has_gaps(program):
        return "gaps"
    if failure.cause == "recursion":
        return for_recursion(run)
    if failure.cause in ("loop", "output"):
        return "endless_loop" if endless_loop(program, run) else None
    signs: dict[str, Hint] = {
        "NoneType": "none_in_list",
        "'generator'": "not_iterated",
        '"generator"': "not_iterated",
        "pop from": "empty_list",
        "ModuleNotFoundError": "missing_module",
        "NameError": "unknown_name",
    }
    return next((hint for sign, hint in signs.items() if sign in failure.text()), None)


def for_recursion(run: Run) -> Hint | None:
    chain = run.steps[-1][1].chain() if run.steps else []
    function = next((c.function for c in chain if c.function and c.function.recursive), None)
    if function is None:
        return None
    tests = ast.If | ast.IfExp | ast.While | ast.Match | ast.BoolOp
    if not any(isinstance(node, tests) for node in ast.walk(function.node)):
        return "no_base_case"
    sizes = [call.size for call in chain if call.function is function and call.size is not None]
    if not sizes:
        return None
    return "base_case_missed" if min(sizes) < 0 else "not_shrinking"


def for_moves(program: Program, failed: Outcome, outcomes: Sequence[Outcome]) -> Hint | None:
    """For a program that ran to its end, but whose moves are wrong."""
    functions = {call.function for call in failed.run.calls if call.function}
    discs = failed.replay.discs
    if has_gaps(program):
        return "gaps"
    if discs > 1 and (hint := next((h for f in functions for h in lost_results(f)), None)):
        return hint
    if len(outcomes) > 2 and len({len(each.moves) for each in outcomes}) == 1:
        return "size_ignored"
    if failed.verdict == "too_long":
        return "detour"
    right = {each.replay.discs % 2 for each in outcomes if each.verdict == "optimal"}
    if failed.verdict == "wrong_peg":
        return "parity" if len(right) == 1 and discs % 2 not in right else "goal_and_spare"
    if discs == 1:
        return "smallest_case"
    all_there = len(failed.moves) == 2**discs - 1
    recursive = any(function.recursive for function in functions)
    return "pegs_swapped" if recursive and all_there and failed.cause != "wrong_disc" else None


def for_no_moves(program: Program, run: Run) -> Hint:
    if has_gaps(program):
        return "gaps"
    functions = {call.function for call in run.calls if call.function}
    lost = next((hint for function in functions for hint in lost_results(function)), None)
    return "only_counts" if run.result == "int" else lost or "show_moves"


def lost_results(function: Function) -> Iterator[Hint]:
    """A hint for each inner call whose moves go nowhere."""
    nodes = list(ast.walk(function.node))
    yields = any(isinstance(node, ast.Yield | ast.YieldFrom) for node in nodes)
    returns = any(
        isinstance(node, ast.Return) and isinstance(node.value, ast.List) for node in nodes
    )
    for node in nodes:
        match node:
            case ast.Expr(ast.Call(callee)) | ast.Yield(ast.Call(callee)):
                if last_name(callee) == function.short_name and (yields or returns):
                    yield "not_iterated" if yields else "result_dropped"


def has_gaps(program: Program) -> bool:
    """Whether the program has `...`, or a `pass` where a function still needs its work."""
    nodes = program.nodes
    in_types = {id(n) for node in nodes if isinstance(node, ast.Subscript) for n in ast.walk(node)}
    dots = (n for n in nodes if isinstance(n, ast.Constant) and n.value is ...)
    bodies = (node.body for node in nodes if isinstance(node, ast.FunctionDef))
    ends = (getattr(body[-1], "orelse", None) or getattr(body[-1], "body", body) for body in bodies)
    return any(id(n) not in in_types for n in dots) or any(
        isinstance(b[-1], ast.Pass) for b in ends
    )


def endless_loop(program: Program, run: Run) -> int | None:
    """The line of the innermost loop that the end of a run never left."""
    recent = run.steps[len(run.steps) // 2 :][-2000:]
    depths = {call: len(call.chain()) for call in {call for _, call in recent}}
    shallowest = min(depths.values(), default=0)
    lines = {line for line, call in recent if depths[call] == shallowest}
    loops = [
        node.lineno
        for node in program.nodes
        if isinstance(node, ast.While | ast.For)
        and all(node.lineno <= line <= (node.end_lineno or 0) for line in lines)
    ]
    return max(loops) if loops and lines else None
