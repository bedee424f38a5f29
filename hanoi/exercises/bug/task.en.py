"""Find the wrong line

This `hanoi` should print the moves that take `n` discs from peg `source` to peg `target`, but
one line is wrong. Run it, and step back from the move that goes wrong to the call that made it.
Then mend that line. Mind the parameters: here `spare` comes before `target`.

>>> hanoi(2, 0, 1, 2)
0 -> 1
0 -> 2
1 -> 2
"""


def hanoi(n, source, spare, target):  # recursive
    if n == 1:
        print(source, "->", target)
    else:
        hanoi(n - 1, source, target, spare)
        print(source, "->", target)
        hanoi(n - 1, spare, source, target)  # SOLUTION: hanoi(n - 1, source, spare, target)


hanoi(3, 0, 1, 2)
