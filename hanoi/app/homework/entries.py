"""What a teacher has entered under each choice of the form. It is stored as she types."""

import json
from typing import NamedTuple

from ..shell.storage import TEACHER, Storage, Store, parsed

ENTRY, CHOICE = TEACHER + "form.entry.", TEACHER + "form.choice"


class FormEntry(NamedTuple):
    text: str = ""  # Her statement for an exercise, or the file of a task.
    unticked: tuple[str, ...] = ()  # The functions that need not recurse, though her own do.


class Entries:
    def __init__(self, store: Store) -> None:
        self.storage = Storage(store)

    @property
    def choice(self) -> str:
        return self.storage.get(CHOICE) or ""

    def get(self, choice: str) -> FormEntry | None:
        match parsed(self.storage.get(ENTRY + choice)):
            case {"text": str(text), "unticked": list(names)}:
                return FormEntry(text, tuple(map(str, names)))
        return None

    def put(self, choice: str, entry: FormEntry) -> None:
        self.storage[ENTRY + choice] = json.dumps(entry._asdict())
        self.storage[CHOICE] = choice
