"""Who handed in which files, going by their paths.

Moodle   Ana Pérez_1234_assignsubmission_file_/hanoi.py, or all of that as one file's name
Canvas   perezana_LATE_1234_5678_hanoi-1.py
folders  ana/hanoi.py, ana.zip, or ana.py among other students' files
"""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from ..exercises import EXERCISES
from ..exercises.heading import heading_of, task_of
from ..judge.narrowing import narrow
from ..judge.source.vocabulary import vocabulary, words
from .archives import File, Path, is_zip
from .programs import is_program, starting_points, stem

MOODLE = re.compile(
    r"(?P<folder>(?P<name>.+?)_(?P<id>\d+)_assignsubmission_)(?:file|onlinetext)_?(?P<rest>.*)"
)
CANVAS = re.compile(
    r"(?P<folder>(?P<name>[^_]+)(?:_LATE|_late)?_(?P<id>\d+)_(?P<order>\d{3,})_)(?P<rest>.+)"
)
NO_NAMES = vocabulary("""hanoi torres torre towers de of main src code codigo python py my mi work
    trabajo solution solucion tarea practica entrega homework hw lab assignment exercise ejercicio
    ej ex part parte p v final copy copia test tests utils untitled program programa lista generador
    notebook cuaderno readme statement enunciado screenshot captura grades notas
    doc docs documentos memoria informe report img images imagenes screenshots capturas data datos
    """) | {*EXERCISES}
"""Words that name a piece of work, and not the person who did it."""


class Handed(NamedTuple):
    """One of a student's files, and the name that she gave it."""

    file: File
    name: str


class Student(NamedTuple):
    name: str
    key: str
    """The same whenever her work is added, and different for a namesake."""
    feedback: str
    """Where a page for her goes in a zip, so that the course system knows whose it is."""
    files: list[Handed]


def students_of(files: Iterable[File]) -> list[Student]:
    """Everyone in one zip or one folder."""
    listed: dict[str, Student] = {}
    rest = []
    for file in files:
        if found := from_course_system(file):
            listed.setdefault(found.key, found._replace(files=[])).files.extend(found.files)
        else:
            rest.append(file)
    names = Counter(student.name for student in listed.values())
    numbered = [
        each._replace(name=f"{each.name} ({each.key})") if names[each.name] > 1 else each
        for each in listed.values()
    ]
    if listed:  # What else such a zip holds is nobody's, unless it is a program.
        rest = [file for file in rest if is_program(file)]
    return [*numbered, *(in_folders(rest, depth=0, is_top=True) if rest else ())]


def from_course_system(file: File) -> Student | None:
    for index, part in enumerate(file.path):
        is_last = index == len(file.path) - 1
        if found := MOODLE.fullmatch(part):
            feedback = f"{found['folder']}file{'' if part.endswith('file') else '_'}/feedback.html"
        elif (
            (found := CANVAS.fullmatch(part))
            and (is_last or is_zip(part))
            and is_name(found["name"])
        ):
            feedback = f"{found['folder']}feedback.html"
        else:
            continue
        handed = Handed(file, found["rest"] if is_last else file.path[-1])
        return Student(found["name"], found["id"], feedback, [handed])
    return None


def is_name(text: str) -> bool:
    """Whether a folder's or a file's name could be a person's. A number could be her id."""
    found = words(stem(text))
    return not (found and NO_NAMES.issuperset(found))


def is_full_name(text: str) -> bool:
    """Whether it looks like "Ana Gil", which is likelier to be a person than "G2" is."""
    parts = re.split(r"[ _,]+", stem(text))
    return is_name(text) and sum(part.isalpha() and part.istitle() for part in parts) > 1


def in_folders(files: list[File], depth: int, *, is_top: bool) -> Iterator[Student]:
    """The students in a folder. All of `files` have the same first `depth` names."""
    start = depth
    own, folders = split(files, depth)
    while len(folders) == 1 and not any(map(is_program, own)):  # A folder that only wraps another.
        (inner,) = folders.values()
        depth += 1
        own, folders = split(inner, depth)
    if is_one_students(own, folders, is_top=is_top):
        folder = next(iter([*own, *files[::-1]])).path[:depth]
        chain = folder[start if is_top else max(start - 1, 0) :]
        names = narrow(chain, is_name, is_full_name) or [files[0].path[-1]]
        yield student(stem(names[-1] if is_top else names[0]), folder, files)
        return
    for inner in folders.values():
        yield from in_folders(inner, depth + 1, is_top=False)
    programs = starting_points(own)
    shared = [file for file in own if is_program(file) and file not in programs]
    # Beside students' folders, a PDF is the statement. Among their files, it is somebody's work.
    named = [file for file in own if file.path[-1] and is_name(file.path[-1])]
    others = [] if folders else [file for file in named if not is_program(file)]
    taken = {stem(file.path[-1]) for file in programs}
    for file in [*programs, *(file for file in others if stem(file.path[-1]) not in taken)]:
        found = student(stem(file.path[-1]), file.path, [file, *shared] if file.source else [file])
        yield found._replace(feedback=f"{found.feedback.removesuffix('/feedback.html')}.html")


def split(files: list[File], depth: int) -> tuple[list[File], dict[str, list[File]]]:
    """The files that are right in a folder, and those in each folder inside it."""
    folders = defaultdict(list)
    for file in files:
        if len(file.path) > depth + 1:
            folders[file.path[depth]].append(file)
    return [file for file in files if len(file.path) == depth + 1], folders


def is_one_students(own: list[File], folders: dict[str, list[File]], *, is_top: bool) -> bool:
    """What the teacher hands over is taken for a class, and a folder in it for a student's."""
    working = [name for name, inner in folders.items() if any(map(is_program, inner))]
    programs = starting_points(own)
    if not programs and any(map(is_name, working)):
        return not is_top and sum(map(is_name, folders)) == 1
    if sum(map(is_name, working)) > 1:
        return not is_top
    if is_top and len({stem(file.path[-1]) for file in own if is_full_name(file.path[-1])}) > 1:
        return False
    exercises = [answered_by(file.source or "") for file in programs]
    is_saved_work = all(exercises) and len(set(exercises)) == len(exercises)
    has_names = any(is_name(file.path[-1]) for file in programs)
    is_alone = len(programs) == 1 and not any(map(is_name, working))
    return not is_top or (
        bool(programs or working) and (is_alone or is_saved_work or not has_names)
    )


def answered_by(source: str) -> str:
    return heading_of(source)[0] or task_of(source)


def student(name: str, folder: Path, files: list[File]) -> Student:
    # The outermost name is left out: a second download of a zip is called something else.
    place = "/".join(map(stem, folder[1:] or folder))
    handed = [Handed(file, file.path[-1]) for file in files]
    return Student(name, place, f"{place or name}/feedback.html", handed)
