"""The text of the files that the page saves."""

import csv
import io
from collections.abc import Iterable

from ..judge.wording import explain
from .words import Words
from .work import Entry

COLUMNS = ("file", "verdict", "sizes", "discs", "move", "line", "message")


def inert(cell: object) -> str:
    """A cell that a spreadsheet shows, and never runs as a formula."""
    text = "" if cell is None else str(cell)
    risky = text.lstrip().startswith(("=", "+", "-", "@")) or text.startswith(("\t", "\r"))
    return f"'{text}" if risky else text


def class_csv(entries: Iterable[Entry], say: Words) -> str:
    """A class's verdicts, with the columns of `hanoi check --json`."""
    file = io.StringIO()
    file.write("\N{ZERO WIDTH NO-BREAK SPACE}")  # By this mark Excel knows UTF-8.
    rows: list[Iterable[object]] = [COLUMNS]
    for name, _, report in entries:
        if report:
            sizes, message = " ".join(map(str, report.sizes)), explain(report, say.lang).message
            rows.append(
                (name, report.verdict, sizes, report.discs, report.move, report.line, message)
            )
        else:
            rows.append((name, "", "", "", "", "", say("class.waiting")))
    csv.writer(file, quoting=csv.QUOTE_ALL).writerows(map(inert, row) for row in rows)
    return file.getvalue()
