"""Which of a function's parameters are pegs, and whether it hands them on as a solver does."""

import ast
from collections.abc import Callable
from functools import lru_cache
from itertools import combinations

from ...trace.functions import Function
from ...trace.record import Call
from ..running.sizes import counted_down
from ..source.vocabulary import COUNTER, SIZE, mentions, place_of, role_of

Labeller = Callable[[object], str | None]
"""Gives the name of the peg that a value stands for, if it could stand for one."""


def peg_arguments(call: Call, size: str | None, label_of: Labeller) -> dict[str, str]:
    """The arguments most like pegs: no size, depth or count, and words before numbers."""
    likely = {
        name: label
        for name, value in call.arguments.items()
        if name != size and may_name_a_peg(name) and (label := label_of(value))
    }
    worded = {name: label for name, label in likely.items() if not label.isdigit()}
    pegs = worded if len(worded) >= 2 else likely
    return pegs if len(set(pegs.values())) >= 2 else {}


@lru_cache(maxsize=256)
def may_name_a_peg(name: str) -> bool:
    return bool(role_of(name)) or place_of(name) is not None or not mentions(name, COUNTER | SIZE)


def passes_pegs_round(function: Function) -> bool:
    """Whether it calls itself with one disc fewer, and with arguments that behave like pegs."""
    sizes = set(counted_down(function)) & set(function.parameters)
    if not sizes:
        return False
    roles = {role_of(name) for name in function.parameters if name not in sizes}
    if (
        {"source", "target"} <= roles
        and len(function.parameters) <= 4
        and not has_subscripts(function)
    ):
        return True
    rows = [[ast.dump(argument) for argument in call.args] for call in function.own_calls]
    own = [ast.dump(ast.Name(name, ast.Load())) for name in function.parameters]
    is_shuffled = any(
        sum(given != mine and given in own for given, mine in zip(row, own, strict=False)) >= 2
        for row in rows
    )
    # With the spare peg worked out: the goal of one call is the source of another.
    hands_on = any(
        given != other and given in second and given not in own
        for first, second in combinations(rows, 2)
        for given, other in zip(first, second, strict=False)
    )
    return is_shuffled or hands_on


def swaps_twice(call: Call) -> bool:
    """Whether it made two calls of itself, each with two of its own values changing places."""

    def values(call: Call) -> list[str]:
        given = call.arguments.values()
        lists = (each if isinstance(each, list | tuple) else [each] for each in given)
        return [str(part) for parts in lists for part in parts[:3] if type(part) in (int, str)]

    def swaps(inner: Call) -> bool:
        pairs = set(zip(values(call), values(inner), strict=False))
        return any(mine != its and (its, mine) in pairs for mine, its in pairs)

    return len(call.inner()) == 2 and all(map(swaps, call.inner()))


def has_subscripts(function: Function) -> bool:
    """With them, a `start` and an `end` are likelier to be places in a list than pegs."""
    return any(isinstance(node, ast.Subscript) for node in function.nodes)
