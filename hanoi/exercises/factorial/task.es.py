"""Factorial

Escribe `factorial(n)`, que devuelve 1 × 2 × … × n. La función tiene que llamarse a sí misma.

>>> factorial(0)
1
>>> factorial(1)
1
>>> factorial(4)
24
>>> factorial(10)
3628800

### BEGIN HIDDEN TESTS
>>> factorial(2)
2
>>> factorial(7)
5040
>>> factorial(20)
2432902008176640000

### END HIDDEN TESTS
"""


def factorial(n):  # recursiva
    ### BEGIN SOLUTION
    if n == 0:
        return 1
    return n * factorial(n - 1)
    ### END SOLUTION


print(factorial(5))
