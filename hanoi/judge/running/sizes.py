"""Which parameter of a function says how large its problem is: for Hanoi, the number of discs."""

import ast
from collections.abc import Iterator, Mapping
from functools import lru_cache

from ...trace.functions import Function, last_name
from ...trace.record import Call
from ..narrowing import narrow
from ..source.vocabulary import COUNTER, DISC, DISCS, SIZE, mentions, role_of

BRANCHES = (
    *(ast.If, ast.IfExp, ast.BoolOp, ast.Match, ast.Try, ast.While, ast.For, ast.Lambda),
    *(ast.ListComp, ast.SetComp, ast.DictComp, ast.GeneratorExp),
)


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


def guards_of(function: Function) -> list[ast.AST]:
    """What decides whether a function calls itself: the tests, loops and `try`s round a call or
    a way out."""
    own = set(function.own_calls)
    guards: list[ast.AST] = []
    for node in function.nodes:
        parts = list(ast.walk(node)) if isinstance(node, BRANCHES) else []
        if not any(part in own or is_way_out(part) for part in parts):
            continue
        if isinstance(node, ast.If | ast.IfExp | ast.While):
            guards.append(node.test)
        elif not (isinstance(node, ast.For) and node.iter in own and is_only_relay(node, own)):
            guards.append(node)
    return guards


def is_way_out(node: ast.AST) -> bool:
    return isinstance(node, ast.Return | ast.Raise) or last_name(node) in ("exit", "quit")


def is_only_relay(loop: ast.For, own_calls: set[ast.Call]) -> bool:
    """Whether a loop over an inner call decides nothing, as in `for m in f(n - 1): yield m`."""
    parts = [part for statement in loop.body for part in ast.walk(statement)]
    return not any(p in own_calls or is_way_out(p) or isinstance(p, ast.Break) for p in parts)


def size_of(call: Call, parameter: str | None = None) -> int | None:
    """The number of discs that a call is given, or the length of its list of them."""
    return size_in(call.function, call.arguments, parameter) if call.function else None


def size_in(
    function: Function, variables: Mapping[str, object], parameter: str | None = None
) -> int | None:
    value = variables.get(parameter or size_parameter(function) or "")
    size = len(value) if isinstance(value, list | tuple) else value
    return size if type(size) is int else None


def names_the_size(variable: str) -> bool:
    return variable.lower() == "n" or mentions(variable, DISCS)
