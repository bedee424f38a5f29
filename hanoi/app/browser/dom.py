"""Finding elements, listening to them, and changing only what differs."""

import json
from collections.abc import Callable
from functools import cache
from typing import Any

from host import paint
from pyscript import document, when

from ..drawing.markup import Html, Screen

Js = Any
"""An object that lives in the browser."""


@cache
def element(name: str) -> Js:
    return document.getElementById(name)


def listen(target: Js, kind: str, handler: Callable[..., object]) -> None:
    """Listen for as long as the page lives. The handler may take the event, or nothing."""
    when(kind, [target])(handler)


def open_dialog(name: str) -> None:
    close_dialogs()
    element(name).showModal()


def close_dialogs() -> None:
    for dialog in document.querySelectorAll("dialog[open]"):
        dialog.close()


def take_files(field: Js) -> list[Js]:
    """The files chosen in a field. Emptying it lets the same ones be chosen again."""
    files = list(field.files)
    field.value = ""
    return files


def is_folder(item: Js) -> bool:
    return bool(getattr(item, "isDirectory", False))


class Painter:
    """Brings the page into line with a screen."""

    def __init__(self) -> None:
        self.shown: Screen = {}

    def paint(self, screen: Screen) -> None:
        changes = [
            (key, value, isinstance(value, Html))
            for key, value in screen.items()
            if self.shown.get(key) != value
        ]
        if changes:
            self.shown |= screen
            paint(json.dumps(changes))

    def forget(self, field: Js) -> None:
        """The user has changed this field, so what we last put there may be gone."""
        self.shown.pop(f"{field.id}.value", None)


painter = Painter()
