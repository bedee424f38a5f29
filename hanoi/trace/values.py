"""A program's values as short text. None of the program's own code, such as `__repr__`, is run."""

import sys
from collections import deque
from collections.abc import Iterable, Mapping
from enum import Enum
from itertools import islice
from math import log2
from types import FunctionType, GeneratorType, ModuleType, NoneType, SimpleNamespace
from typing import Any, NamedTuple

BITS_IN_A_DIGIT = log2(10)
COLLECTIONS = (list, tuple, set, frozenset, deque)
WITHOUT_FIELDS = (int, str, float, list, NoneType, type, FunctionType, ModuleType)


def fields(value: object) -> Mapping[object, object]:
    """What a dictionary, a named tuple or an instance of the program's own class holds, by name."""
    if isinstance(value, dict):
        return value
    if isinstance(value, WITHOUT_FIELDS):
        return {}
    if isinstance(value, tuple):
        return dict(zip(getattr(value, "_fields", ()), value, strict=False))
    if not (is_own(type(value)) or isinstance(value, SimpleNamespace)):
        return {}
    slots = getattr(type(value), "__slots__", ())
    own: Mapping[object, object] = getattr(value, "__dict__", {})
    return own or {name: getattr(value, name, None) for name in slots}


def is_own(kind: type) -> bool:
    """Whether a class is from the program or one of its files, and not from a package."""
    module = str(kind.__module__)
    return module == "__main__" or not ("." in module or module in sys.stdlib_module_names)


def brief(value: object) -> str:
    """Like `repr`, with "…" for what is left out.

    >>> brief([(0, 1), "A", {2}, {"n": None}]), brief(list(range(99)))
    ("[(0, 1), 'A', {2}, {'n': None}]", '[0, 1, 2, 3, 4, 5, 6, 7, …]')
    """
    return BRIEF.written(value, depth=3)


def in_full(value: object) -> str:
    """For whoever opens a value that `brief` has shortened. A huge one is still cut."""
    return FULL.written(value, depth=6)


class Notation(NamedTuple):
    """How much is written of a number, a string or each collection."""

    letters: int
    items: int

    def written(self, value: object, depth: int) -> str:
        kind = type(value)
        if type(value) is int:
            return str(value) if value.bit_length() <= self.letters * BITS_IN_A_DIGIT else "…"
        if kind in COLLECTIONS:
            return self._collection(kind, value, depth)
        if isinstance(value, Enum):
            return f"{kind.__name__}.{value.name}"
        if isinstance(value, str):
            text = str.__str__(value)
            return repr(text[: self.letters]) + ("…" if len(text) > self.letters else "")
        if kind in (bool, float, complex, range, NoneType) or value is ...:
            return "..." if value is ... else repr(value)
        if isinstance(value, dict):
            pairs = (
                f"{self.written(key, min(depth - 1, 1))}: {self.written(part, depth - 1)}"
                for key, part in dict.items(value)
            )
            return f"{{{self._listed(pairs, depth)}}}"
        for plain in COLLECTIONS:
            if isinstance(value, plain):
                return self._collection(plain, value, depth)
        if isinstance(value, GeneratorType | FunctionType):
            return f"<{kind.__name__} {value.__name__}>"
        if named := fields(value):
            pairs = (f"{name}={self.written(part, depth - 1)}" for name, part in named.items())
            return f"{kind.__name__}({self._listed(pairs, depth)})"
        return f"<{kind.__name__}>"

    def _collection(self, plain: Any, value: object, depth: int) -> str:
        items = list(islice(plain.__iter__(value), self.items + 1))  # Not a subclass's `__iter__`.
        texts = (self.written(item, depth - 1) for item in items)
        inside = self._listed(texts, depth) if items else ""
        if plain is tuple:
            return f"({inside},)" if len(items) == 1 else f"({inside})"
        if plain in (set, frozenset):
            return f"{{{inside}}}" if items else "set()"
        return f"[{inside}]" if plain is list else f"deque([{inside}])"

    def _listed(self, texts: Iterable[str], depth: int) -> str:
        """As many of the texts as there is room for, between commas."""
        if depth <= 0:
            return "…"
        shown: list[str] = []
        length = 0
        for text in texts:
            if len(shown) == self.items or length > self.letters:
                return ", ".join([*shown, "…"])
            shown.append(text)
            length += len(text)
        return ", ".join(shown)


BRIEF = Notation(letters=60, items=8)
FULL = Notation(letters=1_000, items=200)
