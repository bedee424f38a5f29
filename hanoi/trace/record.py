"""What is written down while a program runs."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from .functions import Function

Event = Literal["call", "line", "return", "yield"]
Excess = Literal["loop", "output", "time", "memory", "recursion", "stack"]
"""The limit that a run went past. "recursion" is Python's own limit on depth, and "stack" is one
of ours, which Python does not have."""
TextKind = Literal["printed", "prompt", "typed"]


@dataclass(frozen=True)
class Limits:
    """For each top-level statement, or for one call."""

    count: int
    """Calls of functions and passes of loops."""
    seconds: float
    lines: int
    characters: int
    noted: int | None = None
    """After this count, a recorded run goes on quickly, and writes nothing down."""
    described: int = 0
    """For this many steps of a recorded run, the variables and the values are kept too."""
    origins: int = 0
    """For this many new values of a recorded run, the step that built each is kept."""


@dataclass(eq=False)
class Call:
    """One call of a function. The root of a trace has no function, and no parent."""

    function: Function | None = None
    parent: "Call | None" = None
    line: int = 0
    """The parent's line that made the call."""
    arguments: dict[str, object] = field(default_factory=dict)
    start: int = 0
    """The index of its first step."""
    latest: int | None = None
    """The index of its latest step so far."""
    children: list["Call"] = field(default_factory=list)
    end: int | None = None
    """Once it has returned, the index of the first step after it."""
    result: object = None

    @property
    def has_returned(self) -> bool:
        return self.end is not None

    def chain(self) -> list["Call"]:
        """This call and those that led to it, innermost first."""
        calls = [self]
        while calls[-1].parent:
            calls.append(calls[-1].parent)
        return calls

    def inner(self) -> list["Call"]:
        """Its calls of the same function."""
        return [call for call in self.children if call.function is self.function]

    def is_recursive(self) -> bool:
        """Whether it was made, directly or not, by another call of the same function."""
        return any(caller.function is self.function for caller in self.chain()[1:])


class TraceStep(NamedTuple):
    event: Event
    line: int
    call: Call
    under: int | None = None
    """The step at which the caller waits."""
    variables: dict[str, str] | None = None
    value: str = ""
    in_full: dict[str, str] | None = None
    """The variables that are shortened, and `value` as "return" if it is."""


class TraceChange(NamedTuple):
    """From this step on, a call that waits is at another line or has other values.

    An inner call may have changed a list of its, or its loop may have gone round.
    """

    step: int
    call: Call
    line: int
    variables: dict[str, str]
    in_full: dict[str, str]


class Text(NamedTuple):
    """A piece of what a terminal would show, and the step that it came from."""

    text: str
    step: int
    kind: TextKind = "printed"


class Location(NamedTuple):
    function: str
    line: int


class Question(NamedTuple):
    """A call of `input`, and the calls that led to it, outermost first."""

    prompt: str
    locations: tuple[Location, ...]

    @property
    def line(self) -> int:
        return self.locations[-1].line if self.locations else 0


class Pretence(NamedTuple):
    """A stand-in, such as `turtle.xcor`, gave the program a value that it had made up."""

    name: str
    line: int


class Interaction(NamedTuple):
    """A call of `interact`: the values that each slider offers, and where each starts."""

    function: Callable[..., object]
    options: dict[str, list[object]]
    chosen: dict[str, int]

    def free(self) -> list[str]:
        """The parameters that have more than one value."""
        return [name for name, values in self.options.items() if len(values) > 1]


@dataclass(frozen=True)
class Failure:
    """Why a run ended early, and the program's own frames at that moment, outermost first."""

    cause: Literal[Excess, "exception"]
    locations: tuple[Location, ...] = ()
    kind: str = ""
    message: str = ""
    name: str = ""
    """The variable or the module that was not found."""
    limit: int = 0
    """The number that it went past."""
    circled: frozenset[int] = frozenset()
    """The lines that it kept coming back to, in the innermost call that never returned."""
    is_recursing: bool = False
    """Whether the time went on one large recursion, whose inner calls still returned."""
    variables: tuple[dict[str, object], ...] = field(default=(), compare=False)
    """Those of each frame, if it went past a limit."""

    @property
    def line(self) -> int | None:
        return self.locations[-1].line if self.locations else None

    def text(self) -> str:
        return f"{self.kind}: {self.message}" if self.message else self.kind


@dataclass
class Trace:
    """What happened in one run. Only a recorded run has steps, calls, changes and `made`."""

    root: Call = field(default_factory=Call)
    steps: list[TraceStep] = field(default_factory=list)
    calls: list[Call] = field(default_factory=list)
    """In the order in which they began."""
    changes: list[TraceChange] = field(default_factory=list)
    output: list[Text] = field(default_factory=list)
    made: list[tuple[object, int]] = field(default_factory=list)
    """Values that were built to be yielded or put in a list, each with the step that built it."""
    pictures: list[str] = field(default_factory=list)
    interactions: list[Interaction] = field(default_factory=list)
    pretences: list[Pretence] = field(default_factory=list)
    counted: int = 0
    """Its calls and passes of loops."""
    called: int = 0
    """How many calls of the program's functions it made, whether or not they were written down."""
    is_cut_short: bool = False
    """Whether a limit stopped some of it, which would have made more calls."""
    result: object = None
    """Of a call, or of the program's last statement."""
    failure: Failure | None = None
    cuts: list[Failure] = field(default_factory=list)
    """The failures of top-level statements after which the program was allowed to go on."""
    has_unseen_recursion: bool = False
    """Whether a function with no hooks called itself. Such calls are not among `calls`."""
    is_partial: bool = False
    """Whether some steps were taken that are not among `steps`."""
    was_ended: bool = False
    """Whether whoever ran the program ended it, as when a question is left unanswered."""

    def text(self) -> str:
        return "".join(piece.text for piece in self.output)

    def line(self, step: int) -> int:
        return self.steps[step].line if self.steps else 0

    def call_at(self, step: int) -> Call:
        return self.steps[step].call if self.steps else self.root

    def own_steps(self, call: Call) -> Iterator[tuple[int, TraceStep]]:
        """The steps of one call, with their indices, and without those of the calls under it."""
        for index in range(call.start, (call.latest or 0) + 1):
            if self.steps[index].call is call:
                yield index, self.steps[index]

    def ran_away(self) -> bool:
        return self.failure is not None and self.failure.cause != "exception"
