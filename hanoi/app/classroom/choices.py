"""The controls above a table: which assignment is open, what it set, and what is in it."""

from functools import lru_cache

from ...exercises import EXERCISES
from ...exercises.sheets import title_of
from ...marking.outline import outline_of
from ...marking.wording import spelled_moves
from ...text import Words
from ..drawing.markup import Html, Screen, button, join, options, tag
from ..model.class_results import Assignment, ClassResults
from ..model.program import OWN, TaskChoice, unused

NEW = "new"  # In the list of assignments.
OWN_TASK, OPEN_TASK = "task", "open-task"  # In the list of what was set, beside the exercises.


def assignment_name(assignment: Assignment, results: ClassResults, say: Words) -> str:
    ids = [each.id for each in results.assignments]
    number = ids.index(assignment.id) + 1 if assignment.id in ids else 1
    return assignment.name or say("class.untitled", number=number)


def open_name(results: ClassResults, say: Words) -> str:
    return assignment_name(results.assignment, results, say)


@lru_cache(64)
def task_name(task: TaskChoice, say: Words) -> str:
    if task == OWN:
        return say("class.any")
    if task.text:
        return outline_of(task.text, say.lang).title or say("tab.task")
    title = title_of(task.exercise, say.lang)
    return f"{title}: {spelled_moves(task.allowed)}" if task.allowed else title


def controls(results: ClassResults, say: Words) -> Screen:
    assignment, task = results.assignment, results.assignment.task
    names = {
        each.id: assignment_name(each, results, say) for each in results.assignments or [assignment]
    }
    chosen, tasks = _tasks(results, say)
    return {
        "class-assignment": options([*names.items(), (NEW, say("class.new"))], assignment.id),
        "class-assignment.value": assignment.id,
        "class-name.value": assignment.name,
        "class-name@placeholder": names[assignment.id],
        "class-exercise": tasks,
        "class-exercise.value": chosen,
        "class-moves@hidden": not (task.exercise and EXERCISES[task.exercise].takes_allowed),
        "class-allowed@placeholder": say("class.own_moves"),
        "class-allowed.value": task.allowed,
        "class-downloads": join(_download(*each, say) for each in results.downloads.items()),
        "class-contents@hidden": not results.downloads,
        "class-clear@hidden": not assignment.id,
    }


def _tasks(results: ClassResults, say: Words) -> tuple[str, Html]:
    """The value of what is set, and all that she may choose."""
    task, homework = results.assignment.task, dict[str, str]()
    for key, (its_task, day) in reversed([*results.homework.items()]):  # A later one is "(2)".
        homework = {
            key: unused(f"{task_name(its_task, say)} ({day})", homework.values())
        } | homework
    if task.text and all(each.task != task for each in results.homework.values()):
        homework[OWN_TASK] = task_name(task, say)
    hers = (key for key, each in results.homework.items() if each.task == task)
    chosen = next(hers, OWN_TASK if task.text else task.exercise)
    exercises = {name: title_of(name, say.lang) for name in EXERCISES}
    groups = {say("class.homework"): homework, say("class.exercises"): exercises}
    return chosen, join(
        [
            options([("", say("class.any"))], chosen),
            *(
                tag("optgroup", options(own.items(), chosen), label=label)
                for label, own in groups.items()
                if own
            ),
            options([(OPEN_TASK, say("class.open_task"))], chosen),
        ]
    )


def _download(key: str, name: str, say: Words) -> Html:
    label = say("class.remove_for", name=name)
    remove = button("quiet", "remove-download", key, say("class.remove"), aria_label=label)
    return tag("li", tag("span", name), remove)
