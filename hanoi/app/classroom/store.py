"""A teacher's assignments and homework in the browser's storage. docs/formats.md has the format."""

import json
import time
from contextlib import suppress
from typing import Any

from ...marking.merging import Changes
from ..model.class_results import UNSTARTED, Assignment, ClassResults, Homework
from ..model.program import TaskChoice
from ..shell.storage import CLASS, TEACHER, Store, parsed
from .downloads import Download
from .packed import PackedStorage, digest
from .table import WORK, ClassTable
from .upgrade import FIRST, upgrade

ASSIGNMENT, HOMEWORK, OPEN = (TEACHER + name for name in ("assignment.", "homework.", "open"))


class ClassStore:
    """Only the open assignment's table is read, so a long term opens as fast as a short one."""

    def __init__(self, store: Store) -> None:
        self.storage = PackedStorage(store)
        upgrade(self.storage, ASSIGNMENT)
        self.read(self.storage.get(OPEN) or "")

    def open(self, id: str) -> None:
        """Read an assignment, and come back to it after a reload."""
        self.read(id)
        if self.table.assignment.id:
            self.storage[OPEN] = self.table.assignment.id

    def read(self, id: str) -> None:
        """Read that assignment or, if it has gone, the latest."""
        self.read_lists()
        latest = self.assignments[-1] if self.assignments else UNSTARTED
        assignment = next((each for each in self.assignments if each.id == id), latest)
        self.table = ClassTable(self.storage, assignment)
        self.changes: Changes | None = None

    def read_lists(self) -> None:
        self.assignments: list[Assignment] = []
        homework = {}
        for key in self.storage.keys(ASSIGNMENT, HOMEWORK):
            value: Any = self.storage.load(key)
            with suppress(ValueError, TypeError, KeyError):
                task = TaskChoice(**value["task"])
                if key.startswith(HOMEWORK):
                    homework[key] = value["time"], task
                else:
                    self.assignments.append(Assignment(key[len(ASSIGNMENT) :], value["name"], task))
        self.homework = {
            key: Homework(task, time.strftime("%Y-%m-%d", time.localtime(when)))
            for key, (when, task) in sorted(homework.items(), key=lambda item: -item[1][0])
        }
        self.has_work = bool(self.storage.keys(WORK))

    def class_results(self) -> ClassResults:
        table = self.table
        return ClassResults(
            tuple(self.assignments),
            self.homework,
            has_work=self.has_work or bool(table.entries),
            saved=not self.storage.unsaved,
            assignment=table.assignment,
            downloads={key: each.label for key, each in table.downloads.items()},
            entries=table.entries,
            reports=dict(table.reports),
            changes=self.changes,
        )

    def start(self, task: TaskChoice) -> None:
        """Open a new assignment."""
        latest = max((int(each.id) for each in self.assignments if each.id.isdecimal()), default=0)
        self.keep(Assignment(str(max(time.time_ns(), latest + 1)), "", task))

    def keep(self, assignment: Assignment) -> None:
        """Store an assignment's name and task, and open it."""
        id, name, task = assignment._replace(id=assignment.id or str(time.time_ns()))
        self.storage.dump(ASSIGNMENT + id, {"name": name, "task": task._asdict()})
        self.open(id)
        self.table.tidy()

    def add(self, downloads: list[Download], name: str) -> Changes:
        """An assignment that has no name yet takes this one."""
        if not self.table.assignment.name:
            self.keep(self.table.assignment._replace(name=name))
        self.changes = Changes.of_all(map(self.table.add, downloads))
        return self.changes

    def remove(self) -> None:
        """Delete the open assignment, with all that is stored of its students."""
        id = self.table.assignment.id
        self.storage.delete(self.table.prefix, OPEN, *([CLASS] if id.startswith(FIRST) else []))
        del self.storage[ASSIGNMENT + id]
        self.open("")

    def remember(self, task: TaskChoice) -> None:
        """Keep homework that she sets. With a corrected statement, it is the same homework."""
        key = HOMEWORK + digest([task.exercise, task.allowed, task.text])
        self.storage.dump(key, {"task": task._asdict(), "time": time.time()})
        self.read_lists()

    def as_text(self) -> str:
        """Everything that is a teacher's, as it is stored."""
        return json.dumps({key: self.storage.get(key) for key in self.storage.keys(TEACHER, CLASS)})

    def restore(self, text: str) -> int:
        """Add what `as_text` gave, over nothing, and count the assignments that gain by it.

        Raises ValueError.
        """
        saved, before = parsed(text), self._contents()
        if not isinstance(saved, dict):
            raise ValueError("not saved tables")
        for key, value in saved.items():
            is_hers = key.startswith((TEACHER, CLASS)) and isinstance(value, str)
            if is_hers and self.storage.get(key) is None:
                self.storage[key] = value
        upgrade(self.storage, ASSIGNMENT)
        self.open(self.storage.get(OPEN) or "")
        return sum(keys != before.get(id) for id, keys in self._contents().items())

    def _contents(self) -> dict[str, list[str]]:
        """The keys of each assignment's downloads."""
        ids = (each.id for each in self.assignments)
        return {id: self.storage.keys(f"{WORK}{id}.download.") for id in ids}

    def erase(self) -> None:
        self.storage.delete(TEACHER, CLASS)
        self.open("")
