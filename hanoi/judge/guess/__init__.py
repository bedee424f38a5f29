"""For a program that declares no exercise: find its solver, and read moves from what it does.

    solvers     which function solves the puzzle, and how to give it another number of discs
    probes      run it at each size
    channels    the moves in what it prints, returns, yields or does to its lists
    readings    every way to read them that the evidence leaves, and the verdict under each
    turns       what the tree of calls says that the moves should be, as a second witness

Only the names below are for use outside this package.
"""

from .assessing import guess, guess_printed, misprinted

__all__ = ["guess", "guess_printed", "misprinted"]
