"""A student's files → the programs to judge: one for each exercise that she answers."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import NamedTuple

from ..exercises import EXERCISES
from ..exercises.heading import heading_of
from ..judge.narrowing import narrow
from ..judge.report.facts import Fact, fact
from ..trace.parts import file_mark
from .archives import File
from .programs import imported_by, module_of, starting_points, stem
from .students import Handed, Student, from_course_system, is_name, students_of


@dataclass(frozen=True)
class Submission:
    student: str
    file: str
    source: str
    """With the files that it imports, as one text. It is empty if there is a `problem`."""
    problem: Fact | None = None
    remarks: tuple[Fact, ...] = ()
    key: str = ""
    """Two with the same key and source are the same work, added twice. Empty if we can't tell."""
    feedback: str = ""
    """Where the page for her goes in a zip."""


class SetWork(NamedTuple):
    exercise: str
    names: tuple[str, ...]
    """Of the functions that answer it."""


def from_class(files: Iterable[File], exercise: str = "", task: str = "") -> list[Submission]:
    """The work in one zip or one folder, under the exercise or the teacher's task that was set."""
    names = EXERCISES[exercise].names if exercise in EXERCISES else ()
    set_work = SetWork("task", defined_in(task)) if task else SetWork(exercise, names)
    return [each for student in students_of(files) for each in answers(student, set_work)]


def defined_in(task: str) -> tuple[str, ...]:
    return tuple(re.findall(r"^(?:def|class) (\w+)", task, re.MULTILINE))


def from_files(files: list[File]) -> list[Submission]:
    """One for each of some files that were chosen one by one, in their order."""
    found = []
    for file in files:
        *folders, name = file.path
        student = from_course_system(file)
        names = [each for each in (name, *reversed(folders[-2:])) if is_name(each)]
        has_namesake = sum(other.path[-1] == name for other in files) > 1
        who = stem(folders[-1] if has_namesake and folders else next(iter(names), name))
        student = student or Student(who, "", f"{who}.html", [])
        beside = [other for other in files if owner(other) == owner(file)]
        found.append(submission(student, file, beside))
    return found


def unusable(name: str, file: str, cause: str) -> Submission:
    """For a zip or a folder in which no work could be found."""
    return Submission(stem(name), file, "", fact(cause), feedback=f"{stem(name)}.html")


def owner(file: File) -> tuple[object, ...]:
    student = from_course_system(file)
    return file.path[:-1], student and student.key


def answers(student: Student, set_work: SetWork) -> Iterator[Submission]:
    files = [handed.file for handed in latest(student.files)]
    by_exercise: dict[str, list[File]] = defaultdict(list)
    for file in starting_points(files):
        by_exercise[heading_of(file.source or "")[0]].append(file)
    if not by_exercise:
        names = [handed.name for handed in student.files if handed.name]
        problem = fact("no_program", names=", ".join(names)) if names else fact("nothing_handed")
        where = "/".join(student.files[-1].file.path)
        yield Submission(student.name, where, "", problem, (), student.key, student.feedback)
    elif exercise := set_work.exercise:
        everything = [file for group in by_exercise.values() for file in group]
        group = by_exercise.get(exercise) or by_exercise.get("") or everything
        yield best(student, group, files, set_work.names)
    else:
        for named, group in by_exercise.items():
            if named:
                yield best(
                    student, group, files, EXERCISES[named].names if named in EXERCISES else ()
                )
            else:  # They may answer different exercises, so none is passed over.
                yield from (
                    submission(student, file, files) for file in narrow(group, has_function)
                )


def latest(files: list[Handed]) -> list[Handed]:
    """Without the earlier copies of a file that Canvas has numbered because it came in again."""
    names = {handed.name for handed in files}
    copies: dict[tuple[str, ...], list[Handed]] = defaultdict(list)
    for handed in files:
        first = re.sub(r"-\d+(?=\.\w+$)", "", handed.name)
        is_renamed = handed.name != handed.file.path[-1] and first in names
        copies[*handed.file.path[:-1], first if is_renamed else handed.file.path[-1]].append(handed)
    return [max(group, key=lambda each: (len(each.name), each.name)) for group in copies.values()]


def has_function(file: File) -> bool:
    return "def " in (file.source or "")


def best(
    student: Student, group: list[File], files: list[File], names: tuple[str, ...]
) -> Submission:
    """The one of several files that answers an exercise. The report names the others."""
    sources = {file: linked(file, files) for file in group}
    *others, chosen = narrow(
        group,
        lambda file: file.source,
        lambda file: any(re.search(rf"\b{name}\s*\(", sources[file]) for name in names),
        has_function,
    )
    passed_over = ", ".join(file.path[-1] for file in others)
    remarks = (fact("other_files", names=passed_over),) if others else ()
    return submission(student, chosen, files, remarks)


def submission(
    student: Student, file: File, files: list[File], remarks: tuple[Fact, ...] = ()
) -> Submission:
    problem = fact(file.problem) if file.problem else None
    key = student.key and f"{student.key}/{file.path[-1]}"
    where, source = "/".join(file.path), linked(file, files)
    return Submission(student.name, where, source, problem, remarks, key, student.feedback)


def linked(file: File, files: list[File]) -> str:
    """A program's text, followed by that of each of her files that it imports."""
    nearest_last = sorted(files, key=lambda other: other.path[:-1] == file.path[:-1])
    modules = {module_of(other): other.source for other in nearest_last if other.source}
    modules.pop(module_of(file), None)
    texts = [file.source or ""]
    for text in texts:  # The list grows as it is gone through.
        for name in imported_by(text):
            if source := modules.pop(name, None):
                # That line may only come first in a text, and annotations are not evaluated anyway.
                source = re.sub(r"^from __future__ .*", r"# \g<0>", source, flags=re.MULTILINE)
                texts.append(f"{file_mark(name)}\n{source}")
    return "\n\n".join(text.rstrip("\n") for text in texts) + "\n" if texts[1:] else texts[0]
