"""Make up the arguments for a function that the program defines but never calls."""

import ast
import inspect
from collections.abc import Callable, Iterable, Iterator, Mapping
from typing import Any

from ...trace.functions import Function, last_name, signature_of
from ...trace.program import Program
from ..source.vocabulary import (
    BOARD,
    CALLBACK,
    COUNTER,
    DISCS,
    PEG_ROLES,
    RESULT,
    SIZE,
    Role,
    mentions,
    peg_roles,
    place_of,
    role_of,
)
from .literals import tables

Pegs = tuple[object, ...]
"""The source, the spare and the target."""

LETTERS: Pegs = ("A", "B", "C")
NAMINGS: list[Pegs] = [LETTERS, (1, 2, 3), (0, 1, 2), ("a", "b", "c")]
"""What a program that asks for its pegs may expect."""
LISTS: Pegs = (list, list, list)


def namings(program: Program, function: Function | None) -> list[Pegs]:
    """The ways to name the pegs that a program might expect, likeliest first."""
    numbers: list[Pegs] = [(0, 1, 2), (1, 2, 3)]
    own: list[Pegs] = [(a, b, c) for a, b, c in tables(program) if not a.isdigit()]
    own += [(a, b, c) for a, b, c in map(dict.values, tables(program)) if a and b and c]
    works_out_the_spare = function and len(function.parameters) == 3
    usual = [*numbers, LETTERS] if works_out_the_spare else [LETTERS, *numbers]
    return [*usual, ("a", "b", "c"), *own[:2], LISTS]


def invent_call(
    solver: Callable[..., object],
    function: Function,
    size: str | None,
    names: Mapping[str, Any],
    discs: int,
    pegs: Pegs,
) -> None:
    """Call `solver`, on a new instance of its class if it is a method."""
    if pegs == LISTS:
        pegs = (list(range(discs, 0, -1)), [], [])
    instance = []
    if function.owner:
        kind = names[function.owner]
        parameters = signature_of(kind).parameters
        required = [name for name, p in parameters.items() if p.default is p.empty]
        height = next((name for name in parameters if mentions(name, SIZE | DISCS)), None)
        height = height or next((name for name in required if not role_of(name)), None)
        instance = [call_with(kind, [], invent(required, height, function, discs, pegs))]
    call_with(solver, instance, invent(function.required, size, function, discs, pegs))


def switches(function: Function) -> Iterator[str]:
    """The parameters that are off, and without which it prints nothing: `if show: print(…)`."""
    prints = {call for call in function.calls if last_name(call.func) == "print"}
    branches = [node for node in function.nodes if isinstance(node, ast.If)]
    for name, default in function.defaults.items():
        guarded = (ast.walk(branch) for branch in branches if last_name(branch.test) == name)
        is_off = isinstance(default, ast.Constant) and default.value is False
        if is_off and prints and prints <= set().union(*guarded):
            yield name


def call_with(
    function: Callable[..., object], first: list[object], values: dict[str, object]
) -> object:
    parameters = signature_of(function).parameters
    in_order = [
        values.pop(n)
        for n in list(values)
        if parameters[n].kind is inspect.Parameter.POSITIONAL_ONLY
    ]
    return function(*first, *in_order, **values)


def invent(
    required: Iterable[str], size: str | None, function: Function, discs: int, pegs: Pegs
) -> dict[str, object]:
    """A value for the size and each required parameter, going by its name and its use."""
    nodes = function.nodes
    indexed = {last_name(node.value) for node in nodes if isinstance(node, ast.Subscript)}
    called = {last_name(node.func) for node in nodes if isinstance(node, ast.Call)}
    names = [name for name in required if name != size]
    tower = list(range(discs, 0, -1))
    values: dict[str, object] = {size: tower if size in indexed else discs} if size else {}
    for name in names:
        if role_of(name):
            continue
        if name in called or mentions(name, CALLBACK):
            values[name] = print
        elif pegs[1] != [] and (name in indexed or is_plural(name)) and mentions(name, BOARD):
            towers = [tower.copy(), [], []]
            values[name] = towers if pegs == (0, 1, 2) else dict(zip(pegs, towers, strict=True))
        elif mentions(name, RESULT):
            values[name] = []
        elif mentions(name, COUNTER) and place_of(name) is None:
            values[name] = [0] if name in indexed else 0
    unknown = [name for name in names if name not in values]
    roles = peg_roles(unknown[:3])
    order: Iterable[Role] = ("source", "target") if len(unknown) == 2 else PEG_ROLES
    free = [role for role in order if role not in roles.values()]
    for name in unknown:
        role = roles.get(name) or role_of(name) or (free.pop(0) if free else None)
        values[name] = pegs[PEG_ROLES.index(role)] if role else []
    return {name: values[name] for name in [*required, *values]}


def is_plural(name: str) -> bool:
    return name.endswith("s")
