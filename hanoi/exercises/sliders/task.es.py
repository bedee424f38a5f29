"""Dos deslizadores

Controla tu dibujo con dos deslizadores: uno para los movimientos realizados y otro para el
número de discos. `interact` crea un deslizador con cada par de límites, como en
`interact(funcion, tamano=(1, 10))`, y llama a tu función cada vez que se mueve uno.
"""

from ipywidgets import interact

from hanoi import torres_hanoi_nth, torres_svg


def mostrar(n=20, ndiscos=8):
    return torres_svg(torres_hanoi_nth(n, ndiscos))  # SOLUTION: El dibujo tras n movimientos.


interact(mostrar, n=(0, 255), ndiscos=(2, 8))  # SOLUTION: n de 0 a 255, y ndiscos de 2 a 8.
