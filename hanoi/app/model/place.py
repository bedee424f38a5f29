"""Where a student is on the path."""

from dataclasses import dataclass


@dataclass(frozen=True)
class PathPlace:
    lesson: str = ""  # The open lesson, which is shown only in its own view.
    is_met: bool = False  # Has the lesson's task been done since it was opened?
    latest: str = ""  # The step last shown, on this visit or another.
    done: frozenset[str] = frozenset()
