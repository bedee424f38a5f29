"""Two sliders

Drive your picture with two sliders: one for the number of moves made, and one for the number of
discs. `interact` makes a slider from each pair of limits, as in
`interact(function, size=(1, 10))`, and calls your function whenever one moves.
"""

from ipywidgets import interact

from hanoi import torres_hanoi_nth as nth_position
from hanoi import torres_svg as towers_svg


def show(n=20, discs=8):
    return towers_svg(nth_position(n, discs))  # SOLUTION: The picture after n moves.


interact(show, n=(0, 255), discs=(2, 8))  # SOLUTION: Sliders for n, 0 to 255, and discs, 2 to 8.
