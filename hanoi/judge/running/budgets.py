"""The limits of each kind of run."""

from dataclasses import replace

from ...trace.record import Limits
from .. import limits

PLAIN = Limits(limits.COUNT, limits.SECONDS, limits.LINES, limits.CHARACTERS)
QUICK = replace(PLAIN, count=limits.QUICK_COUNT)

TRIAL = Limits(
    limits.RECORDED_COUNT,
    limits.RECORDED_SECONDS,
    limits.MOVES,
    limits.RECORDED_CHARACTERS,
    origins=limits.ORIGINS,
)
DETAILED = replace(TRIAL, described=limits.DESCRIBED_STEPS)
"""Writing variables down is slow, so it is only done for what will be shown."""
GLANCE = replace(TRIAL, count=limits.GLANCE_COUNT, lines=limits.GLANCE_LINES, origins=0)
REPEAT = replace(TRIAL, lines=limits.RECORDED_COUNT, noted=limits.NOTED_COUNT, origins=0)
"""For a plain run that is repeated."""
SHOWN = replace(REPEAT, described=limits.DESCRIBED_STEPS)
CORNER = replace(REPEAT, described=limits.CORNER_STEPS)
"""For a program whose tree is so vast that only one corner of it is shown."""
UNNOTED = replace(TRIAL, count=limits.QUICK_COUNT, noted=1, origins=0)
"""For a call in a recorded run, of which only the result is wanted."""
PRELUDE = replace(REPEAT, noted=limits.OPENING_COUNT)
"""For the top level, until it calls the solver."""
OPENING = replace(TRIAL, count=limits.OPENING_COUNT, seconds=limits.STUCK_SECONDS, origins=0)
"""For a statement that is too long to repeat, or of which only the definitions are needed."""


def for_stuck(usual: Limits) -> Limits:
    """For what has already failed to end once. No endless loop is sat out twice."""
    count = min(usual.count, limits.STUCK_COUNT)
    return replace(usual, count=count, seconds=limits.STUCK_SECONDS, characters=limits.SHOWN_TEXT)
