"""One text that holds a notebook's cells, or a program and the files that it imports.

A marking line begins each part:

    import helper
    # --- cell 3 ---
    helper.greet()
    # --- file helper.py ---
    def greet(): ...

Cells run in order, as one program. A file runs only when it is imported, with its own variables.
"""

import io
import re
import tokenize
from contextlib import suppress
from typing import NamedTuple

MARK = re.compile(r"# --- (?:cell (?P<cell>\d{1,6})|file (?P<module>\w+)\.py) ---$")


class Part(NamedTuple):
    line: int
    """That of its mark."""
    cell: int | None
    module: str | None


def cell_mark(number: int) -> str:
    return f"# --- cell {number} ---"


def file_mark(module: str) -> str:
    return f"# --- file {module}.py ---"


def parts_of(source: str) -> list[Part]:
    if "# --- " not in source:
        return []
    quoted = lines_in_strings(source)
    return [
        Part(number, int(mark["cell"]) if mark["cell"] else None, mark["module"])
        for number, line in enumerate(source.split("\n"), 1)
        if (mark := MARK.match(line)) and number not in quoted
    ]


def lines_in_strings(source: str) -> set[int]:
    """The lines that begin inside a string, as far as the text can be read."""
    lines: set[int] = set()
    with suppress(tokenize.TokenError, SyntaxError, ValueError):
        for token in tokenize.generate_tokens(io.StringIO(source).readline):
            lines.update(range(token.start[0] + 1, token.end[0] + 1))  # No other token spans lines.
    return lines


def part_at(parts: list[Part], line: int) -> Part | None:
    return next((part for part in reversed(parts) if part.line <= line), None)
