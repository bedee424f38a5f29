"""A teacher's own task, laid out like one of our exercises."""

import re

from ...exercises.sheets import Sheet
from ...exercises.task import read_task
from ...text import Words

WRAPPED = re.compile(r"(?<=.{60})\n(?=[^\W\d]|`)")  # A long line, and a word that carries it on.


def task_sheet(text: str, lang: str) -> Sheet:
    """A task's sheet, named after the first of its functions that an example calls."""
    task = read_task(text)
    examples = "".join(example.source for session in task.sessions for example in session)
    called = set(re.findall(r"\w+", examples))
    title = next((name for name in task.functions if name in called), Words(lang)("tab.task"))
    statement = WRAPPED.sub(" ", task.statement)
    return Sheet(title, statement, task.example, hints=(), starter=task.starter, solution="")
