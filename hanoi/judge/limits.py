"""How far a student's program may go. Real programs stay far below every limit."""

SIZES = (1, 2, 3, 4, 5, 6)
"""The numbers of discs that are tried."""
TALL = 10
"""A program's own call with more discs than this is not waited for."""

# The host enforces these two: the browser's worker, or the process behind `hanoi check`.
SECONDS = 2.5
MEMORY = 512 * 2**20

# The judge enforces these, on each run of the program.
STEPS = 200_000
"""Statements executed."""
GLANCE = 10_000
"""Statements executed in a run that only finds out how to call the program."""
DEPTH = 180
"""Python frames. A browser's interpreter dies somewhere between 200 and 300."""
OUTPUT = 1_000_000
"""Characters printed."""
MOVES = 5_000
"""Moves made, lines printed, or items returned or yielded."""

# A report carries no more than this.
REPORT = 10_000_000
SHOWN_TEXT = 20_000
SHOWN_STEPS = 2_000
SHOWN_FRAMES = 20
SHOWN_NAME = 200
