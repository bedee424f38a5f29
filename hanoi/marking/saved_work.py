"""Telling a student's zip from Save my work, which is one student's, from a class's files."""

from ..exercises.heading import student_of
from .archives import SAVED_WORK, File
from .programs import answered_by


def with_saved_noted(files: list[File]) -> list[File]:
    """Without the hidden folders from Save my work, which only show whose the files are."""
    saved = {file.path[: file.path.index(SAVED_WORK)] for file in files if SAVED_WORK in file.path}
    visible = (file for file in files if SAVED_WORK not in file.path)
    return [file._replace(is_saved=file.path[:-1] in saved) for file in visible]


def is_saved_work(programs: list[File]) -> bool:
    """Whether they are all from one such zip."""
    sources = [file.source or "" for file in programs]
    headings = [source.partition("\n")[0] for source in sources if answered_by(source)]
    return (
        all(file.is_saved or is_named_for_its_heading(file) for file in programs)
        and len({file.path[:-1] for file in programs}) == 1
        and len(set(map(student_of, filter(None, sources)))) <= 1
        and len(set(headings)) == len(headings)
    )


def is_named_for_its_heading(file: File) -> bool:
    """As `count.py` is under `# exercise: count`. Older zips of saved work have no other sign."""
    answered = letters(answered_by(file.source or ""))
    return bool(answered) and letters(file.name).startswith(answered)


def letters(text: str) -> str:
    return "".join(filter(str.isalnum, text.casefold()))
