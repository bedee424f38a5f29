"""A Jupyter notebook as one program."""

import json
import re

from ...trace.parts import cell_mark
from .decoding import MAX_BYTES, Unreadable, text_of

MAX_NOTEBOOK_BYTES = 20_000_000
"""Most of a notebook's file is its pictures. Its code has the same limit as any program's."""
COMMAND = re.compile(r"(?P<indent>\s*)(%%?[A-Za-z]|![^=]|[\w.]+\?{1,2}\s*$|\?[\w.]+\s*$)")
CELL_MAGIC = re.compile(r"\s*%%(\w+)")
RUN_THEIR_BODY = ("time", "timeit", "capture", "prun")


def is_notebook(name: str) -> bool:
    return name.lower().endswith(".ipynb")


def program_of(data: bytes) -> str:
    """The code cells in order, each under a line with its number among all the cells."""
    if len(data) > MAX_NOTEBOOK_BYTES:
        raise Unreadable("large_notebook")
    text = text_of(data)
    try:
        if re.search(r"(?:[\[{][\s\"\w:]*){200}", text):  # It would overflow a browser's stack.
            raise Unreadable("bad_notebook")
        cells = list(enumerate(json.loads(text)["cells"], 1))
        codes = {n: "".join(cell["source"]) for n, cell in cells if cell["cell_type"] == "code"}
    except (ValueError, LookupError, TypeError, RecursionError) as error:
        raise Unreadable("bad_notebook") from error
    parts = [f"{cell_mark(n)}\n{as_python(code)}\n" for n, code in codes.items() if code.strip()]
    program = "\n".join(parts).encode(errors="replace")
    if not program:
        raise Unreadable("empty")
    if len(program) > MAX_BYTES:
        raise Unreadable("too_large")
    return program.decode()


def as_python(cell: str) -> str:
    """A cell with what only a notebook understands made into comments, so that no line moves.

    >>> print(as_python("%%time\\n!pip install hanoi\\nprint(7\\n  %2)"))
    # %%time
    # !pip install hanoi
    print(7
      %2)
    """
    lines = cell.replace("\r\n", "\n").replace("\r", "\n").rstrip().split("\n")
    if (magic := CELL_MAGIC.match(cell)) and magic[1] not in RUN_THEIR_BODY:
        return "\n".join(f"# {line}" for line in lines)
    for index, line in enumerate(lines):
        if (command := COMMAND.match(line)) and not is_unfinished(lines[:index]):
            # Inside a block, something must take its place.
            blank = f"{command['indent']}pass  " if command["indent"] else ""
            lines[index] = f"{blank}# {line.strip()}"
    return "\n".join(lines)


def is_unfinished(lines: list[str]) -> bool:
    """Whether these lines end inside brackets or a long string."""
    code = re.sub(
        r"\"\"\".*?\"\"\"|'''.*?'''|\"[^\"\n]+\"|'[^'\n]+'|#[^\n]*",
        "",
        "\n".join(lines),
        flags=re.DOTALL,
    )
    is_in_brackets = sum(map(code.count, "([{")) > sum(map(code.count, ")]}"))
    return is_in_brackets or '"""' in code or "'''" in code
