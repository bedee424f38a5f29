"""The browser's storage. docs/formats.md gives the formats.

Each thing has a key of its own, so two tabs never write over each other's other things, and each
key holds the format's version, so a later format leaves this one whole.
"""

import json
from collections.abc import Iterator
from contextlib import suppress
from typing import Protocol

FORMAT_1 = "hanoi.1."
FORMAT_2 = "hanoi.2."  # Format 2 adds keys to format 1, and replaces none.
FORMAT_3 = "hanoi.3."
CLASS = FORMAT_2 + "class."
TEACHER = FORMAT_3 + "teacher."  # Starts the key of all that is a teacher's, and no student's.


class Store(Protocol):
    """Text under keys. Writing raises OSError when the storage is blocked or full."""

    def get(self, key: str, /) -> str | None: ...
    def __setitem__(self, key: str, text: str, /) -> None: ...
    def __delitem__(self, key: str, /) -> None: ...
    def __iter__(self) -> Iterator[str]: ...


class Storage:
    """Writes to some stores, and keeps in memory what they refuse, to try again at the next write.

    The stores go from the nearest to the most lasting, and the nearest that has a key is read.
    So with `Storage(tab, shared)`, a tab keeps its own game whatever other tabs write.
    """

    def __init__(self, *stores: Store) -> None:
        self._stores: list[tuple[Store, dict[str, str]]] = [(store, {}) for store in stores]
        self._lasting, self.unsaved = self._stores[-1]

    def get(self, key: str) -> str | None:
        for store, refused in self._stores:
            if text := refused.get(key, store.get(key)):
                return text
        return None

    def __setitem__(self, key: str, text: str) -> None:
        for store, refused in self._stores:
            refused.pop(key, None)
            refused[key] = text
            _flush(refused, store)

    def __delitem__(self, key: str) -> None:
        for store, refused in self._stores:
            refused.pop(key, None)
            if store.get(key) is not None:
                del store[key]

    def __iter__(self) -> Iterator[str]:
        return iter(dict.fromkeys([*self._lasting, *self.unsaved]))


def _flush(waiting: dict[str, str], store: Store) -> None:
    """Write the newest first, so that an old value with no room holds no other back."""
    with suppress(OSError):
        for key in reversed(list(waiting)):
            store[key] = waiting[key]
            del waiting[key]


def parsed(text: str | None) -> object:
    """The JSON in a stored text, or None if there is none or it is damaged."""
    try:
        return json.loads(text or "")
    except (ValueError, RecursionError):
        return None
