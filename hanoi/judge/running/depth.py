"""Whether a recursion that went too deep would have gone on for ever. If in doubt, we don't say."""

import ast
from collections import Counter
from collections.abc import Mapping, Sequence
from itertools import pairwise

from ...trace.functions import Function, last_name
from ...trace.program import Program, assigned
from ...trace.record import Failure
from .sizes import guards_of

Variables = Mapping[str, object]

PLAIN_VALUES = (int, float, str, bool, type(None))
HARMLESS = {
    "abs", "int", "isinstance", "len", "max", "min", "print", "range", "repr", "round", "sorted",
    "str", "sum", "type",
}  # fmt: skip
"""Built-in functions that change nothing, and always give the same."""
COMPARISON = (ast.Compare, ast.BoolOp, ast.UnaryOp, ast.Name, ast.Constant, ast.List, ast.Tuple)


def why_endless(program: Program, failure: Failure) -> str | None:
    """The name of the hint that says why it never ends, if that is certain."""
    (name, line), _ = Counter(failure.locations).most_common(1)[0]
    function = program.function_at(line)
    if not function or not calls_only_itself(function):
        return None
    pairs = zip(failure.locations, failure.variables, strict=False)
    frames = [variables for location, variables in pairs if location.function == name]
    guards = guards_of(function)
    if not guards:  # It may have a base case that does not end the call.
        tests = [node.test for node in function.nodes if isinstance(node, ast.If)]
        return why_base_is_missed(function, tests, frames) or "no_base_case"
    if hint := why_base_is_missed(function, guards, frames):
        return hint
    repeats = any(are_alike(function, frames[-1], earlier) for earlier in frames[:-1])
    return "same_arguments" if repeats and changes_nothing(function) else None


def calls_only_itself(function: Function) -> bool:
    """Whether it has calls of its own name, and none may be another object's method."""
    methods = (call.func for call in function.own_calls if isinstance(call.func, ast.Attribute))
    return bool(function.own_calls) and all(last_name(each.value) == "self" for each in methods)


def why_base_is_missed(
    function: Function, guards: Sequence[ast.AST], frames: Sequence[Variables]
) -> str | None:
    """For a function whose tests only compare one size with numbers that stay as they are."""
    parts = [part for guard in guards for part in ast.walk(guard) if isinstance(part, ast.expr)]
    if not all(isinstance(guard, ast.expr) for guard in guards) or not all(map(is_simple, parts)):
        return None
    names = {part.id for part in parts if isinstance(part, ast.Name)} - {"len"}
    sizes = {name: sizes_of(function, name, frames) for name in names}
    if not (sizes and all(sizes.values())):
        return None
    changing = [name for name in names if len(set(sizes[name][len(frames) // 2 :])) > 1]
    if len(changing) != 1:
        return None if changing else "not_shrinking"
    numbers = (part.value for part in parts if isinstance(part, ast.Constant))
    bounds = [number for number in numbers if isinstance(number, int | float)]
    bounds += [sizes[name][-1] for name in names if name not in changing]
    values, bounds = sizes[changing[0]], bounds or [0]
    if all(a <= b for a, b in pairwise(values)) and values[-1] > max(bounds):
        return "counts_past" if values[0] < max(bounds) else "grows"
    if all(a >= b for a, b in pairwise(values)) and values[-1] < min(0, *bounds):
        is_given = values[0] < 0 and changing[0] not in assigned(function.node)
        return "starts_below_zero" if is_given else "base_case_missed"
    return None


def is_simple(node: ast.expr) -> bool:
    match node:
        case ast.Call(ast.Name("len"), [ast.Name()]):
            return True
        case ast.Compare(_, operators):
            return not any(isinstance(each, ast.In | ast.NotIn) for each in operators)
        case ast.UnaryOp(operator):
            return isinstance(operator, ast.Not)
    return isinstance(node, COMPARISON)


def sizes_of(function: Function, parameter: str, frames: Sequence[Variables]) -> list[int]:
    """A parameter's number or length in each frame. It is empty if that can't be known."""
    values = [frame.get(parameter) for frame in frames if parameter in function.parameters]
    numbers = [value for value in values if type(value) is int]
    lengths = [len(value) for value in values if isinstance(value, str | tuple | list)]
    if len(lengths) == len(frames) and len(set(lengths)) == 1:
        # Lists of one length may still differ, and one list may have been changed since.
        is_one = all(value is values[0] for value in values)
        return lengths if is_one and changes_nothing(function) else []
    return next((sizes for sizes in (numbers, lengths) if len(sizes) == len(frames)), [])


def are_alike(function: Function, one: Variables, other: Variables) -> bool:
    pairs = ((one.get(name), other.get(name)) for name in function.parameters)
    return all(a is b or (type(a) is type(b) in PLAIN_VALUES and a == b) for a, b in pairs)


def changes_nothing(function: Function) -> bool:
    """Whether a call leaves no mark, so that another with the same arguments does the same."""
    for node in function.nodes:
        match node:
            case ast.Global() | ast.Nonlocal() | ast.Delete() | ast.AugAssign():
                return False
            case ast.Subscript(ctx=ast.Store()) | ast.Attribute(ctx=ast.Store()):
                return False
            case ast.Call(called) if not function.is_called_by(node):
                if not (isinstance(called, ast.Name) and called.id in HARMLESS):
                    return False
    return set(function.parameters).isdisjoint(assigned(function.node))
