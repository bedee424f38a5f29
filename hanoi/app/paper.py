"""For paper and slides: printing the view, and saving its tree of calls."""

from .drawing.markup import disabled
from .drawing.tree_file import picture
from .shell.action import Actions, Effect
from .shell.app import App


async def _offer(app: App, _: str) -> None:
    has_tree = app.state.front.tree(app.state) is not None
    buttons = disabled(not has_tree, "tree-filled", "tree-blank")
    app.host.paint(buttons | {"no-tree@hidden": has_tree})
    app.host.open_dialog("paper")


async def _save_tree(app: App, kind: str) -> None:
    if root := app.state.front.tree(app.state):
        drawn = picture(root, app.say, blank=kind == "blank")
        await app.host.save(app.say(f"paper.{kind}_name"), drawn, "image/svg+xml")


async def _print(app: App, _: str) -> None:
    app.host.print()


ACTIONS: Actions = {
    "paper": Effect(_offer),
    "save-tree": Effect(_save_tree),
    "print": Effect(_print),
}
