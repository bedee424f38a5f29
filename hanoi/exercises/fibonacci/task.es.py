"""Escribe `fibonacci(n)`. Los dos primeros números son 0 y 1, y cada uno de los siguientes es la suma
de los dos anteriores.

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
    return ...  # Dos llamadas más pequeñas.
