"""What a program's code does with the answer to one of its questions."""

import ast
import re
from functools import lru_cache

from ...trace.functions import Function, last_name
from ...trace.program import Program
from .sizes import counted_down, counts_down


@lru_cache(maxsize=64)
def statement_at(program: Program, line: int) -> str:
    """The code on a line, with the rest of its statement if that takes several."""
    simple = (n for n in program.nodes if isinstance(n, ast.Assign | ast.AnnAssign | ast.Expr))
    for node in simple:
        last = node.end_lineno or node.lineno
        if node.lineno <= line <= last:
            return " ".join(map(program.line, range(node.lineno, last + 1)))
    return program.line(line)


def receivers(code: str) -> list[str]:
    """The names that a statement assigns to, or one empty name."""
    found = re.search(r"(\w+)\s*:=", code) or re.match(r"([\w., ]+)(?::[^=]+)?=(?!=)", code)
    return [name.strip() for name in found[1].split(",")] if found else [""]


def line_with(program: Program, text: str) -> str:
    pattern = re.compile(rf"\b{re.escape(text)}")
    return next((line.strip() for line in program.lines if pattern.search(line)), "")


def is_used(program: Program, variable: str) -> bool:
    names = (node for node in program.nodes if isinstance(node, ast.Name))
    return any(name.id == variable and isinstance(name.ctx, ast.Load) for name in names)


def compared_with(program: Program, variable: str) -> list[str]:
    """The texts that the program compares a variable with, which are the answers it expects.

    One that only makes it leave is no use to us.
    """
    found = []
    branches = (node for node in program.nodes if isinstance(node, ast.If))
    exits = [branch.test for branch in branches if leaves(branch)]
    for node in program.nodes:
        if isinstance(node, ast.Compare) and not (node in exits and is_equality(node)):
            parts = list(ast.walk(node))
            if any(isinstance(part, ast.Name) and part.id == variable for part in parts):
                found += [part for part in parts if isinstance(part, ast.Constant)]
    found.sort(key=lambda constant: (constant.lineno, constant.col_offset))
    return [each.value for each in found if isinstance(each.value, str) and each.value]


def leaves(branch: ast.If) -> bool:
    """Whether a branch does no more than say goodbye and end the program or its loop."""
    calls = {
        last_name(node.func) for node in ast.walk(branch.body[-1]) if isinstance(node, ast.Call)
    }
    ends = isinstance(branch.body[-1], ast.Break) or bool(calls & {"exit", "quit"})
    return ends and all(ast.unparse(each).startswith("print(") for each in branch.body[:-1])


def is_equality(comparison: ast.Compare) -> bool:
    return isinstance(comparison.ops[0], ast.Eq | ast.In)


@lru_cache(maxsize=1)
def handed_as_pegs(program: Program) -> dict[str, str]:
    """The variables that the program gives to a recursion as its pegs, each with its parameter."""
    functions = {function.short_name: function for function in program.functions}
    found: dict[str, str] = {}
    inner = {call for function in program.functions for call in function.own_calls}
    for call in (node for node in program.nodes if isinstance(node, ast.Call)):
        function = functions.get(last_name(call.func))
        if function and call not in inner:
            given = function.arguments_in(call)
            found |= {last_name(given[peg]): peg for peg in changing_pegs(function) if peg in given}
    return {variable: peg for variable, peg in found.items() if variable}


@lru_cache(maxsize=256)
def changing_pegs(function: Function) -> list[str]:
    """The parameters that some of its own calls pass on as they are, and others replace."""
    if not counts_down(function):
        return []
    calls = [function.arguments_in(call) for call in function.own_calls]
    passed_on = {last_name(value) for given in calls for value in given.values()}
    replaced = {name for given in calls for name in given if last_name(given[name]) != name}
    pegs = (passed_on & replaced) - set(counted_down(function))
    return [name for name in function.parameters if name in pegs and len(pegs) > 1]
