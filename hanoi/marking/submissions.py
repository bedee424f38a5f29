"""A download's files → who handed in what. docs/marking.md gives the rules."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from ..exercises.heading import student_of
from .archives import File, Path
from .courses import CourseFile, Sender, from_canvas, from_moodle
from .names import by_name, name_of_folder, stem, wrappers
from .programs import Folder, LinkedFile, is_program
from .saved_work import is_saved_work, with_saved_noted

DOWNLOADED_AGAIN = re.compile(r" ?\(\d+\)$")  # A browser adds it to a name that it has used.


class CandidateFile(NamedTuple):
    """A program that may be a student's answer, or whatever stands in for one."""

    file: str
    source: str = ""
    """With the files that it imports, as one text. It is empty if there is a `problem`."""
    problem: str = ""
    """The name of the finding that says why there is nothing to judge."""
    address: str = ""
    """By what name a course system knows feedback on it."""

    @property
    def name(self) -> str:
        return self.file.rstrip("/").rpartition("/")[2]


class Submission(NamedTuple):
    """All that one student handed in or, where nothing says who is who, one program."""

    student: str
    candidates: tuple[CandidateFile, ...]
    beside: tuple[str, ...] = ()
    """The names of the files that came with them, and are not programs."""
    system: str = ""
    id: str = ""
    """The course system's."""
    key: str = ""
    """The same when it comes in another download. Empty if we could not tell."""


def from_download(files: Iterable[File]) -> list[Submission]:
    """The work in one zip or one folder, whose own name starts every path."""
    everything = without_full_folders(with_saved_noted(list(files)))
    top = wrappers(everything)
    sent, rest = by_sender(everything, top)
    found = [from_course(sender, own) for sender, own in sent.items()]
    if not sent and is_one_students(rest, top):
        return [from_one_student(rest, top)]
    return [*found, *from_folders(rest, top)]


def from_files(files: Iterable[File]) -> list[Submission]:
    """The work in files that were chosen one by one. Each is judged, even if it is imported."""
    chosen = [file._replace(path=("", *file.path)) for file in files]
    top = wrappers(chosen)
    sent, rest = by_sender(chosen, top)
    found = [from_course(sender, own) for sender, own in sent.items()]
    folders = importing(rest, None if len(Folder(rest).programs()) == 1 else top)
    for name, group in by_name(rest, top):
        for file in group:
            program = folders.get(file.path[:-1], Folder([])).linked(file)
            only = candidate(program, is_chosen=True)
            found.append(Submission(student_of(only.source) or name, (only,)))
    return found


def unusable(name: str, cause: str) -> Submission:
    """For a zip or a folder in which no work could be found."""
    return Submission(stem(name), (CandidateFile(name, problem=cause),), key=name)


def without_full_folders(files: list[File]) -> list[File]:
    """An empty folder stays, as it may be all that a student handed in. The download's own goes."""
    full = {file.path[:depth] for file in files for depth in range(1, len(file.path) - 1)}
    full |= {file.path[:-1] for file in files if file.path[-1]} | {file.path[:1] for file in files}
    return [file for file in files if file.path[-1] or file.path[:-1] not in full]


def by_sender(files: list[File], top: int) -> tuple[dict[Sender, list[CourseFile]], list[File]]:
    """The files that a course system has named, and the others."""
    sent, rest, in_canvas = defaultdict(list), [], from_canvas(files, top)
    for file in files:
        if found := from_moodle(file) or in_canvas.get(file):
            sent[found.sender].append(found)
        else:
            rest.append(file)
    return sent, rest


def from_course(sender: Sender, sent: list[CourseFile]) -> Submission:
    files, addresses = [each.file for each in sent], {each.file: each.address for each in sent}
    folder = Folder(files)
    programs = [each for program in folder.programs() for each in with_tested(program, folder)]
    candidates = [
        candidate(each)._replace(address=addresses[each.file])
        for each in programs or [stand_in(files)]
    ]
    system, name, id = sender
    return Submission(name, tuple(candidates), not_programs(files), system, id, "/".join(sender))


def is_one_students(files: list[File], top: int) -> bool:
    """Whether what a download holds is one program with its files, or her saved work."""
    programs = [file for file in files if is_program(file)]
    if not programs:
        return len(files) == 1
    is_flat = all(len(file.path) == top + 1 for file in programs)
    return is_flat and (is_saved_work(programs) or len(Folder(programs).programs()) == 1)


def from_one_student(files: list[File], top: int) -> Submission:
    name, folder = name_of_folder(files[0].path, top), Folder(files)
    programs = [each for program in folder.programs() for each in with_tested(program, folder)]
    return submission(name, programs, files)._replace(key=name)


def from_folders(files: list[File], top: int) -> Iterator[Submission]:
    folders = importing(files, top)
    programs = {each.file: each for folder in folders.values() for each in folder.programs()}
    imported = {module for each in programs.values() for module in each.modules.values()}
    imported -= programs.keys()
    for name, group in by_name([file for file in files if file not in imported], top):
        own = [programs.get(file, LinkedFile(file, {})) for file in group if is_program(file)]
        if not own or is_saved_work([each.file for each in own]):
            answers = [own]
        else:
            answers = [with_tested(each, folders.get(each.file.path[:-1])) for each in own]
        for answer in answers:
            path = (answer[0].file if answer else group[0]).path
            yield submission(name, answer, group)._replace(key=key_of(path, top))


def importing(files: list[File], top: int | None) -> dict[Path, Folder]:
    """The folders whose files may import each other: all but the top of a class."""
    inside = defaultdict(list)
    for file in files:
        if len(file.path) - 1 != top:
            inside[file.path[:-1]].append(file)
    return {path: Folder(own) for path, own in inside.items()}


def key_of(path: Path, top: int) -> str:
    """A folder says whose a file is. A bare `count(1).py` is another student's in another zip."""
    if len(path) > top + 1:
        return "/".join(path[1:])
    return "/".join((DOWNLOADED_AGAIN.sub("", stem(path[0])), *path[1:]))


def with_tested(program: LinkedFile, folder: Folder | None) -> list[LinkedFile]:
    return [*folder.tested_by(program), program] if folder else [program]


def submission(name: str, programs: list[LinkedFile], files: list[File]) -> Submission:
    candidates = tuple(map(candidate, programs or [stand_in(files)]))
    return Submission(student_of(candidates[0].source) or name, candidates, not_programs(files))


def stand_in(files: list[File]) -> LinkedFile:
    """What a row is about, when there is no program: a file, or else an empty folder."""
    return LinkedFile(next((file for file in files if file.name), files[0]), {})


def not_programs(files: list[File]) -> tuple[str, ...]:
    """Their names, from the folder that holds all of the files."""
    depth = wrappers(files)
    others = (file for file in files if file.name and not is_program(file))
    return tuple("/".join((*file.path[depth:-1], file.name)) for file in others)


def candidate(program: LinkedFile, *, is_chosen: bool = False) -> CandidateFile:
    file = program.file
    where = "/".join(file.path).removeprefix("/")
    if not (is_program(file) or is_chosen):
        return CandidateFile(where, problem="no_program" if file.name else "nothing_handed")
    if not file.source:
        return CandidateFile(where, problem=file.problem or "other_archive")
    return CandidateFile(where, program.source)
