"""What can be learned from a program without running it."""

import ast
import warnings
from collections import defaultdict
from collections.abc import Collection, Iterator
from dataclasses import dataclass
from types import CodeType

from ...rules import MAX_DISCS
from .. import limits
from ..words import DISCS, Role, mentions, role_of
from .functions import Function, find_definitions, find_functions, last_name
from .instrument import Instrument

FILENAME = "program.py"


@dataclass(frozen=True)
class Program:
    lines: tuple[str, ...]
    nodes: tuple[ast.AST, ...]
    code: CodeType
    """Compiled with the hooks of `instrument`."""
    functions: tuple[Function, ...]
    numbers: tuple[int, ...]
    """The numbers written in the code that could be the number of discs."""
    passed: tuple[int, ...]
    """The indices of those that reach a parameter."""
    tall: tuple[int, ...]
    """The indices of those that say the tower is too tall to wait for, as `discs = 64` does."""

    def line(self, number: int) -> str:
        return self.lines[number - 1].strip() if 0 < number <= len(self.lines) else ""

    def constants(self) -> dict[str, object]:
        """The variables that are given one constant, and never another."""
        given = defaultdict(set)
        for name, value in (pair for node in self.nodes for pair in assignments(node)):
            if isinstance(value, ast.Constant):
                given[name].add(value.value)
        return {name: values.pop() for name, values in given.items() if len(values) == 1}

    def written_size(self) -> int | None:
        """The number of discs in a line such as `n = 3`."""
        sizes = [value for name, value in self.constants().items() if names_the_size(name)]
        only = sizes[0] if len(sizes) == 1 else None
        return only if type(only) is int and 0 < only <= MAX_DISCS else None

    def named_pegs(self) -> dict[Role, str]:
        """The pegs that variables name, as in `source, target = "A", "C"`."""
        roles = {role_of(name): str(value) for name, value in self.constants().items()}
        return {role: label for role, label in roles.items() if role}

    def tables(self) -> Iterator[dict[str, str]]:
        """Every literal that could turn one name for the three pegs into another."""
        for node in self.nodes:
            match node:
                case ast.Dict([ast.Constant(), ast.Constant(), ast.Constant()] as keys, values):
                    yield dict(zip(map(spelling, keys), map(spelling, values), strict=True))
                case ast.List([_, _, _] as items) | ast.Tuple([_, _, _] as items):
                    yield {str(index): spelling(item) for index, item in enumerate(items)}


def names_the_size(name: str) -> bool:
    return name.lower() == "n" or mentions(name, DISCS)


def spelling(node: ast.expr | None) -> str:
    return str(node.value) if isinstance(node, ast.Constant) else ""


def load(source: str, sizes: Collection[str] = ()) -> Program:
    """Raises SyntaxError. `sizes` are parameters that the student says are the number of discs."""
    with warnings.catch_warnings():
        warnings.simplefilter("ignore")
        compile(source, FILENAME, "exec", dont_inherit=True)  # Errors speak of the student's code.
        tree, copy = ast.parse(source), ast.parse(source)
        definitions = [node for _, node, _ in find_definitions(copy)]
        hooked = Instrument(definitions, find_numbers(copy)).visit(copy)
        code = compile(hooked, FILENAME, "exec", dont_inherit=True)
    return Program(
        lines=tuple(source.split("\n")),
        nodes=tuple(ast.walk(tree)),
        code=code,
        functions=tuple(find_functions(tree, sizes)),
        numbers=tuple(int(spelling(node)) for node in find_numbers(tree)),
        passed=tuple(passed_numbers(tree)),
        tall=tuple(tall_numbers(tree)),
    )


def assignments(node: ast.AST) -> list[tuple[str, ast.expr]]:
    """The names that a statement assigns to, each with its value."""
    match node:
        case ast.Assign([ast.Tuple(targets)], ast.Tuple(values)):
            return list(zip(map(last_name, targets), values, strict=False))
        case ast.Assign([target, *_], value) | ast.AnnAssign(target, _, ast.expr() as value):
            return [(last_name(target), value)]
    return []


def find_numbers(tree: ast.Module) -> list[ast.expr]:
    """The positive whole numbers that are assigned, passed to a function, or a default."""
    found = [value for node in ast.walk(tree) for _, value in assignments(node)]
    found += [value for values in handed_over(tree) for value in values]
    return [
        node
        for node in found
        if isinstance(node, ast.Constant) and type(node.value) is int and 0 < node.value < 10**6
    ]


def handed_over(tree: ast.Module) -> Iterator[list[ast.expr]]:
    """The arguments of each call of the program's own functions and classes, and their defaults."""
    nodes = list(ast.walk(tree))
    own = {node.name for node in nodes if isinstance(node, ast.FunctionDef | ast.ClassDef)}
    for node in nodes:
        if isinstance(node, ast.Call) and last_name(node.func) in own:
            yield [*node.args, *(keyword.value for keyword in node.keywords)]
        if isinstance(node, ast.arguments):
            yield [*node.defaults, *filter(None, node.kw_defaults)]


def passed_numbers(tree: ast.Module) -> Iterator[int]:
    """The indices of the numbers that reach a first parameter, directly or by a variable."""
    passed = [values[0] for values in handed_over(tree) if values]
    names = set(map(last_name, passed)) - {""}
    pairs = (pair for node in ast.walk(tree) for pair in assignments(node))
    passed += [value for name, value in pairs if name in names]
    return (index for index, node in enumerate(find_numbers(tree)) if node in passed)


def tall_numbers(tree: ast.Module) -> Iterator[int]:
    pairs = (pair for node in ast.walk(tree) for pair in assignments(node))
    sizes = [value for name, value in pairs if names_the_size(name)]
    for index, node in enumerate(find_numbers(tree)):
        if node in sizes and int(spelling(node)) > limits.TALL:
            yield index
