"""Files that are chosen in a field or dropped on the page, and where each kind goes."""

from pyscript import document, when

from ..features import Features
from ..shell.app import App
from .dom import Js, is_folder, take_files
from .services import load


def connect(app: App, features: Features) -> None:
    @when("change", "input[type=file]")
    def chosen(event: Js) -> None:
        if files := take_files(event.target):
            app.start(_take(app, features, event.target.id, files))

    @when("dragover", [document])
    @when("drop", [document])
    def dragged(event: Js) -> None:
        if "Files" in list(event.dataTransfer.types):
            event.preventDefault()
            if event.type == "drop" and (items := _dropped(event.dataTransfer)):
                app.start(_take(app, features, "", items))


def _dropped(transfer: Js) -> list[Js]:
    """Files, and entries for folders. They can be taken only while the drop is being handled."""
    items = [(item.webkitGetAsEntry(), item.getAsFile()) for item in transfer.items]
    return [entry if is_folder(entry) else file for entry, file in items if entry or file]


async def _take(app: App, features: Features, field: str, items: list[Js]) -> None:
    """Open the files of a field. Of dropped files, one goes to the editor and more to the table."""
    await app.load_rest()
    from ..write.opening import open_file
    from .files import batches, is_program, read_program

    first, late = items[0], features.late
    if not field:
        app.act("view", "write")
        is_alone = len(items) == 1 and app.state.work.pane == "program" and is_program(first)
        field = "program-file" if is_alone else ""
    match field:
        case "program-file":
            open_file(app, late.runner.open_program, await read_program(first, (first.name,)))
        case "homework-file":
            await late.homework.open_file(await read_program(first, (first.name,)))
        case "class-task":
            late.marker.open_task(await read_program(first, (first.name,)))
        case _ if not app.state.only:
            await late.marker.add(batches(items, await load("files")))
