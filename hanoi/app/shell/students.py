"""The students who share a browser. Each has her own keys, so changing student moves nothing.

The first student's keys are plain, as in `hanoi.2.path`. Those of any other have her prefix in
front, as in `hanoi.3.student.5f0c9a.hanoi.2.path`.
"""

import os
from collections.abc import Iterator

from .storage import (
    DONE,
    DRAFT,
    EXAMPLE,
    FORMAT_3,
    NAME,
    NOT_A_STUDENTS,
    OURS,
    PERSONAL,
    Storage,
    Store,
)

STUDENT = FORMAT_3 + "student."
CURRENT = FORMAT_3 + "current"
FIRST = "first"
WORK = (DRAFT, DONE, EXAMPLE, NAME)  # With none of these, a student has nothing to go back to.


class StudentStore:
    """One student's part of a store."""

    def __init__(self, store: Store, student: str) -> None:
        self.store, self.student = store, student

    @property
    def prefix(self) -> str:
        return "" if self.student == FIRST else f"{STUDENT}{self.student}."

    def get(self, key: str) -> str | None:
        return self.store.get(self.prefix + key)

    def __setitem__(self, key: str, text: str) -> None:
        self.store[self.prefix + key] = text

    def __delitem__(self, key: str) -> None:
        del self.store[self.prefix + key]

    def __iter__(self) -> Iterator[str]:
        prefix = self.prefix
        return (key.removeprefix(prefix) for key in self.store if key.startswith(prefix + OURS))


class Students:
    """`shared` and `tab` are the current student's parts of the two stores."""

    def __init__(self, shared: Store, tab: Store) -> None:
        self._storage = Storage(tab, shared)
        last_here = tab.get(CURRENT) or FIRST
        student = shared.get(CURRENT) or last_here
        self.shared, self.tab = StudentStore(shared, student), StudentStore(tab, student)
        if student != last_here:  # The student has changed while this tab was asleep or away.
            self.clear_tab()
            Storage(tab)[CURRENT] = student

    @property
    def current(self) -> str:
        return self.shared.student

    def with_work(self) -> dict[str, StudentStore]:
        """The store of each student who has some work."""
        keys = [key for key in self.shared.store if any(kind in key for kind in WORK)]
        return {each: StudentStore(self.shared.store, each) for each in map(_owner, keys)}

    def choose(self, student: str = "") -> str:
        """Name the student whose work pages start with. With "", she is a new one."""
        student = student or os.urandom(3).hex()
        del self._storage[CURRENT]  # A full storage must not be left with the last one.
        self._storage[CURRENT] = student
        return student

    def become(self, student: str) -> None:
        """Change student without a reload, which is safe only while no work has been shown."""
        self.shared.student = self.tab.student = student

    def erase(self) -> None:
        """Remove the current student's keys, and those that all share, such as the games'."""
        store = self.shared.store
        hers = [self.shared.prefix + key for key in self.shared if key.startswith(PERSONAL)]
        kept = (STUDENT, *PERSONAL, *NOT_A_STUDENTS)
        common = [key for key in store if key.startswith(OURS) and not key.startswith(kept)]
        for key in hers + common:
            del store[key]
        self.clear_tab()
        self.choose()

    def clear_tab(self) -> None:
        """Forget this tab's own copies, so that it starts from what every tab shares."""
        tab = self.tab.store
        for key in [key for key in tab if key.startswith(OURS)]:
            del tab[key]


def _owner(key: str) -> str:
    return key.removeprefix(STUDENT).partition(".")[0] if key.startswith(STUDENT) else FIRST
