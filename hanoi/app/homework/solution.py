"""The functions that students will write, and how the teacher's own solution does on them."""

from ...exercises.markers import revealed
from ...exercises.task import Task
from ...judge.report.facts import Report
from ...judge.report.sentences import explain
from ...text import Words
from ..drawing.markup import Html, join, rich, tag
from ..model.program import StudentProgram, TaskChoice


def as_an_answer(task: Task) -> StudentProgram:
    """Her file, to be judged against all of its own examples."""
    return StudentProgram("", task.text, TaskChoice(text=revealed(task.text)))


def function_list(task: Task, report: Report | None, say: Words) -> Html:
    """`report` is on her own file, once that has been judged."""
    return join(
        tag("li", tag("code", name), _box(task, name, say), _result(task, name, report, say))
        for name in task.functions
    )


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
    own = report.parts[task.functions.index(name)] if report.parts else report
    is_right = own.verdict == "optimal"
    text = say("homework.passes") if is_right else _failure(own, say)
    if name not in task.unwritten:
        text = f"{text} {say('homework.given_away')}"
    return tag("p", rich(text), data_result="right" if is_right else "wrong")


def _failure(report: Report, say: Words) -> str:
    if not (example := report.comparison):
        return explain(report, say.lang).message
    if report.cause == "task.too_much" or report.verdict == "runaway":
        return say("homework.too_much", call=example.call)
    given, wanted = example.given.text, example.wanted.text
    return say("homework.fails", call=example.call, given=given, wanted=wanted)
