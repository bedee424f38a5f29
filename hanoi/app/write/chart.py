"""The whole tree of a student's calls, laid out once for a run.

lettering  a way to set a call in its box: on one line, on two, or in narrow columns
room       a place on the stage, and its size on a projector

Of all the letterings in all the rooms, the one that reads best is taken. The style sheet then
scales it to the room that there really is.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple

from ...text import Words
from ..model.run import JudgedRun
from .recorded_calls import RecordedCall, calls_of
from .shortening import elided, tight, wrapped
from .tidy import Rectangle, arranged

LETTER, LINE = 0.61, 1.2  # In ems, for the widest of monospaced fonts.
PADDING_ACROSS, PADDING_DOWN = 0.8, 0.5
RESULT_LINES = 3
LEGIBLE, COMFORTABLE = 0.4, 0.9  # Sizes of type, in rems.
CHAIN = 4  # A tree that is this many times as tall as it is wide is only a chain of calls.


class Lettering(NamedTuple):
    merit: float  # At the same size, how well it reads.
    letters: int  # Where a line is broken.
    is_one_line: bool = False
    is_narrow: bool = False  # With no spaces, and the name over the bare arguments.
    repeats_name: bool = True  # Under a call of the same function.


LETTERINGS = (
    Lettering(1, letters=44),
    Lettering(0.95, letters=44, is_one_line=True),
    Lettering(0.85, letters=32, is_narrow=True),
    Lettering(0.75, letters=32, is_narrow=True, repeats_name=False),
    Lettering(0.7, letters=18, is_narrow=True, repeats_name=False),
)


class Room(NamedTuple):
    name: str  # See call-tree.css.
    merit: float
    width: float  # In rems.
    height: float


BESIDE_THE_EDITOR = (
    Room("beside", 1, 18, 24),
    Room("above", 0.95, 31, 17),
    Room("wide", 0.75, 45, 17),
)
WHOLE_SCREEN = (Room("beside", 1, 34, 19), Room("above", 0.8, 45, 15))
"""These are in rems of a larger type, since the back row must read it."""


@dataclass(frozen=True, eq=False)  # So that a cache can hash it.
class Chart:
    calls: dict[int, RecordedCall]  # By their nodes.
    places: dict[int, Rectangle]
    headings: dict[int, list[str]]
    lettering: Lettering
    width: float
    height: float

    @property
    def is_chain(self) -> bool:
        return self.height > CHAIN * self.width

    def size_in(self, room: Room) -> float:
        return min(room.width / self.width, room.height / self.height)


@lru_cache(2)
def best_chart(run: JudgedRun, is_alone: bool, say: Words) -> tuple[Chart, Room]:
    rooms = WHOLE_SCREEN if is_alone else BESIDE_THE_EDITOR
    options = [(chart, room) for chart in _charts(run, say) for room in rooms]

    def merit(option: tuple[Chart, Room]) -> float:
        chart, room = option
        size = chart.size_in(room)
        if size < LEGIBLE and chart.lettering.is_narrow:
            size /= 2  # It must be enlarged to be read, and then there is room for whole calls.
        return min(size, COMFORTABLE) * chart.lettering.merit * room.merit

    return max(options, key=merit)


@lru_cache(1)
def _charts(run: JudgedRun, say: Words) -> list[Chart]:
    calls = dict(enumerate(calls_of(run, say)))
    if not calls[0].arguments and [call.parent for call in calls.values()].count(0) == 1:
        del calls[0]  # With one call under it, the program needs no box.
    return [_chart(calls, lettering) for lettering in LETTERINGS]


def _chart(calls: dict[int, RecordedCall], lettering: Lettering) -> Chart:
    order: dict[int | None, int] = {node: index for index, node in enumerate(calls)}
    functions: dict[int | None, str] = {node: call.function for node, call in calls.items()}
    headings = {
        node: _heading(call, functions.get(call.parent), lettering) for node, call in calls.items()
    }
    sizes = [_size(headings[node], call, lettering) for node, call in calls.items()]
    places = arranged([order.get(call.parent) for call in calls.values()], sizes)
    width = max(place.middle + place.width / 2 for place in places)
    height = max(place.top + place.height for place in places)
    return Chart(calls, dict(zip(calls, places, strict=True)), headings, lettering, width, height)


def _heading(call: RecordedCall, caller: str | None, lettering: Lettering) -> list[str]:
    name = call.function if lettering.repeats_name or call.function != caller else ""
    if not lettering.is_narrow:
        return wrapped(name + call.arguments, lettering.letters)
    lines = [name, *map(tight, wrapped(call.arguments[1:-1], lettering.letters))]
    return [line for line in lines if line] or [call.function]


def results(values: Sequence[str], lettering: Lettering) -> list[str]:
    """The lines for what a call has handed over. Of too many values, the latest are kept."""
    if not values:
        return []
    letters = lettering.letters
    if len(values) == 1:
        text = elided(values[0], (RESULT_LINES - 1) * letters)
    else:
        text = ", ".join(elided(value, letters) for value in values[-letters * RESULT_LINES :])
    lines = wrapped(text, letters)
    start = "↑ … " if len(lines) > RESULT_LINES else "↑ "
    first, *rest = lines[-RESULT_LINES:]
    if lettering.is_narrow:
        return [tight(line) for line in (start.replace(" ", "") + first, *rest)]
    return [start + first, *rest]


def _size(heading: list[str], call: RecordedCall, lettering: Lettering) -> tuple[float, float]:
    """With room for all that it will hand over, so that nothing moves."""
    handed = results(list(call.handed.values()), lettering)
    lines = [" ".join(heading + handed)] if lettering.is_one_line else heading + handed
    return max(map(len, lines)) * LETTER + PADDING_ACROSS, len(lines) * LINE + PADDING_DOWN
