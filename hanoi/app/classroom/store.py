"""A class's files and reports in the browser's storage. docs/formats.md gives the format.

The files are kept, and not the rows, since the exercise decides which of a student's files count.
"""

import base64
import hashlib
import json
import time
import zlib
from contextlib import suppress
from typing import NamedTuple

from ...judge.report.facts import Report, to_json
from ...marking.archives import File
from ...marking.rows import Row, added
from ...marking.submissions import Submission, from_class, from_files, unusable
from ..judge_version import JUDGE_VERSION
from ..model.class_results import ClassResults
from ..model.link import pack
from ..model.program import OWN, TaskChoice
from ..shell.storage import CLASS, Storage, Store

TASK, BATCH, REPORT = (CLASS + name for name in ("task", "batch.", "report."))


class Batch(NamedTuple):
    """A zip or a folder or, with no name, some files that were chosen one by one."""

    name: str
    files: tuple[File, ...] = ()
    problem: str = ""

    def submissions(self, task: TaskChoice) -> list[Submission]:
        if not self.name:
            return from_files(list(self.files))
        found = from_class(self.files, task.exercise, task.text) if self.files else []
        return found or [unusable(self.name, self.name, self.problem or "no_work")]


class ClassStore:
    def __init__(self, store: Store) -> None:
        self.store = Storage(store)
        self._report_prefix = f"{REPORT}{JUDGE_VERSION}."
        self._delete_stale_reports()
        self.task = self._read_task()
        keys = sorted(key for key in store if key.startswith(BATCH))
        self.batches = [batch for key in keys if (batch := self._read_batch(key))]
        self.unjudged_rows: list[Row] = []
        self.reports: dict[str, Report] = {}
        self._gather()

    def class_results(self) -> ClassResults:
        return ClassResults(
            self.task, tuple(self.unjudged_rows), dict(self.reports), saved=not self.store.unsaved
        )

    def add(self, batch: Batch) -> None:
        """Loose files always count, since two students' may have the same name and text."""
        if batch.name and batch in self.batches:
            return
        self.batches.append(batch)
        self._write(f"{BATCH}{time.time_ns()}.{len(self.batches):05}", json.dumps(batch))
        self.unjudged_rows = added(self.unjudged_rows, batch.submissions(self.task))

    def set_task(self, task: TaskChoice) -> None:
        self.task = task
        self._write(TASK, json.dumps(task._asdict()))
        self._gather()

    def record(self, source: str, report: Report) -> None:
        self.reports[source] = report.brief()
        self._write(self._report_key(source), to_json(self.reports[source]))

    def forget(self, source: str) -> None:
        """Have a program judged again."""
        self.reports.pop(source, None)
        del self.store[self._report_key(source)]

    def clear(self) -> None:
        for key in self.store:
            if key.startswith((BATCH, REPORT)):
                del self.store[key]
        self.batches = []
        self._gather()

    def _delete_stale_reports(self) -> None:
        """Delete what any other judge said, so that those programs wait to be judged again."""
        for key in self.store:
            if key.startswith(REPORT) and not key.startswith(self._report_prefix):
                del self.store[key]

    def _gather(self) -> None:
        self.unjudged_rows = []
        for batch in self.batches:
            self.unjudged_rows = added(self.unjudged_rows, batch.submissions(self.task))
        self.reports = {}
        for source in {row.submission.source for row in self.unjudged_rows}:
            with suppress(ValueError):  # With no report that we can read, it is judged again.
                self.reports[source] = Report.from_json(self._read(self._report_key(source)))

    def _report_key(self, source: str) -> str:
        asked = json.dumps([*filter(None, self.task), source])
        return self._report_prefix + hashlib.sha256(asked.encode()).hexdigest()

    def _read_task(self) -> TaskChoice:
        try:
            return TaskChoice(**json.loads(self._read(TASK)))
        except (ValueError, TypeError):
            return OWN

    def _read_batch(self, key: str) -> Batch | None:
        try:
            name, files, problem = json.loads(self._read(key))
            return Batch(name, tuple(File(tuple(path), *rest) for path, *rest in files), problem)
        except (ValueError, TypeError):
            return None

    def _read(self, key: str) -> str:
        """Raises ValueError if there is nothing under the key, or it is damaged."""
        packed = self.store.get(key) or ""
        try:
            return zlib.decompress(base64.urlsafe_b64decode(packed + "==")).decode()
        except zlib.error as error:
            raise ValueError(key) from error

    def _write(self, key: str, text: str) -> None:
        self.store[key] = pack(text)
