"""Ordenar por mezcla

Escribe `ordenar_por_mezcla(lista)`, que devuelve una lista ordenada. Tiene que llamarse a sí
misma para ordenar cada mitad. Luego `mezclar` hace con las dos una sola lista ordenada.

>>> ordenar_por_mezcla([])
[]
>>> ordenar_por_mezcla([2, 1])
[1, 2]
>>> ordenar_por_mezcla([3, 1, 3, 2])
[1, 2, 3, 3]
>>> ordenar_por_mezcla([5, 9, 0, 7, 2, 8, 4])
[0, 2, 4, 5, 7, 8, 9]

### BEGIN HIDDEN TESTS
>>> ordenar_por_mezcla([4])
[4]
>>> ordenar_por_mezcla([0, -2, 6, -2, 1])
[-2, -2, 0, 1, 6]
>>> ordenar_por_mezcla(list(range(40, 0, -1))) == list(range(1, 41))
True

### END HIDDEN TESTS
"""


def mezclar(una, otra):
    mezcla = []
    while una and otra:
        mezcla.append(una.pop(0) if una[0] <= otra[0] else otra.pop(0))
    return mezcla + una + otra


def ordenar_por_mezcla(lista):  # recursiva
    ### BEGIN SOLUTION
    if len(lista) < 2:
        return list(lista)
    mitad = len(lista) // 2
    return mezclar(ordenar_por_mezcla(lista[:mitad]), ordenar_por_mezcla(lista[mitad:]))
    ### END SOLUTION


print(ordenar_por_mezcla([5, 9, 0, 7, 2, 8, 4, 1]))
