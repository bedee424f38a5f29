"""A Jupyter notebook as one program."""

import json
import re
from collections.abc import Iterator
from typing import NamedTuple

from ...trace.parts import cell_mark, file_mark
from ..limits import SOURCE_BYTES
from .cells import Cell, first_word, words_of
from .decoding import text_of
from .text import Unreadable

MAX_NOTEBOOK_BYTES = 20_000_000
"""Most of a notebook's file is its pictures. Its code has the same limit as any program's."""


class WrittenFile(NamedTuple):
    """What a `%%writefile` cell holds."""

    command: str
    name: str
    body: str

    @property
    def module(self) -> str | None:
        stem = self.name.removesuffix(".py")
        return stem if self.name.endswith(".py") and stem.isidentifier() else None

    @property
    def is_appended(self) -> bool:
        return not {"-a", "--append"}.isdisjoint(self.command.split())


def is_notebook(name: str) -> bool:
    return name.lower().endswith(".ipynb")


def program_of(data: bytes) -> str:
    """The code cells in order, each under a line with its number among all the cells."""
    if len(data) > MAX_NOTEBOOK_BYTES:
        raise Unreadable("large_notebook")
    try:
        sources = code_cells(text_of(data))
    except (ValueError, LookupError, TypeError, RecursionError) as error:
        raise Unreadable("bad_notebook") from error
    if sum(map(len, sources.values())) > SOURCE_BYTES:
        raise Unreadable("too_large")
    program = ""
    for number, text in as_python(sources):
        program += f"\n{cell_mark(number)}\n{text}\n"
        if len(program.encode()) > SOURCE_BYTES:
            raise Unreadable("too_large")
    if not program:
        raise Unreadable("empty")
    return program.removeprefix("\n")


def code_cells(text: str) -> dict[int, str]:
    if re.search(r"(?:[\[{][\s\"\w:]*){200}", text):
        raise RecursionError("it would overflow a browser's stack")
    sources = {}
    for number, cell in enumerate(json.loads(text)["cells"], 1):
        if cell["cell_type"] == "code" and (source := "".join(cell["source"]).rstrip()):
            source = source.encode(errors="replace").decode()  # JSON allows half a character.
            sources[number] = source.replace("\r\n", "\n").replace("\r", "\n")
    return sources


def as_python(sources: dict[int, str]) -> Iterator[tuple[int, str]]:
    """Each cell's number and text, in the order in which they run.

    A module that a cell writes becomes a file of the program, if anything imports it.
    If a cell runs it as a script, its code comes just before that cell.
    """
    imports: set[str] = set()
    modules: dict[str, dict[int, str]] = {}  # The code of each, by the cell that wrote it.
    for number, source in sources.items():
        file = written_by(source)
        if file is None:
            cell = Cell.read(source, modules)
            imports |= cell.imports
            for name in cell.scripts:
                for writer, code in modules[name].items():
                    yield writer, f"# %%writefile {name}.py\n{code}"
            yield number, cell.text()
        elif file.module:
            cell = Cell.read(file.body)
            imports |= cell.imports
            earlier = modules.get(file.module, {}) if file.is_appended else {}
            modules[file.module] = earlier | {number: cell.text()}
        else:
            line = f"-a {file.name}" if file.is_appended else file.name
            contents = f"{file.body}\n"
            yield number, f"get_ipython().run_cell_magic('writefile', {line!r}, {contents!r})"
    for name, pieces in modules.items():
        for writer, code in pieces.items():
            yield writer, f"{file_mark(name)}\n{code}" if name in imports else f"# {name}.py"


def written_by(source: str) -> WrittenFile | None:
    command, _, body = source.lstrip().partition("\n")
    magic, arguments = first_word(command)
    if magic in ("%%writefile", "%%file") and arguments:
        return WrittenFile(command, words_of(arguments)[-1], body)
    return None
