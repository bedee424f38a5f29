"""What is changed in Python while a program runs, and put back afterwards."""

import builtins
import functools
import importlib.util
import os
import sys
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from itertools import count
from typing import Any

USUAL_DEPTH, MOST_DEPTH = 1_000, 10_000
MEASURING_FRAMES = 5 if sys.version_info < (3, 12) else 4
"""We measure the depth this much further in than where the program then starts. Python 3.11 counts
the call of a built-in function too."""
IS_IN_BROWSER = sys.platform == "emscripten"
ABSENT = object()
"""In place of a value, this takes a name away."""

# These two are replaced while a program runs.
get_limit, set_limit = sys.getrecursionlimit, sys.setrecursionlimit


@contextmanager
def replaced(namespace: dict[str, Any], values: Mapping[str, object]) -> Iterator[None]:
    def put(values: Mapping[str, object]) -> None:
        for name, value in values.items():
            namespace[name] = value
            if value is ABSENT:
                del namespace[name]

    before = {name: namespace.get(name, ABSENT) for name in values}
    put(values)
    try:
        yield
    finally:
        put(before)


@contextmanager
def surroundings(system: Mapping[str, object], built_in: Mapping[str, object]) -> Iterator[None]:
    """Change these names in `sys` and in `builtins`."""
    usual = vars(builtins)
    untouched, tracer, profiler = usual.copy(), sys.gettrace(), sys.getprofile()
    with (
        replaced(vars(sys), system),
        replaced(usual, {"exit": sys.exit, "quit": sys.exit, "help": show_help, **built_in}),
        replaced(vars(os), {"system": lambda command: 0}),  # It is there to clear the screen.
    ):
        try:
            yield
        finally:
            usual.update(untouched)  # Neither we nor the next run must meet what it has replaced.
            sys.settrace(tracer)
            sys.setprofile(profiler)


def show_help(subject: object) -> None:
    import pydoc  # Only here, as it is slow to import.

    pydoc.Helper(output=sys.stdout)(subject)


class RecursionLimit:
    """Python's limit on depth, counted from the program's top level as if nothing lay under it."""

    def __init__(self, spare: int, uses_cache: bool) -> None:
        """`spare` frames are for what we put between the program's own."""
        self.asked, self.spare, self.base = USUAL_DEPTH, spare, 0
        # A browser's stack holds few calls that go through C, so there the cache is the one that
        # is written in Python. Each call then takes two frames.
        self.has_python_cache = IS_IN_BROWSER and uses_cache

    @property
    def depth(self) -> int:
        return min(self.asked, MOST_DEPTH)

    def get(self) -> int:
        return self.asked

    def set(self, limit: int, /) -> None:
        if limit < 1:
            raise ValueError("recursion limit must be greater or equal than 1")
        self.asked = limit
        set_limit(self.base + self.spare + self.depth * (2 if self.has_python_cache else 1))

    @contextmanager
    def applied(self) -> Iterator[None]:
        before, self.base = get_limit(), depth_now() - MEASURING_FRAMES
        own = {"getrecursionlimit": self.get, "setrecursionlimit": self.set}
        cache = {"_lru_cache_wrapper": python_cache()} if self.has_python_cache else {}
        with replaced(vars(sys), own), replaced(vars(functools), cache):
            try:
                self.set(self.asked)
                yield
            finally:
                set_limit(before)


def depth_now() -> int:
    """As Python counts it. It refuses any limit that is not above that."""
    before = get_limit()
    for limit in count(1):
        try:
            set_limit(limit)
        except RecursionError:
            continue
        break
    set_limit(before)
    return limit


@functools.cache
def python_cache() -> object:
    """The wrapper that `functools` defines for a Python that lacks the one in C."""
    spec = importlib.util.find_spec("functools")
    assert spec and spec.loader
    module = importlib.util.module_from_spec(spec)
    with replaced(sys.modules, {"_functools": None}):
        spec.loader.exec_module(module)
    return module._lru_cache_wrapper
