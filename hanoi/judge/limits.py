"""How far the judge goes. A count is of calls of functions and passes of loops."""

SOURCE_BYTES = 100_000
"""The size of a program, or of a teacher's task."""

# A plain run, for each top-level statement, case or example.
COUNT = 5_000_000
LINES = 1_200_000
"""The moves of twenty discs fit."""
CHARACTERS = 60_000_000
SECONDS = 8
"""A machine that is slow, busy or asleep is given longer."""
ENDLESS_SECONDS = 2
"""In a loop whose text proves that it never ends."""
QUICK_COUNT = 25_000
"""For a case that is there to show whether a function is lazy, or goes straight to its answer."""

# What has never ended once is given only enough to show a mistake with few discs.
STUCK_COUNT = 3_000
STUCK_SECONDS = 0.2

# A recorded run, for each top-level statement or trial.
RECORDED_COUNT = 100_000
RECORDED_SECONDS = 2
RECORDED_CHARACTERS = 1_000_000
GLANCE_COUNT = 6_000
"""For a trial that only finds out how to call the program."""
GLANCE_LINES = 1_000
OPENING_COUNT = 1_000
"""For a statement that is too long to repeat."""
NOTED_COUNT = 4_000
"""When the first run is repeated, so much of each statement is written down."""
SLOW_SECONDS = 0.25
"""A statement that takes this long only to print something is not repeated."""
CORNER_STEPS = 600
"""Shown of a program that makes more calls than a recorded run may."""
DESCRIBED_STEPS = 2_000
"""These can be stepped through."""
ORIGINS = 10_000
"""Values for which the line that built them is known."""

# Trials of a solver.
SIZES = (1, 2, 3, 4, 5, 6)
USUAL_SIZE = 3
TALL = 10
"""If a call with more discs than this runs out, its tower is taken to be the reason."""
OPENING_CALLS = 50
"""A solver shows what kind it is within so many calls."""
HEAVY_STEPS = 20_000
"""A solver that takes this many, perhaps to draw its towers, is tried with no more discs."""
MOVES = 5_000
"""Moves made, lines printed, or items returned or yielded in one trial."""

# The host enforces these three: the browser's worker, or the process behind `hanoi check`.
BACKSTOP_SECONDS = 10
"""For a statement or a call that never comes back to be counted, as `sum(range(10**15))`."""
SECONDS_IN_ALL = 30
"""Then the judge gives up, with no verdict."""
MEMORY = 512 * 2**20

REFUSAL = "not allowed while a program is checked"
"""Starts the message of the PermissionError for whatever `hanoi check` keeps a program from."""

# A report carries no more than this.
REPORT = 10_000_000
SHOWN_TEXT = 20_000
SHOWN_PICTURE = 200_000
SHOWN_PICTURES = 12
SHOWN_ITEMS = 30
