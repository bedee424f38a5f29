"""The work in the files, folders and zips that are named on a command line."""

import glob
import os
import unicodedata
from collections import defaultdict
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import BinaryIO

from ..judge.source.text import Unreadable
from .archives import MOST_ENTRIES, File, is_clutter, is_zip, read_file, read_program, unpack
from .merging import Entry, Roster
from .submissions import Submission, from_download, from_files, unusable


def find_work(arguments: list[str]) -> list[Entry]:
    """In the order of the arguments. A file that is named keeps that very name."""
    names = [name for argument in arguments for name in expanded(argument)]
    single = [name for name in names if not (is_zip(name) or Path(name).is_dir())]
    files = [read_program(Path(name).parts or ("",), opener(Path(name))) for name in single]
    spelling = {"/".join(file.path): name for file, name in zip(files, single, strict=True)}
    named = defaultdict(list)
    for submission in from_files(files):
        submission = with_files(submission, spelling.__getitem__)
        named[submission.candidates[0].file].append(submission)
    found = (named.pop(name, []) if name in single else work_in(Path(name)) for name in names)
    return Roster.of(found).entries()


def with_files(submission: Submission, rename: Callable[[str], str]) -> Submission:
    candidates = (each._replace(file=rename(each.file)) for each in submission.candidates)
    return submission._replace(candidates=tuple(candidates))


def opener(path: Path) -> Callable[[], BinaryIO]:
    return lambda: path.open("rb")


def expanded(argument: str) -> list[str]:
    """The files that `*.py` stands for, since the shells of Windows leave that to the program."""
    is_pattern = not os.path.lexists(argument) and glob.escape(argument) != argument
    return (sorted(glob.glob(argument)) if is_pattern else []) or [argument]  # noqa: PTH207


def work_in(path: Path) -> list[Submission]:
    top = (unicodedata.normalize("NFC", path.resolve().name),)
    try:
        files = list(walk(path, top)) if path.is_dir() else unzip(path, top)
        found = from_download(files) or [unusable(top[0], "no_work")]
    except Unreadable as error:
        found = [unusable(top[0], error.cause)]
    # Two students' zips may be alike in all but the folder that each is in.
    place = path.resolve().parent
    found = [each if each.system else each._replace(key=f"{place}/{each.key}") for each in found]
    return [with_files(each, lambda file: str(path / file.partition("/")[2])) for each in found]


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
