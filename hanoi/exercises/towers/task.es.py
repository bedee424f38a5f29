"""De movimientos a torres

Completa el generador `torres_hanoi(n, desde=0, hasta=2)`, que produce la posición inicial y
luego la que queda tras cada movimiento. Una posición son tres listas, cada una desde su disco
de abajo, y el disco 0 es el menor.

>>> for torres in torres_hanoi(1):
...     print(torres)
[[0], [], []]
[[], [], [0]]
"""

from hanoi import hanoi


def torres_hanoi(n, desde=0, hasta=2):
    torres = [[], [], []]
    torres[desde] = list(range(n - 1, -1, -1))  # Los discos de n - 1 a 0.
    yield [list(torre) for torre in torres]  # Una copia: va a cambiar.
    for origen, destino in hanoi(n, desde, hasta):
        torres[destino].append(torres[origen].pop())  # SOLUTION: Pasa un disco de origen a destino.
        yield [list(torre) for torre in torres]  # SOLUTION: Produce la nueva posición.


for torres in torres_hanoi(2):
    print(torres)
