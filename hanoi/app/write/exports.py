"""A program as a .py file: its name and its text."""

import re

from ...exercises.allowed import NEIGHBOURS
from ...exercises.heading import with_heading, with_student, with_task
from ...text import DEFAULT
from ..model.program import StudentProgram, TaskChoice

LONGEST_STEM = 80


def stem_of(program: StudentProgram) -> str:
    """A program's file name, without its ending."""
    task = program.task
    if not task.exercise:
        return _plain(re.sub(r"\.(py|txt|ipynb)\b", "", program.name)) or "hanoi"
    is_usual = task.allowed == TaskChoice.named(task.exercise).allowed
    return task.exercise if is_usual else f"{task.exercise}-{task.allowed}"


def signed(stem: str, student: str) -> str:
    """A file's name with a student's at its end, once.

    >>> signed("count", "Ana Gil"), signed("count-Ana-Gil", "Ana Gil"), signed("count", "")
    ('count-Ana-Gil', 'count-Ana-Gil', 'count')
    """
    ending = "".join(f"-{word}" for word in _plain(student).split())
    return stem.removesuffix(ending) + ending


def file_name(program: StudentProgram, student: str = "") -> str:
    return f"{signed(stem_of(program), student)}.py"


def file_text(program: StudentProgram, student: str = "") -> str:
    """The code, under the lines that tell the judge what it answers and whose it is."""
    code, task = program.code, program.task
    if task.text:
        code = with_task(code, task.sheet(DEFAULT).title)
    elif task.exercise:
        code = with_heading(code, task.exercise, task.moves or NEIGHBOURS)
    return with_student(code, student)


def _plain(name: str) -> str:
    """A name without what some system refuses in a file's."""
    words = re.sub(r"[^\w (),.-]", "", name).split()
    return " ".join(words)[:LONGEST_STEM].strip("., ")
