"""What can be learned from a program without running it."""

import ast
import warnings
from collections.abc import Collection, Iterator
from dataclasses import dataclass
from types import CodeType

from ..rules import MAX_DISCS
from . import limits
from .instrument import Instrument
from .words import COUNTER, DISCS, SIZE, Role, mentions, role_of

FILENAME = "program.py"


@dataclass(frozen=True, eq=False)
class Function:
    """A function, a method, or a lambda with a name."""

    name: str
    """Unique in the program: `solve`, `Game.solve`, or `solve:12` for one defined again."""
    parameters: tuple[str, ...]
    """Without `self`."""
    required: tuple[str, ...]
    size: str | None
    """The parameter that seems to be the number of discs."""
    owner: str | None
    """The class of a method that needs an instance."""
    nested: bool
    uses: frozenset[str]
    recursive: bool
    node: ast.FunctionDef | ast.Lambda

    @property
    def short_name(self) -> str:
        return self.name.rpartition(".")[2].partition(":")[0]


@dataclass(frozen=True)
class Program:
    lines: tuple[str, ...]
    nodes: tuple[ast.AST, ...]
    code: CodeType
    """Compiled with the hooks of `instrument`."""
    functions: tuple[Function, ...]
    numbers: tuple[int, ...]
    """The numbers written in the code that could be the number of discs."""
    passed: frozenset[int]
    """The indices of those that reach a parameter."""
    tall: tuple[int, ...]
    """The indices of those that say the tower is too tall to wait for, as `discs = 64` does."""

    def line(self, number: int) -> str:
        return self.lines[number - 1].strip() if 0 < number <= len(self.lines) else ""

    def constants(self) -> dict[str, object]:
        """The first constant that each variable is given."""
        found = [pair for node in self.nodes for pair in assignments(node)]
        found.sort(key=lambda pair: pair[1].lineno, reverse=True)
        return {name: value.value for name, value in found if isinstance(value, ast.Constant)}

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
        passed=frozenset(passed_numbers(tree)),
        tall=tuple(tall_numbers(tree)),
    )


Scopes = tuple[ast.FunctionDef | ast.ClassDef, ...]


def find_definitions(
    node: ast.AST, scopes: Scopes = ()
) -> Iterator[tuple[str, ast.FunctionDef | ast.Lambda, Scopes]]:
    """Each function's name and node, and the classes and functions around it."""
    match node:
        case ast.FunctionDef(name):
            yield name, node, scopes
        case ast.Assign([ast.Name(name)], ast.Lambda() as function):
            yield name, function, scopes
    if isinstance(node, ast.FunctionDef | ast.ClassDef):
        scopes = (*scopes, node)
    for child in ast.iter_child_nodes(node):
        if not isinstance(child, ast.expr):
            yield from find_definitions(child, scopes)


def find_functions(tree: ast.Module, sizes: Collection[str]) -> Iterator[Function]:
    taken = set()
    for short_name, node, scopes in find_definitions(tree):
        name = ".".join([*(scope.name for scope in scopes), short_name])
        if name in taken:
            name = f"{name}:{node.lineno}"
        taken.add(name)
        signature = node.args
        positional = [parameter.arg for parameter in signature.posonlyargs + signature.args]
        keywords = dict(zip(signature.kwonlyargs, signature.kw_defaults, strict=True))
        required = positional[: len(positional) - len(signature.defaults)]
        required += [parameter.arg for parameter, default in keywords.items() if not default]
        decorators = map(last_name, getattr(node, "decorator_list", ()))
        in_class = bool(scopes) and isinstance(scopes[-1], ast.ClassDef)
        method = in_class and "staticmethod" not in decorators
        parameters = (*positional[method:], *(parameter.arg for parameter in keywords))
        calls = [inner for inner in ast.walk(node) if isinstance(inner, ast.Call)]
        recursive = any(last_name(call.func) == short_name for call in calls)
        told = [name for name in parameters if name in sizes]
        yield Function(
            name=name,
            parameters=parameters,
            required=tuple(required[method:]),
            size=told[0] if told else size_parameter(node, parameters, recursive),
            owner=scopes[-1].name if method else None,
            nested=len(scopes) > in_class,
            uses=frozenset(last_name(call.func) for call in calls) - {short_name},
            recursive=recursive,
            node=node,
        )


def last_name(node: ast.AST) -> str:
    """`solve` for both `solve` and `self.solve`."""
    match node:
        case ast.Name(name) | ast.Attribute(_, name):
            return name
    return ""


def size_parameter(node: ast.AST, parameters: tuple[str, ...], recursive: bool) -> str | None:
    """The parameter that is most named and used like a number of discs."""
    scores = {
        name: 4 * mentions(name, DISCS) + 2 * mentions(name, SIZE) - mentions(name, COUNTER)
        for name in parameters
        if mentions(name, DISCS) or not role_of(name)
    }
    for name, weight in set(counting_uses(node, recursive)):
        if name in scores:
            scores[name] += weight
    if parameters and parameters[0] in scores and (recursive or len(parameters) in (1, 4)):
        scores[parameters[0]] += 1
    best = max(scores, key=lambda name: scores[name], default=None)
    return best if best and scores[best] > 0 else None


def counting_uses(function: ast.AST, recursive: bool) -> Iterator[tuple[str, int]]:
    """The names that are used the way a number of discs is, and how telling each use is."""
    for node in ast.walk(function):
        match node:
            case ast.Call(ast.Name("pow") | ast.Attribute(_, "pow"), [_, ast.Name(name)]):
                yield name, 3
            case ast.BinOp(ast.Constant(), ast.Pow() | ast.LShift(), ast.Name(name)):
                yield name, 3
            case ast.Call(ast.Name("range"), [ast.Name(name), *_]):
                yield name, 1
            case ast.Call(_, arguments, keywords) if recursive:
                for argument in [*arguments, *(keyword.value for keyword in keywords)]:
                    match argument:
                        case ast.BinOp(ast.Name(name), ast.Sub(), ast.Constant()):
                            yield name, 5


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
    found: list[ast.expr] = []
    for node in ast.walk(tree):
        found += [value for _, value in assignments(node)]
        if isinstance(node, ast.Call) and last_name(node.func) != "range":
            found += [*node.args, *(keyword.value for keyword in node.keywords)]
        if isinstance(node, ast.arguments):
            found += [*node.defaults, *filter(None, node.kw_defaults)]
    return [
        node
        for node in found
        if isinstance(node, ast.Constant) and type(node.value) is int and 0 < node.value < 10**6
    ]


def passed_numbers(tree: ast.Module) -> Iterator[int]:
    """The indices of the numbers that go to one of the program's own functions or classes."""
    nodes = list(ast.walk(tree))
    own = {node.name for node in nodes if isinstance(node, ast.FunctionDef | ast.ClassDef)}
    passed: list[ast.expr] = []
    for node in nodes:
        if isinstance(node, ast.Call) and last_name(node.func) in own:
            passed += [*node.args[:1], *(keyword.value for keyword in node.keywords)]
        if isinstance(node, ast.arguments):
            passed += node.defaults[:1]
    names = set(map(last_name, passed)) - {""}
    passed += [value for node in nodes for name, value in assignments(node) if name in names]
    return (index for index, node in enumerate(find_numbers(tree)) if node in passed)


def tall_numbers(tree: ast.Module) -> Iterator[int]:
    pairs = (pair for node in ast.walk(tree) for pair in assignments(node))
    sizes = [value for name, value in pairs if names_the_size(name)]
    for index, node in enumerate(find_numbers(tree)):
        if node in sizes and int(spelling(node)) > limits.TALL:
            yield index
