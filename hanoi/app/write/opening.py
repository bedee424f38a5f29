"""A file that was chosen or dropped, as a program."""

from ...judge.limits import SOURCE_BYTES
from ...marking.archives import File
from ..model.program import StudentProgram
from ..shell.app import App
from .open_program import OpenProgram


def text_of(app: App, file: File) -> str | None:
    """The program in a file or a notebook. If there is none, a note says why."""
    if file.problem:
        app.note(f"note.file_{file.problem}", name=file.path[-1], most=SOURCE_BYTES)
    return file.source


def open_file(app: App, open_program: OpenProgram, file: File) -> None:
    if text := text_of(app, file):
        program = StudentProgram.from_file(file.path[-1], text)
        app.set_state(open_program.open(app.state.without_notes(), program))
