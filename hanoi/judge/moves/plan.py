"""The plan of a recursive solver: which parameter is what, and so what each call should do.

job     what a call is asked for: so many discs, from one peg to another
stage   one of the three jobs that follow from it: park the smaller discs, move one, bring them back
turn    the moment at which a call makes its own move
"""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import permutations
from typing import NamedTuple

from ...trace.functions import Function
from ...trace.record import Call
from ...trace.values import brief
from ..running.sizes import size_of
from .pegs import Labeller, peg_arguments

MOST_PEGS = 4


class Job(NamedTuple):
    discs: int
    source: str
    target: str


class Turn(NamedTuple):
    call: Call
    source: str
    target: str


def stages(job: Job, spare: str) -> list[Job]:
    """
    >>> [tuple(stage) for stage in stages(Job(3, "A", "C"), "B")]
    [(2, 'A', 'B'), (1, 'A', 'C'), (2, 'B', 'C')]
    """
    discs, source, target = job
    if discs <= 1:
        return [job] if discs == 1 else []
    return [Job(discs - 1, source, spare), Job(1, source, target), Job(discs - 1, spare, target)]


@dataclass(frozen=True)
class Plan:
    function: Function
    size: str | None
    source: str
    target: str
    spare: str | None
    """These four are the names of parameters."""
    label_of: Labeller
    uncounted: int = 0
    """1 if the size is the number of the largest disc, counting from 0."""

    def label(self, call: Call, parameter: str) -> str:
        value = call.arguments.get(parameter)
        return self.label_of(value) or brief(value)

    def job_of(self, call: Call) -> Job:
        size = size_of(call, self.size)
        discs = -1 if size is None else size + self.uncounted
        return Job(discs, self.label(call, self.source), self.label(call, self.target))

    def turns(self, call: Call) -> list[Turn]:
        """Those of a call and the calls under it, in order. None, unless all keep to the plan."""
        job, inner = self.job_of(call), call.inner()
        own = [Turn(call, job.source, job.target)]
        if job.discs == 1:
            return own
        jobs = list(map(self.job_of, inner))
        if job.discs < 1 or not jobs or jobs[0].target in (job.source, job.target):
            return []
        park, move, bring = stages(job, spare=jobs[0].target)
        if jobs not in ([park, bring], [park, move, bring]):
            return []
        parts = list(map(self.turns, inner))
        if move not in jobs[1:-1]:
            parts.insert(1, own)
        return [turn for part in parts for turn in part] if all(parts) else []


def possible_plans(call: Call, size: str | None, label_of: Labeller) -> Iterator[Plan]:
    """One for each way to take a source and a target from among a call's pegs."""
    if not call.function:
        return
    pegs = list(peg_arguments(call, size, label_of))[:MOST_PEGS]
    for source, target in permutations(pegs, 2):
        spare = next((name for name in pegs if name not in (source, target)), None)
        yield Plan(call.function, size, source, target, spare, label_of)
