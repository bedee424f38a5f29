"""Dibujar las torres

Completa `torres_svg(torres)`, que devuelve un dibujo SVG de cualquier posición de hasta 8
discos. Cada palo es un `<line>`, y cada disco un `<rect>` centrado en su palo. Los discos se
apilan hacia arriba, y los mayores son más anchos. Un disco se escribe así:
`<rect x="80" y="160" width="40" height="20"/>`.
"""

from IPython.display import SVG


def torres_svg(torres):
    figuras = ""
    for palo, torre in enumerate(torres):
        centro = 100 + 200 * palo
        figuras += f'<line x1="{centro}" y1="0" x2="{centro}" y2="180" stroke="gray"/>'
        for piso, disco in enumerate(torre):
            ancho = 30 + 20 * disco  # SOLUTION: Crece con el disco. El 0 también tiene ancho.
            x = centro - ancho / 2  # SOLUTION: Su borde izquierdo.
            y = 160 - 20 * piso  # SOLUTION: Su borde de arriba. Mide 20; el suelo está en 180.
            figuras += f'<rect x="{x}" y="{y}" width="{ancho}" height="20" rx="9" fill="teal"/>'
    return SVG(f'<svg width="600" height="180">{figuras}</svg>')


torres_svg([[7, 6, 5, 2], [4, 1, 0], [3]])
