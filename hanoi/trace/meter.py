"""Count a program's calls and passes, and stop it when it has gone past a limit.

`__counts__` is an iterator and `__count__` is the built-in `next`, so a count runs only C code.
Only when a batch is used up is `checkpoint` called, which looks at the limits and hands out more.
`__calls__` gives the same counts, and tallies them too.

A program that has run out is not stopped at once. It goes on for a tenth as long again, closely
watched, to show whether it is stuck in a loop or is getting on with a large recursion.
"""

import sys
from collections import defaultdict
from collections.abc import Callable, Sequence
from dataclasses import replace
from itertools import chain, compress, repeat
from operator import length_hint
from types import FrameType
from typing import NoReturn

from .frames import locations_of, running_frames, variables_of
from .record import Failure

SMALLEST_BATCH, LARGEST_BATCH = 16, 20_000
GROWTH = 8
"""A batch is an eighth of what has been counted, so no limit is overshot by much more."""
OVERTIME = 10
"""Overtime lasts for a tenth of the count."""
SAMPLES = 30
"""Spread over the overtime. Then so many counts in a row are looked at, which no loop can dodge."""
LAST_COUNTS = 2_000


class Stop(BaseException):
    """Ends the program. If it is caught, the next count raises it again."""


def report_unraisable(error: "sys.UnraisableHookArgs") -> None:
    """Python prints an error in a `__del__`. If it is our `Stop`, the program is not to blame."""
    if not isinstance(error.exc_value, Stop):
        sys.__unraisablehook__(error)


class Meter:
    def __init__(self, excess: Callable[[int], Failure | None]) -> None:
        """`excess` is given the count so far, and says which limit the program has gone past."""
        self.excess = excess
        self.namespaces: list[dict[str, object]] = []
        self.start()

    def start(self) -> None:
        self.overtime: Overtime | None = None
        self.failure: Failure | None = None
        self.tally = repeat(True, sys.maxsize)
        self.hand_out(SMALLEST_BATCH, count=0)

    @property
    def count(self) -> int:
        return self.count_at_checkpoint - length_hint(self.batch)

    @property
    def calls(self) -> int:
        """How many of the counts were calls of the program's functions."""
        return sys.maxsize - length_hint(self.tally)

    def serve(self, namespace: dict[str, object]) -> None:
        """Count the code that runs with these globals."""
        self.namespaces.append(namespace)
        namespace.update(__count__=next, __counts__=self.counts, __calls__=self.tallied)

    def hand_out(self, size: int, count: int) -> None:
        self.batch, self.count_at_checkpoint = repeat(True, size), count + size
        self.counts = chain(self.batch, iter(self.checkpoint, None))
        self.tallied = compress(self.counts, self.tally)
        for namespace in self.namespaces:
            namespace["__counts__"], namespace["__calls__"] = self.counts, self.tallied

    def checkpoint(self) -> bool:
        if self.failure:
            raise Stop
        try:
            count = self.count + 1
            self.hand_out(self.next_batch(count), count)
        except RecursionError:
            return True  # The program has left us no room. Its next count tries again.
        return True

    def next_batch(self, count: int) -> int:
        if not self.overtime and (failure := self.excess(count)):
            self.overtime = Overtime(failure, count)
        if not self.overtime:
            return min(max(count // GROWTH, SMALLEST_BATCH), LARGEST_BATCH)
        self.overtime.see(running_frames(), count)
        if count >= self.overtime.end:
            self.stop(self.overtime.conclusion())
        return self.overtime.batch(count)

    def stop(self, failure: Failure) -> NoReturn:
        frames = running_frames()
        found = replace(failure, locations=locations_of(frames), variables=variables_of(frames))
        self.failure, self.overtime = self.failure or found, None
        self.hand_out(0, self.count)
        raise Stop


class Overtime:
    """What a program does once it has run out."""

    def __init__(self, failure: Failure, count: int) -> None:
        self.failure, self.length = failure, count // OVERTIME + 1
        self.end, self.next_sample = count + self.length, count
        self.lasting = running_frames()
        """The frames that have been running at every look."""
        self.lines: dict[FrameType, set[int]] = defaultdict(set)
        self.first_seen: dict[FrameType, tuple[int, FrameType]] = {}
        """For each frame, the count and the innermost frame of the same function."""
        self.is_recursing = False

    def batch(self, count: int) -> int:
        return max(min(self.length // SAMPLES, self.end - LAST_COUNTS - count), 0)

    def see(self, frames: Sequence[FrameType], count: int) -> None:
        self.lasting = [a for a, b in zip(self.lasting, frames, strict=False) if a is b]
        for frame in self.lasting:
            self.lines[frame].add(frame.f_lineno or 0)
        if count >= self.next_sample:
            self.next_sample = count + self.length // SAMPLES
            self.sample(frames, count)

    def sample(self, frames: Sequence[FrameType], count: int) -> None:
        """A recursion is getting on if an old call of it has new ones inside."""
        innermost = {frame.f_code: frame for frame in frames}
        for frame in frames:
            inner = innermost[frame.f_code]
            since, first_inner = self.first_seen.setdefault(frame, (count, inner))
            is_old = count - since > self.length // 3
            self.is_recursing |= is_old and inner not in (frame, first_inner)

    def conclusion(self) -> Failure:
        circled = frozenset(self.lines[self.lasting[-1]] if self.lasting else ())
        return replace(self.failure, circled=circled, is_recursing=self.is_recursing)
