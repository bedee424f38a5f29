"""All of a student's work as one zip, and back. docs/formats.md gives the format.

count-Ana-Gil.py    her answer to each task, which is what a teacher marks
maze-Ana-Gil.py     each program of her own
.hanoi/work.json    every draft as it was stored, and her progress
"""

import json
import zipfile
from collections.abc import Hashable, Sequence
from typing import BinaryIO, NamedTuple

from ...exercises import EXERCISES
from ...exercises.heading import student_of, task_of, without_heading
from ...judge.source.text import Unreadable
from ...marking.archives import DAMAGE, MOST_ENTRIES, File, declared_entries, unpack
from ..model.program import OWN, StudentProgram, TaskChoice, unused
from ..model.steps import order
from ..path.progress import NO_PROOF
from ..shell.storage import parsed
from .drafts import Draft, setup_of, with_setup
from .exports import file_text, signed, stem_of
from .likeness import is_same_problem, problem_of

RECORD = ".hanoi/work.json"
MOST_RECORD_BYTES = 30_000_000  # Several times what a browser's storage holds.
LATEST_TIME = 1e11  # In seconds since 1970. No clock is as wrong as this.


class SavedWork(NamedTuple):
    drafts: list[Draft]  # Newest first.
    proofs: dict[str, str]  # Of each step that is done.
    examples: dict[str, str]  # Those of the readings that she has changed.
    latest: str = ""  # The step last shown.
    student: str = ""

    def answers(self) -> list[StudentProgram]:
        """Her answer to each task: its newest draft, or else the program that solved it."""
        answers: list[StudentProgram] = []
        for program, _, is_linked in self.drafts:
            is_answered = any(is_same_problem(program.task, other.task) for other in answers)
            if program.task != OWN and not is_linked and not is_answered:
                answers.append(program)
        begun = {answer.task.exercise for answer in answers}
        for exercise in EXERCISES:
            if exercise not in begun and (proof := self.proofs.get(exercise, NO_PROOF)) != NO_PROOF:
                answers.append(StudentProgram(exercise, proof, TaskChoice.named(exercise)))
        return answers

    def files(self) -> dict[str, str]:
        """The text of each file in the zip."""
        own = [draft.program for draft in self.drafts if draft.answers(OWN)]
        files: dict[str, str] = {}
        taken: set[str] = set()  # In small letters, since a disk may ignore capitals.
        for program in self.answers() + own:
            stem = signed(stem_of(program), self.student)
            free = unused(stem.lower(), taken)
            taken.add(free)
            files[f"{stem}{free.removeprefix(stem.lower())}.py"] = file_text(program, self.student)
        drafts = [
            {"name": program.name, "code": program.code, "time": time, "linked": is_linked}
            | setup_of(program)
            for program, time, is_linked in self.drafts
        ]
        record = {
            "format": 3,
            "student": self.student,
            "path": self.latest,
            "done": self.proofs,
            "drafts": drafts,
            "examples": self.examples,
        }
        return files | {RECORD: json.dumps(record, indent=1)}


def essence(program: StudentProgram) -> Hashable:
    """What two copies of a program have in common, whichever files they have been through."""
    return _bare(program.code), problem_of(program.task)


def _bare(code: str) -> str:
    return "\n".join(without_heading(code).strip().splitlines())


def read_zip(file: BinaryIO) -> SavedWork | None:
    """The work in a zip, unless it is not one student's. Raises Unreadable."""
    try:
        if declared_entries(file) > MOST_ENTRIES:
            return None
        with zipfile.ZipFile(file) as archive:
            names = [name.replace("\\", "/") for name in archive.namelist()]
            records = [at for at, name in enumerate(names) if f"/{name}".endswith(f"/{RECORD}")]
            if not records and may_be_older_work(names):
                return read_files(unpack((), file), None)
            if len(records) != 1:
                return None
            with archive.open(archive.infolist()[records[0]]) as opened:
                record = opened.read(MOST_RECORD_BYTES)
    except (*DAMAGE, RuntimeError) as error:  # The last is for a password or an unknown method.
        raise Unreadable("zip_damaged") from error
    # She may have unzipped it and zipped its folder. A class has files outside that folder.
    depth = names[records[0]].count("/") - RECORD.count("/")
    files = [each for each in unpack((), file) if each.path[-1]]
    folders = {each.path[:-1][:depth] for each in files}
    is_hers = len(folders) <= 1 and all(len(folder) == depth for folder in folders)
    return read_files(files, record) if is_hers else None


def may_be_older_work(names: Sequence[str]) -> bool:
    """Before there was a record, her zip had only programs, in no folder."""
    return all(name.endswith(".py") and "/" not in name for name in names)


def read_files(files: Sequence[File], record: bytes | None) -> SavedWork | None:
    """The work in some files and their record. With no record, they may not be one student's."""
    programs = [
        StudentProgram.from_file(file.path[-1], file.source)
        for file in files
        if file.source and file.path[-1].endswith(".py")
    ]
    if record is None and not _is_older_work(programs):
        return None
    work = _read_record(parsed((record or b"").decode(errors="replace")))
    known = {*map(_bare, work.proofs.values()), *(_bare(each.program.code) for each in work.drafts)}
    # A file that the record lacks has been changed since it was saved, so it is the newest.
    newest = max((draft.time + 1 for draft in work.drafts), default=0)
    changed = [Draft(each, newest) for each in programs if _bare(each.code) not in known]
    student = work.student or next(filter(None, (student_of(each.code) for each in programs)), "")
    return work._replace(drafts=[*changed, *work.drafts], student=student)


def _is_older_work(programs: list[StudentProgram]) -> bool:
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
    return bool(programs)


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
