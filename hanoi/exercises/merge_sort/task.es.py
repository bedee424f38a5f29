"""Escribe `ordenar_por_mezcla(lista)`, que devuelve una lista ordenada. Ordena cada mitad y luego mezcla las
dos.

>>> ordenar_por_mezcla([])
[]
>>> ordenar_por_mezcla([2, 1])
[1, 2]
>>> ordenar_por_mezcla([3, 1, 3, 2])
[1, 2, 3, 3]
>>> ordenar_por_mezcla([5, 9, 0, 7, 2, 8, 4])
[0, 2, 4, 5, 7, 8, 9]
"""


def mezclar(una, otra):
    mezcla = []
    while una and otra:
        mezcla.append(una.pop(0) if una[0] <= otra[0] else otra.pop(0))
    return mezcla + una + otra


def ordenar_por_mezcla(lista):
    if len(lista) < 2:
        return list(lista)
    mitad = len(lista) // 2
    return ...  # Mezcla las dos mitades, ya ordenadas.
