"""A student's programs in the browser's storage. Nothing but Delete ever destroys one."""

import json
import os
import time
from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from functools import lru_cache
from typing import NamedTuple

from ..model.program import OWN, StudentProgram, TaskChoice, read_overrides, unused
from ..shell.storage import DRAFT, LATEST_DRAFT, LINKED, SETUP, Storage, Store, parsed
from .likeness import REMEMBERED, is_same_problem

NO_PROGRAM = StudentProgram("", "")
UNTOUCHED = "untouched"


class Draft(NamedTuple):
    program: StudentProgram
    time: float
    is_linked: bool = False  # Did it come in a link? Then it is no answer until she chooses it.
    is_untouched: bool = False  # Is it still just as it came in the link?

    def answers(self, task: TaskChoice) -> bool:
        return not self.is_linked and is_same_problem(self.program.task, task)


class Drafts:
    """The stored programs, and the one in the editor."""

    def __init__(self, shared: Store, tab: Store) -> None:
        self.store = Storage(shared)
        self.tab = Storage(tab, shared)  # For the key of the draft that is open.
        self.only_tab = Storage(tab)
        self.key, self.current, self.is_linked = "", NO_PROGRAM, False
        self.written_here: Draft | None = None  # This tab's last change to the current draft.

    @property
    def unsaved(self) -> set[str]:
        """The keys of the drafts that the browser has refused to store, whole or in part."""
        return {DRAFT + key.rpartition(".")[2] for key in self.store.unsaved}

    def stored(self) -> dict[str, Draft]:
        """Every draft by its key, newest first."""
        read = {key: self._read(key) for key in self.store if key.startswith(DRAFT)}
        drafts = {key: draft for key, draft in read.items() if draft}
        return {key: drafts[key] for key in sorted(drafts, key=lambda key: -drafts[key].time)}

    def all(self) -> dict[str, StudentProgram]:
        return {key: draft.program for key, draft in self.stored().items()}

    def copy_if_overwritten(self) -> None:
        """Keep as a copy what was written here, if another tab has since written over it.

        The copy stays the older of the two, and is not what a new tab opens.
        """
        if self.written_here and self._is_overwritten():
            [self.key] = self.add(self.written_here)
            self.current = self.all()[self.key]
            self.only_tab[LATEST_DRAFT] = self.key

    def choose(self, key: str) -> None:
        self.copy_if_overwritten()
        if draft := self.stored().get(key):
            self._take(key, draft)

    def latest(self, task: TaskChoice | None = None) -> str | None:
        """The key of the draft that this tab had open, or else the newest, for a task or any."""
        keys = [key for key, draft in self.stored().items() if task is None or draft.answers(task)]
        return key if (key := self.tab.get(LATEST_DRAFT)) in keys else next(iter(keys), None)

    def newest(self, is_wanted: Callable[[StudentProgram], bool]) -> StudentProgram | None:
        """The newest program that passes a test, of those that are hers."""
        hers = (draft.program for draft in self.stored().values() if not draft.is_linked)
        return next(filter(is_wanted, hers), None)

    def open(self, program: StudentProgram, *, is_linked: bool = False) -> None:
        """Start a new draft, unless one is this very program."""
        self.copy_if_overwritten()
        for key, draft in self.stored().items():
            same_code = (draft.program.code, draft.program.task) == (program.code, program.task)
            if same_code and program.overrides in ({}, draft.program.overrides):
                self._take(key, draft)
                if draft.is_linked and not is_linked:
                    self.adopt(program.name)
                return
        self._begin(Draft(program, time.time(), is_linked, is_untouched=is_linked))

    def open_unsaved(self, program: StudentProgram) -> None:
        """Open a program that is not stored. It becomes a draft once it is changed."""
        self.copy_if_overwritten()
        self.key, self.current, self.is_linked, self.written_here = "", program, False, None

    def add(self, *drafts: Draft) -> list[str]:
        """Store drafts under new keys, and under names that no other has."""
        keys, names = [], {other.name for other in self.all().values()}
        for draft in drafts:
            key, name = DRAFT + os.urandom(6).hex(), unused(draft.program.name, names)
            self._write(key, draft._replace(program=replace(draft.program, name=name)))
            keys.append(key)
            names.add(name)
        return keys

    def change(self, program: StudentProgram) -> None:
        """Save the current draft anew: as a copy, if another tab has changed it meanwhile."""
        if program.task == OWN:  # It takes no answer's place, so to change it is to choose it.
            self.is_linked = False
        draft = Draft(program, time.time(), self.is_linked)
        if not self.key or self._is_overwritten():
            self._begin(draft)
        else:
            self._write(self.key, draft)
            self._take(self.key, draft)
            self.written_here = draft

    def rename(self, name: str) -> None:
        """A new name leaves the draft's time, and so does not make an old answer the newest."""
        program = replace(self.current, name=self._unused(name))
        if (stored := self._read(self.key)) and not self._is_overwritten():
            self.current = program
            self._write(self.key, stored._replace(program=program))
        else:
            self._begin(Draft(program, time.time(), self.is_linked))

    def adopt(self, name: str) -> None:
        """Make the program from a link her answer."""
        self.is_linked = False
        self.change(replace(self.current, name=self._unused(name)))

    def delete(self) -> None:
        for key in (self.key, _beside(self.key, SETUP), _beside(self.key, LINKED)):
            del self.store[key]
        self.open_unsaved(NO_PROGRAM)

    def _is_overwritten(self) -> bool:
        stored = self._read(self.key)
        return bool(stored and stored.program.code != self.current.code)

    def _unused(self, name: str) -> str:
        return unused(name, {other.name for key, other in self.all().items() if key != self.key})

    def _begin(self, draft: Draft) -> None:
        [key] = self.add(draft)
        self._take(key, self.stored()[key])
        self.written_here = draft

    def _take(self, key: str, draft: Draft) -> None:
        self.key, self.current, self.is_linked = key, draft.program, draft.is_linked
        self.written_here = None
        self.tab[LATEST_DRAFT] = key

    def _read(self, key: str) -> Draft | None:
        match parsed(self.store.get(key)):
            case {"name": str(name), "code": str(code), "time": float(when) | int(when)}:
                setup = parsed(self.store.get(_beside(key, SETUP)))
                program = with_setup(StudentProgram(name, code), setup)
                linked = self.store.get(_beside(key, LINKED))
                return Draft(program, when, bool(linked), linked == UNTOUCHED)
        return None

    def _write(self, key: str, draft: Draft) -> None:
        program = draft.program
        if draft.is_linked:
            self.store[_beside(key, LINKED)] = UNTOUCHED if draft.is_untouched else "1"
        else:
            del self.store[_beside(key, LINKED)]
        record = {"name": program.name, "code": program.code, "time": draft.time}
        self.store[key] = json.dumps(record)
        self.store[_beside(key, SETUP)] = json.dumps(setup_of(program))


