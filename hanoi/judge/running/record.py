"""What is written down about one run of a program."""

from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from ..report import Excess
from ..words import COUNTER, SIZE, mentions, place_of, role_of
from .functions import Function
from .towers import Towers


@dataclass(eq=False)
class Call:
    """One call of a function, or the program's top level if `function` is None."""

    function: Function | None = None
    parent: "Call | None" = None
    line: int = 0
    """The parent's line that made the call."""
    start: int = 0
    size: int | None = None
    arguments: str = ""
    names: dict[str, str] = field(default_factory=dict)
    """The arguments that could be pegs."""
    children: list["Call"] = field(default_factory=list)

    def pegs(self) -> dict[str, str]:
        """Of those, the likeliest: not a depth or a count, and words rather than numbers."""
        likely = {
            name: label
            for name, label in self.names.items()
            if role_of(name) or place_of(name) is not None or not mentions(name, COUNTER | SIZE)
        }
        worded = {name: label for name, label in likely.items() if not label.isdigit()}
        pegs = worded if len(worded) >= 2 else likely
        return pegs if len(set(pegs.values())) >= 2 else {}

    def inner(self) -> list["Call"]:
        """Its first few calls of the same function."""
        return [call for call in self.children[:20] if call.function is self.function]

    def chain(self) -> list["Call"]:
        """This call and those that led to it, innermost first."""
        calls = [self]
        while calls[-1].parent:
            calls.append(calls[-1].parent)
        return calls


class Said(NamedTuple):
    """A line of text that was printed, or that stands for a value, and the step it came from."""

    text: str
    step: int


@dataclass(frozen=True)
class Failure:
    """Why a run ended early. `frames` are the student's, as (function, line), outermost first."""

    cause: Literal[Excess, "exception"]
    frames: tuple[tuple[str, int], ...]
    kind: str = ""
    message: str = ""

    def text(self) -> str:
        return f"{self.kind}: {self.message}" if self.message else self.kind


@dataclass
class Run:
    """What happened from the moment the solver was called. `discs` is None if it was not set."""

    discs: int | None
    steps: list[tuple[int, Call]] = field(default_factory=list)
    """Each executed line, and the call that it was in."""
    calls: list[Call] = field(default_factory=list)
    output: list[Said] = field(default_factory=list)
    returned: list[Said] = field(default_factory=list)
    yielded: list[Said] = field(default_factory=list)
    collected: dict[str, list[Said]] = field(default_factory=dict)
    towers: list[Towers] = field(default_factory=list)
    result: str = ""
    """The name of the type that the solver returned."""
    questions: list[str] = field(default_factory=list)
    """The kind of each `input()`."""
    failure: Failure | None = None
    reached: bool = False
    """Whether the solver was called, and with this number of discs."""
    heights: list[int] = field(default_factory=list)
    """Of the towers that stood ready when the solver was called."""
    resized: bool = False
    """Whether a tower that was written out in full was given another height."""
    asked_again: bool = False

    def line(self, step: int) -> int:
        return self.steps[step][0] if self.steps else 0

    def ran_away(self) -> bool:
        return self.failure is not None and self.failure.cause != "exception"
