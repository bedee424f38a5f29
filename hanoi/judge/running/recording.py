"""A trace, as the steps and the tree of calls that the page shows."""

from bisect import bisect_right
from collections.abc import Sequence
from itertools import accumulate

from ...trace.record import Call, Trace
from ..report.facts import Change, Node, Recording, Step

RUNAWAY_STEPS = 90
"""Enough to see a program going round in circles."""


def recording_of(
    trace: Trace, move_steps: Sequence[int] = (), stop: int | None = None
) -> Recording | None:
    """The steps before `stop`. `move_steps` are those that made the moves on the board."""
    kept = [step for step in trace.steps[:stop] if step.variables is not None]
    if not kept:
        return None
    # When we made the call, there is no top level to show above it.
    top = trace.root if trace.root.latest is not None else None
    calls = list(dict.fromkeys([*filter(None, [top]), *(step.call for step in kept)]))
    if top is None and sum(call.parent is trace.root for call in calls) > 1:
        calls.insert(0, trace.root)
    index = {call: place for place, call in enumerate(calls)}
    last = {step.call: place for place, step in enumerate(kept)}
    for call in reversed(calls):
        if call.parent:
            last[call.parent] = max(last.get(call.parent, 0), last[call])
    results = {step.call: step.value for step in kept if step.event == "return"}
    nodes = (
        Node(
            function=call.function.short_name if call.function else "",
            arguments=arguments_of(trace, call),
            parent=index.get(call.parent) if call.parent else None,
            first_step=call.start,
            last_step=last[call],
            result="" if call.function and call.function.is_generator else results.get(call, ""),
        )
        for call in calls
    )
    made = list(accumulate(move_steps, max))
    steps = (
        Step(event, line, index[call], under, variables or {}, value, bisect_right(made, place))
        for place, (event, line, call, under, variables, value) in enumerate(kept)
    )
    changes = (
        Change(step, index[call], line, variables)
        for step, call, line, variables in trace.changes
        if step < len(kept) and call in index
    )
    is_whole = len(kept) == len(trace.steps) and not trace.is_partial
    return Recording(tuple(nodes), tuple(steps), is_whole, tuple(changes))


def arguments_of(trace: Trace, call: Call) -> str:
    """As they were when the call began."""
    variables = (trace.steps[call.start].variables if trace.steps else None) or {}
    return ", ".join(variables.get(name, "…") for name in call.arguments)


def written_call(trace: Trace, call: Call) -> str:
    return f"{call.function.short_name if call.function else ''}({arguments_of(trace, call)})"
