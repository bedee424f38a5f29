"""El caso base

El disco menor pesa 1 kilo, el siguiente 2, y así todos. `peso(n)` devuelve lo que pesa una
torre de `n` discos: su disco mayor más la torre que tiene encima. Escribe solo el caso base: la
torre tan pequeña que no necesita ninguna llamada.

>>> peso(0)
0
>>> peso(1)
1
>>> peso(3)
6

### BEGIN HIDDEN TESTS
>>> peso(2)
3
>>> peso(10)
55

### END HIDDEN TESTS
"""


def peso(n):  # recursiva
    if n == 0:  # SOLUTION: ¿Qué torre no necesita llamada?
        return 0  # SOLUTION: ¿Cuánto pesa?
    return n + peso(n - 1)


print(peso(3))
