"""Several downloads as one class: who is new, who has handed in again, and who is unchanged."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from .submissions import CandidateFile, Submission


@dataclass(frozen=True)
class Entry:
    """A submission that counts."""

    submission: Submission
    student: str
    """With her id, if she has a namesake."""
    replaced: tuple[CandidateFile, ...] = ()
    """What she had handed in before."""
    is_other_version: bool = False
    """Whether a different file came under this path before, perhaps from somebody else."""


class Changes(NamedTuple):
    """What one download did, in students' names."""

    added: list[str]
    replaced: list[str]
    unchanged: list[str]

    @classmethod
    def of_all(cls, several: Iterable["Changes"]) -> "Changes":
        together = cls([], [], [])
        for changes in several:
            for names, more in zip(together, changes, strict=True):
                names.extend(more)
        return together


@dataclass
class Roster:
    _entries: list[Entry] = field(default_factory=list)

    @classmethod
    def of(cls, downloads: Iterable[Iterable[Submission]]) -> "Roster":
        roster = cls()
        for submissions in downloads:
            roster.add(submissions)
        return roster

    def add(self, submissions: Iterable[Submission]) -> Changes:
        """A course system hands out only the latest attempt, so that replaces any before it."""
        changes, places = Changes([], [], []), defaultdict(list)
        for place, entry in enumerate(self._entries):
            if entry.submission.key:
                places[entry.submission.key].append(place)
        for new in submissions:
            earlier = [self._entries[place] for place in places[new.key]]
            if any(is_same_work(entry.submission, new) for entry in earlier):
                changes.unchanged.append(new.student)
            elif earlier and new.system:
                replaced = (*earlier[0].replaced, *earlier[0].submission.candidates)
                self._entries[places[new.key][0]] = Entry(new, new.student, replaced)
                changes.replaced.append(new.student)
            else:
                self._entries.append(Entry(new, new.student, is_other_version=bool(earlier)))
                changes.added.append(new.student)
        return changes

    def entries(self) -> list[Entry]:
        uses = Counter(entry.student for entry in self._entries)
        return [
            replace(entry, student=f"{entry.student} ({entry.submission.id})")
            if entry.submission.id and uses[entry.student] > 1
            else entry
            for entry in self._entries
        ]


def is_same_work(first: Submission, second: Submission) -> bool:
    """For Canvas the address counts too, as it takes feedback only on her latest files."""

    def contents(submission: Submission) -> set[tuple[str, str, str]]:
        return {
            (each.source, each.problem, each.address if submission.system == "canvas" else "")
            for each in submission.candidates
        }

    return contents(first) == contents(second) and first.beside == second.beside
