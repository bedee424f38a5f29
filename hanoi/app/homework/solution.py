"""The functions that students will write, and how the teacher's own solution does on them."""

from itertools import repeat

from ...exercises.markers import revealed
from ...exercises.task import Task
from ...judge.report.facts import Report
from ...judge.report.sentences import explain
from ...text import Words
from ..drawing.markup import Html, Screen, join, rich, tag
from ..model.program import StudentProgram, TaskChoice


def as_an_answer(task: Task) -> StudentProgram:
    """Her file, to be judged against all of its own examples."""
    return StudentProgram("", task.text, TaskChoice(text=revealed(task.text)))


def screen(task: Task, report: Report | None, say: Words) -> Screen:
    """`report` is on her own file, once that has been judged."""
    reports = (
        dict(zip(task.functions, report.parts or repeat(report), strict=False)) if report else {}
    )
    tried = (each for name, each in reports.items() if name in task.written)
    fault = next((_failure(each, say) for each in tried if each.verdict != "optimal"), "")
    functions = (
        tag(
            "li",
            tag("code", name),
            _box(task, name, say),
            _result(task, name, reports.get(name), say),
        )
        for name in task.functions
    )
    return {
        "homework-functions": join(functions),
        "homework-fault": rich(fault),
        "homework-given": _naming("homework.question", task.given_away, say),
        "homework-helpers": _naming("homework.helpers", task.helpers, say),
        "homework-preview": task.handed_out,
    }


def _naming(key: str, names: list[str], say: Words) -> str:
    return rich(say(key, names=", ".join(f"`{name}`" for name in names))) if names else ""


def _box(task: Task, name: str, say: Words) -> Html:
    if not (name in task.definitions and task.is_function(name)):
        return Html("")
    ticked = {"checked": ""} if name in task.recursive else {}
    box = tag("input", type="checkbox", data_action="homework-recursive", value=name, **ticked)
    return tag("label.ticked", box, tag("span.unseen", name, " "), say("homework.recursive"))


def _result(task: Task, name: str, report: Report | None, say: Words) -> Html:
    if name not in task.written:
        return tag("p", say("homework.no_solution"))
    if not report:
        return tag("p", say("homework.checking"))
    if report.verdict == "optimal":
        return tag("p", say("homework.passes"), data_result="right")
    return tag("p", rich(_failure(report, say)), data_result="wrong")


def _failure(report: Report, say: Words) -> str:
    if not (example := report.comparison):
        return explain(report, say.lang).message
    if report.cause == "task.too_much" or report.verdict == "runaway":
        return say("homework.too_much", call=example.call)
    given, wanted = example.given.text, example.wanted.text
    return say("homework.fails", call=example.call, given=given, wanted=wanted)
