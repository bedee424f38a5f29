"""Moves in words, and the list of those around the cursor."""

from collections.abc import Sequence

from ...svg import colours
from ..markup import Screen, join, tag
from ..timeline import Timeline
from ..words import Words

ROWS = 9


def tell(timeline: Timeline, say: Words, names: Sequence[str] = "012") -> str:
    """The move that has just been made."""
    disc, source, target = timeline.route.errand(timeline.move)
    return say("move.made", disc=disc + 1, source=names[source], target=names[target])


def rows(timeline: Timeline, say: Words, shown: int = ROWS, wasted: int | None = None) -> Screen:
    """Fill the list's buttons. They stay in the page, so a click or the focus survives playback."""
    route, screen = timeline.route, Screen()
    first = max(0, min(timeline.move - shown // 2, route.total + 1 - shown))
    for row, number in enumerate(range(first, first + ROWS)):
        hidden = screen[f"row{row}@hidden"] = number > route.total or row >= shown
        screen[f"row{row}@aria-current"] = str(number == timeline.move).lower()
        if hidden:
            continue
        parts = [tag("span.number", say.number(number))]
        if number:
            disc, source, target = route.errand(number)
            fill, ink = colours(disc, timeline.position.discs)
            chip = say("move.disc", disc=disc + 1)
            parts += [tag("span.wasted", say("move.wasted"))] if number == wasted else []
            parts.append(tag("span.chip", chip, style=f"background:{fill};color:{ink}"))
            parts.append(tag("span.way", f"{source} → {target}"))
        else:
            parts.append(tag("span", say("move.start")))
        screen[f"row{row}"] = join(parts)
        screen[f"row{row}@data-value"] = str(number)
    return screen
