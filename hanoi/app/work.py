"""A student's program as the Write view holds it: the last run, and a class's results."""

from dataclasses import dataclass, replace
from typing import TYPE_CHECKING, NamedTuple, Self

from ..rules import Position
from .route import Route
from .timeline import NO_STEPS, Recorded, Timeline
from .words import Words

if TYPE_CHECKING:  # The page starts without the judge.
    from ..judge.report import Report

PANES = ("program", "class")
STARTERS = ("print", "list", "generator")
NO_RUN = Timeline(Route((Position.tower(3),)))


class Program(NamedTuple):
    name: str
    code: str


def starter(kind: str, say: Words) -> Program:
    return Program(say(f"starter.{kind}_name"), say(f"starter.{kind}"))


class Entry(NamedTuple):
    """One file of a class. It has no report until it has been judged."""

    name: str
    source: str = ""
    report: "Report | None" = None


@dataclass(frozen=True)
class Work:
    report: "Report | None" = None
    timeline: Timeline = NO_RUN
    unit: str = "move"
    running: bool = False
    edited: bool = False  # Since the report, whose line numbers then no longer hold.
    pane: str = "program"
    entries: tuple[Entry, ...] = ()
    drafts: tuple[tuple[str, str], ...] = ()  # Each one's key and name.
    draft: str = ""
    saved: bool = True

    def showing(self, report: "Report | None") -> Self:
        """A report on the board: at its start if the program is right, else where it fails."""
        timeline = NO_RUN
        if report and (replay := report.replay):
            route = Route((Position.tower(replay.discs, replay.source),)).then_moves(replay.moves)
            moves = tuple(step.moves for step in replay.steps)
            depths = tuple(len(step.stack) for step in replay.steps)
            timeline = Timeline(route, Recorded(moves, depths) if moves else NO_STEPS)
            if report.verdict not in ("optimal", "too_long"):
                timeline = timeline.end()
        return replace(self, report=report, timeline=timeline, edited=False)
