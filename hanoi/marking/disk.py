"""The work in the files, folders and zips that are named on a command line."""

import glob
import os
import unicodedata
from collections.abc import Callable, Iterator
from dataclasses import replace
from pathlib import Path
from typing import BinaryIO

from ..judge.source.text import Unreadable
from .archives import MOST_ENTRIES, File, is_clutter, is_zip, read_file, read_program, unpack
from .rows import Row, added
from .submissions import Submission, from_class, from_files, unusable


def find_work(arguments: list[str], exercise: str, task: str) -> list[Row]:
    """In the order of the arguments. Each file that is named gets a row under that very name."""
    names = [name for argument in arguments for name in expanded(argument)]
    single = [name for name in names if not (is_zip(name) or Path(name).is_dir())]
    files = [read_program(Path(name).parts or ("",), opener(Path(name))) for name in single]
    named = dict(zip(single, from_files(files), strict=True))
    rows: list[Row] = []
    for name in names:
        if name in named:
            rows.append(Row.of(replace(named[name], file=name)))
        else:
            rows = added(rows, work_in(Path(name), exercise, task))
    return rows


def opener(path: Path) -> Callable[[], BinaryIO]:
    return lambda: path.open("rb")


def expanded(argument: str) -> list[str]:
    """The files that `*.py` stands for, since the shells of Windows leave that to the program."""
    is_pattern = not os.path.lexists(argument) and glob.escape(argument) != argument
    return (sorted(glob.glob(argument)) if is_pattern else []) or [argument]  # noqa: PTH207


def work_in(path: Path, exercise: str, task: str) -> list[Submission]:
    top = (unicodedata.normalize("NFC", path.resolve().name),)
    try:
        files = list(walk(path, top)) if path.is_dir() else unzip(path, top)
        found, problem = from_class(files, exercise, task), "no_work"
    except Unreadable as error:
        found, problem = [], error.cause
    found = [replace(each, file=str(path / each.file.partition("/")[2])) for each in found]
    return found or [unusable(top[0], str(path), problem)]


def unzip(path: Path, inside: tuple[str, ...]) -> list[File]:
    try:
        with path.open("rb") as file:
            return unpack(inside, file)
    except OSError as error:
        raise Unreadable("unopened") from error


def walk(top: Path, inside: tuple[str, ...]) -> Iterator[File]:
    entries = 0
    for folder, folders, names in os.walk(top):
        folders[:] = sorted(name for name in folders if not is_clutter((name,)))
        if (entries := entries + len(folders) + len(names)) > MOST_ENTRIES:
            raise Unreadable("zip_entries")
        yield File((*inside, *Path(folder).relative_to(top).parts, ""))
        for path in sorted(Path(folder, name) for name in names if not is_clutter((name,))):
            parts = (*inside, *path.relative_to(top).parts)
            try:
                if is_zip(path.name):
                    yield from unzip(path, parts)
                elif path.is_file():
                    yield read_file(parts, opener(path))
            except Unreadable as error:
                yield File(parts, problem=error.cause)
