"""A run as a tree of jobs and deeds, once it is known which parameter plays which part."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from ....trace.functions import Function
from ....trace.record import Call
from ....trace.values import brief
from ...narrowing import narrow
from ...running.sizes import size_of, size_parameter
from ...source.vocabulary import role_of
from ..play import NamedMove, Outcome


@dataclass(frozen=True)
class Attempt:
    """A failed run, and how to understand its values."""

    outcome: Outcome
    label_of: Callable[[object], str | None]
    """The peg that an argument stands for."""
    is_returned: bool
    """Whether its moves are a result, and so need not be made in their order."""
    known_pegs: Sequence[str] = ()
    """The solver's parameters for the source and the target, if they are certain."""


class Job(NamedTuple):
    discs: int
    source: str
    target: str


class Operation(NamedTuple):
    job: Job
    line: int
    step: int
    """The doer's own step."""
    call: Call | None = None
    move: NamedMove | None = None


class Roles(NamedTuple):
    function: Function
    size: str
    source: str
    target: str
    spare: str | None
    uncounted: int
    """1 if the size is the number of the largest disc, counting from 0."""


def possible_roles(attempt: Attempt) -> Iterator[Roles]:
    """The ways to tell the recursive function's parameters apart that its first call allows."""
    replay, calls = attempt.outcome.replay, attempt.outcome.trace.calls
    recursive = [call for call in calls if call.function and call.function.own_calls]
    sized = (call for call in recursive if size_of(call) is not None)
    with_pegs = [call for call in sized if len(pegs_given(attempt, call)) >= 2]
    busiest = Counter(call.function for call in with_pegs[:200] if call.function).most_common(1)
    for function, _ in busiest:
        first = next(call for call in with_pegs if call.function is function)
        size = size_parameter(function) or ""
        pegs = pegs_given(attempt, first)
        if len(attempt.known_pegs) == 2 and first.start == 0:
            sources, targets = ([name] for name in attempt.known_pegs)
        else:
            sources = [name for name in pegs if pegs[name] == replay.labels[replay.start[0]]]
            others = [name for name in pegs if name not in sources]
            targets = narrow(
                others, lambda name: role_of(name) == "target", lambda n: role_of(n) != "spare"
            )
        for source in sources[:1]:
            for target in targets:
                spare = next((name for name in pegs if name not in (source, target)), None)
                for uncounted in (0, 1) if size_of(first, size) == replay.discs - 1 else (0,):
                    yield Roles(function, size, source, target, spare, uncounted)


def pegs_given(attempt: Attempt, call: Call) -> dict[str, str]:
    size = call.function and size_parameter(call.function)
    labels = {n: attempt.label_of(value) for n, value in call.arguments.items() if n != size}
    return {
        n: label for n, label in labels.items() if label in attempt.outcome.replay.labels and label
    }


class CallTree:
    """The calls of the recursive function, each with its deeds."""

    def __init__(self, attempt: Attempt, roles: Roles) -> None:
        self.attempt, self.roles, self.trace = attempt, roles, attempt.outcome.trace
        self.is_returned = attempt.is_returned and not roles.function.is_generator
        self.tops: list[Call] = []
        self.operations: dict[Call, list[Operation]] = defaultdict(list)
        self.first_move: dict[Call | NamedMove, int] = {}
        """Where a move, or the first move of a call, comes among all the moves."""
        for call in self.trace.calls:
            if call.function is roles.function and call.parent:
                if doer := self.doer(call.parent):
                    self.add(doer, call, Operation(self.job_of(call), 0, 0, call=call))
                else:
                    self.tops.append(call)
        # A run that fails returns nothing, and remembered moves were made by some other call.
        is_silent = self.is_returned or not attempt.outcome.moves
        self.knows_moves = not (self.trace.failure and is_silent)
        for place, move in enumerate(attempt.outcome.moves):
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
        while call.function is not self.roles.function and call.parent:
            call = call.parent
        return call if call.parent else None

    def add(self, doer: Call, call: Call, operation: Operation) -> None:
        """Note a deed at the line of the doer that led to it."""
        if call is not doer:
            chain = call.chain()
            child = chain[chain.index(doer) - 1]
            under = self.trace.steps[child.start].under
            operation = operation._replace(
                line=child.line, step=child.start - 1 if under is None else under
            )
        self.operations[doer].append(operation)

    def span(self, operation: Operation) -> range:
        """The steps that a deed took."""
        if operation.call:
            return range(operation.call.start, (operation.call.latest or 0) + 1)
        return range(operation.step, operation.step + 1)

    def label(self, call: Call, parameter: str) -> str:
        value = call.arguments.get(parameter)
        return self.attempt.label_of(value) or brief(value)

    def job_of(self, call: Call) -> Job:
        roles, size = self.roles, size_of(call, self.roles.size)
        discs = -1 if size is None else size + roles.uncounted
        return Job(discs, self.label(call, roles.source), self.label(call, roles.target))

    def spare_of(self, job: Job) -> str:
        labels = self.attempt.outcome.replay.labels
        return next(label for label in labels if label not in (job.source, job.target))

    def plan_for(self, job: Job) -> list[Job]:
        discs, source, target = job
        if discs <= 1:
            return [job] if discs == 1 else []
        spare = self.spare_of(job)
        return [
            Job(discs - 1, source, spare),
            Job(1, source, target),
            Job(discs - 1, spare, target),
        ]

    def has_right_spare(self, operation: Operation) -> bool:
        """A call with one disc has no use for its spare peg, so it may be any."""
        if operation.call is None or self.roles.spare is None or operation.job.discs < 2:
            return True
        return self.label(operation.call, self.roles.spare) == self.spare_of(operation.job)
