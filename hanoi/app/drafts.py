"""A student's programs in the browser's storage. Nothing but Delete ever destroys one."""

import json
import os
import time
from contextlib import suppress
from typing import NamedTuple

from .storage import PREFIX, Layers, Store
from .work import unused

DRAFT = PREFIX + "draft."
LATEST = PREFIX + "program"


class Draft(NamedTuple):
    name: str
    code: str
    time: float = 0


class Drafts:
    """The stored programs, and the one in the editor."""

    def __init__(self, store: Store, tab: Layers | None = None) -> None:
        self.store, self.tab = store, tab or Layers(store)
        self.key, self.current = "", Draft("", "")
        self.unsaved: dict[str, Draft] = {}  # Kept here while the storage refuses them.

    def all(self) -> dict[str, Draft]:
        """Every draft by its key, newest first."""
        stored = {key: self._read(key) for key in self.store if key.startswith(DRAFT)}
        drafts = {key: draft for key, draft in stored.items() if draft} | self.unsaved
        return dict(sorted(drafts.items(), key=lambda item: -item[1].time))

    def choose(self, key: str) -> None:
        if draft := self.all().get(key):
            self._take(key, draft)

    def latest(self) -> str | None:
        """The key of the draft that this tab had open, or else of the newest."""
        keys = list(self.all())
        return key if (key := self.tab.get(LATEST)) in keys else next(iter(keys), None)

    def open(self, name: str, code: str) -> None:
        """Start a new draft, unless one has this very code."""
        if same := [key for key, draft in self.all().items() if draft.code == code]:
            self.choose(same[0])
        else:
            self._begin(name, code)

    def borrow(self, name: str, code: str) -> None:
        """Show someone else's program. It becomes a draft only if it is edited."""
        self.key, self.current = "", Draft(name, code)

    def edit(self, code: str) -> None:
        """Save what was typed: as a copy, if another tab has changed this draft meanwhile."""
        stored = self._read(self.key)
        changed = stored and stored.code != self.current.code and self.key not in self.unsaved
        if changed or not self.key:
            self._begin(self.current.name, code)
        else:
            self.current = self.current._replace(code=code)
            self._write()

    def delete(self) -> None:
        self.unsaved.pop(self.key, None)
        with suppress(OSError, KeyError):
            del self.store[self.key]
        self.key, self.current = "", Draft("", "")

    def _begin(self, name: str, code: str) -> None:
        name = unused(name, {draft.name for draft in self.all().values()})
        self._take(DRAFT + os.urandom(6).hex(), Draft(name, code))
        self._write()

    def _take(self, key: str, draft: Draft) -> None:
        self.key, self.current = key, draft
        with suppress(OSError):
            self.tab[LATEST] = key

    def _read(self, key: str) -> Draft | None:
        try:
            match json.loads(self.store.get(key) or ""):
                case {"name": str(name), "code": str(code), "time": float(when) | int(when)}:
                    return Draft(name, code, when)
        except (ValueError, RecursionError):
            pass
        return None

    def _write(self) -> None:
        self.unsaved[self.key] = self.current = self.current._replace(time=time.time())
        with suppress(OSError):
            for key, draft in reversed([*self.unsaved.items()]):
                self.store[key] = json.dumps(draft._asdict())
                del self.unsaved[key]