def setup_of(program: StudentProgram) -> dict[str, object]:
    """A program's task and overrides, ready for JSON. They hold nothing that a teacher hides."""
    exercise, allowed, statement, text = program.task.handed_out
    setup = {"exercise": exercise, "allowed": allowed, "overrides": program.overrides}
    teachers = {"statement": statement, "task": text}
    return {**setup, **{key: value for key, value in teachers.items() if value}}


def with_setup(program: StudentProgram, setup: object) -> StudentProgram:
    """The reverse of `setup_of`. With a setup that can't be read, the program is her own."""
    with suppress(ValueError):
        match setup:
            case {"task": str(text), "overrides": overrides} if text:
                return replace(program, task=_handed_out(text), overrides=read_overrides(overrides))
            case {"exercise": str(name), "allowed": str(allowed), "overrides": overrides, **rest}:
                statement = str(rest.get("statement", ""))
                task = TaskChoice.named(name, allowed, statement) if name else OWN
                return replace(program, task=task, overrides=read_overrides(overrides))
    return program


@lru_cache(REMEMBERED)
def _handed_out(text: str) -> TaskChoice:
    return TaskChoice.written(text).handed_out


def _beside(key: str, prefix: str) -> str:
    """The key of something else that is stored about a draft."""
    return prefix + key.removeprefix(DRAFT)
