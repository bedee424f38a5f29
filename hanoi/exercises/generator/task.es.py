"""Producir los movimientos

Completa el generador `hanoi(n, desde=0, hasta=2)`, que produce los movimientos de uno en uno.
Tiene que llamarse a sí mismo, y empezar al momento incluso con 40 discos.

>>> list(hanoi(2))
[(0, 1), (0, 2), (1, 2)]
>>> next(hanoi(40))
(0, 1)
"""


def hanoi(n, desde=0, hasta=2):  # recursiva
    if n == 0:
        return
    auxiliar = ({0, 1, 2} - {desde, hasta}).pop()
    yield from hanoi(n - 1, desde, auxiliar)  # SOLUTION: Produce los que apartan n - 1 discos.
    yield desde, hasta
    yield from hanoi(n - 1, auxiliar, hasta)  # SOLUTION: Produce los que los ponen encima.


print(*hanoi(3))
