"""A class's rows as an Excel workbook.

A CSV file opens in columns under only one of the two regional settings, and a spreadsheet may
run its cells. A workbook has no separator to guess, and each cell says that it is text.
"""

import io
import re
from collections.abc import Iterable

import xlsxwriter

from ..judge.report.sentences import judge_words
from .rows import Row, SetWork, in_order
from .table import DETAILS, Value, details_sheet, marks_sheet

UNPRINTABLE = re.compile("[\x00-\x1f\x7f-\x9f\ud800-\udfff\ufffe\uffff]+")
MARGIN = 8
"""In characters, round the heading of a column of marks. It leaves room for the filter's arrow."""


def workbook(rows: Iterable[Row], set_work: SetWork, lang: str) -> bytes:
    """The bytes of an .xlsx file."""
    say, ordered = judge_words(lang), in_order(rows, lang)
    marks = marks_sheet(ordered, set_work, lang)
    widths = [DETAILS["student"], DETAILS["id"]]
    for name in marks[0][len(widths) :]:
        widths.append(DETAILS["file"] if name == say("column.file") else len(str(name)) + MARGIN)
    buffer = io.BytesIO()
    with xlsxwriter.Workbook(buffer, {"in_memory": True}) as book:
        add_sheet(book, say("sheet.marks"), marks, widths)
        add_sheet(book, say("sheet.details"), details_sheet(ordered, lang), DETAILS.values())
    return buffer.getvalue()


def add_sheet(
    book: xlsxwriter.Workbook, name: str, lines: list[list[Value]], widths: Iterable[int]
) -> None:
    sheet = book.add_worksheet(name)
    for column, width in enumerate(widths):
        title, *values = (line[column] for line in lines)
        has_text = any(value and isinstance(value, str) for value in values)
        look: dict[str, object] = {"align": "left" if has_text else "center"}
        plain, heading = book.add_format(look), book.add_format(look | {"bold": True, "bottom": 1})
        sheet.set_column(column, column, width)
        sheet.write_string(0, column, str(title), heading)
        for row, value in enumerate(values, 1):
            if isinstance(value, int):
                sheet.write_number(row, column, value, plain)
            elif value:  # Unlike `write`, this takes no text for a formula or a link.
                sheet.write_string(row, column, UNPRINTABLE.sub(" ", value), plain)
    sheet.freeze_panes(1, 1)
    sheet.autofilter(0, 0, len(lines) - 1, len(lines[0]) - 1)
