"""Getting things out of the page: files, the clipboard, a link, and the page itself."""

from dataclasses import replace

from ..judge.limits import SOURCE_BYTES
from ..svg import Layout, framed
from ..table import csv_lines
from .drawing.markup import Html
from .shell import links
from .shell.app import App, Handler
from .watch.panel import snippet
from .write.link import program_values

CSV_DISCS = 16


async def _save_picture(app: App, kind: str) -> None:
    scene = app.view.scene(app.state)
    position = scene.position
    layout = replace(Layout.of(position.discs), first_label=scene.first_label)
    drawn = framed(layout, str(position), layout.towers(position))
    name = f"hanoi-{position.discs}-{app.timeline.move}"
    if kind == "svg":
        await app.host.save(f"{name}.svg", str(drawn), "image/svg+xml")
    else:
        await app.host.save_png(f"{name}.png", str(drawn))


async def _save_moves(app: App, _: str) -> None:
    puzzle = app.state.puzzle
    if puzzle.discs > CSV_DISCS:
        command = f"hanoi moves {puzzle.discs} --from {puzzle.source} --to {puzzle.target} --csv"
        app.note("note.csv", most=CSV_DISCS, command=command)
    else:
        await app.host.save(f"hanoi-{puzzle.discs}.csv", "".join(csv_lines(puzzle)), "text/csv")


async def _copy_python(app: App, _: str) -> None:
    app.note("note.copied" if await app.host.copy(snippet(app.state)) else "note.copy_failed")


def shared_fragment(app: App) -> str:
    program = app.view.program()
    return links.write(app.views, app.state, program_values(program) if program else None)


async def _share(app: App, _: str) -> None:
    app.set_state(app.state.paused())
    program = app.view.program()
    if program and len(program.code.encode(errors="replace")) > SOURCE_BYTES:
        app.note("note.too_large_to_share", most=SOURCE_BYTES)
        return
    address = app.host.address(shared_fragment(app))
    qr = Html(await app.host.qr_code(address.link) if address.advice == "scan" else "")
    app.host.paint(
        {
            "share-link.value": address.link,
            "share-qr": qr,
            "share-qr@hidden": not qr,
            "share-advice": app.say(f"share.{address.advice}"),
            "share-local@hidden": not address.is_local,
            "share-status": "",
        }
    )
    app.host.open_dialog("share")
    copied = await app.host.copy(address.link)
    app.host.paint({"share-status": app.say("share.copied" if copied else "share.select")})


async def _download(app: App, _: str) -> None:
    app.note("note.downloading")
    app.note("note.downloaded" if await app.host.download_page() else "note.download_failed")


def install(app: App) -> None:
    app.actions |= {
        "save-picture": Handler(_save_picture),
        "save-moves": Handler(_save_moves),
        "copy-python": Handler(_copy_python),
        "share": Handler(_share),
        "download": Handler(_download, leads_out=True),
    }
