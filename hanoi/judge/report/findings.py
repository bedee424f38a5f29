"""What the stages of the judge hand to `diagnose`. None of it is a verdict."""

from dataclasses import dataclass
from typing import NamedTuple

from .facts import Answer, Blame, Choice, Comparison, Fact, Panel, Recording, Replay


class Doubt(NamedTuple):
    """A reason not to hold a finding against the student. It is told in the finding's place."""

    fact: Fact
    line: int | None = None
    hint: Fact | None = None


@dataclass(frozen=True)
class Finding:
    """One thing that was seen, right or wrong, with its evidence."""

    fact: Fact
    discs: int | None = None
    move: int | None = None
    line: int | None = None
    blame: Blame | None = None
    hint: Fact | None = None
    comparison: Comparison | None = None
    replay: Replay | None = None
    recording: Recording | None = None
    traceback: str = ""
    callers: tuple[int, ...] = ()
    """The lines that led to its error, outermost first."""
    printed: str | None = None
    repairable: bool = False
    doubt: Doubt | None = None


class Rival(NamedTuple):
    """Another reading: a choice as it was made, another value for it, and what that finds."""

    choice: Choice
    value: str
    fact: Fact


@dataclass(frozen=True)
class Assessment:
    """All that was found of one solver."""

    finding: Finding
    """Its smallest failing case or, if there is none, a case to replay."""
    function: str = ""
    exercise: str = ""
    """Empty if the solver was guessed."""
    was_called: bool = False
    """Whether the first run called it."""
    has_gaps: bool = False
    """Whether it still has lines to be written."""
    rivals: tuple[Rival, ...] = ()
    unmet: Finding | None = None
    """A requirement of its exercise that it does not meet."""
    sizes: tuple[int, ...] = ()
    counts: tuple[tuple[int, int], ...] = ()
    remarks: tuple[Fact, ...] = ()
    reading: tuple[Fact, ...] = ()
    choices: tuple[Choice, ...] = ()

    @property
    def is_mistaken(self) -> bool:
        """Whether it fails a case that she can see, and by her own doing."""
        finding = self.finding
        fails = finding.comparison is not None or finding.discs is not None
        return fails and not (finding.doubt or finding.fact.name.startswith("task."))


@dataclass(frozen=True)
class Observation:
    """What the first run showed."""

    failure: Finding | None = None
    doubt: Doubt | None = None
    """A reason not to call it solved, even if its solver is right."""
    output: str = ""
    value: str = ""
    answers: tuple[Answer, ...] = ()
    remarks: tuple[Fact, ...] = ()
    pictures: tuple[str, ...] = ()
    panels: tuple[Panel, ...] = ()
