"""Escribe `factorial(n)`, que devuelve 1 × 2 × … × n. La función tiene que llamarse a sí misma.

>>> factorial(0)
1
>>> factorial(1)
1
>>> factorial(4)
24
>>> factorial(10)
3628800
"""


def factorial(n):
    if n == 0:
        return 1
    return ...  # Usa el factorial de n - 1.
