"""What the host must hear in order to time a program: the browser's worker, or `hanoi check`.

The judge runs a program many times, which is not the student's doing, so the host starts its
clock again at each run. But the time of a run that got stuck stays on the clock. So an endless
program has one time limit, however often it is tried and however slow its steps are.
"""

from collections.abc import Callable

from ..trace.program import Program
from ..trace.record import Failure, Trace
from ..trace.run import after_each_excess, before_each_trace
from .loops import stuck_loop


def keep_time(on_run: Callable[[], object], on_stuck: Callable[[], object]) -> None:
    def on_excess(program: Program, trace: Trace, failure: Failure) -> None:
        # A recursion that has only used up its steps was getting on, as with a tall tower.
        if failure.cause in ("recursion", "memory") or stuck_loop(program, trace):
            on_stuck()

    before_each_trace.append(on_run)
    after_each_excess.append(on_excess)
