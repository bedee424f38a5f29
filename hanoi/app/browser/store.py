"""The browser's local storage as a `Store`. It may be blocked, or full."""

from collections.abc import Iterator

from js import Object, window
from pyodide.ffi import JsException


class LocalStore:
    def get(self, key: str) -> str | None:
        try:
            return window.localStorage.getItem(key) or None
        except (JsException, AttributeError):
            return None

    def __setitem__(self, key: str, text: str) -> None:
        try:
            window.localStorage.setItem(key, text)
        except (JsException, AttributeError) as error:
            raise OSError(key) from error

    def __delitem__(self, key: str) -> None:
        if self.get(key):
            window.localStorage.removeItem(key)

    def __iter__(self) -> Iterator[str]:
        try:
            return iter(list(Object.keys(window.localStorage)))
        except (JsException, AttributeError):
            return iter(())
