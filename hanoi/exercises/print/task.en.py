"""Print the moves

Finish `hanoi(n, source, target, spare)`, which prints the moves that take `n` discs from peg
`source` to peg `target`. The function must call itself.

>>> hanoi(2, 0, 2, 1)
0 -> 1
0 -> 2
1 -> 2
"""


def hanoi(n, source, target, spare):  # recursive
    if n == 0:
        return
    hanoi(n - 1, source, spare, target)  # SOLUTION: Park n - 1 discs on the spare peg.
    print(source, "->", target)
    hanoi(n - 1, spare, target, source)  # SOLUTION: Bring them back on top.


hanoi(3, 0, 2, 1)
