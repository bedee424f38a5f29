"""Removing a row, a download, an assignment, or all that is a teacher's."""

from ...marking.archives import TABLES, zipped
from ..shell.storage import TEACHER
from .choices import open_name
from .marker import ClassMarker


async def remove_row(marker: ClassMarker, index: str) -> None:
    row = marker.results.rows[int(index)]
    if _agrees(marker, "class.remove_row_sure", row.student):
        marker.store.table.remove_row(row)
        _show_what_is_left(marker)


async def remove_download(marker: ClassMarker, key: str) -> None:
    if _agrees(marker, "class.remove_download_sure", marker.results.downloads[key]):
        marker.store.table.remove_download(key)
        _show_what_is_left(marker)


async def remove_assignment(marker: ClassMarker) -> None:
    if _agrees(marker, "class.remove_sure", open_name(marker.results, marker.app.say)):
        marker.store.remove()
        _show_what_is_left(marker)


async def save_and_erase(marker: ClassMarker) -> None:
    """The page can't tell whether a file was saved, so it asks before it erases."""
    app = marker.app
    name = app.say("class.tables_name")
    await app.host.save(name, zipped({TABLES: marker.store.as_text()}), "application/zip")
    if _agrees(marker, "class.erase_sure", name):
        marker.store.erase()
        for key in [key for key in app.tab if key.startswith(TEACHER)]:
            del app.tab[key]
        _show_what_is_left(marker)
        app.note("note.tables_erased", name=name)


def _agrees(marker: ClassMarker, question: str, name: str) -> bool:
    return marker.app.host.confirm(marker.app.say(question, name=name))


def _show_what_is_left(marker: ClassMarker) -> None:
    marker.stop()
    marker.store.open(marker.store.table.assignment.id)
    marker.app.host.paint({"class-question-text": ""})  # It may hold students' names.
    marker.check()
