"""What a table needs to know of a teacher's task."""

from functools import lru_cache
from typing import NamedTuple

from ..exercises.sheets import task_sheet
from ..exercises.source import BadTask


class Outline(NamedTuple):
    title: str = ""
    functions: tuple[str, ...] = ()
    starter: str = ""


@lru_cache(32)
def outline_of(task: str, lang: str) -> Outline:
    """Empty for a stored task that is no longer valid. The judge says why, in each row."""
    from ..exercises.task import read_task  # Only here, as doctest is slow to import.

    try:
        functions, sheet = read_task(task).functions, task_sheet(task, lang)
    except BadTask:
        return Outline()
    return Outline(sheet.title, tuple(functions), sheet.starter)
