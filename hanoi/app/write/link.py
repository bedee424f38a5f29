"""A task or a program in a link."""

import json

from ...text import Words
from ..model.link import Link, Values, fragment_of, pack, unless, unpack
from ..model.program import OWN, Overrides, StudentProgram, TaskChoice, read_overrides

STARTERS = ("print", "list", "generator")


def read_program_or_task(link: Link, say: Words) -> StudentProgram | TaskChoice | None:
    """What a link opens. A link that the page wrote, with neither, means the task `OWN`."""
    task = _read_task(link)
    if code := link.get("code", unpack, ""):
        overrides = link.get("overrides", _unpack_overrides, Overrides())
        return StudentProgram(say("write.from_link"), code, task or OWN, overrides)
    if kind := link.choice("starter", STARTERS, ""):
        sheet = TaskChoice.named(kind).sheet(say.lang)
        return StudentProgram(sheet.title, sheet.starter, task or OWN)
    return task or (OWN if link.is_own else None)


def _read_task(link: Link) -> TaskChoice | None:
    if written := link.get("task", lambda text: TaskChoice.written(unpack(text)), None):
        return written.handed_out
    task = link.get(
        "exercise", lambda name: OWN if name == "none" else TaskChoice.named(name), None
    )
    if not (task and task.exercise):
        return task
    exercise = task.exercise
    if task.allowed:
        task = link.get("allowed", lambda moves: TaskChoice.named(exercise, moves), task)
    return task._replace(statement=link.get("statement", unpack, ""))


def _unpack_overrides(text: str) -> Overrides:
    try:
        return read_overrides(json.loads(unpack(text)))
    except RecursionError as error:
        raise ValueError(text) from error


def program_values(program: StudentProgram) -> Values:
    return {
        "overrides": pack(json.dumps(program.overrides)) if program.overrides else None,
        "code": program.code and pack(program.code),
    }


def task_values(task: TaskChoice) -> Values:
    """A link never carries a solution or a hidden example."""
    return {
        "exercise": task.exercise,
        "allowed": task.allowed,
        "statement": task.statement and pack(task.statement),
        "task": task.text and pack(task.handed_out.text),
    }


def to_task(task: TaskChoice, lang: str, *, only: bool) -> str:
    """The fragment that sets a task as homework."""
    return fragment_of({**task_values(task), "only": unless(int(only), 0), "lang": lang})
