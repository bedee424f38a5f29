"""A submission with its report, and what a class's rows add up to."""

import unicodedata
from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

from ..exercises.heading import heading_of
from ..judge.diagnose import unjudged
from ..judge.report.facts import Report, fact
from ..text import habits
from .students import MOODLE
from .submissions import Submission

UNCHECKED = unjudged(fact("unchecked"))
"""For a program whose worker died, even at the second try."""
TRIES = 2


@dataclass(frozen=True)
class Row:
    submission: Submission
    report: Report | None = None
    """None until it has been judged."""

    @classmethod
    def of(cls, submission: Submission) -> "Row":
        """A row that waits to be judged, unless it has no program."""
        problem = submission.problem
        return cls(submission, unjudged(problem) if problem else None)

    def judged(self, report: Report) -> "Row":
        return Row(
            self.submission, replace(report, remarks=(*report.remarks, *self.submission.remarks))
        )

    def exercises(self) -> list[str]:
        checked = [check.exercise for check in self.report.checks] if self.report else []
        return checked or list(filter(None, heading_of(self.submission.source)[:1]))


def added(rows: Sequence[Row], submissions: Sequence[Submission]) -> list[Row]:
    """The rows with more work. What is there already is not added again."""
    known = {(row.submission.key, row.submission.source) for row in rows}
    new = [each for each in submissions if not each.key or (each.key, each.source) not in known]
    # Moodle has one submission for each student and assignment, so a later download supersedes.
    again = {each.feedback for each in new if MOODLE.match(each.feedback)}
    current = {(each.key, each.source) for each in submissions}
    kept, superseded = [], set()
    for row in rows:
        work = row.submission
        if work.feedback in again and (work.key, work.source) not in current:
            superseded.add(work.feedback)
        else:
            kept.append(row)
    keys = {row.submission.key for row in kept} - {""}
    for each in new:
        said = "replaces" if each.feedback in superseded else each.key in keys and "other_version"
        kept.append(Row.of(replace(each, remarks=(*each.remarks, fact(said))) if said else each))
    return kept


def sort_key(name: str, lang: str) -> tuple[str, str]:
    """As a dictionary sorts: Á with A and, in Spanish, Ñ after N.

    >>> sorted(["Zoe", "Ñuño", "álvaro", "Nuria", "Olga"], key=lambda name: sort_key(name, "es"))
    ['álvaro', 'Nuria', 'Ñuño', 'Olga', 'Zoe']
    """
    letters = unicodedata.normalize("NFD", name.casefold())
    for letter in habits(lang).own_letters:
        parts = unicodedata.normalize("NFD", letter)
        letters = letters.replace(parts, parts[0] + "~")  # "~" comes after every letter.
    return "".join(letter for letter in letters if not unicodedata.combining(letter)), name


def in_order(rows: Iterable[Row], lang: str) -> list[Row]:
    return sorted(rows, key=lambda row: sort_key(row.submission.student, lang))


class CommonMistake(NamedTuple):
    """A mistake, and the indices of the rows that make it. Any of their reports describes it."""

    rows: list[int]
    report: Report


def commonest_mistakes(rows: Sequence[Row]) -> list[CommonMistake]:
    """From the commonest. Mistakes are alike if their blame is, or else their finding and hint."""
    alike: dict[tuple[object, ...], list[int]] = defaultdict(list)
    reports = {i: row.report for i, row in enumerate(rows) if row.report and row.submission.source}
    for index, report in reports.items():
        if report.verdict not in ("optimal", "unchecked"):
            facts = report.blame.facts if report.blame else ()
            kind = facts[1].name if facts[1:] else report.cause
            alike[*rows[index].exercises(), kind, report.hint and report.hint.name].append(index)
    groups = sorted(alike.values(), key=len, reverse=True)
    return [CommonMistake(group, reports[group[0]]) for group in groups]
