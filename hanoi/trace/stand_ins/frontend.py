"""What every stand-in is built from: the frontend that it reports to, and made-up values."""

from collections.abc import Callable, Iterable, Mapping
from functools import cache, partial
from types import ModuleType
from typing import Any, Protocol

from ..record import Interaction

ARITHMETIC = "add sub mul truediv floordiv mod pow and or xor"
OTHER_OPERATIONS = "lt le gt ge eq ne neg pos abs round call getitem setitem enter"
SAME_ANSWERS = 8
"""How often a made-up value is false before it turns true, and true before it turns false."""


class Frontend(Protocol):
    """The screen and the keyboard of whoever runs the program."""

    def show(self, picture: str) -> None:
        """The text of an SVG was displayed."""

    def clear(self) -> None:
        """What was displayed is cleared."""

    def interact(self, interaction: Interaction) -> None:
        """Sliders were tied to a function."""

    def input(self, prompt: object = "") -> str:
        """The answer to a question."""

    def pretend(self, name: str) -> None:
        """The program relies on a value that was made up for `name`, such as "turtle.xcor"."""


class MadeUp:
    """A value that we don't have. It allows any use, and each use is reported.

    Operations and attributes give the same value back. As a condition it changes its answer now
    and then, so that `while xcor() < 100` and `while not isdown()` both end.
    """

    def __init__(self, frontend: Frontend, name: str) -> None:
        self._frontend, self._name, self._tests = frontend, name, 0

    def _used(self, *arguments: object, **settings: object) -> "MadeUp":
        self._frontend.pretend(self._name)
        return self

    def __getattr__(self, name: str) -> "MadeUp":
        if name.startswith("_"):
            raise AttributeError(name)
        return self._used()

    def __bool__(self) -> bool:
        self._used()._tests += 1
        return self._tests // SAME_ANSWERS % 2 == 1

    def __contains__(self, item: object) -> bool:
        return bool(self)

    def __mro_entries__(self, bases: object) -> tuple[type]:
        """Python asks this of a base class that is not a class."""
        return (type(self._used()._name, (), {"__init__": do_nothing}),)

    def __deepcopy__(self, copies: object) -> "MadeUp":
        return self


def giving(result: object) -> Callable[..., object]:
    """A method of `MadeUp` for which Python demands a result of a certain type."""

    def method(self: MadeUp, *arguments: object) -> object:
        self._used()
        return result

    return method


for operation in ARITHMETIC.split():
    setattr(MadeUp, f"__r{operation}__", MadeUp._used)
for operation in f"{ARITHMETIC} {OTHER_OPERATIONS}".split():
    setattr(MadeUp, f"__{operation}__", MadeUp._used)
# The index is not 0, which `open` would take for the standard input.
RESULTS = {"int": 0, "float": 0.0, "index": -1, "len": 0, "hash": 0, "iter": iter(())}
for operation, result in (RESULTS | {"repr": "?", "format": "?", "exit": None}).items():
    setattr(MadeUp, f"__{operation}__", giving(result))


def made_up_values(frontend: Frontend) -> Callable[[str], Any]:
    """A function from a name to its value, which is the same each time that it is asked for."""
    return cache(partial(MadeUp, frontend))


def do_nothing(*arguments: object, **settings: object) -> None:
    """An order that only draws or lays out."""


def module(name: str, contents: Mapping[str, object]) -> ModuleType:
    made = ModuleType(name)
    vars(made).update(contents)
    return made


def package(
    names: Iterable[str], contents: Mapping[str, object], frontend: Frontend
) -> dict[str, ModuleType]:
    """Modules that each have these contents, and a made-up value for any other name.

    A module's parent comes before it in `names`.
    """

    def missing(module_name: str, name: str) -> MadeUp:
        if name.startswith("__"):
            raise AttributeError(name)
        return MadeUp(frontend, f"{module_name}.{name}")

    modules: dict[str, ModuleType] = {}
    for name in names:
        modules[name] = module(name, contents)
        vars(modules[name]).update(__path__=[], __getattr__=partial(missing, name))
        parent, _, child = name.rpartition(".")
        if parent:
            setattr(modules[parent], child, modules[name])
    return modules
