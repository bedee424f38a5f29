"""Saltar a una posición

Escribe `torres_hanoi_nth(n, ndiscos=8)`, que devuelve la posición tras `n` movimientos de la
solución del palo 0 al palo 2. Tras 0 movimientos, es la torre inicial.

>>> torres_hanoi_nth(20)
[[7, 6, 5, 2], [4, 1, 0], [3]]
"""

from hanoi import torres_hanoi


def torres_hanoi_nth(n, ndiscos=8):
    for hechos, torres in enumerate(torres_hanoi(ndiscos)):
        if hechos == n:  # SOLUTION: ¿Es esta la posición tras n movimientos?
            return torres  # SOLUTION: Esa posición.
    return torres  # Pasado el final, los discos se quedan como están.


print(torres_hanoi_nth(20))
