"""A student's program as the Write view holds it: the last run, and a class's results."""

from collections.abc import Container, Iterable
from dataclasses import dataclass, replace
from itertools import chain, count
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


def unused(name: str, taken: Container[str]) -> str:
    """The name, numbered if another has it."""
    numbered = (f"{name} ({copy})" for copy in count(2))
    return next(each for each in chain([name], numbered) if each not in taken)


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
    running: frozenset[str] = frozenset()  # The panes that have a job under way.
    edited: bool = False  # Since the report, whose line numbers then no longer hold.
    pane: str = "program"
    entries: tuple[Entry, ...] = ()
    drafts: tuple[tuple[str, str], ...] = ()  # Each one's key and name.
    draft: str = ""
    saved: bool = True

    @property
    def waiting(self) -> list[Entry]:
        return [entry for entry in self.entries if entry.report is None]

    def adding(self, files: Iterable[Entry]) -> Self:
        """The class with more files. Two students may well both have a hanoi.py."""
        entries = {entry.name: entry for entry in self.entries}
        for file in sorted(files, key=lambda file: file.name.casefold()):
            if file.name not in entries or entries[file.name].source != file.source:
                name = unused(file.name, entries)
                entries[name] = file._replace(name=name)
        return replace(self, entries=tuple(entries.values()), pane="class")

    def judged(self, source: str, report: "Report") -> Self:
        """The class with a report beside each file that has this source."""
        entries = (
            entry._replace(report=report) if source and entry.source == source else entry
            for entry in self.entries
        )
        return replace(self, entries=tuple(entries))

    def showing(self, report: "Report | None") -> Self:
        """A report on the board: at its start if the program is right, else where it fails."""
        timeline = NO_RUN
        if report and (replay := report.replay):
            route = Route((Position.tower(replay.discs, replay.source),)).then_moves(replay.moves)
            moves = tuple(step.moves for step in replay.steps)
            depths = tuple(len(step.stack) for step in replay.steps)
            timeline = Timeline(route, Recorded(moves, depths) if moves else NO_STEPS)
            if not report.arrives:
                timeline = timeline.end()
        return replace(self, report=report, timeline=timeline, edited=False)
