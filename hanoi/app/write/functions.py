"""The functions of a teacher's sheet, each with its own result, to choose among."""

from ...judge.report.facts import Report
from ...judge.report.sentences import title
from ...text import Words
from ..drawing.markup import Html, Screen, button, join, tag
from ..model.work import Work


def screen(work: Work, say: Words) -> Screen:
    names = work.task.functions
    if len(names) < 2:
        return {"functions@hidden": True}
    parts, shown = (work.run.parts if work.run else {}), _shown(work)
    buttons = (_button(name, parts.get(name), name == shown, say) for name in names)
    return {"functions@hidden": False, "functions": join(buttons)}


def _shown(work: Work) -> str:
    """The function that the verdict is about or, before any run, the one that she has chosen."""
    if not (work.run and work.run.parts):
        return work.function
    report = work.run.report
    failure = report.finding, report.comparison
    alike = (name for name, p in work.run.parts.items() if (p.finding, p.comparison) == failure)
    return next(alike, "")


def _button(name: str, report: Report | None, is_shown: bool, say: Words) -> Html:
    result = tag("b", title(report.heading, say.lang)) if report else ""
    return button(
        "function",
        "function",
        name,
        join([tag("code", name), " ", result]),
        aria_pressed=str(is_shown).lower(),
        data_result=_result(report) if report else "",
    )


def _result(report: Report) -> str:
    if report.heading in ("missing", "unchecked", "ambiguous"):
        return "open"
    return "right" if report.verdict == "optimal" else "wrong"
