"""The base case

The smallest disc weighs 1 kilo, the next 2, and so on. `weight(n)` returns what a tower of `n`
discs weighs: its largest disc, and the tower above it. Write only the base case: the tower that
is so small that it needs no call.

>>> weight(0)
0
>>> weight(1)
1
>>> weight(3)
6

### BEGIN HIDDEN TESTS
>>> weight(2)
3
>>> weight(10)
55

### END HIDDEN TESTS
"""


def weight(n):  # recursive
    if n == 0:  # SOLUTION: Which tower needs no call?
        return 0  # SOLUTION: What does it weigh?
    return n + weight(n - 1)


print(weight(3))
