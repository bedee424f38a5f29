"""The readings' examples as a student has changed them. They are kept apart from her programs."""

from ..model.reading import OpenReading
from ..shell.host import Host
from ..shell.storage import EXAMPLE, Storage, Store


class Examples:
    def __init__(self, host: Host, shared: Store) -> None:
        self.host, self.storage = host, Storage(shared)

    def given(self, reading: OpenReading) -> str:
        return self.host.reading(reading.name, reading.lang).example

    def code(self, reading: OpenReading) -> str:
        return self.storage.get(_key(reading)) or self.given(reading)

    def edit(self, reading: OpenReading, code: str) -> OpenReading:
        is_changed = code != self.given(reading)
        if is_changed:
            self.storage[_key(reading)] = code or "\n"  # An empty text reads as a missing one.
        else:
            del self.storage[_key(reading)]
        is_edited = bool(reading.run and reading.run.program.code != code)
        return reading._replace(is_changed=is_changed, is_edited=is_edited)

    def open(self, name: str, lang: str) -> OpenReading:
        reading = OpenReading(name, lang)
        return reading._replace(is_changed=self.code(reading) != self.given(reading))


def _key(reading: OpenReading) -> str:
    return f"{EXAMPLE}{reading.name}.{reading.lang}"
