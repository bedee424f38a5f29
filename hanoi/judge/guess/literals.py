"""What the constants in a program's code say about its number of discs and its pegs."""

import ast
from collections import defaultdict
from collections.abc import Iterator
from functools import lru_cache

from ...rules import MAX_DISCS
from ...trace.functions import last_name
from ...trace.program import Program
from .. import limits
from ..running.sizes import names_the_size


@lru_cache(maxsize=1)
def assignments(program: Program) -> list[tuple[str, ast.Constant]]:
    """Each name that is assigned a constant, with that constant."""
    pairs: list[tuple[ast.expr, ast.expr]] = []
    for node in program.nodes:
        if isinstance(node, ast.Assign | ast.AnnAssign):
            match node:
                case ast.Assign([ast.Tuple(targets)], ast.Tuple(values)):
                    pairs += zip(targets, values, strict=False)
                case ast.Assign([target, *_], value) | ast.AnnAssign(
                    target, _, ast.expr() as value
                ):
                    pairs.append((target, value))
    return [(last_name(name), value) for name, value in pairs if isinstance(value, ast.Constant)]


def constants(program: Program) -> dict[str, object]:
    """The variables that are given one constant, and never another."""
    given = defaultdict(set)
    for name, constant in assignments(program):
        given[name].add(constant.value)
    return {name: values.pop() for name, values in given.items() if len(values) == 1}


def written_size(program: Program) -> int | None:
    """The number of discs in a line such as `n = 3`."""
    sizes = [value for name, value in constants(program).items() if names_the_size(name)]
    only = sizes[0] if len(sizes) == 1 else None
    return only if type(only) is int and 0 < only <= MAX_DISCS else None


@lru_cache(maxsize=1)
def tables(program: Program) -> list[dict[str, str]]:
    """Every literal that could turn one name for the three pegs into another."""
    found = []
    for node in program.nodes:
        if isinstance(node, ast.Dict) and len(node.keys) == 3 and all(map(spelling, node.keys)):
            found.append(
                dict(zip(map(spelling, node.keys), map(spelling, node.values), strict=True))
            )
        elif isinstance(node, ast.List | ast.Tuple) and len(node.elts) == 3:
            found.append({str(index): spelling(item) for index, item in enumerate(node.elts)})
    return [table for table in found if len(table) == 3][:50]


def written_lengths(program: Program) -> dict[str, int]:
    """How long the lists and texts are that the top level writes out, and so does not collect."""
    lengths = {}
    for statement in program.tree.body:
        match statement:
            case ast.Assign([ast.Name(name)], ast.List(items) | ast.Constant(str(items))):
                lengths[name] = len(items)
    return lengths


def spelling(node: ast.expr | None) -> str:
    return str(node.value) if isinstance(node, ast.Constant) else ""


@lru_cache(maxsize=1)
def handed_over(program: Program) -> list[list[ast.expr]]:
    """The arguments of each call of the program's own functions and classes, and their defaults."""
    definitions = (n for n in program.nodes if isinstance(n, ast.FunctionDef | ast.ClassDef))
    own = {definition.name for definition in definitions}
    found = []
    for node in program.nodes:
        if isinstance(node, ast.Call) and last_name(node.func) in own:
            found.append([*node.args, *(keyword.value for keyword in node.keywords)])
        elif isinstance(node, ast.arguments):
            found.append([*node.defaults, *filter(None, node.kw_defaults)])
    return [values for values in found if values]


def numbers_near(program: Program, size: int) -> Iterator[ast.Constant]:
    """The numbers, assigned or handed over, that could have made this size, as 4 does `n - 1`."""
    nodes: list[ast.expr] = [constant for _, constant in assignments(program)]
    nodes += [value for values in handed_over(program) for value in values]
    return (node for node, number in counts_among(nodes) if abs(number - size) <= 1)


def numbers_passed(program: Program) -> Iterator[ast.Constant]:
    """The numbers that reach a first parameter, and those of a tower too tall to wait for."""
    passed = [values[0] for values in handed_over(program)]
    names = set(map(last_name, passed))
    passed += [constant for name, constant in assignments(program) if name in names]
    yield from (node for node, _ in counts_among(passed))
    sizes: list[ast.expr] = [c for name, c in assignments(program) if names_the_size(name)]
    yield from (node for node, number in counts_among(sizes) if number > limits.TALL)


def counts_among(nodes: list[ast.expr]) -> Iterator[tuple[ast.Constant, int]]:
    for node in nodes:
        if isinstance(node, ast.Constant) and type(node.value) is int and node.value > 0:
            yield node, node.value
