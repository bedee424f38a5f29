"""A file that she has chosen or dropped, as a program."""

from ...judge.limits import SOURCE_BYTES
from ...marking.archives import File
from ..model.program import StudentProgram
from ..shell.session import Session


def text_of(session: Session, file: File) -> str | None:
    """The program in a file or a notebook. If there is none, a note says why."""
    if file.problem:
        session.note(f"note.file_{file.problem}", name=file.path[-1], most=SOURCE_BYTES)
    return file.source


def open_file(session: Session, file: File) -> None:
    if text := text_of(session, file):
        program = StudentProgram.from_file(file.path[-1], text)
        session.become(session.desk.open(session.state.cleared(), program))
