"""Reading a student's saved work back, and telling it from a class's files.

She may have unzipped it and zipped it again, with its folder or without. The record is then lost
if she has picked the files one by one, since it is hidden. Zips before format 3 never had one.
"""

import zipfile
from collections.abc import Sequence
from typing import BinaryIO

from ...exercises.heading import student_of, task_of
from ...judge.source.text import Unreadable
from ...marking.archives import (
    DAMAGE,
    MOST_ENTRIES,
    File,
    Path,
    declared_entries,
    is_clutter,
    path_of,
    unpack,
)
from ...text import LANGUAGES, Words
from ..model.program import StudentProgram
from ..model.steps import order
from ..shell.storage import parsed
from .drafts import Draft, with_setup
from .exports import stem_of
from .saved_work import RECORD, SavedWork, bare

RECORD_PATH = tuple(RECORD.split("/"))
MOST_RECORD_BYTES = 30_000_000  # Several times what a browser's storage holds.
LATEST_TIME = 1e11  # In seconds since 1970. No clock is as wrong as this.


def read_zip(name: str, file: BinaryIO) -> SavedWork | None:
    """The work in a zip, unless it is not one student's. Raises Unreadable."""
    try:
        if declared_entries(file) > MOST_ENTRIES:
            return None
        with zipfile.ZipFile(file) as archive:
            entries = {(name, *path_of(entry)): entry for entry in archive.infolist()}
            paths = [path for path in entries if path[-1] and not is_clutter(path[1:])]
            records = [path for path in paths if path[-len(RECORD_PATH) :] == RECORD_PATH]
            if not records:
                return read_files(unpack((name,), file), None) if may_be_work(paths) else None
            folder = records[0][: -len(RECORD_PATH)]
            if len(records) > 1 or any(path[: len(folder)] != folder for path in paths):
                return None  # Others have handed in too.
            with archive.open(entries[records[0]]) as opened:
                record = opened.read(MOST_RECORD_BYTES)
    except (*DAMAGE, RuntimeError) as error:  # The last is for a password or an unknown method.
        raise Unreadable("zip_damaged") from error
    return read_files(unpack((name,), file), record)


def may_be_work(paths: Sequence[Path]) -> bool:
    """Could files with no record be her work? Each path starts with their zip or their folder."""
    folders = {path[:-1] for path in paths}
    if len(folders) != 1:
        return False
    [folder] = folders
    is_flat = len(folder) == 1 and all(path[-1].endswith(".py") for path in paths)
    return is_flat or _has_our_name(folder)


def read_files(files: Sequence[File], record: bytes | None) -> SavedWork | None:
    """The work in some files and their record. With no record, they may not be one student's."""
    files = [file for file in files if file.source and file.path[-1].endswith(".py")]
    programs = [StudentProgram.from_file(file.path[-1], file.source or "") for file in files]
    if record is None and not (files and _are_one_students(files[0].path[:-1], programs)):
        return None
    work = _read_record(parsed((record or b"").decode("utf-8-sig", errors="replace")))
    known = {*map(bare, work.proofs.values()), *(bare(each.program.code) for each in work.drafts)}
    # A file that the record lacks has been changed since it was saved, so it is the newest.
    newest = max((draft.time + 1 for draft in work.drafts), default=0)
    changed = [Draft(each, newest) for each in programs if bare(each.code) not in known]
    student = work.student or next(filter(None, (student_of(each.code) for each in programs)), "")
    return work._replace(drafts=[*changed, *work.drafts], student=student)


def _are_one_students(folder: Path, programs: list[StudentProgram]) -> bool:
    students = {student_of(program.code) for program in programs}
    if len(students - {""}) > 1:
        return False
    return "" not in students or _has_our_name(folder) or _have_our_names(programs)


def _has_our_name(folder: Path) -> bool:
    """Is it, or one round it, named as Save my work names its zip?"""
    ours = tuple(Words(lang)("write.zip_name") for lang in LANGUAGES)
    return any(name.startswith(ours) for name in folder)


def _have_our_names(programs: list[StudentProgram]) -> bool:
    """Is each program for a task of its own, and each exercise under the name that we gave it?"""
    stems: dict[str, str] = {}
    for program in programs:
        # A corrected link left her with "total.py" and "total (2).py". A class has other names.
        stem = program.name.removesuffix(".py").partition(" (")[0]
        if program.task.exercise:
            is_ours = program.name == f"{stem_of(program)}.py"
        else:
            task = task_of(program.code)
            is_ours = bool(task) and stems.setdefault(task, stem) == stem
        if not is_ours:
            return False
    return True


def _read_record(record: object) -> SavedWork:
    """What can be read of a record that anyone may have written."""
    if not isinstance(record, dict):
        return SavedWork([], {}, {})
    drafts, latest, student = record.get("drafts"), record.get("path"), record.get("student")
    return SavedWork(
        list(filter(None, map(_read_draft, drafts))) if isinstance(drafts, list) else [],
        {step: proof for step, proof in _texts(record.get("done")).items() if step in order()},
        _texts(record.get("examples")),
        str(latest) if latest in order() else "",
        student if isinstance(student, str) else "",
    )


def _texts(value: object) -> dict[str, str]:
    pairs = value.items() if isinstance(value, dict) else ()
    return {key: text for key, text in pairs if isinstance(text, str)}


def _read_draft(record: object) -> Draft | None:
    match record:
        case {"name": str(name), "code": str(code), "time": float(time) | int(time), **setup}:
            program = with_setup(StudentProgram(name, code), setup)
            return Draft(
                program, time if 0 < time < LATEST_TIME else 0, setup.get("linked") is True
            )
    return None
