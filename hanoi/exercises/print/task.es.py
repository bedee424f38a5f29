"""Imprimir los movimientos

Completa `hanoi(n, desde, hasta, auxiliar)`, que imprime los movimientos que llevan `n` discos
del palo `desde` al palo `hasta`. La función tiene que llamarse a sí misma.

>>> hanoi(2, 0, 2, 1)
0 -> 1
0 -> 2
1 -> 2
"""


def hanoi(n, desde, hasta, auxiliar):  # recursiva
    if n == 0:
        return
    hanoi(n - 1, desde, auxiliar, hasta)  # SOLUTION: Aparta n - 1 discos al palo auxiliar.
    print(desde, "->", hasta)
    hanoi(n - 1, auxiliar, hasta, desde)  # SOLUTION: Vuelve a ponerlos encima.


hanoi(3, 0, 2, 1)
