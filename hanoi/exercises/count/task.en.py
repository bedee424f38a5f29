"""Count the moves

Write `count_moves(n)`, which returns how many moves a tower of `n` discs takes. Use recursion:
the function must call itself.

>>> count_moves(0)
0
>>> count_moves(3)
7
"""


def count_moves(n):  # recursive
    if n == 0:
        return 0
    smaller = count_moves(n - 1)  # SOLUTION: The moves for a tower with one disc fewer.
    return smaller + 1 + smaller  # SOLUTION: The moves for this tower.


print(count_moves(3))
