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
        added, replaced, unchanged = list[Submission](), list[Submission](), list[Submission]()
        places = defaultdict(list)
        for place, entry in enumerate(self._entries):
            if entry.submission.key:
                places[entry.submission.key].append(place)
        for new in submissions:
            earlier = [self._entries[place] for place in places[new.key]]
            if any(is_same_work(entry.submission, new) for entry in earlier):
                unchanged.append(new)
            elif earlier and new.system:
                before = (*earlier[0].replaced, *earlier[0].submission.candidates)
                self._entries[places[new.key][0]] = Entry(new, new.student, before)
                replaced.append(new)
            else:
                self._entries.append(Entry(new, new.student, is_other_version=bool(earlier)))
                added.append(new)
        return Changes(self._names(added), self._names(replaced), self._names(unchanged))

    def entries(self) -> list[Entry]:
        names = self._names(entry.submission for entry in self._entries)
        return [
            replace(each, student=name) for each, name in zip(self._entries, names, strict=True)
        ]

    def _names(self, submissions: Iterable[Submission]) -> list[str]:
        """Whoever has a namesake gets her id too."""
        uses = Counter(entry.student for entry in self._entries)
        return [
            f"{each.student} ({each.id})" if each.id and uses[each.student] > 1 else each.student
            for each in submissions
        ]


def is_same_work(first: Submission, second: Submission) -> bool:
    """For Canvas the address counts too, as it takes feedback only on her latest files."""

    def contents(submission: Submission) -> set[tuple[str, str, str]]:
        return {
            (each.source, each.problem, each.address if submission.system == "canvas" else "")
            for each in submission.candidates
        }

    return contents(first) == contents(second) and first.beside == second.beside
