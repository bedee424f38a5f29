"""The files that Write saves: one program, and all of a student's work."""

import re
from collections.abc import Iterable, Mapping

from ...exercises import EXERCISES
from ...exercises.allowed import NEIGHBOURS
from ...exercises.heading import with_heading, with_task
from ..model.program import OWN, StudentProgram, TaskChoice


def file_name(program: StudentProgram) -> str:
    task = program.task
    if not task.exercise:
        return (
            re.sub(r"\.(py|txt|ipynb)\b|[^\w (),.-]", "", program.name).strip(". ") or "hanoi"
        ) + ".py"
    is_usual = task.allowed == TaskChoice.named(task.exercise).allowed
    return f"{task.exercise}.py" if is_usual else f"{task.exercise}-{task.allowed}.py"


def file_text(program: StudentProgram) -> str:
    """The code, under the line that tells the judge which exercise it answers."""
    task = program.task
    if task.text:
        return with_task(program.code, task.sheet("en").title)
    if not task.exercise:
        return program.code
    return with_heading(program.code, task.exercise, task.moves or NEIGHBOURS)


def work_files(drafts: Iterable[StudentProgram], solved: Mapping[str, str]) -> dict[str, str]:
    """A file for each exercise: the first of its drafts, or else the program that solved it."""
    programs: dict[TaskChoice, StudentProgram] = {}
    for draft in drafts:
        programs.setdefault(draft.task, draft)
    begun = {task.exercise for task in programs}
    for exercise in (solved.keys() & EXERCISES.keys()) - begun:
        task = TaskChoice.named(exercise)
        programs[task] = StudentProgram(exercise, solved[exercise], task)
    first_last = reversed(programs.values())  # Of two with one name, the first draft stays.
    return {file_name(each): file_text(each) for each in first_last if each.task != OWN}
