"""Whether a program is about the Towers of Hanoi at all. Merge sort moves numbers too."""

import ast
from itertools import combinations

from ...trace.functions import Function
from ...trace.program import Program
from ...trace.record import Call
from ..running.sizes import counted_down
from ..source.vocabulary import DISC, DISCS, PEG, mentions, role_of

TOPIC = (DISC | DISCS | PEG | {"hanoi", "汉诺塔"}) - {"height", "altura", "stack", "post", "tour"}
NAMING = ("id", "name", "arg", "attr", "value")
"""The fields of a syntax tree that hold names and texts."""


def speaks_of_hanoi(program: Program) -> bool:
    """Whether its names or its texts do. Its comments may be left over from something else."""
    texts = (getattr(node, part, "") for node in program.nodes for part in NAMING)
    passage = " ".join({text for text in texts if isinstance(text, str)})
    return "hanoi" in passage.lower() or mentions(passage, TOPIC)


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
