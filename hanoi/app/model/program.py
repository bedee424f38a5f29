"""A student's program, with all that travels with it into storage, links and the judge."""

import json
from collections.abc import Container, Mapping
from dataclasses import dataclass, field
from itertools import chain, count
from typing import TYPE_CHECKING, NamedTuple

from ...rules import Move

if TYPE_CHECKING:
    from ...exercises.sheets import Sheet

Overrides = dict[str, str]
"""A student's answers to `input()` and corrections of a reading, under the judge's keys."""


class TaskChoice(NamedTuple):
    """What a program answers: an exercise, a teacher's own task, or neither (`OWN`)."""

    exercise: str = ""
    allowed: str = ""  # Only for an exercise that allows just some moves.
    statement: str = ""  # A teacher's words for the exercise, in place of ours.
    text: str = ""  # The file of a teacher's own task, in place of an exercise.

    @classmethod
    def named(cls, exercise: str, allowed: str = "", statement: str = "") -> "TaskChoice":
        """An unknown exercise, or a bad set of moves, is a ValueError."""
        from ...exercises import EXERCISES
        from ...exercises.allowed import NEIGHBOURS, read_allowed, spell_allowed

        if exercise not in EXERCISES:
            raise ValueError(exercise)
        if not EXERCISES[exercise].takes_allowed:
            return cls(exercise, statement=statement)
        moves = read_allowed(allowed) if allowed else NEIGHBOURS
        return cls(exercise, spell_allowed(moves), statement)

    @classmethod
    def written(cls, text: str) -> "TaskChoice":
        """A teacher's own task. Nothing in it is run, and a bad one is a `BadTask`."""
        from ...exercises.task import read_task

        read_task(text)
        return cls(text=text)

    @property
    def handed_out(self) -> "TaskChoice":
        """The task as students get it, with no solution and no hidden example."""
        from ...exercises.markers import hand_out

        return self._replace(text=hand_out(self.text)) if self.text else self

    @property
    def moves(self) -> frozenset[Move]:
        """The moves that the task allows. Empty if it allows them all."""
        from ...exercises.allowed import read_allowed

        return read_allowed(self.allowed) if self.allowed else frozenset()

    @property
    def functions(self) -> list[str]:
        """Those that a teacher's own task asks for."""
        from ...exercises.task import read_task

        return read_task(self.text).functions if self.text else []

    def sheet(self, lang: str, solved: Mapping[str, str] | None = None) -> "Sheet":
        from ...exercises.allowed import NEIGHBOURS
        from ...exercises.sheets import sheet, task_sheet

        if self.text:
            return task_sheet(self.text, lang)
        ours = sheet(self.exercise, lang, solved or {}, self.moves or NEIGHBOURS)
        return ours._replace(statement=self.statement or ours.statement)


OWN = TaskChoice()


@dataclass(frozen=True)
class StudentProgram:
    name: str
    code: str
    task: TaskChoice = OWN
    overrides: Overrides = field(default_factory=dict)

    @classmethod
    def from_file(cls, name: str, code: str) -> "StudentProgram":
        """The program in a file, under the exercise that its first line names."""
        from ...exercises.heading import heading_of

        try:
            return cls(name, code, TaskChoice.named(*heading_of(code)))
        except ValueError:
            return cls(name, code)

    def request(self, discs: int = 3) -> str:
        """What to ask the judge, which replays this many discs if the program is right."""
        asked = {"source": self.code, "overrides": self.overrides, "show": discs}
        exercise, allowed, _, text = self.task
        return json.dumps(asked | {"exercise": exercise, "allowed": allowed, "task": text})

    @property
    def first_gap(self) -> int:
        """The number of the first line that has `...` left to fill in, or else 1."""
        lines = enumerate(self.code.splitlines(), 1)
        return next((number for number, line in lines if "..." in line.partition("#")[0]), 1)

    def line_of(self, function: str) -> int:
        """Where a function begins, or else the last line. The code need not compile."""
        lines = self.code.split("\n")
        starts = (f"def {function}(", f"class {function}(", f"class {function}:")
        return next((n for n, line in enumerate(lines, 1) if line.startswith(starts)), len(lines))


def read_overrides(value: object) -> Overrides:
    """Overrides out of JSON that anyone may have written. Anything else is a ValueError."""
    if not (isinstance(value, dict) and all(isinstance(text, str) for text in value.values())):
        raise ValueError(value)
    return value


def unused(name: str, taken: Container[str]) -> str:
    """The name, numbered if another has it."""
    numbered = (f"{name} ({copy})" for copy in count(2))
    return next(each for each in chain([name], numbered) if each not in taken)
