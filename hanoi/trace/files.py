"""Let a program import the files that are part of its text. See `parts`."""

import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from importlib.machinery import ModuleSpec
from types import ModuleType

from .surroundings import ABSENT, replaced


class OwnFiles:
    """A finder and a loader, as `importlib` knows them."""

    def __init__(self, names: set[str], execute: Callable[[ModuleType], None]) -> None:
        self.names, self.execute = names, execute
        self.imported: dict[str, ModuleType] = {}

    def find_spec(self, name: str, *_: object) -> ModuleSpec | None:
        return ModuleSpec(name, self) if name in self.names else None  # type: ignore[arg-type]

    def create_module(self, spec: ModuleSpec) -> None:
        """The usual kind will do."""

    def exec_module(self, module: ModuleType) -> None:
        self.execute(module)
        self.imported[module.__name__] = module

    @contextmanager
    def importable(self) -> Iterator[None]:
        """They hide any other modules of the same names."""
        modules = {name: self.imported.get(name, ABSENT) for name in self.names}
        finders = {"meta_path": [self, *sys.meta_path]}
        with replaced(sys.modules, modules), replaced(vars(sys), finders):
            yield
