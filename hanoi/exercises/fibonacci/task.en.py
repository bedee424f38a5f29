"""Write `fibonacci(n)`. The first two numbers are 0 and 1, and each later one is the sum of the two
before it.

>>> fibonacci(0)
0
>>> fibonacci(1)
1
>>> fibonacci(2)
1
>>> fibonacci(5)
5
>>> fibonacci(15)
610
"""


def fibonacci(n):
    if n < 2:
        return n
    return ...  # Two smaller calls.
