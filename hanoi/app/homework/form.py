"""What a teacher has entered to set homework, and the task that it makes."""

from collections.abc import Mapping
from itertools import permutations
from typing import NamedTuple

from ...exercises import EXERCISES
from ...exercises.allowed import spell_allowed
from ...exercises.source import BadTask
from ...judge.limits import SOURCE_BYTES
from ...judge.report.facts import fact
from ...judge.report.sentences import sentence
from ...rules import PEGS, Move, spare
from ...text import Words
from ..drawing.markup import Html, Screen, join, options, tag
from ..model.program import TaskChoice

OWN_FILE = "file"


class InvalidForm(ValueError):
    """The form makes no task. The message says why, in the page's language."""


class Form(NamedTuple):
    choice: str  # An exercise's id, or else `HER_FILE` or the name of an example.
    text: str = ""  # The teacher's statement for the exercise, or the file of a task.
    moves: frozenset[Move] = frozenset()

    @property
    def takes_moves(self) -> bool:
        return self.choice in EXERCISES and EXERCISES[self.choice].takes_allowed

    def task(self, say: Words) -> TaskChoice:
        is_exercise = self.choice in EXERCISES
        if len(self.text.encode(errors="replace")) > SOURCE_BYTES:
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
        return TaskChoice.named(self.choice, spell_allowed(self.moves), self.text.strip())

    def _own_task(self, say: Words) -> TaskChoice:
        if not self.text.strip():
            raise InvalidForm(say("homework.empty"))
        try:
            return TaskChoice.written(self.text)
        except BadTask as error:
            finding = fact(f"task.{error.cause}", line=error.line)
            raise InvalidForm(sentence(finding, say.lang)) from error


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


def choices(examples: Mapping[str, str], chosen: str, say: Words) -> Html:
    """The options of the first field. `examples` has the text of each example, by its name."""
    exercises = [(name, TaskChoice.named(name).sheet(say.lang).title) for name in EXERCISES]
    tasks = [(OWN_FILE, say("homework.her_file"))]
    for name, text in examples.items():
        tasks.append(
            (name, say("homework.example", name=TaskChoice(text=text).sheet(say.lang).title))
        )
    groups = {say("tab.exercises"): exercises, say("homework.own"): tasks}
    return join(tag("optgroup", options(each, chosen), label=name) for name, each in groups.items())
