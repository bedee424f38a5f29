"""A page for each student, in a zip that her course system takes back."""

import re
from collections import defaultdict
from collections.abc import Iterable
from html import escape
from itertools import count

from ..exercises import EXERCISES
from ..exercises.sheets import sheet
from ..judge.report.html import explanation_html, with_code
from ..judge.report.sentences import judge_words
from .archives import zipped
from .rows import Row

POLICY = "default-src 'none'; img-src data:; style-src 'unsafe-inline'"
STYLE = """
body { font: 1rem/1.45 system-ui, sans-serif; max-width: 52rem; margin: 2rem auto; padding: 0 1rem;
  color: #1f1b33; background: #fff; overflow-wrap: anywhere }
section { border-top: 1px solid #dedaea; margin-top: 1.5rem }
h4 { font-size: 1.3rem; margin: 0; color: #b3233f }
.optimal h4 { color: #0d6b4b }
.ambiguous h4, .unchecked h4 { color: #8a4b00 }
figure { display: inline-block; margin: 0 1rem 0 0; max-width: 100% }
img { max-width: 100% }
ol { font-family: ui-monospace, monospace; background: #f6f4fb; padding: .5rem 0 .5rem 3.5rem }
li, code { white-space: pre-wrap }
li { min-height: 1.45em }
.blamed { background: #fde9ed; box-shadow: inset 3px 0 #b3233f; font-weight: 700 }
"""


def feedback_zip(rows: Iterable[Row], lang: str) -> bytes:
    """Files that were chosen one by one each get a page, even if their names are alike."""
    pages: dict[str, list[Row]] = defaultdict(list)
    for row in rows:
        path = safe(row.submission.feedback)
        if not row.submission.key:
            numbered = (f"{path.removesuffix('.html')} ({copy}).html" for copy in count(2))
            path = path if path not in pages else next(p for p in numbered if p not in pages)
        pages[path].append(row)
    return zipped({path: page(own, lang) for path, own in pages.items()})


def safe(path: str) -> str:
    """A path that stays inside the folder where the zip is unpacked, on any system."""
    names = (re.sub(r'[\x00-\x1f\\:*?"<>|]', "_", name) for name in path.split("/"))
    return "/".join(name for name in names if name.strip(". "))


def page(rows: list[Row], lang: str) -> str:
    name = escape(rows[0].submission.student)
    return (
        f'<!doctype html><html lang="{lang}"><meta charset="utf-8">'
        f'<meta http-equiv="Content-Security-Policy" content="{POLICY}">'
        '<meta name="viewport" content="width=device-width, initial-scale=1">'
        f"<title>{name}</title><style>{STYLE}</style>"
        f"<h1>{name}</h1>{''.join(section(row, lang) for row in rows)}</html>"
    )


def section(row: Row, lang: str) -> str:
    say, report = judge_words(lang), row.report
    parts = [f"<h2>{escape(row.submission.file.rpartition('/')[2])}</h2>"]
    parts.append(explanation_html(report, lang) if report else f"<h4>{say('title.unchecked')}</h4>")
    failed = [check for check in report.checks if check.verdict != "optimal"] if report else []
    for check in failed[:1]:
        if check.exercise in EXERCISES:
            first_hint = sheet(check.exercise, lang).hints[0]
            parts.append(f"<p><b>{say('feedback.hint')}</b> {with_code(first_hint)}</p>")
    blamed = report and (report.blame.line if report.blame else report.line)
    lines = (
        f"<li{' class=blamed' if number == blamed else ''}>{escape(line)}</li>"
        for number, line in enumerate(row.submission.source.rstrip().split("\n"), 1)
    )
    parts.append(f"<ol>{''.join(lines)}</ol>" if row.submission.source else "")
    return (
        f'<section class="{report.verdict if report else "unchecked"}">{"".join(parts)}</section>'
    )
