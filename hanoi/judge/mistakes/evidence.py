"""What is known of a case that failed, and how to point at a line of it."""

import ast
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from copy import deepcopy
from types import FrameType
from typing import NamedTuple

from ...trace.functions import Function
from ...trace.record import Call, Trace
from ...trace.recorded import RecordedRun
from ...trace.run import Run
from ..moves.blame import Visit, visits
from ..report.facts import Blame, Fact, fact
from ..running.first_run import FirstRun
from ..running.recording import written_call

MOST_CALLS = 300
"""So many calls of a case are looked into."""
LARGEST = 500
"""Items. A larger argument is not worth copying for each call."""

Arguments = dict[str, object]


class FailedCase(NamedTuple):
    first: FirstRun
    definition: Function | None
    trace: Trace
    """Of the recorded run."""
    arguments: dict[Call, Arguments]
    """Each call's, as they were when it began."""
    passes: Callable[[], bool]
    """Tries the case again in the plain run."""
    solution: Callable[[Run], Callable[..., object] | None]
    wants_value: bool
    """Whether the function is to give something, and not to print it."""
    typical: list[object]
    """The arguments of a case that is at no edge, if one is known."""


class Culprit(NamedTuple):
    blame: Blame
    hint: Fact | None = None


@contextmanager
def copied_arguments(run: RecordedRun) -> Iterator[dict[Call, Arguments]]:
    """Meanwhile, copy the arguments of each call as it begins, since it may change them."""
    copies: dict[Call, Arguments] = {}

    def watch(frame: FrameType, _: int) -> None:
        call = run.recorder.calls.get(frame)
        if call and call.latest is None and len(run.trace.calls) < MOST_CALLS:
            sized = (each for each in call.arguments.values() if isinstance(each, list | dict))
            if all(len(each) <= LARGEST for each in sized):
                with suppress(Exception):  # A generator, for one, can't be copied.
                    copies[call] = deepcopy(call.arguments)

    run.watcher = watch
    try:
        yield copies
    finally:
        run.watcher = None


def calls_by_ending(trace: Trace) -> list[Call]:
    """The first calls, in the order in which they ended. So inner ones come first."""
    return sorted(trace.calls[:MOST_CALLS], key=lambda call: (call.end is None, call.end or 0))


def all_visits(trace: Trace) -> Iterator[tuple[Call, Visit]]:
    return ((call, visit) for call in calls_by_ending(trace) for visit in visits(trace, call))


def culprit_at(
    trace: Trace, call: Call, place: Visit | ast.AST, name: str, hint: str = "", **values: object
) -> Culprit:
    """`name` is that of the sentence which says what the call did there."""
    if isinstance(place, Visit):
        line, step = place.node.lineno, place.step
    else:
        line = getattr(place, "lineno", 0)
        steps = (index for index, each in trace.own_steps(call) if each.line == line)
        step = next(steps, call.latest or 0)
    found = fact(name, call=written_call(trace, call), **values)
    return Culprit(Blame(line, step, (found,)), fact(hint) if hint else None)
