"""Reunir los discos

Escribe `reunir(torres, hasta)`, que produce o devuelve el mínimo de movimientos que llevan los
discos desde cualquier posición a una sola torre en el palo `hasta`.

>>> list(reunir([[1], [], [0]], 2))
[(2, 1), (0, 2), (1, 2)]
"""

from hanoi import hanoi


def reunir(torres, hasta):
    palo_de = {disco: palo for palo in range(3) for disco in torres[palo]}
    yield from apilar(palo_de, len(palo_de), hasta)


def apilar(palo_de, n, meta):
    # Los movimientos que llevan los n discos menores al palo meta.
    if n == 0:
        return
    desde = palo_de[n - 1]  # Dónde está el mayor de ellos.
    if desde == meta:
        yield from apilar(palo_de, n - 1, meta)  # SOLUTION: Puede quedarse ahí.
    else:
        auxiliar = ({0, 1, 2} - {desde, meta}).pop()
        # Tiene que moverse, y los menores le estorban.
        ### BEGIN SOLUTION
        yield from apilar(palo_de, n - 1, auxiliar)
        yield desde, meta
        yield from hanoi(n - 1, auxiliar, meta)
        ### END SOLUTION


print(*reunir([[1], [], [0]], 2))
