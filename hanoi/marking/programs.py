"""Which of some files are programs, and which of those import which."""

import ast
import io
import re
import sys
import tokenize
from collections import defaultdict
from collections.abc import Iterator
from contextlib import suppress
from functools import lru_cache
from typing import NamedTuple

from ..exercises.heading import heading_of, student_of, task_of
from ..trace.parts import file_mark
from .archives import TABLES, File, is_plain_text

OTHER_ARCHIVES = (".rar", ".7z", ".tar", ".gz", ".tgz", ".bz2", ".xz")
TEST_FRAMEWORKS = {"pytest", "unittest"}
LONGEST_IMPORT = 200
"""In tokens. The page parses these itself, and a longer one could overflow its stack."""
COPY_NUMBER = re.compile(r"-\d+$")  # Canvas adds it to a name that she has used before.


class LinkedFile(NamedTuple):
    """A program: a file, and those that it imports, directly or not."""

    file: File
    modules: dict[str, File]

    @property
    def source(self) -> str:
        """All of it as one text."""
        if not self.modules:
            return self.file.source or ""
        texts = [self.file.source or ""]
        for name, module in self.modules.items():
            texts.append(f"{file_mark(name)}\n{without_future(module.source or '')}")
        return "\n\n".join(text.rstrip("\n") for text in texts) + "\n"


def is_program(file: File) -> bool:
    """Whether it is one, or may have been meant to be one or to hold one."""
    name = file.name.lower()
    if is_plain_text(name):
        return any(line.startswith("def ") for line in (file.source or "").split("\n"))
    if name == TABLES or (name == "__init__.py" and file.problem == "empty"):
        return False
    return bool(file.source or file.problem) or name.endswith(OTHER_ARCHIVES)


def answered_by(source: str) -> str:
    """The exercise or the task that a program's first line names, if any."""
    return heading_of(source)[0] or task_of(source)


def are_for_two_exercises(first: File, second: File) -> bool:
    return len({answered_by(first.source or ""), answered_by(second.source or "")} - {""}) == 2


class Folder:
    """Files that may import each other."""

    def __init__(self, files: list[File]) -> None:
        self.files = [file for file in files if is_program(file)]
        self.modules: dict[str, list[File]] = defaultdict(list)
        for file in self.files:
            if file.source and file.name.lower().endswith(".py"):
                module = file.name[: -len(".py")]
                self.modules[COPY_NUMBER.sub("", module) if file.renamed_from else module] += [file]

    def programs(self) -> list[LinkedFile]:
        """Those that no other imports. Of files that only import each other, the first.

        An answer to one exercise stays a program when the answer to another imports it.
        """
        everything = [self.linked(file) for file in self.files]
        imported = {
            module
            for each in everything
            for module in each.modules.values()
            if not are_for_two_exercises(each.file, module)
        }
        found = [each for each in everything if each.file not in imported]
        unreached = imported - {module for each in found for module in each.modules.values()}
        for each in everything:
            if each.file in unreached:
                found.append(each)
                unreached -= {each.file, *each.modules.values()}
        return found

    def linked(self, file: File) -> LinkedFile:
        modules: dict[str, File] = {}
        importers = [file]
        for importer in importers:  # The list grows as it is gone through.
            for name in imported_by(importer.source or ""):
                module = None if name in modules else self.module(name, file)
                if module and module != file:
                    modules[name] = module
                    importers.append(module)
        return LinkedFile(file, modules)

    def module(self, name: str, program: File) -> File | None:
        """The nearest file of that name. It is never a standard module, or signed by another."""
        if name in sys.stdlib_module_names:
            return None
        author = student_of(program.source or "")
        hers = [
            file
            for file in self.modules.get(name, [])
            if not author or student_of(file.source or "") in ("", author)
        ]
        hers.sort(key=lambda file: (file.path[:-1] != program.path[:-1], len(file.name)))
        return hers[0] if hers else None

    def tested_by(self, program: LinkedFile) -> list[LinkedFile]:
        """If a program is a suite of tests, what it imports, which may be right without it."""
        names = imported_by(program.file.source or "")
        if TEST_FRAMEWORKS.isdisjoint(names):
            return []
        return [self.linked(file) for name, file in program.modules.items() if name in names]


@lru_cache(64)
def imported_by(source: str) -> tuple[str, ...]:
    """The modules that a program imports.

    >>> imported_by("import a, b as c  # import d\\nif a: from e import (f,\\n g)\\n'import h'")
    ('a', 'b', 'e')
    """
    names = []
    for _, statement in import_statements(source):
        if isinstance(statement, ast.Import):
            names += [alias.name for alias in statement.names]
        elif statement.module:
            names.append(statement.module)
    return tuple(names)


def without_future(source: str) -> str:
    """`from __future__` may only come first in a text, and annotations are not evaluated anyway."""
    lines = source.split("\n")
    for numbers, statement in import_statements(source):
        if isinstance(statement, ast.ImportFrom) and statement.module == "__future__":
            for number in numbers:
                lines[number - 1] = f"# {lines[number - 1]}"
    return "\n".join(lines)


def import_statements(source: str) -> Iterator[tuple[range, ast.Import | ast.ImportFrom]]:
    """Each with its lines. They are parsed one by one, so a mistake elsewhere hides none."""
    for tokens in simple_statements(source) if "import" in source else ():
        if tokens[0].string in ("import", "from") and len(tokens) <= LONGEST_IMPORT:
            with suppress(SyntaxError, ValueError):
                statement = ast.parse(" ".join(token.string for token in tokens)).body[0]
                if isinstance(statement, ast.Import | ast.ImportFrom):
                    yield range(tokens[0].start[0], tokens[-1].end[0] + 1), statement


def simple_statements(source: str) -> Iterator[list[tokenize.TokenInfo]]:
    """The names and symbols of each, as far as the text can be read."""
    tokens: list[tokenize.TokenInfo] = []
    with suppress(tokenize.TokenError, SyntaxError, ValueError):
        for token in tokenize.generate_tokens(io.StringIO(source).readline):
            if token.type == tokenize.NEWLINE or token.string in (";", ":"):
                if tokens:
                    yield tokens
                tokens = []
            elif token.type in (tokenize.NAME, tokenize.OP):
                tokens.append(token)
