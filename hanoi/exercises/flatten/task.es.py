"""Aplanar una lista

Escribe el generador `aplanar(lista)`, que produce en orden todo lo que hay en una lista, aunque
esté dentro de otras listas. La función tiene que llamarse a sí misma.
`isinstance(elemento, list)` dice si un elemento es una lista.

>>> list(aplanar([]))
[]
>>> list(aplanar([1, 2]))
[1, 2]
>>> list(aplanar([1, [2, [3]], 4]))
[1, 2, 3, 4]
>>> next(aplanar([[7], 8]))
7

### BEGIN HIDDEN TESTS
>>> list(aplanar([[], [[]], [[[5]]]]))
[5]
>>> list(aplanar(["ab", ["c", [0, None]]]))
['ab', 'c', 0, None]

### END HIDDEN TESTS
"""


def aplanar(lista):  # recursiva
    ### BEGIN SOLUTION
    for elemento in lista:
        if isinstance(elemento, list):
            yield from aplanar(elemento)
        else:
            yield elemento
    ### END SOLUTION


print(*aplanar([1, [2, [3]], 4]))
