"""Solo algunos movimientos

Ahora solo se permiten estos movimientos: 0 → 1, 1 → 0, 1 → 2, 2 → 1. Escribe
`hanoi(n, desde=0, hasta=2)`, que produce o devuelve el mínimo de movimientos de cualquier palo
a cualquier otro.

>>> list(hanoi(1))
[(0, 1), (1, 2)]
"""

PERMITIDOS = [(0, 1), (1, 0), (1, 2), (2, 1)]


def hanoi(n, desde=0, hasta=2):
    if n == 0:
        return
    auxiliar = ({0, 1, 2} - {desde, hasta}).pop()
    if (desde, hasta) in PERMITIDOS:
        yield from hanoi(n - 1, desde, auxiliar)
        yield desde, hasta
        yield from hanoi(n - 1, auxiliar, hasta)
    else:
        # El disco mayor no puede ir directamente.
        ### BEGIN SOLUTION
        yield from hanoi(n - 1, desde, hasta)
        yield desde, auxiliar
        yield from hanoi(n - 1, hasta, desde)
        yield auxiliar, hasta
        yield from hanoi(n - 1, desde, hasta)
        ### END SOLUTION


print(*hanoi(2))
