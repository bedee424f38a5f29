"""Yield the moves

Finish the generator `hanoi(n, source=0, target=2)`, which yields the moves one at a time. It
must call itself, and start at once even with 40 discs.

>>> list(hanoi(2))
[(0, 1), (0, 2), (1, 2)]
>>> next(hanoi(40))
(0, 1)
"""


def hanoi(n, source=0, target=2):  # recursive
    if n == 0:
        return
    spare = ({0, 1, 2} - {source, target}).pop()
    yield from hanoi(n - 1, source, spare)  # SOLUTION: Yield each move that parks n - 1 discs.
    yield source, target
    yield from hanoi(n - 1, spare, target)  # SOLUTION: Yield each move that brings them back.


print(*hanoi(3))
