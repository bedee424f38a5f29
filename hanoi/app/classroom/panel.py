"""A class's table, under what it adds up to."""

from functools import lru_cache

from ...judge.report.facts import Report
from ...judge.report.sentences import explain, title
from ...marking.merging import Changes
from ...marking.rows import CommonMistake, Row, commonest_mistakes, sort_key
from ...marking.submissions import CandidateFile
from ...marking.wording import in_one_line, remarks_on, work_title
from ...text import Words
from ..drawing.markup import Html, Screen, button, join, rich, tag
from ..model.class_results import ClassResults
from ..model.state import State
from .choices import controls

MISTAKES_SHOWN = 3
NAMES_IN_A_QUESTION = 5
BY_CHANCE = ("unchecked", "slow", "time", "memory", "crash", "our_fault")
"""The findings that a busy machine or a worker's death may have caused."""
CROSS = Html('<svg><use href="#i-close"/></svg>')


def screen(state: State, say: Words) -> Screen:
    is_showing = state.view == "write" and state.work.pane == "class"
    return table(state.work.class_results, say) if is_showing else {}


@lru_cache(1)
def table(results: ClassResults, say: Words) -> Screen:
    rows, changes = results.rows, results.changes
    verdicts = [row.report.verdict for row in rows if row.report]
    mistakes = [each for each in commonest_mistakes(rows)[:MISTAKES_SHOWN] if len(each.rows) > 1]
    order = sorted(range(len(rows)), key=lambda i: sort_key(rows[i].student, say.lang))
    first, *later = results.downloads.values() or [""]
    return controls(results, say) | {
        "class-rows": join(_row(i, rows[i], first, say) for i in order),
        "class-mistakes": join(_mistake(each, say) for each in mistakes),
        "class-commonest@hidden": not mistakes,
        "class-account": account(changes, say, "did") if changes and later else "",
        "class-results@hidden": not rows,
        "class-tools@hidden": not rows,
        "class-unsaved@hidden": results.saved,
        "class-count": say("class.progress", done=len(verdicts), total=len(rows)),
        "class-solved": say("class.solved", count=verdicts.count("optimal")),
        "class-progress@hidden": len(verdicts) == len(rows),
        "class-progress@value": str(len(verdicts)),
        "class-progress@max": str(len(rows)),
    }


def account(changes: Changes, say: Words, tense: str) -> str:
    """Who a drop adds, replaces and leaves. `tense` is "did" or, with fewer names, "would"."""
    sentences = []
    for kind, names in changes._asdict().items():
        shown = sorted(names, key=lambda name: sort_key(name, say.lang))
        if tense == "would" and len(shown) > NAMES_IN_A_QUESTION:
            shown[NAMES_IN_A_QUESTION:] = ["…"]
        if names:
            sentences.append(
                say(f"changes.{tense}_{kind}", count=len(names), names=", ".join(shown))
            )
    return tag("ul", *(tag("li", each) for each in sentences))


def may_change(candidate: CandidateFile, report: Report | None) -> bool:
    """Whether judging it again could give another verdict."""
    return bool(candidate.source and report and report.cause in BY_CHANCE)


def _row(index: int, row: Row, first_download: str, say: Words) -> Html:
    answer, report = row.answer, row.report
    name = button("link", "replay", index, row.student) if answer.source else row.student
    who = tag("th", name, tag("small", _place(row, first_download)), scope="row")
    label = say("class.remove_for", name=row.student)
    remove = button("quiet", "remove-row", index, CROSS, aria_label=label, title=label)
    if not report:
        return tag("tr", who, tag("td", say("class.waiting")), tag("td"), tag("td", remove))
    words = explain(report, say.lang, in_terminal=bool(report.comparison))  # That names the call.
    is_plain = report.verdict == "optimal" and len(report.sizes) > 1
    checks = "" if row.is_right else " · ".join(words.checks)
    remarks = [checks, *words.remarks, *remarks_on(row, say.lang)]
    what = "" if row.set_work.exercise or row.set_work.task else work_title(row, say.lang)
    return tag(
        "tr",
        who,
        tag("td", tag("strong", words.title), tag("small", what), _again(index, row, say)),
        tag(
            "td",
            "" if is_plain else rich(in_one_line(words)),
            *(tag("small", rich(each)) for each in remarks if each),
            _other_programs(index, row, say),
        ),
        tag("td", remove),
        data_verdict=report.verdict,
    )


def _place(row: Row, first_download: str) -> str:
    """Her file: in its folders if no course system named her, and in its zip if that came later."""
    download, _, inside = row.answer.file.partition("/")
    has_folders = inside and not row.submission.system
    file = inside.rpartition(f"{row.student}/")[2] if has_folders else row.answer.name
    return f"{download} › {file}" if inside and download != first_download else file


def _again(index: int, row: Row, say: Words) -> str:
    if not any(may_change(*each) for each in [(row.answer, row.report), *row.others]):
        return ""
    label = say("class.again_for", name=row.student)
    return button("link", "recheck", index, say("class.again"), aria_label=label)


def _other_programs(index: int, row: Row, say: Words) -> str:
    """Her other files with their verdicts, then those that she has replaced."""
    results = [title(report.heading, say.lang) if report else "" for _, report in row.others]
    results += [say("class.replaced")] * len(row.entry.replaced)
    items = []
    for number, (each, result) in enumerate(zip(row.programs[1:], results, strict=True), 1):
        name = (
            button("link", "replay", f"{index}.{number}", each.name) if each.source else each.name
        )
        items.append(tag("li", name, f" ({result})"))
    return tag("div.others", say("class.others"), tag("ul", *items)) if items else ""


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
