"""Draw the towers

Finish `towers_svg(towers)`, which returns an SVG picture of any position of up to 8 discs. Each
peg is a `<line>`, and each disc a `<rect>` centred on its peg. The discs are stacked upwards,
and larger ones are wider. A disc looks like `<rect x="80" y="160" width="40" height="20"/>`.
"""

from IPython.display import SVG


def towers_svg(towers):
    shapes = ""
    for peg, tower in enumerate(towers):
        centre = 100 + 200 * peg
        shapes += f'<line x1="{centre}" y1="0" x2="{centre}" y2="180" stroke="gray"/>'
        for level, disc in enumerate(tower):
            width = 30 + 20 * disc  # SOLUTION: Wider for a larger disc. Disc 0 needs a width too.
            x = centre - width / 2  # SOLUTION: Its left edge.
            y = 160 - 20 * level  # SOLUTION: Its top edge. It is 20 high, and the floor is at 180.
            shapes += f'<rect x="{x}" y="{y}" width="{width}" height="20" rx="9" fill="teal"/>'
    return SVG(f'<svg width="600" height="180">{shapes}</svg>')


towers_svg([[7, 6, 5, 2], [4, 1, 0], [3]])
