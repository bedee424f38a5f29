"""One call under review: its job, its plan, its deeds, and how to point at one of its lines."""

import ast
from functools import cached_property
from typing import NamedTuple

from ....trace.record import Call
from ...report.facts import Blame, Fact, fact
from ...running.recording import written_call
from . import lines
from .deeds import Deed, Job, Tree
from .lines import Visit

STAGES = ("park", "move", "bring")


class Mistake(NamedTuple):
    blame: Blame
    hint: str | None = None


def job_fact(name: str, call: str, job: Job) -> Fact:
    return fact(name, call=call, count=job.discs, source=job.source, target=job.target)


class Review:
    def __init__(self, tree: Tree, call: Call) -> None:
        self.tree, self.call = tree, call
        self.trace, self.function = tree.trace, tree.roles.function
        self.job = tree.job_of(call)
        self.plan = tree.plan_for(self.job)
        self.deeds = [deed for deed in self.in_order() if not self.is_harmless(deed)]

    def in_order(self) -> list[Deed]:
        """Its deeds as they happened or, for a result, as they come in it."""
        deeds, places = self.tree.deeds[self.call], self.tree.first_move
        if not self.tree.is_returned:
            return deeds
        if all((deed.call or deed.move) in places for deed in deeds):
            return sorted(deeds, key=lambda deed: places[deed.call or deed.move or self.call])
        calls = [deed for deed in deeds if deed.call]
        return [*calls[:1], *(deed for deed in deeds if deed.move), *calls[1:]]

    def is_harmless(self, deed: Deed) -> bool:
        """Whether it is one of the two calls with no discs that a call with one disc may make."""
        if self.job.discs != 1 or deed.call is None:
            return False
        return deed.job.discs == 0 or (deed.job.discs < 0 and not self.tree.deeds[deed.call])

    def fits(self, deed: Deed, planned: Job) -> bool:
        repeats_itself = deed.call is not None and deed.job == self.job
        return deed.job == planned and self.tree.has_right_spare(deed) and not repeats_itself

    def stage(self, planned: Job) -> str:
        return STAGES[self.plan.index(planned)] if self.job.discs > 1 else "move"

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

    def ending(self) -> Deed:
        step = self.call.latest or 0
        return Deed(self.job, self.trace.line(step), step)

    def inner(self, deed: Deed) -> str:
        return written_call(self.trace, deed.call) if deed.call else ""

    def at(self, place: Deed | Visit, *found: Fact, hint: str | None = None) -> Mistake:
        job = job_fact("job", written_call(self.trace, self.call), self.job)
        line = place.line if isinstance(place, Deed) else place.node.lineno
        return Mistake(Blame(line, place.step, (job, *found)), hint)
