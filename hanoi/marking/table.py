"""A class's rows as an Excel workbook.

A CSV file opens in columns under only one of the two regional settings, and a spreadsheet may
run its cells. A workbook has no separator to guess, and each cell says that it is text.
"""

import re
from collections.abc import Iterable
from html import escape

from ..judge.report.sentences import explain, judge_words
from .archives import zipped as zipped
from .rows import Row, in_order

COLUMNS = {
    "student": 28, "exercise": 12, "result": 22, "solved": 9, "line": 7, "message": 80, "hint": 50,
    "remarks": 50, "file": 40, "verdict": 12,
}  # fmt: skip
"""Each with its width."""
UNPRINTABLE = re.compile("[\x00-\x1f\x7f-\x9f\ud800-\udfff\ufffe\uffff]+")

SCHEMAS = "http://schemas.openxmlformats.org"
SPREADSHEET = f"{SCHEMAS}/spreadsheetml/2006/main"
RELATIONS = f"{SCHEMAS}/officeDocument/2006/relationships"
KIND = "application/vnd.openxmlformats"


def cells_of(row: Row, lang: str) -> list[str | int | None]:
    """One for each of the `COLUMNS`."""
    work, report = row.submission, row.report
    start = [work.student, ", ".join(row.exercises())]
    if report is None:
        return [*start, judge_words(lang)("title.unchecked"), *[None] * 5, work.file, None]
    words = explain(report, lang, in_terminal=True)
    solved = (
        None if report.verdict in ("unchecked", "ambiguous") else int(report.verdict == "optimal")
    )
    line = report.blame.line if report.blame else report.line
    if place := report.places.get(str(line)):  # The message names the cell or the file.
        line = int(place.values["line"])
    parts = words.text("message", "comparison", "blame"), words.hint, words.text("remark")
    told = [part.replace("`", "") for part in parts]
    return [*start, words.title, solved, line, *told, work.file, report.verdict]


def workbook(rows: Iterable[Row], lang: str) -> bytes:
    """The bytes of an .xlsx file."""
    heading: list[str | int | None] = [judge_words(lang)(f"column.{name}") for name in COLUMNS]
    table = [heading, *(cells_of(row, lang) for row in in_order(rows, lang))]
    widths = (
        f'<col min="{number}" max="{number}" width="{width}" customWidth="1"/>'
        for number, width in enumerate(COLUMNS.values(), 1)
    )
    lines = (f"<row>{''.join(map(cell, cells))}</row>" for cells in table)
    parts = {
        "[Content_Types].xml": f'<Types xmlns="{SCHEMAS}/package/2006/content-types">'
        f'<Default Extension="rels" ContentType="{KIND}-package.relationships+xml"/>'
        f"{content_type('workbook', 'sheet.main')}{content_type('sheet', 'worksheet')}</Types>",
        "_rels/.rels": relation("officeDocument", "xl/workbook.xml"),
        "xl/_rels/workbook.xml.rels": relation("worksheet", "sheet.xml"),
        "xl/workbook.xml": f'<workbook xmlns="{SPREADSHEET}" xmlns:r="{RELATIONS}">'
        '<sheets><sheet name="Hanoi" sheetId="1" r:id="only"/></sheets></workbook>',
        "xl/sheet.xml": f'<worksheet xmlns="{SPREADSHEET}"><cols>{"".join(widths)}</cols>'
        f"<sheetData>{''.join(lines)}</sheetData></worksheet>",
    }
    declaration = '<?xml version="1.0" encoding="UTF-8" standalone="yes"?>\n'
    return zipped({name: declaration + xml for name, xml in parts.items()})


def cell(value: str | int | None) -> str:
    if not isinstance(value, str):
        return "<c/>" if value is None else f"<c><v>{value}</v></c>"
    # Excel reads "_x001B_" as a control character, unless its underscore is spelled that way too.
    text = re.sub(r"_(?=x[0-9A-Fa-f]{4}_)", "_x005F_", UNPRINTABLE.sub(" ", value))
    return f'<c t="inlineStr"><is><t>{escape(text, quote=False)}</t></is></c>'


def content_type(part: str, kind: str) -> str:
    named = f"{KIND}-officedocument.spreadsheetml.{kind}+xml"
    return f'<Override PartName="/xl/{part}.xml" ContentType="{named}"/>'


def relation(kind: str, target: str) -> str:
    return (
        f'<Relationships xmlns="{SCHEMAS}/package/2006/relationships">'
        f'<Relationship Id="only" Type="{RELATIONS}/{kind}" Target="{target}"/></Relationships>'
    )
