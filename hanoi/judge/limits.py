"""How far the judge goes. The limits on each run of a program are `trace.record.Limits`."""

SOURCE_BYTES = 100_000
"""The size of a program, or of a teacher's task."""
SIZES = (1, 2, 3, 4, 5, 6)
"""The numbers of discs that are tried."""
TALL = 10
"""A program's own call with more discs than this is not waited for."""
GLANCE = 10_000
"""Steps in a run that only finds out how to call the program, or that must be quick."""
AGAIN = 5_000
"""Steps in another run of what has never ended: enough to find a mistake with few discs."""
HEAVY = 20_000
"""A solver that takes this many steps, perhaps to draw its towers, is tried with no more discs."""
MOVES = 5_000
"""Moves made, lines printed, or items returned or yielded by one call."""

# The host enforces these three: the browser's worker, or the process behind `hanoi check`.
SECONDS = 2.5
"""For each run or call of a program, less the time of any before it that got stuck.
A machine that is slow, busy or asleep is given longer."""
SECONDS_IN_ALL = 20
"""Then the judge gives up, with no verdict. No run counts for more than `SECONDS` of these."""
MEMORY = 512 * 2**20

REFUSAL = "not allowed while a program is checked"
"""Starts the message of the PermissionError for whatever `hanoi check` keeps a program from."""

# A report carries no more than this.
REPORT = 10_000_000
SHOWN_TEXT = 20_000
SHOWN_PICTURE = 200_000
SHOWN_PICTURES = 12
SHOWN_ITEMS = 30
