"""A chart of the memory that the list and the generator need, with this Python's own sizes."""

import sys
from functools import lru_cache

from ...recursion import hanoi
from ...text import Words
from ..drawing.markup import Html, tag

SIZES = range(1, 11)
MOVE = sys.getsizeof((0, 2)) + sys.getsizeof([None]) - sys.getsizeof([])  # With its list slot.
FRAME = sys.getsizeof(hanoi(1))


def list_bytes(discs: int) -> int:
    return ((1 << discs) - 1) * MOVE


def generator_bytes(discs: int) -> int:
    return (discs + 1) * FRAME


@lru_cache(2)
def chart(discs: int, say: Words) -> Html:
    def column(n: int) -> Html:
        bars = (
            tag(f"i.{name}", style=f"height:{100 * size / list_bytes(SIZES[-1]):.1f}%")
            for name, size in (("list", list_bytes(n)), ("generator", generator_bytes(n)))
        )
        return tag("li.now" if n == discs else "li", tag("div", *bars), str(n))

    def entry(name: str, each: int, total: int) -> Html:
        formula = tag("b", say(f"memory.{name}", bytes=each))
        return tag(f"p.{name}", formula, say("memory.total", count=discs, bytes=total))

    bars = tag("ol.bars", *map(column, SIZES), aria_hidden="true")
    return tag(
        "figure.memory",
        bars,
        tag(
            "figcaption",
            entry("list", MOVE, list_bytes(discs)),
            entry("generator", FRAME, generator_bytes(discs)),
            tag("small", say("memory.method")),
        ),
    )
