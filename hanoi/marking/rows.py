"""Submissions and reports → a row for each student and exercise, and what the rows add up to."""

import unicodedata
from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple

from ..exercises import EXERCISES
from ..exercises.heading import heading_of
from ..exercises.sheets import sheet
from ..judge.diagnose import unjudged
from ..judge.report.facts import Report, Verdict, fact
from ..text import DEFAULT, LANGUAGES, habits
from .merging import Entry
from .outline import outline_of
from .programs import answered_by
from .submissions import CandidateFile, Submission

UNCHECKED = unjudged(fact("unchecked"))
"""For a program whose worker died, even at the second try."""
TRIES = 2
UNDECIDED: tuple[Verdict, ...] = ("ambiguous", "unchecked")
BEST_FIRST: tuple[Verdict, ...] = (
    "optimal", *UNDECIDED, "unmet", "too_long", "wrong_peg", "unfinished", "illegal", "wrong_value",
    "runaway", "error", "no_moves", "missing",
)  # fmt: skip


class SetWork(NamedTuple):
    """What the teacher set, as the judge is told it. Without it, each file says what it answers."""

    exercise: str = ""
    allowed: str = ""
    task: str = ""


class Marked(NamedTuple):
    candidate: CandidateFile
    report: Report | None
    """None until it has been judged."""

    @property
    def exercises(self) -> list[str]:
        """Those that it was checked under, or else the one that it names."""
        checked = [check.exercise for check in self.report.checks] if self.report else []
        found = checked or heading_of(self.candidate.source)[:1]
        return [each for each in dict.fromkeys(found) if each in EXERCISES]


@dataclass(frozen=True)
class Row:
    entry: Entry
    set_work: SetWork
    answer: CandidateFile
    report: Report | None
    """None until her answer and the others have all been judged."""
    others: tuple[Marked, ...] = ()

    @property
    def student(self) -> str:
        return self.entry.student

    @property
    def submission(self) -> Submission:
        return self.entry.submission

    @property
    def exercises(self) -> list[str]:
        if self.set_work.task:
            return []
        if self.set_work.exercise:
            return [self.set_work.exercise]
        return Marked(self.answer, self.report).exercises

    @property
    def programs(self) -> list[CandidateFile]:
        """Her answer, the others, and those that they replaced."""
        return [self.answer, *(each.candidate for each in self.others), *self.entry.replaced]

    @property
    def found_elsewhere(self) -> dict[str, Verdict]:
        """The best verdict on each function that her answer lacks and another of her files has."""
        checks = self.report.checks if self.report and self.set_work.task else ()
        lacked = {check.function for check in checks if check.verdict == "missing"}
        others = [check for _, report in self.others if report for check in report.checks]
        found: dict[str, Verdict] = {}
        for check in sorted(others, key=lambda check: BEST_FIRST.index(check.verdict)):
            if check.function in lacked and check.verdict != "missing":
                found.setdefault(check.function, check.verdict)
        return found

    @property
    def is_right(self) -> bool:
        return bool(self.report and self.report.verdict == "optimal")


def rows_of(entry: Entry, set_work: SetWork, reports: Mapping[str, Report]) -> list[Row]:
    """Her best program for each exercise. `reports` are by the program's text."""
    submission = entry.submission
    everything = [
        Marked(each, reports.get(each.source) if each.source else refusal(each, submission))
        for each in submission.candidates
    ]
    is_judged = all(each.report for each in everything)
    ranked = sorted(everything, key=lambda each: rank(each, set_work))
    groups = [ranked] if set_work.exercise or set_work.task else by_exercise(ranked)
    groups.sort(key=lambda group: everything.index(group[0]))
    return [
        Row(entry, set_work, best.candidate, best.report if is_judged else None, tuple(others))
        for best, *others in groups
    ]


def refusal(candidate: CandidateFile, submission: Submission) -> Report:
    return unjudged(fact(candidate.problem, names=", ".join(submission.beside)))


def rank(marked: Marked, set_work: SetWork) -> tuple[int, ...]:
    """The lower, the better."""
    (_, source, problem, _), report = marked
    named = heading_of(source)[0]
    # Another exercise's starter may hold our solution to this one.
    is_for_another = bool(set_work.exercise and named and named != set_work.exercise)
    verdict = report.verdict if report else "unchecked"
    right_functions = sum(each.verdict == "optimal" for each in report.checks) if report else 0
    return (
        bool(problem),
        is_for_another,
        verdict != "optimal",
        -right_functions,
        is_starter(source, set_work),
        BEST_FIRST.index(verdict),
    )


def is_starter(source: str, set_work: SetWork) -> bool:
    """Whether a program still has every line that its starter leaves to be filled in."""
    if "..." not in source:
        return False
    gaps = gaps_of(set_work.exercise or heading_of(source)[0], set_work.task)
    return any(own and own.issubset(source.split("\n")) for own in gaps)


@lru_cache(32)
def gaps_of(exercise: str, task: str) -> list[set[str]]:
    """Those lines, for the starter in each language."""
    languages = LANGUAGES if exercise in EXERCISES else []
    starters = [sheet(exercise, lang).starter for lang in languages]
    if task:
        starters = [outline_of(task, DEFAULT).starter]
    return [{line for line in each.split("\n") if "..." in line} for each in starters]


def by_exercise(ranked: list[Marked]) -> list[list[Marked]]:
    """A program that is not right, and answers nothing that we know, goes with her best."""
    groups: dict[str, list[Marked]] = defaultdict(list)
    strays = []
    for each in ranked:
        exercise = answered_by(each.candidate.source) or next(iter(each.exercises), "")
        if exercise or (each.report and each.report.verdict == "optimal"):
            groups[exercise].append(each)
        else:
            strays.append(each)
    best = groups.get("") or next(iter(groups.values()), None)
    if best is None:
        return [strays]
    best += strays
    return list(groups.values())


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
    return sorted(rows, key=lambda row: sort_key(row.student, lang))


class CommonMistake(NamedTuple):
    """A mistake, and the indices of the rows that make it. Any of their reports describes it."""

    rows: list[int]
    report: Report


def commonest_mistakes(rows: Sequence[Row]) -> list[CommonMistake]:
    """From the commonest. Mistakes are alike if their blame is, or else their finding and hint."""
    alike: dict[tuple[object, ...], list[int]] = defaultdict(list)
    reports = {i: row.report for i, row in enumerate(rows) if row.report and row.answer.source}
    for index, report in reports.items():
        if report.verdict not in ("optimal", "unchecked"):
            facts = report.blame.facts if report.blame else ()
            kind = facts[1].name if facts[1:] else report.cause
            alike[*rows[index].exercises, kind, report.hint and report.hint.name].append(index)
    groups = sorted(alike.values(), key=len, reverse=True)
    return [CommonMistake(group, reports[group[0]]) for group in groups]
