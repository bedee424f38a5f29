"""Moves in words, the list of those around the cursor, and the list for paper."""

from collections.abc import Sequence
from functools import lru_cache

from ...paths import Errand
from ...svg import colours
from ...text import Words
from ..model.timeline import Timeline
from .markup import Html, Screen, join, tag

ROWS = 8
PARTS = ("number", "chip", "wasted", "way")
LONGEST = len("999,999,999")  # A row has room for this much of a move's number.


def describe_move(
    timeline: Timeline, say: Words, names: Sequence[str] = "012", first_label: int = 1
) -> str:
    """The move that has just been made."""
    disc, source, target = timeline.route.errand(timeline.move)
    return say("move.made", disc=disc + first_label, source=names[source], target=names[target])


def empty_rows() -> Html:
    """The list's buttons. They stay in the page, so a click or the focus survives playback."""

    def row(name: str) -> Html:
        parts = (tag(f"span.{part}", id=f"{name}-{part}") for part in PARTS)
        # A click may turn the page, so the second of a double click would be on another move.
        return tag("button", *parts, id=name, data_action="move", data_once="", hidden="")

    return join(row(f"row{i}") for i in range(ROWS))


def rows(timeline: Timeline, say: Words, shown: int = ROWS, wasted: int | None = None) -> Screen:
    """Fill the list. It turns a page at its last row, which is calmer than scrolling."""
    route = timeline.route
    screen: Screen = {"printed-moves": _printed(route.opening, route.total, say)}
    page = max(timeline.move - 1, 0) // (shown - 2)
    first = max(0, min(page * (shown - 2), route.total + 1 - shown))
    for i, number in enumerate(range(first, first + ROWS)):
        row = f"row{i}"
        hidden = screen[f"{row}@hidden"] = number > route.total or i >= shown
        screen[f"{row}@aria-current"] = "true" if number == timeline.move else "false"
        if hidden:
            continue
        chip, style, way = say("move.start"), "", ""
        if number:
            disc, source, target = route.errand(number)
            (chip, style), way = _chip(disc, route.stops[0].discs, say), f"{source} → {target}"
        screen |= {
            f"{row}@data-value": str(number),
            f"{row}-number": _shortened(say.number(number)),
            f"{row}-chip": chip,
            f"{row}-chip@style": style,
            f"{row}-wasted": say("move.wasted") if number == wasted else "",
            f"{row}-way": way,
        }
    return screen


@lru_cache(2)
def _printed(opening: tuple[Errand, ...], total: int, say: Words) -> Html:
    """The moves from the first, with a note if they are not all there."""
    listed = tag("ol", *(_printed_move(errand, say) for errand in opening))
    if len(opening) == total:
        return listed
    return join([tag("p", say("move.cut", shown=len(opening), total=total)), listed])


@lru_cache(64)
def _printed_move(errand: Errand, say: Words) -> Html:
    disc, source, target = errand
    return tag("li", f"{say('move.disc', disc=disc + 1)}: {source} → {target}")


def _shortened(number: str) -> str:
    """Neighbouring moves differ in their last digits, so those are kept."""
    return number if len(number) <= LONGEST else f"…{number[-LONGEST:]}"


@lru_cache(64)
def _chip(disc: int, discs: int, say: Words) -> tuple[str, str]:
    """A disc's name, and the style that gives it the disc's colours."""
    fill, ink = colours(disc, discs)
    return say("move.disc", disc=disc + 1), f"background:{fill};color:{ink}"
