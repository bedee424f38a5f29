"""Cualquier movimiento al instante

Escribe `movimiento(k, n)`, que devuelve el movimiento número `k`, contando desde 1, de la
solución para `n` discos del palo 0 al palo 2. Tiene que responder al momento con 40 discos, así
que no puede recorrer los anteriores.

>>> movimiento(4, 3)
(0, 2)
>>> movimiento(5, 3)
(1, 0)
"""


def movimiento(k, n, desde=0, hasta=2):
    auxiliar = ({0, 1, 2} - {desde, hasta}).pop()
    mitad = 2 ** (n - 1)  # El número del movimiento del disco mayor.
    if k == mitad:
        return desde, hasta
    if k < mitad:
        return movimiento(k, n - 1, desde, auxiliar)  # SOLUTION: Uno de los que los apartan.
    return movimiento(k - mitad, n - 1, auxiliar, hasta)  # SOLUTION: Uno de los que los traen.


print(movimiento(5, 3))
