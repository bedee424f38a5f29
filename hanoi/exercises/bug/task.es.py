"""Encontrar la línea errónea

Esta función `hanoi` debería imprimir los movimientos que llevan `n` discos del palo `desde` al
palo `hasta`, pero una línea está mal. Ejecútala y retrocede paso a paso desde el movimiento que
falla hasta la llamada que lo ha hecho. Luego corrige esa línea. Ojo con los parámetros: aquí
`auxiliar` va antes que `hasta`.

>>> hanoi(2, 0, 1, 2)
0 -> 1
0 -> 2
1 -> 2
"""


def hanoi(n, desde, auxiliar, hasta):  # recursiva
    if n == 1:
        print(desde, "->", hasta)
    else:
        hanoi(n - 1, desde, hasta, auxiliar)
        print(desde, "->", hasta)
        hanoi(n - 1, auxiliar, desde, hasta)  # SOLUTION: hanoi(n - 1, desde, auxiliar, hasta)


hanoi(3, 0, 1, 2)
