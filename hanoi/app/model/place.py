"""Where a student is on the path."""

from dataclasses import dataclass


@dataclass(frozen=True)
class PathPlace:
    lesson: str = ""  # The one that is open. It is shown only in its own view.
    is_met: bool = False  # Has she done what it asks, since she opened it?
    latest: str = ""  # The step that she was last at, on this visit or another.
    done: frozenset[str] = frozenset()
