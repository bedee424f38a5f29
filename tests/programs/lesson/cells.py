def hanoi(ndiscos, desde=0, hasta=2):
    if ndiscos == 0:
        return []
    libre = ({0, 1, 2} - {desde, hasta}).pop()
    return hanoi(ndiscos - 1, desde, libre) + [(desde, hasta)] + hanoi(ndiscos - 1, libre, hasta)

hanoi(3)

{1, 2, 5, 3, 2, 1, 4}

print(len(hanoi(10)), len(hanoi(12)), len(hanoi(20)))

def hanoi(ndiscos, desde=0, hasta=2):
    if ndiscos:
        libre = ({0, 1, 2} - {desde, hasta}).pop()
        yield from hanoi(ndiscos - 1, desde, libre)
        yield desde, hasta
        yield from hanoi(ndiscos - 1, libre, hasta)

movimientos = hanoi(64)
print(next(movimientos), next(movimientos))

def torres_hanoi(ndiscos, desde=0, hasta=2):
    torres = [[], [], []]
    torres[desde] = list(range(ndiscos - 1, -1, -1))
    yield torres
    for origen, destino in hanoi(ndiscos, desde, hasta):
        torres[destino].append(torres[origen].pop())
        yield torres

from itertools import islice

def torres_hanoi_nth(n, ndiscos=8):
    return next(islice(torres_hanoi(ndiscos), min(n, 2**ndiscos - 1), None))

print(*torres_hanoi_nth(20, ndiscos=8))

from IPython.display import SVG

def torres_svg(torres):
    texto = '<svg width="600" height="200">'
    for palo, torre in enumerate(torres):
        x = 100 + 200 * palo
        texto += f'<line x1="{x}" y1="20" x2="{x}" y2="200" stroke="black"/>'
        for altura, disco in enumerate(torre):
            ancho = 30 + 20 * disco
            texto += f'<rect x="{x - ancho / 2}" y="{180 - 20 * altura}" width="{ancho}" height="20"/>'
    return SVG(texto + "</svg>")

from ipywidgets import interact

interact(lambda n, ndiscos: torres_svg(torres_hanoi_nth(n, ndiscos)), n=(0, 400), ndiscos=(2, 8))
