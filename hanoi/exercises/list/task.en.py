"""Return a list

Finish `hanoi(n, source=0, target=2)`, which returns the moves as one list of pairs
`(from, to)`. The function must call itself.

>>> hanoi(2)
[(0, 1), (0, 2), (1, 2)]
"""


def hanoi(n, source=0, target=2):  # recursive
    if n == 0:
        return []
    spare = ({0, 1, 2} - {source, target}).pop()  # The third peg.
    before = hanoi(n - 1, source, spare)  # SOLUTION: The moves that park n - 1 discs.
    after = hanoi(n - 1, spare, target)  # SOLUTION: The moves that bring them back on top.
    return before + [(source, target)] + after


print(hanoi(3))
