"""Which parameter of a function says how large its problem is: for Hanoi, the number of discs."""

import ast
from collections.abc import Iterator
from functools import lru_cache

from ...trace.functions import Function
from ...trace.record import Call
from ..narrowing import narrow
from ..source.vocabulary import COUNTER, DISC, DISCS, SIZE, mentions, role_of


@lru_cache(maxsize=256)
def size_parameter(function: Function) -> str | None:
    parameters = function.parameters
    shrinking, exponents, ranges = set(counted_down(function)), set(), set()
    for node in function.nodes:
        match node:
            case ast.Call(ast.Name("pow") | ast.Attribute(_, "pow"), [_, ast.Name(name)]):
                exponents.add(name)
            case ast.BinOp(ast.Constant(), ast.Pow() | ast.LShift(), ast.Name(name)):
                exponents.add(name)
            case ast.Call(ast.Name("range"), [ast.Name(name), *_]):
                ranges.add(name)
    # A size usually comes first: alone, before three pegs, or in any recursion.
    leading = parameters[:1] if function.own_calls or len(parameters) in (1, 4) else []
    leading = [] if function.short_name == "main" else leading  # It may take the command line.
    signs = (
        shrinking,
        {name for name in parameters if mentions(name, DISCS)},
        exponents,
        {name for name in parameters if mentions(name, SIZE)},
        {name for name in (*ranges, *leading) if not mentions(name, COUNTER)},
    )
    pegs = {name for name in parameters if role_of(name) and not mentions(name, DISC | DISCS)}
    possible = [name for name in parameters if name in shrinking or name not in pegs]
    likely = [name for name in possible if any(name in sign for sign in signs)]
    return next(iter(narrow(likely, *(sign.__contains__ for sign in signs))), None)


def counted_down(function: Function) -> Iterator[str]:
    """The names that a recursive function passes on as `n - 1`."""
    for call in function.own_calls:
        for argument in [*call.args, *(keyword.value for keyword in call.keywords)]:
            match argument:
                case ast.BinOp(ast.Name(name), ast.Sub(), ast.Constant()):
                    yield name


def counts_down(function: Function) -> bool:
    return any(counted_down(function))


def size_of(call: Call, parameter: str | None = None) -> int | None:
    """The number of discs that a call is given, or the length of its list of them."""
    if call.function is None:
        return None
    value = call.arguments.get(parameter or size_parameter(call.function) or "")
    size = len(value) if isinstance(value, list | tuple) else value
    return size if type(size) is int else None


def names_the_size(variable: str) -> bool:
    return variable.lower() == "n" or mentions(variable, DISCS)
