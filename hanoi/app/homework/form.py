"""What a teacher has entered to set homework, and the task that it makes."""

from itertools import permutations
from typing import NamedTuple

from ...exercises import EXERCISES
from ...exercises.allowed import spell_allowed
from ...exercises.markers import with_recursive
from ...exercises.sheets import task_text, title_of
from ...exercises.source import BadTask
from ...exercises.task import read_task
from ...judge.limits import SOURCE_BYTES
from ...judge.report.facts import fact
from ...judge.report.sentences import sentence
from ...rules import PEGS, Move, spare
from ...text import Words
from ..drawing.markup import Html, Screen, join, options, tag
from ..model.program import TaskChoice
from .entries import FormEntry

OWN_FILE, COPY = "file", "copy:"


class InvalidForm(ValueError):
    """The form makes no task. The message says why, in the page's language."""


class Form(NamedTuple):
    choice: str  # An exercise's id, `OWN_FILE`, or `COPY` and the id of an exercise to edit.
    entry: FormEntry = FormEntry()
    moves: frozenset[Move] = frozenset()

    @property
    def takes_moves(self) -> bool:
        return self.choice in EXERCISES and EXERCISES[self.choice].takes_allowed

    def task(self, say: Words) -> TaskChoice:
        is_exercise = self.choice in EXERCISES
        if len(self.entry.text.encode(errors="replace")) > SOURCE_BYTES:
            raise InvalidForm(say("homework.too_large", most=SOURCE_BYTES))
        return self._exercise(say) if is_exercise else self._own_task(say)

    def fields(self, say: Words) -> Screen:
        """Which fields apply. An empty statement shows ours, which it would replace."""
        is_exercise = self.choice in EXERCISES
        screen: Screen = {
            "homework-exercise@hidden": not is_exercise,
            "homework-moves@hidden": not self.takes_moves,
            "homework-own@hidden": is_exercise,
            "homework-text@placeholder": say("homework.skeleton"),
        }
        if is_exercise:
            moves = "" if cut_off(self.moves) else spell_allowed(self.moves)
            ours = TaskChoice.named(self.choice, moves).sheet(say.lang).statement
            screen["homework-statement@placeholder"] = ours
        return screen

    def _exercise(self, say: Words) -> TaskChoice:
        if self.takes_moves and (pegs := cut_off(self.moves)):
            source, target = pegs
            raise InvalidForm(say("homework.cut_off", source=source, target=target))
        return TaskChoice.named(self.choice, spell_allowed(self.moves), self.entry.text.strip())

    def _own_task(self, say: Words) -> TaskChoice:
        if not self.entry.text.strip():
            raise InvalidForm(say("homework.empty"))
        try:
            return TaskChoice.written(ticked(self.entry, say))
        except BadTask as error:
            finding = fact(f"task.{error.cause}", line=error.line)
            raise InvalidForm(sentence(finding, say.lang)) from error


def ticked(entry: FormEntry, say: Words) -> str:
    """Her file, in which a function must be recursive if her own is, unless she has unticked it."""
    text, task = entry.text, read_task(entry.text)
    for name in task.written - task.recursive - set(entry.unticked):
        if task.recurses(name):
            text = with_recursive(text, name, say("homework.marker"))
    return text


def cut_off(moves: frozenset[Move]) -> Move | None:
    """Two pegs, if these moves take no disc from the one to the other.

    >>> cut_off(frozenset({(0, 1), (1, 2)}))
    (1, 0)
    """
    for source, target in permutations(PEGS, 2):
        other = spare(source, target)
        if (source, target) not in moves and not {(source, other), (other, target)} <= moves:
            return source, target
    return None


def first_text(choice: str, say: Words) -> str:
    """What is in the field before she types."""
    return task_text(choice.removeprefix(COPY), say.lang) if choice.startswith(COPY) else ""


def choices(say: Words) -> dict[str, str]:
    """The name of each thing that she can set."""
    exercises = {name: title_of(name, say.lang) for name in EXERCISES}
    copies = {
        COPY + name: say("homework.example", name=title)
        for name, title in exercises.items()
        if EXERCISES[name].part == "beyond"
    }
    return exercises | {OWN_FILE: say("homework.her_file")} | copies


def options_for(chosen: str, say: Words) -> Html:
    named = choices(say).items()
    groups = {
        say("homework.own"): [each for each in named if each[0] not in EXERCISES],
        say("tab.exercises"): [each for each in named if each[0] in EXERCISES],
    }
    return join(tag("optgroup", options(each, chosen), label=name) for name, each in groups.items())
