"""The browser's storage. docs/formats.md gives the formats.

Each thing has a key of its own, so two tabs never write over each other's other things, and each
key holds the format's version, so a later format leaves this one whole.
"""

import json
from collections.abc import Iterator
from contextlib import suppress
from typing import Protocol

OURS = "hanoi."  # Other pages of the same site may store things too.
FORMAT_1 = OURS + "1."
FORMAT_2 = OURS + "2."  # Each format adds keys to the last, and replaces none.
FORMAT_3 = OURS + "3."

# Each student who uses the browser has her own of these.
DRAFT = FORMAT_1 + "draft."
SETUP = FORMAT_2 + "setup."  # A draft's task and overrides, which format 1 has no place for.
LINKED = FORMAT_3 + "linked."
LATEST_DRAFT = FORMAT_1 + "program"
DONE = FORMAT_2 + "done."
LATEST_STEP = FORMAT_2 + "path"
EXAMPLE = FORMAT_3 + "example."  # A reading's example, as she has changed it.
NAME = FORMAT_3 + "name"
PERSONAL = (DRAFT, SETUP, LINKED, LATEST_DRAFT, DONE, LATEST_STEP, EXAMPLE, NAME)

# A student's erasing leaves these.
LANG, THEME = FORMAT_1 + "lang", FORMAT_1 + "theme"
CLASS = FORMAT_2 + "class."
TEACHER = FORMAT_3 + "teacher."  # Starts the key of all that is a teacher's, and no student's.
NOT_A_STUDENTS = (LANG, THEME, CLASS, TEACHER)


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
