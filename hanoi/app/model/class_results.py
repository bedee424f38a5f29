"""A teacher's assignments, with the work on the open one and the reports on it so far."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property
from typing import TYPE_CHECKING, NamedTuple

from .program import OWN, TaskChoice

if TYPE_CHECKING:
    from ...judge.report.facts import Report
    from ...marking.merging import Changes, Entry
    from ...marking.rows import Row, SetWork


class Assignment(NamedTuple):
    id: str = ""  # Empty until there is something to store.
    name: str = ""
    task: TaskChoice = OWN  # With `OWN`, each file's first line names its exercise.

    @property
    def set_work(self) -> "SetWork":
        from ...marking.rows import SetWork  # The page starts without marking.

        return SetWork(self.task.exercise, self.task.allowed, self.task.text)


class Homework(NamedTuple):
    """A task that the teacher has handed out, and the day on which she last did."""

    task: TaskChoice
    day: str


UNSTARTED = Assignment()


@dataclass(frozen=True, eq=False)  # So that a cache can hash it without reading every row.
class ClassResults:
    assignments: tuple[Assignment, ...] = ()
    homework: Mapping[str, Homework] = field(default_factory=dict)  # By key, from the latest.
    has_work: bool = False  # In any assignment.
    saved: bool = True

    # The open assignment.
    assignment: Assignment = UNSTARTED
    downloads: Mapping[str, str] = field(default_factory=dict)  # The name of each, by its key.
    entries: "tuple[Entry, ...]" = ()
    reports: "Mapping[str, Report]" = field(default_factory=dict)  # By the program's text.
    changes: "Changes | None" = None  # What the last drop did.

    @cached_property
    def rows(self) -> "list[Row]":
        from ...marking.rows import rows_of

        set_work = self.assignment.set_work
        return [row for entry in self.entries for row in rows_of(entry, set_work, self.reports)]

    @cached_property
    def sources(self) -> list[str]:
        """The text of each program that counts. Those with the same text are judged as one."""
        found = (each.source for entry in self.entries for each in entry.submission.candidates)
        return list(dict.fromkeys(filter(None, found)))

    @cached_property
    def waiting(self) -> list[str]:
        return [source for source in self.sources if source not in self.reports]
