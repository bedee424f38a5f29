"""Time, on a machine that may be slow, busy or asleep."""

import sys
from collections.abc import Callable
from functools import cache, partial
from time import monotonic, perf_counter, process_time, time

USUAL_LAP = 0.009 if sys.platform == "emscripten" else 0.003
"""Seconds for the work in `slowness`: half as long again as in docs/performance.md."""
LAPS = 3
MOST_SLOWNESS = 10
LONGEST_GAP = 1
"""Seconds. A browser's clock goes on while the device sleeps, so a longer gap counts as this."""
CLOCKS = {"time": time, "monotonic": monotonic, "perf_counter": perf_counter}
QUIET = 0.05
"""Seconds. Most statements and calls are far shorter, and a host need not hear of each."""


class Heartbeat:
    """For a host that ends a statement or a call which never comes back to be counted."""

    def __init__(self) -> None:
        self.listeners: list[Callable[[], object]] = []
        self.last = -QUIET

    def beat(self) -> None:
        """Another statement or call begins."""
        if abs(monotonic() - self.last) >= QUIET:
            self.last = monotonic()
            for listener in self.listeners:
                listener()


heartbeat = Heartbeat()


def stretch(taken: float, usual: float) -> float:
    """By how much to stretch a limit, where a fixed piece of work has `taken` this long."""
    return min(max(taken / usual, 1), MOST_SLOWNESS)


@cache
def slowness() -> float:
    """By how much to stretch a limit on processor time."""

    def leaves(height: int) -> int:
        return leaves(height - 1) + leaves(height - 1) if height else 1

    def lap() -> float:
        start = process_time()
        leaves(14)
        return process_time() - start

    return stretch(min(lap() for _ in range(LAPS)), USUAL_LAP)


class Stopwatch:
    def __init__(self) -> None:
        self.seconds, self.last = 0.0, process_time()

    def read(self) -> float:
        now = process_time()
        self.seconds += min(now - self.last, LONGEST_GAP)
        self.last = now
        return self.seconds

    def is_past(self, seconds: float) -> bool:
        """Whether it has run for this long, or for what that comes to on a slower machine."""
        return self.read() > seconds and self.seconds > seconds * slowness()


class Sleeper:
    """In place of `time.sleep`, this waits for nothing and puts the clocks forward."""

    def __init__(self) -> None:
        self.slept = 0.0

    def sleep(self, seconds: float, /) -> None:
        self.slept += seconds

    def functions(self) -> dict[str, object]:
        """What to put in the module `time`."""
        functions: dict[str, object] = {"sleep": self.sleep}
        for name, read in CLOCKS.items():
            functions[name] = partial(self.seconds, read)
            functions[f"{name}_ns"] = partial(self.nanoseconds, read)
        return functions

    def seconds(self, read: Callable[[], float]) -> float:
        return read() + self.slept

    def nanoseconds(self, read: Callable[[], float]) -> int:
        return int(self.seconds(read) * 10**9)
