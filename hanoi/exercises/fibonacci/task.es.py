"""Fibonacci

Escribe `fibonacci(n)`. Los dos primeros números son 0 y 1, y cada uno de los siguientes es la
suma de los dos anteriores. La función tiene que llamarse a sí misma.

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


def fibonacci(n):  # recursiva
    ### BEGIN SOLUTION
    if n < 2:
        return n
    return fibonacci(n - 1) + fibonacci(n - 2)
    ### END SOLUTION


print(fibonacci(5))
