"""Doing something often, but not too often."""

import asyncio
import math
import time
from collections.abc import Callable


class Throttle:
    """Runs a job at once, then at most once in each interval. The last request is never lost."""

    def __init__(self, job: Callable[[], None]) -> None:
        self.job = job
        self.last = -math.inf
        self.due = math.inf
        self.timer: asyncio.TimerHandle | None = None

    def request(self, interval: float) -> None:
        due, now = self.last + interval, time.monotonic()
        if due >= self.due:
            return
        if self.timer:
            self.timer.cancel()
        if due <= now:
            self._run()
        else:
            self.due, self.timer = due, asyncio.get_event_loop().call_later(due - now, self._run)

    def _run(self) -> None:
        self.last, self.due, self.timer = time.monotonic(), math.inf, None
        self.job()
