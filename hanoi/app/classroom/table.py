"""One assignment's downloads and reports in the browser's storage."""

import time
from contextlib import suppress
from dataclasses import replace

from ...judge.report.facts import Report, to_json
from ...marking.merging import Changes, Roster, is_same_work
from ...marking.rows import Row
from ...marking.submissions import Submission
from ..judge_version import JUDGE_VERSION
from ..model.class_results import Assignment
from ..model.program import Overrides, read_overrides
from ..shell.storage import TEACHER
from .downloads import Download
from .packed import PackedStorage, digest

WORK = TEACHER + "work."


class ClassTable:
    def __init__(self, storage: PackedStorage, assignment: Assignment) -> None:
        self.storage, self.assignment = storage, assignment
        self.prefix = f"{WORK}{assignment.id}."
        self.downloads: dict[str, Download] = {}
        for key in storage.keys(f"{self.prefix}download."):
            with suppress(ValueError, TypeError):
                self.downloads[key] = Download.from_json(storage.load(key))
        self.entries = tuple(self.roster().entries())
        self.reports: dict[str, Report] = {}
        for source in self._sources():
            with suppress(ValueError):  # With no report that we can read, it is judged again.
                self.reports[source] = Report.from_json(storage.read(self._report_key(source)))

    def roster(self) -> Roster:
        return Roster.of(each.submissions for each in self.downloads.values())

    def add(self, download: Download) -> Changes:
        """A download that changes nothing is not kept."""
        roster = self.roster()
        changes = roster.add(download.submissions)
        if changes.added or changes.replaced:
            self._keep(f"{self.prefix}download.{time.time_ns()}.{len(self.downloads):05}", download)
            self.entries = tuple(roster.entries())
        return changes

    def remove_download(self, key: str) -> None:
        self._keep(key, Download("", ()))
        self.tidy()

    def remove_row(self, row: Row) -> None:
        """Her programs go from every download, with any that they replaced."""
        own = {row.answer, *(each.candidate for each in row.others)}
        left = {each.source for each in row.submission.candidates if each not in own}
        for key, download in list(self.downloads.items()):
            kept = [
                only(each, left) if is_hers(each, row.submission) else each
                for each in download.submissions
            ]
            if tuple(kept) != download.submissions:
                self._keep(key, Download(download.name, tuple(s for s in kept if s.candidates)))
        self.tidy()

    def record(self, source: str, report: Report) -> None:
        """A table has no use for what a program printed."""
        self.reports[source] = replace(report.brief(), output="", traceback="")
        self.storage.write(self._report_key(source), to_json(self.reports[source]))

    def forget(self, source: str) -> None:
        """Have a program judged again."""
        self.reports.pop(source, None)
        del self.storage[self._report_key(source)]

    def corrections(self, source: str) -> Overrides:
        """How the teacher has told the judge to read a program."""
        try:
            return read_overrides(self.storage.load(self._corrections_key(source)))
        except ValueError:
            return {}

    def correct(self, source: str, overrides: Overrides) -> None:
        if overrides:
            self.storage.dump(self._corrections_key(source), overrides)
        else:
            del self.storage[self._corrections_key(source)]

    def tidy(self) -> None:
        """Delete the reports on programs that have gone, under another task or by another judge."""
        self.entries, sources = tuple(self.roster().entries()), self._sources()
        needed = {*map(self._report_key, sources), *map(self._corrections_key, sources)}
        for key in self.storage.keys(f"{self.prefix}report.", f"{self.prefix}reading."):
            if key not in needed:
                del self.storage[key]
        self.reports = {source: self.reports[source] for source in sources & self.reports.keys()}

    def _keep(self, key: str, download: Download) -> None:
        if download.submissions:
            self.downloads[key] = download
            self.storage.dump(key, download)
        else:
            self.downloads.pop(key, None)
            del self.storage[key]

    def _sources(self) -> set[str]:
        submissions = (each for own in self.downloads.values() for each in own.submissions)
        return {each.source for own in submissions for each in own.candidates if each.source}

    def _report_key(self, source: str) -> str:
        return f"{self.prefix}report.{JUDGE_VERSION}.{digest([*self.assignment.set_work, source])}"

    def _corrections_key(self, source: str) -> str:
        return f"{self.prefix}reading.{digest(source)}"


def is_hers(submission: Submission, hers: Submission) -> bool:
    """Whether it is that submission, a later copy of it, or one that it replaced."""
    if not (hers.key and submission.key == hers.key):
        return submission is hers
    return bool(hers.system) or is_same_work(submission, hers)


def only(submission: Submission, sources: set[str]) -> Submission:
    kept = (each for each in submission.candidates if each.source in sources)
    return submission._replace(candidates=tuple(kept))
