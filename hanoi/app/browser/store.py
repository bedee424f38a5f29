"""`localStorage` or `sessionStorage` as a `Store`. Either may be blocked, or full."""

from collections.abc import Iterator
from typing import Literal

from pyodide.ffi import JsException
from pyscript import window

REFUSALS = (JsException, AttributeError)  # Some browsers throw, and others offer null.


class WebStore:
    def __init__(self, area: Literal["localStorage", "sessionStorage"]) -> None:
        self.area = area

    def get(self, key: str) -> str | None:
        try:
            return getattr(window, self.area).getItem(key) or None
        except REFUSALS:
            return None

    def __setitem__(self, key: str, text: str) -> None:
        try:
            getattr(window, self.area).setItem(key, text)
        except REFUSALS as error:
            raise OSError(key) from error

    def __delitem__(self, key: str) -> None:
        if self.get(key):
            getattr(window, self.area).removeItem(key)

    def __iter__(self) -> Iterator[str]:
        try:
            return iter(list(window.Object.keys(getattr(window, self.area))))
        except REFUSALS:
            return iter(())
