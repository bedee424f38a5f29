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
    """Open the files of a field. Her own dropped work goes to the editor, and more to the table."""
    await app.load_rest()
    from ..write.opening import open_file
    from .files import batches, is_program, read_program

    first, late, is_dropped = items[0], features.late, not field
    if is_dropped:
        if app.asks_first(lambda: app.start(_take(app, features, field, items))):
            return
        app.act("view", "write")
        field = "program-file" if len(items) == 1 and app.state.work.pane == "program" else ""
    if field == "program-file" and not is_program(first):
        if await _open_work(app, features, first, is_dropped=is_dropped):
            return
        field = ""
    match field:
        case "program-file":
            open_file(app, late.runner.open_program, await read_program(first, (first.name,)))
        case "homework-file":
            await late.homework.open_file(await read_program(first, (first.name,)))
        case "class-task":
            late.assignments.open_task(await read_program(first, (first.name,)))
        case _ if not app.state.only:
            await late.assignments.add(batches(items, await load("files")))
        case _:
            app.note("note.not_her_work")


async def _open_work(app: App, features: Features, item: Js, *, is_dropped: bool) -> bool:
    """Open a zip or a folder as a student's saved work. False if it is something else."""
    from ...judge.source.text import Unreadable
    from .own_work import read_work

    try:
        work = await read_work(item)
    except Unreadable:
        app.note("note.bad_zip", name=item.name)
        return True
    if not work:
        return False
    is_teacher = is_dropped and app.state.work.class_results.has_work and not app.state.only
    if is_teacher and not app.host.confirm(app.say("write.own_or_class", name=item.name)):
        return False
    features.late.saving.open_work(work)
    return True
