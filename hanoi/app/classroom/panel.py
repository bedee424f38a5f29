"""A class's table, under what it adds up to."""

from functools import lru_cache

from ...exercises import EXERCISES
from ...judge.report.sentences import explain
from ...marking.rows import CommonMistake, Row, commonest_mistakes, sort_key
from ...text import Words
from ..drawing.markup import Html, Screen, button, join, options, rich, tag
from ..model.class_results import ClassResults
from ..model.state import State
from ..path.contents import title

MISTAKES_SHOWN = 3
OWN_TASK, OPEN_TASK = "task", "open-task"  # In the list of what was set, beside the exercises.


def screen(state: State, say: Words) -> Screen:
    is_showing = state.view == "write" and state.work.pane == "class"
    return table(state.work.class_results, say) if is_showing else {}


@lru_cache(1)
def table(class_results: ClassResults, say: Words) -> Screen:
    rows = class_results.rows
    verdicts = [row.report.verdict for row in rows if row.report]
    mistakes = [each for each in commonest_mistakes(rows)[:MISTAKES_SHOWN] if len(each.rows) > 1]
    order = sorted(range(len(rows)), key=lambda i: sort_key(rows[i].submission.student, say.lang))
    return _what_was_set(class_results, say) | {
        "class-rows": join(_row(index, rows[index], say) for index in order),
        "class-mistakes": join(_mistake(each, say) for each in mistakes),
        "class-commonest@hidden": not mistakes,
        "class-results@hidden": not rows,
        "class-tools@hidden": not rows,
        "class-unsaved@hidden": class_results.saved,
        "class-count": say("class.progress", done=len(verdicts), total=len(rows)),
        "class-solved": say("class.solved", count=verdicts.count("optimal")),
        "class-progress@value": str(len(verdicts)),
        "class-progress@max": str(len(rows)),
    }


def _what_was_set(class_results: ClassResults, say: Words) -> Screen:
    task = class_results.task
    chosen = OWN_TASK if task.text else task.exercise
    labels = {"": say("class.any"), **{name: title(name, say) for name in EXERCISES}}
    if task.text:
        labels[OWN_TASK] = say("class.her_task", name=task.sheet(say.lang).title)
    return {
        "class-exercise": options([*labels.items(), (OPEN_TASK, say("class.open_task"))], chosen),
        "class-exercise.value": chosen,
        "class-moves@hidden": not (task.exercise and EXERCISES[task.exercise].takes_allowed),
        "class-allowed@placeholder": say("class.own_moves"),
        "class-allowed.value": task.allowed,
    }


def _row(index: int, row: Row, say: Words) -> Html:
    work, report = row.submission, row.report
    name = button("link", "replay", index, work.student) if work.source else work.student
    exercises = ", ".join(title(each, say) for each in row.exercises() if each in EXERCISES)
    who = tag("th", name, tag("small", work.file.rpartition("/")[2]), scope="row")
    if not report:
        return tag("tr", who, tag("td", say("class.waiting")), tag("td"), tag("td"))
    explanation = explain(
        report, say.lang, in_terminal=bool(report.comparison)
    )  # That form names the call.
    is_plain = report.verdict == "optimal" and len(report.sizes) > 1
    said = ["" if is_plain else explanation.message, *explanation.comparison, explanation.blame]
    again = button(
        "quiet", "recheck", index, say("class.again"),
        aria_label=say("class.again_for", name=work.student),
    )  # fmt: skip
    return tag(
        "tr",
        who,
        tag("td", tag("strong", explanation.title), tag("small", exercises)),
        tag(
            "td", rich(" ".join(said)), *(tag("small", rich(each)) for each in explanation.remarks)
        ),
        tag("td", again if work.source else ""),
        data_verdict=report.verdict,
    )


def _mistake(mistake: CommonMistake, say: Words) -> Html:
    explanation = explain(mistake.report, say.lang)
    # The answers share a hint, but the rest quotes one answer's lines and values.
    said = explanation.hint or say(
        "class.for_example", said=explanation.blame or explanation.message
    )
    return tag(
        "li",
        tag("b", say("class.answers", count=len(mistake.rows))),
        tag("span", tag("strong", explanation.title), " ", rich(said)),
        button("link", "project", mistake.rows[0], say("class.replay")),
        data_verdict=mistake.report.verdict,
    )
