"""A trace, as the steps and the tree of calls that the page shows."""

from bisect import bisect_right
from collections import defaultdict
from collections.abc import Sequence
from itertools import accumulate

from ...trace.record import Call, Trace
from .. import limits
from ..report.facts import Change, Node, Recording, Step
from .output import COLOUR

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
            parameters=parameters_of(call),
        )
        for call in calls
    )
    made, printed = list(accumulate(move_steps, max)), printed_by_step(trace)
    long_values: dict[str, int] = {}

    def listed(in_full: dict[str, str]) -> dict[str, int]:
        """A long value lasts for many steps, and is kept only once."""
        return {name: long_values.setdefault(t, len(long_values)) for name, t in in_full.items()}

    steps = tuple(
        Step(
            step.event,
            step.line,
            index[step.call],
            step.under,
            step.variables or {},
            step.value,
            moves=bisect_right(made, place),
            in_full=listed(step.in_full or {}),
            printed=COLOUR.sub("", printed[place]),
        )
        for place, step in enumerate(kept)
    )
    changes = tuple(
        Change(step, index[call], line, variables, listed(in_full))
        for step, call, line, variables, in_full in trace.changes
        if step < len(kept) and call in index
    )
    is_whole = len(kept) == len(trace.steps) and not trace.is_partial
    return Recording(
        tuple(nodes), steps, is_whole, changes, tuple(long_values), trace.called, trace.is_cut_short
    )


def printed_by_step(trace: Trace) -> dict[int, str]:
    """What each step printed, as far as a report has room for it."""
    printed: dict[int, str] = defaultdict(str)
    room = limits.SHOWN_TEXT
    for text, step, _ in trace.output:
        printed[step] += text if len(text) < room else text[: room - 1] + "…"
        room -= len(text)
        if room <= 0:
            break
    return printed


def parameters_of(call: Call) -> tuple[str, ...]:
    """With `self` and `*items`, which may be all that tells one call from another."""
    if not call.function:
        return ()
    given = call.function.node.args
    every = [*given.posonlyargs, *given.args, given.vararg, *given.kwonlyargs, given.kwarg]
    return tuple(parameter.arg for parameter in every if parameter)


def arguments_of(trace: Trace, call: Call) -> str:
    """As they were when the call began."""
    variables = (trace.steps[call.start].variables if trace.steps else None) or {}
    return ", ".join(variables.get(name, "…") for name in call.arguments)


def written_call(trace: Trace, call: Call) -> str:
    return f"{call.function.short_name if call.function else ''}({arguments_of(trace, call)})"
