"""For a program that declares no exercise: find its solver, and read moves from what it does.

    solvers     which function solves the puzzle, and how to give it another number of discs
    trials      call it at each size
    channels    the moves in what it prints, returns, yields or does to its lists
    readings    every way to read them that the evidence leaves, and the outcome under each
    doubts      whether the tree of calls, as a second witness, bears a reading out

This package takes no new rule and no new word: "can't tell" is a good answer. Only the names below
are for use outside it.
"""

from .assessing import guess, guess_printed
from .doubts import misprint_in

__all__ = ["guess", "guess_printed", "misprint_in"]
