"""What the host must hear in order to time a program: the browser's worker, or `hanoi check`.

The judge runs a program many times, which is not the student's doing, so the host starts its
clock again at each run. But the time of a run that got stuck stays on the clock. So an endless
program has one time limit, however often it is tried and however slow its steps are.

When the time is up the host ends the judge too, so it is told beforehand what to report.
"""

import ast
import time
from collections.abc import Callable
from dataclasses import replace

from ...trace.listening import listeners
from ...trace.program import Program
from ...trace.record import Failure, Trace
from ..report.facts import Report, fact, to_json
from .failures import loop_hint, places_in
from .loops import stuck_loop

ANOTHER_RUN, STUCK = "another run", "stuck"
IF_LATE = "if late: "
"""What comes before the JSON of a report."""
LONG = 0.2
"""Seconds. A loop that has just taken this long is named if the time runs out."""


def keep_time(say: Callable[[str], object]) -> None:
    """Have `say` called with each line for the host, which is one of the three above."""
    listeners.append(Timekeeper(say))


class Timekeeper:
    def __init__(self, say: Callable[[str], object]) -> None:
        self.say = say
        self.told = self.known = Report.stopped("time")
        self.since = time.monotonic()

    def begun(self) -> None:
        self.since = time.monotonic()
        self.say(ANOTHER_RUN)
        self.tell(self.known)  # A loop that was only slow has ended.

    def doubled(self, program: Program, trace: Trace) -> None:
        if time.monotonic() - self.since > LONG:
            loop = stuck_loop(program, trace)
            self.tell(late_report(program, loop) if loop else self.known)
        self.since = time.monotonic()

    def exceeded(self, program: Program, trace: Trace, failure: Failure) -> None:
        if failure.cause in ("recursion", "memory"):
            self.say(STUCK)
        elif loop := stuck_loop(program, trace):  # If not, it was getting on, as a tall tower does.
            self.say(STUCK)
            self.known = late_report(program, loop)
            self.tell(self.known)

    def tell(self, report: Report) -> None:
        if report != self.told:
            self.told = report
            self.say(IF_LATE + to_json(report))


def late_report(program: Program, loop: ast.While | ast.For) -> Report:
    report = replace(Report.stopped("time"), line=loop.lineno, hint=fact(loop_hint(program, loop)))
    return replace(report, places=places_in(program.source, report))
