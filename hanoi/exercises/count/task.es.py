"""Contar los movimientos

Escribe `cuantos_movimientos(n)`, que devuelve cuántos movimientos necesita una torre de `n`
discos. Usa recursión: la función tiene que llamarse a sí misma.

>>> cuantos_movimientos(0)
0
>>> cuantos_movimientos(3)
7
"""


def cuantos_movimientos(n):  # recursiva
    if n == 0:
        return 0
    menor = cuantos_movimientos(n - 1)  # SOLUTION: Los movimientos con un disco menos.
    return menor + 1 + menor  # SOLUTION: Los movimientos de esta torre.


print(cuantos_movimientos(3))
