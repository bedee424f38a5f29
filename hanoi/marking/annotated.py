"""One row's feedback inside her own program or notebook."""

import json
import textwrap

from ..judge.report.sentences import explain, judge_words
from ..trace.parts import parts_of
from .pages import first_hint
from .programs import answered_by
from .rows import UNCHECKED, Row
from .wording import further_failures, in_other_files, named_line

WIDTH = 78


def annotated_program(row: Row, lang: str) -> str:
    """Her file under comments. A line that names its exercise stays on top, so it opens as that."""
    source = row.answer.source
    imported = next((part.line for part in parts_of(source) if part.module), None)
    own = "\n".join(source.split("\n")[: imported - 1]) if imported else source
    heading = source.lstrip().split("\n")[:1] if answered_by(source) else []
    return "\n".join([*heading, comments(row, lang), "", own])


def annotated_notebook(row: Row, lang: str) -> str:
    """Her code cells, under a cell of comments. Each says which of her cells it was."""
    lines = row.answer.source.split("\n")
    starts = [part.line - 1 for part in parts_of(row.answer.source)]
    ends = [*starts[1:], len(lines)]
    texts = [comments(row, lang)]
    for start, end in zip(starts, ends, strict=False):
        mark, *code = lines[start:end]
        texts.append("\n".join(["\n".join(code).rstrip(), mark]))  # Last, so no line is moved.
    not_run: dict[str, object] = {"metadata": {}, "outputs": [], "execution_count": None}
    cells = [{"cell_type": "code", "source": text, **not_run} for text in texts]
    return json.dumps({"cells": cells, "metadata": {}, "nbformat": 4, "nbformat_minor": 4})


def comments(row: Row, lang: str) -> str:
    say, report = judge_words(lang), row.report or UNCHECKED
    paragraphs, lines = [], row.answer.source.split("\n")
    for heading, each in [(say("feedback.title"), report), *further_failures(row)]:
        words = explain(each, lang, in_terminal=True)
        paragraphs += [f"{heading}: {words.title}", *(text for _, text in words.paragraphs())]
        if (number := named_line(each)) and number <= len(lines):
            paragraphs.append(say("feedback.line", code=lines[number - 1].strip()))
    paragraphs += [in_other_files(row, lang), first_hint(report, lang)]
    printable = ("".join(c if c.isprintable() else " " for c in text) for text in paragraphs)
    wrapped = (textwrap.wrap(text, WIDTH) for text in printable if text)
    return "\n#\n".join("\n".join(f"# {line}" for line in each) for each in wrapped)
