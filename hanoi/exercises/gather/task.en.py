"""Gather the discs

Write `gather(towers, target)`, which yields or returns the fewest moves that take the discs
from any position to one tower on peg `target`.

>>> list(gather([[1], [], [0]], 2))
[(2, 1), (0, 2), (1, 2)]
"""

from hanoi import hanoi


def gather(towers, target):
    peg_of = {disc: peg for peg in range(3) for disc in towers[peg]}
    yield from pile(peg_of, len(peg_of), target)


def pile(peg_of, n, goal):
    # The moves that bring the n smallest discs to peg goal.
    if n == 0:
        return
    source = peg_of[n - 1]  # Where the largest of them is.
    if source == goal:
        yield from pile(peg_of, n - 1, goal)  # SOLUTION: It can stay there.
    else:
        spare = ({0, 1, 2} - {source, goal}).pop()
        # It has to move, and the smaller discs are in its way.
        ### BEGIN SOLUTION
        yield from pile(peg_of, n - 1, spare)
        yield source, goal
        yield from hanoi(n - 1, spare, goal)
        ### END SOLUTION


print(*gather([[1], [], [0]], 2))
