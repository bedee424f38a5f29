"""The classroom functions, under the Spanish names that the lesson gives them.

torres   a position: three lists      ndiscos  the number of discs
desde    the origin peg               hasta    the goal peg
"""

from collections.abc import Callable, Iterable, Iterator
from functools import wraps
from typing import Protocol, TypeVar

from . import recursion, svg
from .rules import MAX_DISCS, Position, whole
from .solver import solve

MAX_LIST_DISCS = 24  # That list takes over a gigabyte, and each further disc doubles it.

T = TypeVar("T")
T_co = TypeVar("T_co", covariant=True)


class _Puzzle(Protocol[T_co]):
    def __call__(self, ndiscos: int, desde: int = 0, hasta: int = 2) -> T_co: ...


def _checked(function: Callable[[int, int, int], T], most: int = MAX_DISCS) -> _Puzzle[T]:
    """Check the arguments once, at the call, so that a recursion need not."""

    @wraps(function)
    def check(ndiscos: int, desde: int = 0, hasta: int = 2) -> T:
        return function(
            whole("ndiscos", ndiscos, most), whole("desde", desde, 2), whole("hasta", hasta, 2)
        )

    return check


hanoi = _checked(recursion.hanoi)
hanoi_lista = _checked(recursion.hanoi_lista, MAX_LIST_DISCS)


@_checked
def torres_hanoi(ndiscos: int, desde: int = 0, hasta: int = 2) -> Iterator[Position]:
    """Every position of the solution, the start included, found by applying the moves."""
    torres = Position.tower(ndiscos, desde)
    yield torres
    for movimiento in hanoi(ndiscos, desde, hasta):
        torres = torres.move(*movimiento)
        yield torres


def torres_hanoi_nth(n: int, ndiscos: int = 8) -> Position:
    """The position after `n` moves. Past the end, it is the final position."""
    solucion = solve(whole("ndiscos", ndiscos, MAX_DISCS))
    return solucion.position(min(whole("n", n), solucion.total))


def torres_svg(
    torres: Iterable[Iterable[int]], *, radius: float = svg.RADIUS, width: float | None = None
) -> svg.Picture:
    """A picture of a position. `radius` is the largest disc's, and `width` a disc's thickness."""
    return svg.picture(Position(torres), radius=radius, thickness=width)


def torre_svg(torre: Iterable[int], pos: int, ndiscos: int) -> str:
    """The SVG fragment for peg `pos` and the discs on it, bottom disc first."""
    peg = svg.Layout.of(whole("ndiscos", ndiscos, MAX_DISCS)).peg(whole("pos", pos, 2))
    return peg + "".join(disco_svg(disco, pos, posy, ndiscos) for posy, disco in enumerate(torre))


def disco_svg(tamano: int, posx: int, posy: int, ndiscos: int) -> str:
    """The SVG fragment for disc `tamano` on peg `posx`, with `posy` discs under it."""
    layout = svg.Layout.of(whole("ndiscos", ndiscos, MAX_DISCS))
    last = ndiscos - 1
    return layout.disc(
        whole("tamano", tamano, last), whole("posx", posx, 2), whole("posy", posy, last)
    )
