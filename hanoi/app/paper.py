"""For paper and slides: printing the view, and saving its tree of calls."""

from .drawing.markup import disabled
from .drawing.tree_file import picture
from .shell.app import App, Handler


async def _offer(app: App, _: str) -> None:
    has_tree = app.view.tree(app.state) is not None
    buttons = disabled(not has_tree, "tree-filled", "tree-blank")
    app.host.paint(buttons | {"no-tree@hidden": has_tree})
    app.host.open_dialog("paper")


async def _save_tree(app: App, kind: str) -> None:
    if root := app.view.tree(app.state):
        drawn = picture(root, app.say, blank=kind == "blank")
        await app.host.save(app.say(f"paper.{kind}_name"), drawn, "image/svg+xml")


async def _print(app: App, _: str) -> None:
    app.host.print()


def install(app: App) -> None:
    app.actions |= {
        "paper": Handler(_offer),
        "save-tree": Handler(_save_tree),
        "print": Handler(_print),
    }
