"""A trial as a tree of jobs and operations, under one plan."""

from collections import defaultdict
from typing import NamedTuple

from ....trace.record import Call
from ..plan import Job, Plan, stages
from ..play import NamedMove, Outcome


class Operation(NamedTuple):
    job: Job
    line: int
    step: int
    """The doer's own step."""
    call: Call | None = None
    move: NamedMove | None = None


class CallTree:
    """The calls of the recursive function, each with its operations."""

    def __init__(self, outcome: Outcome, plan: Plan, *, is_result: bool) -> None:
        """If the moves are a result, they need not have been made in their order."""
        self.outcome, self.plan, self.trace = outcome, plan, outcome.trace
        self.is_returned = is_result and not plan.function.is_generator
        self.tops: list[Call] = []
        self.operations: dict[Call, list[Operation]] = defaultdict(list)
        self.first_move: dict[Call | NamedMove, int] = {}
        """Where a move, or the first move of a call, comes among all the moves."""
        for call in self.trace.calls:
            if call.function is plan.function and call.parent:
                if doer := self.doer(call.parent):
                    self.add(doer, call, Operation(self.plan.job_of(call), 0, 0, call=call))
                else:
                    self.tops.append(call)
        # A run that fails returns nothing, and remembered moves were made by some other call.
        is_silent = self.is_returned or not outcome.moves
        self.knows_moves = not (self.trace.failure and is_silent)
        for place, move in enumerate(outcome.moves):
            maker = self.trace.call_at(move.step)
            if not (doer := self.doer(maker)) or not move.source:
                self.knows_moves = False
                continue
            job = Job(1, move.source, move.target)
            self.add(doer, maker, Operation(job, self.trace.line(move.step), move.step, move=move))
            self.first_move.setdefault(move, place)
            for call in doer.chain():
                self.first_move.setdefault(call, place)
        for operations in self.operations.values():
            operations.sort(
                key=lambda operation: (
                    operation.move.step if operation.move else self.span(operation).start
                )
            )

    def doer(self, call: Call) -> Call | None:
        """The call of the recursive function that `call` is, or is working for."""
        while call.function is not self.plan.function and call.parent:
            call = call.parent
        return call if call.parent else None

    def add(self, doer: Call, call: Call, operation: Operation) -> None:
        """Note an operation at the line of the doer that led to it."""
        if call is not doer:
            chain = call.chain()
            child = chain[chain.index(doer) - 1]
            under = self.trace.steps[child.start].under
            operation = operation._replace(
                line=child.line, step=child.start - 1 if under is None else under
            )
        self.operations[doer].append(operation)

    def span(self, operation: Operation) -> range:
        """The steps that an operation took."""
        if operation.call:
            return range(operation.call.start, (operation.call.latest or 0) + 1)
        return range(operation.step, operation.step + 1)

    def spare_of(self, job: Job) -> str:
        labels = self.outcome.replay.labels
        return next(label for label in labels if label not in (job.source, job.target))

    def stages_of(self, job: Job) -> list[Job]:
        return stages(job, self.spare_of(job) if job.discs > 1 else "")

    def has_right_spare(self, operation: Operation) -> bool:
        """A call with one disc has no use for its spare peg, so it may be any."""
        if operation.call is None or self.plan.spare is None or operation.job.discs < 2:
            return True
        return self.plan.label(operation.call, self.plan.spare) == self.spare_of(operation.job)
