"""A student's programs in the browser's storage. Nothing but Delete ever destroys one."""

import json
import os
import time
from contextlib import suppress
from dataclasses import replace
from typing import NamedTuple

from ..model.program import OWN, StudentProgram, TaskChoice, read_overrides, unused
from ..shell.storage import FORMAT_1, FORMAT_2, Storage, Store, parsed

DRAFT = FORMAT_1 + "draft."
SETUP = FORMAT_2 + "setup."  # A draft's task and overrides, which format 1 has no place for.
LATEST = FORMAT_1 + "program"
NO_PROGRAM = StudentProgram("", "")


class Draft(NamedTuple):
    program: StudentProgram
    time: float


class Drafts:
    """The stored programs, and the one in the editor."""

    def __init__(self, shared: Store, tab: Store) -> None:
        self.store = Storage(shared)
        self.tab = Storage(tab, shared)  # For the key of the draft that is open.
        self.key, self.current = "", NO_PROGRAM
        self.is_written_here = False  # Has this tab changed the current draft?

    @property
    def unsaved(self) -> set[str]:
        """The keys of the drafts that the browser has refused to store, whole or in part."""
        return {key.replace(SETUP, DRAFT) for key in self.store.unsaved}

    def all(self) -> dict[str, StudentProgram]:
        """Every draft by its key, newest first."""
        stored = {key: self._read(key) for key in self.store if key.startswith(DRAFT)}
        drafts = {key: draft for key, draft in stored.items() if draft}
        newest_first = sorted(drafts, key=lambda key: -drafts[key].time)
        return {key: drafts[key].program for key in newest_first}

    def copy_if_overwritten(self) -> None:
        """Keep as a copy what was written here, if another tab has since written over it."""
        if self.is_written_here and self._is_overwritten():
            self._begin(self.current)

    def choose(self, key: str) -> None:
        self.copy_if_overwritten()
        if program := self.all().get(key):
            self._take(key, program)

    def latest(self, task: TaskChoice | None = None) -> str | None:
        """The key of the draft that this tab had open, or else the newest, for a task or any."""
        keys = [key for key, program in self.all().items() if task in (None, program.task)]
        return key if (key := self.tab.get(LATEST)) in keys else next(iter(keys), None)

    def open(self, program: StudentProgram) -> None:
        """Start a new draft, unless one is this very program."""
        self.copy_if_overwritten()
        for key, stored in self.all().items():
            same_code = (stored.code, stored.task) == (program.code, program.task)
            if same_code and program.overrides in ({}, stored.overrides):
                self._take(key, stored)
                return
        self._begin(program)

    def open_unsaved(self, program: StudentProgram) -> None:
        """Open a program that is not stored. It becomes a draft once it is changed."""
        self.copy_if_overwritten()
        self.key, self.current = "", program

    def change(self, program: StudentProgram) -> None:
        """Save the current draft anew: as a copy, if another tab has changed it meanwhile."""
        if not self.key or self._is_overwritten():
            self._begin(program)
        else:
            self.current = program
            self._write()

    def delete(self) -> None:
        del self.store[self.key]
        del self.store[_setup_key(self.key)]
        self.key, self.current = "", NO_PROGRAM

    def _is_overwritten(self) -> bool:
        stored = self._read(self.key)
        return bool(stored and stored.program.code != self.current.code)

    def _begin(self, program: StudentProgram) -> None:
        name = unused(program.name, {other.name for other in self.all().values()})
        self._take(DRAFT + os.urandom(6).hex(), replace(program, name=name))
        self._write()

    def _take(self, key: str, program: StudentProgram) -> None:
        self.key, self.current, self.is_written_here = key, program, False
        self.tab[LATEST] = key

    def _read(self, key: str) -> Draft | None:
        match parsed(self.store.get(key)):
            case {"name": str(name), "code": str(code), "time": float(when) | int(when)}:
                return Draft(self._with_setup(key, StudentProgram(name, code)), when)
        return None

    def _with_setup(self, key: str, program: StudentProgram) -> StudentProgram:
        match parsed(self.store.get(_setup_key(key))):
            case {"task": str(text), "overrides": overrides} if text:
                with suppress(ValueError):
                    task = TaskChoice.written(text)
                    return replace(program, task=task, overrides=read_overrides(overrides))
            case {
                "exercise": str(exercise),
                "allowed": str(allowed),
                "overrides": overrides,
                **rest,
            }:
                with suppress(ValueError):
                    statement = str(rest.get("statement", ""))
                    task = TaskChoice.named(exercise, allowed, statement) if exercise else OWN
                    return replace(program, task=task, overrides=read_overrides(overrides))
        return program

    def _write(self) -> None:
        self.is_written_here = True
        draft = {"name": self.current.name, "code": self.current.code, "time": time.time()}
        self.store[self.key] = json.dumps(draft)
        self.store[_setup_key(self.key)] = json.dumps(_setup(self.current))


def _setup(program: StudentProgram) -> dict[str, object]:
    exercise, allowed, statement, text = program.task
    setup = {"exercise": exercise, "allowed": allowed, "overrides": program.overrides}
    teachers = {"statement": statement, "task": text}
    return {**setup, **{key: value for key, value in teachers.items() if value}}


def _setup_key(key: str) -> str:
    return SETUP + key.removeprefix(DRAFT)
