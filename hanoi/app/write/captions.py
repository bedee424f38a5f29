"""The arguments to show for each call: those that tell it from its neighbours.

    fib(3)                a short call is shown whole
    fill(row=1, col=2)    a grid is left out, if the other arguments are enough
    solve(grid[0][2]=4)   or else it is shown as what has changed since the caller began
    height(Node(v=4, …))  an object is shown without the objects that it links to

A call's neighbours are its caller and its caller's other calls, if they are of the same function.
"""

from collections import defaultdict
from collections.abc import Sequence

from ...judge.report.facts import Node, Recording
from .shortening import changes, elided, unlinked

SHORT = 20  # Letters. So many are quick to read, for one argument or for them all.
LONGEST = 40  # Letters of one argument.

Arguments = dict[str, str]


def captions(recording: Recording) -> list[str]:
    """For each node, what goes between its brackets."""
    nodes = recording.nodes
    given = [_arguments(recording, node) for node in nodes]
    families: dict[str, dict[int | None, list[Arguments]]] = defaultdict(dict)
    callers: list[Arguments] = []
    for node, own in zip(nodes, given, strict=True):
        caller = {}
        if node.parent is not None and nodes[node.parent].function == node.function:
            caller = given[node.parent]
        callers.append(caller)
        families[node.function].setdefault(node.parent, [caller] if caller else []).append(own)
    names = {function: _telling(list(each.values())) for function, each in families.items()}
    return [
        _caption(own, caller, names[node.function])
        for node, own, caller in zip(nodes, given, callers, strict=True)
    ]


def _arguments(recording: Recording, node: Node) -> Arguments:
    """As they were when the call began."""
    step = recording.steps[node.first_step]
    long = {name: recording.long_values[index] for name, index in step.in_full.items()}
    values = step.variables | long
    return {name: values[name] for name in node.parameters if name in values}


def _telling(families: Sequence[list[Arguments]]) -> list[str]:
    """Which of a function's parameters to show. A family is the calls that are neighbours."""
    calls = [call for family in families for call in family]
    names = list(dict.fromkeys(name for call in calls for name in call))
    if all(len(", ".join(call.values())) <= SHORT for call in calls):
        return names
    varying = [name for name in names if len({call.get(name) for call in calls}) > 1] or names
    short = [name for name in varying if all(len(call.get(name, "")) <= SHORT for call in calls)]

    def told_apart(chosen: list[str]) -> list[int]:
        return [len({tuple(map(call.get, chosen)) for call in family}) for family in families]

    return short if short and told_apart(short) == told_apart(varying) else varying


def _caption(own: Arguments, caller: Arguments, names: list[str]) -> str:
    """Once an argument is left out, the others need their names."""
    shown = [name for name in names if name in own]
    parts = []
    for name in shown:
        value, before = unlinked(own[name]), unlinked(caller.get(name, ""))
        changed = ", ".join(changes(name, before, value)) if len(value) > SHORT else ""
        if changed.startswith(f"{name}[") and len(changed) <= min(len(value), LONGEST):
            parts.append(changed)
        elif len(value) > LONGEST and (value == before or (not before and value[:2] == "[[")):
            parts.append(name)
        else:
            prefix = "" if len(shown) == len(own) else f"{name}="
            parts.append(prefix + elided(value, LONGEST, unlike=before))
    return ", ".join(parts)
