"""Any move at once

Write `kth_move(k, n)`, which returns move number `k`, counting from 1, of the solution for `n`
discs from peg 0 to peg 2. It must answer at once for 40 discs, so it can't go through the moves
before.

>>> kth_move(4, 3)
(0, 2)
>>> kth_move(5, 3)
(1, 0)
"""


def kth_move(k, n, source=0, target=2):
    spare = ({0, 1, 2} - {source, target}).pop()
    middle = 2 ** (n - 1)  # The number of the largest disc's move.
    if k == middle:
        return source, target
    if k < middle:
        return kth_move(k, n - 1, source, spare)  # SOLUTION: One that parks the smaller discs.
    return kth_move(k - middle, n - 1, spare, target)  # SOLUTION: One that brings them back.


print(kth_move(5, 3))
