"""How a task in a new link stands to the work that a student already has.

same problem  only the statement differs, so her answer to one is her answer to the other
correction    a little of a teacher's code or examples differs, so she gets a copy of her answer
similar       her answer might be of use, so she is offered it
"""

from collections.abc import Hashable
from difflib import SequenceMatcher
from functools import lru_cache

from ...exercises import EXERCISES
from ...exercises.heading import task_of, with_task
from ...text import DEFAULT, LANGUAGES
from ..model.program import OWN, StudentProgram, TaskChoice

LEAST_ALIKE = 0.75  # The share of its words that a corrected task keeps.
REMEMBERED = 256  # Tasks, each of which takes a parse to compare.


@lru_cache(REMEMBERED)
def problem_of(task: TaskChoice) -> Hashable:
    """A task without its statement."""
    if not task.text:
        return task.exercise, task.allowed
    sheet = task.sheet(DEFAULT)
    return _functions(task), sheet.example, sheet.starter


def is_same_problem(one: TaskChoice, other: TaskChoice) -> bool:
    return problem_of(one) == problem_of(other)


@lru_cache(REMEMBERED)
def is_correction(old: TaskChoice, new: TaskChoice) -> bool:
    """Two sheets may well ask for a function of the same name, but not in the same words."""
    if not (old.text and new.text and _functions(old) & _functions(new)):
        return False
    return old.sheet(DEFAULT).statement == new.sheet(DEFAULT).statement and _are_alike(old, new)


def is_similar(program: StudentProgram, task: TaskChoice) -> bool:
    """Is a program that does not answer this task worth offering as a start on it?"""
    old = program.task
    if old == OWN:
        return says_it_answers(program, task) or task_of(program.code) in _functions(task)
    if old.exercise and task.exercise:
        return old.exercise == task.exercise
    is_reworded = bool(old.text and task.text) and _are_alike(old, task)
    return is_reworded or bool(_functions(old) & _functions(task))


def says_it_answers(program: StudentProgram, task: TaskChoice) -> bool:
    """Does a saved file's first line name this teacher's task, by its title or by a function?"""
    name = task_of(program.code)
    if not (name and task.text):
        return False
    titles = {task_of(with_task("", task.sheet(lang).title)) for lang in LANGUAGES}
    return name in titles | _functions(task)


@lru_cache(REMEMBERED)
def _functions(task: TaskChoice) -> frozenset[str]:
    """The names of what a student is to write."""
    if task.exercise:
        return frozenset(EXERCISES[task.exercise].names)
    return frozenset(task.functions)


@lru_cache(REMEMBERED)
def _are_alike(one: TaskChoice, other: TaskChoice) -> bool:
    return SequenceMatcher(None, one.text.split(), other.text.split()).ratio() >= LEAST_ALIKE
