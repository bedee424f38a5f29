"""Time limits that allow for a machine that is slow, busy or asleep."""

import signal
import threading
import time
import timeit
from collections.abc import Callable

from ..judge.running.timing import ANOTHER_RUN, STUCK

USUAL_LAP = 0.003
"""Seconds for `slowness` to count its moves: half as long again as in docs/performance.md."""
MOST_SLOWNESS = 10
TICK = 0.1


def allowance(taken: float, usual: float) -> float:
    """By how much to stretch a limit, where a fixed piece of work has `taken` this long."""
    return min(max(taken / usual, 1), MOST_SLOWNESS)


def slowness() -> float:
    """By how much to stretch a limit on processor time."""

    def moves(discs: int) -> int:
        return moves(discs - 1) + 1 + moves(discs - 1) if discs else 0

    laps = timeit.repeat(lambda: moves(14), timer=time.process_time, repeat=3, number=1)
    return allowance(min(laps), USUAL_LAP)


class ProcessorTimer:
    """Ends this process when it has computed for so many seconds. Windows has no such timer."""

    def __init__(self, seconds: float) -> None:
        self.seconds, self.is_stuck = seconds, False
        signal.setitimer(signal.ITIMER_PROF, seconds)

    def hear(self, line: str) -> None:
        if line == STUCK:
            self.is_stuck = True
        elif line == ANOTHER_RUN:
            if self.is_stuck:
                self.seconds, _ = signal.getitimer(signal.ITIMER_PROF)
            self.is_stuck = False
            signal.setitimer(signal.ITIMER_PROF, self.seconds)


class Alarm(threading.Thread):
    """Like `threading.Timer`, but it counts ticks. However long a pause is, it is only one."""

    def __init__(self, seconds: float, action: Callable[[], None]) -> None:
        super().__init__()
        self.ticks, self.action = round(seconds / TICK), action
        self.cancelled, self.has_rung = threading.Event(), False
        self.restart()

    def restart(self) -> None:
        self.ticks_left = self.ticks

    def run(self) -> None:
        while self.ticks_left > 0:
            if self.cancelled.wait(TICK):
                return
            self.ticks_left -= 1
        self.has_rung = True
        self.action()

    def cancel(self) -> None:
        self.cancelled.set()
