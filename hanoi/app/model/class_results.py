"""A class's work, and the reports on it so far."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import TYPE_CHECKING

from .program import OWN, StudentProgram, TaskChoice

if TYPE_CHECKING:
    from ...judge.report.facts import Report
    from ...marking.rows import Row


@dataclass(frozen=True, eq=False)  # So that a cache can hash it without reading every row.
class ClassResults:
    task: TaskChoice = OWN  # What was set. With `OWN`, each file's first line names its exercise.
    unjudged_rows: "tuple[Row, ...]" = ()  # The rows as they were handed in.
    reports: "Mapping[str, Report]" = field(default_factory=dict)  # By the program's text.
    saved: bool = True

    @property
    def has_work(self) -> bool:
        return bool(self.unjudged_rows)

    @cached_property
    def rows(self) -> "list[Row]":
        return [
            row.judged(report) if (report := self.reports.get(row.submission.source)) else row
            for row in self.unjudged_rows
        ]

    @cached_property
    def waiting(self) -> list[str]:
        """The programs that have yet to be judged. Those with the same text are judged as one."""
        return list(dict.fromkeys(row.submission.source for row in self.rows if not row.report))

    def program(self, name: str, source: str) -> StudentProgram:
        """A student's program under the class's task, or else the one that its first line names."""
        own = StudentProgram.from_file(name, source)
        return (
            own
            if self.task in (OWN, TaskChoice(own.task.exercise))
            else replace(own, task=self.task)
        )

    def has(self, program: StudentProgram) -> bool:
        sources = (row.submission.source for row in self.unjudged_rows if not row.report)
        return program.code in sources and program.task == self.program("", program.code).task
