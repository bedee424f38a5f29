"""Fibonacci

Write `fibonacci(n)`. The first two numbers are 0 and 1, and each later one is the sum of the
two before it. The function must call itself.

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

### BEGIN HIDDEN TESTS
>>> fibonacci(3)
2
>>> fibonacci(8)
21
>>> fibonacci(20)
6765

### END HIDDEN TESTS
"""


def fibonacci(n):  # recursive
    ### BEGIN SOLUTION
    if n < 2:
        return n
    return fibonacci(n - 1) + fibonacci(n - 2)
    ### END SOLUTION


print(fibonacci(5))
