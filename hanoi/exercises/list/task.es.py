"""Devolver una lista

Completa `hanoi_lista(n, desde=0, hasta=2)`, que devuelve los movimientos en una sola lista de
pares `(origen, destino)`. La función tiene que llamarse a sí misma.

>>> hanoi_lista(2)
[(0, 1), (0, 2), (1, 2)]
"""


def hanoi_lista(n, desde=0, hasta=2):  # recursiva
    if n == 0:
        return []
    auxiliar = ({0, 1, 2} - {desde, hasta}).pop()  # El tercer palo.
    antes = hanoi_lista(n - 1, desde, auxiliar)  # SOLUTION: Los que apartan n - 1 discos.
    despues = hanoi_lista(n - 1, auxiliar, hasta)  # SOLUTION: Los que vuelven a ponerlos encima.
    return antes + [(desde, hasta)] + despues


print(hanoi_lista(3))
