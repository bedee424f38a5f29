"""The browser's storage. docs/architecture.md gives the formats.

Each thing has a key of its own, so two tabs never write over each other's other things, and each
key holds the format's version, so a later format leaves this one whole.
"""

import json
from collections.abc import Iterator
from contextlib import suppress
from typing import Protocol

FORMAT_1 = "hanoi.1."
FORMAT_2 = "hanoi.2."  # It adds keys to format 1, and replaces none.
CLASS = FORMAT_2 + "class."


class Store(Protocol):
    """Text under keys. Writing raises OSError when the storage is blocked or full."""

    def get(self, key: str, /) -> str | None: ...
    def __setitem__(self, key: str, text: str, /) -> None: ...
    def __delitem__(self, key: str, /) -> None: ...
    def __iter__(self) -> Iterator[str]: ...


class Layers:
    """Stores from the nearest to the most lasting. Writes go to all, and the nearest is read.

    So a tab keeps its own game whatever other tabs do, and even if the storage is blocked.
    """

    def __init__(self, *stores: Store) -> None:
        self.stores = stores

    def get(self, key: str) -> str | None:
        return next(filter(None, (store.get(key) for store in self.stores)), None)

    def __setitem__(self, key: str, text: str) -> None:
        for store in self.stores[:-1]:
            with suppress(OSError):
                store[key] = text
        self.stores[-1][key] = text


def parsed(text: str | None) -> object:
    """The JSON in a stored text, or None if there is none or it is damaged."""
    try:
        return json.loads(text or "")
    except (ValueError, RecursionError):
        return None
