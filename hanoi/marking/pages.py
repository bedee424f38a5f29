"""One row's feedback as a page that stands alone."""

from html import escape
from itertools import pairwise

from ..exercises import EXERCISES
from ..exercises.sheets import sheet
from ..judge.report.facts import Report
from ..judge.report.html import explanation_html, with_code
from ..judge.report.sentences import judge_words
from ..trace.parts import parts_of
from .rows import UNCHECKED, Row
from .wording import further_failures, in_other_files, named_line, work_title

POLICY = "default-src 'none'; img-src data:; style-src 'unsafe-inline'"
STYLE = """
body { font: 1rem/1.45 system-ui, sans-serif; max-width: 52rem; margin: 2rem auto; padding: 0 1rem;
  color: #1f1b33; background: #fff; overflow-wrap: anywhere }
section { border-top: 1px solid #dedaea; margin-top: 1.5rem }
h4 { font-size: 1.3rem; margin: 0; color: #b3233f }
.optimal h4 { color: #0d6b4b }
.ambiguous h4, .unchecked h4 { color: #8a4b00 }
h3 { font-size: 1rem; margin: 1rem 0 -.75rem; color: #5d5775 }
figure { display: inline-block; margin: 0 1rem 0 0; max-width: 100% }
img { max-width: 100% }
ol { font-family: ui-monospace, monospace; background: #f6f4fb; padding: .5rem 0 .5rem 3.5rem }
li, code { white-space: pre-wrap }
li { min-height: 1.45em }
.blamed { background: #fde9ed; box-shadow: inset 3px 0 #b3233f; font-weight: 700 }
"""


def page(row: Row, lang: str) -> str:
    name, report = escape(row.submission.student), row.report or UNCHECKED
    what = " · ".join(filter(None, [work_title(row, lang), row.answer.name]))
    notes, further = [in_other_files(row, lang), first_hint(report, lang)], further_failures(row)
    closing = "".join(f"<p>{with_code(each)}</p>" for each in notes if each)
    more = (
        f'<section class="{part.verdict}"><h2><code>{escape(function)}</code></h2>'
        f"{explanation_html(part, lang)}</section>"
        for function, part in further
    )
    marked = {named_line(report), *(named_line(part) for _, part in further)}
    return (
        f'<!doctype html><html lang="{lang}"><meta charset="utf-8">'
        f'<meta http-equiv="Content-Security-Policy" content="{POLICY}">'
        '<meta name="viewport" content="width=device-width, initial-scale=1">'
        f"<title>{name}</title><style>{STYLE}</style><h1>{name}</h1>"
        f'<section class="{report.verdict}"><h2>{escape(what)}</h2>'
        f"{explanation_html(report, lang)}{closing}"
        f"</section>{''.join(more)}{listing(row.answer.source, marked, lang)}</html>"
    )


def first_hint(report: Report, lang: str) -> str:
    """That of the first exercise that she has not got right."""
    failed = (check.exercise for check in report.checks if check.verdict != "optimal")
    exercise = next(failed, "")
    if exercise not in EXERCISES:
        return ""
    return f"{judge_words(lang)('feedback.hint')} {sheet(exercise, lang).hints[0]}"


def listing(source: str, marked: set[int | None], lang: str) -> str:
    """Her code. Each cell and each file counts its own lines, as the report does."""
    say, lines, parts = judge_words(lang), source.rstrip().split("\n"), parts_of(source)
    headings = [say("feedback.cell", cell=p.cell) if p.cell else f"{p.module}.py" for p in parts]
    bounds = pairwise([0, *(part.line for part in parts), len(lines) + 1])
    pieces = []
    for heading, (mark, end) in zip(["", *headings], bounds, strict=True):
        own = "\n".join(lines[mark : end - 1]).rstrip()
        items = (
            f"<li{' class=blamed' if number in marked else ''}>{escape(line)}</li>"
            for number, line in enumerate(own.split("\n"), mark + 1)
        )
        if own:
            pieces += [f"<h3>{escape(heading)}</h3>" if heading else "", "<ol>", *items, "</ol>"]
    return "".join(pieces)
