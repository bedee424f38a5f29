"""Skip to a position

Write `nth_position(n, discs=8)`, which returns the position after `n` moves of the solution
from peg 0 to peg 2. After 0 moves, it is the starting tower.

>>> nth_position(20)
[[7, 6, 5, 2], [4, 1, 0], [3]]
"""

from hanoi import torres_hanoi as positions


def nth_position(n, discs=8):
    for moves, towers in enumerate(positions(discs)):
        if moves == n:  # SOLUTION: Is this the position after n moves?
            return towers  # SOLUTION: That position.
    return towers  # Past the last move, the discs stay where they are.


print(nth_position(20))
