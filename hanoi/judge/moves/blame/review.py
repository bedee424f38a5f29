"""One call under review: its job, its stages, its operations, and how to point at its lines."""

import ast
from functools import cached_property
from typing import NamedTuple

from ....trace.record import Call
from ...report.facts import Blame, Fact, fact
from ...running.recording import written_call
from ..plan import Job
from . import lines
from .lines import Visit
from .operations import CallTree, Operation

STAGES = ("park", "move", "bring")


class Mistake(NamedTuple):
    blame: Blame
    hint: str | None = None


def job_fact(name: str, call: str, job: Job) -> Fact:
    return fact(name, call=call, count=job.discs, source=job.source, target=job.target)


class Review:
    def __init__(self, tree: CallTree, call: Call) -> None:
        self.tree, self.call = tree, call
        self.trace, self.function = tree.trace, tree.plan.function
        self.job = tree.plan.job_of(call)
        self.stages = tree.stages_of(self.job)
        self.operations = [
            operation for operation in self.in_order() if not self.is_harmless(operation)
        ]

    def in_order(self) -> list[Operation]:
        """Its operations as they happened or, for a result, as they come in it."""
        operations, places = self.tree.operations[self.call], self.tree.first_move
        if not self.tree.is_returned:
            return operations
        if all((operation.call or operation.move) in places for operation in operations):
            return sorted(
                operations,
                key=lambda operation: places[operation.call or operation.move or self.call],
            )
        calls = [operation for operation in operations if operation.call]
        return [*calls[:1], *(operation for operation in operations if operation.move), *calls[1:]]

    def is_harmless(self, operation: Operation) -> bool:
        """Whether it is one of the two calls with no discs that a call with one disc may make."""
        if self.job.discs != 1 or operation.call is None:
            return False
        return operation.job.discs == 0 or (
            operation.job.discs < 0 and not self.tree.operations[operation.call]
        )

    def fits(self, operation: Operation, planned: Job) -> bool:
        repeats_itself = operation.call is not None and operation.job == self.job
        return (
            operation.job == planned and self.tree.has_right_spare(operation) and not repeats_itself
        )

    def stage(self, planned: Job) -> str:
        return STAGES[self.stages.index(planned)] if self.job.discs > 1 else "move"

    @cached_property
    def visits(self) -> list[Visit]:
        return lines.visits(self.trace, self.call)

    def idle(self, start: int = 0, stop: int | None = None) -> Visit | None:
        """The first statement between two steps that does nothing."""
        return lines.first_idle(self.trace, self.call, range(start, stop or len(self.trace.steps)))

    def last_test(self, start: int, stop: int) -> Visit | None:
        """The last `if` between two steps."""
        made = (visit for visit in reversed(self.visits) if start <= visit.step <= stop)
        return next((visit for visit in made if isinstance(visit.node, ast.If | ast.Match)), None)

    def joining(self) -> Visit | None:
        return lines.joining(self.visits) if self.tree.is_returned else None

    def ending(self) -> Operation:
        step = self.call.latest or 0
        return Operation(self.job, self.trace.line(step), step)

    def inner(self, operation: Operation) -> str:
        return written_call(self.trace, operation.call) if operation.call else ""

    def at(self, place: Operation | Visit, *found: Fact, hint: str | None = None) -> Mistake:
        job = job_fact("job", written_call(self.trace, self.call), self.job)
        line = place.line if isinstance(place, Operation) else place.node.lineno
        return Mistake(Blame(line, place.step, (job, *found)), hint)
