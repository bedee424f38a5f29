"""A time limit that allows for a machine that is asleep."""

import threading
from collections.abc import Callable

TICK = 0.1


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
