"""What the judge found out. Facts only: `sentences` turns them into sentences."""

import json
from dataclasses import dataclass, field, replace
from typing import Literal, Self

from ...rules import MAX_DISCS, PEGS, Move, Position, placed
from . import parsing

Verdict = Literal[
    "optimal", "too_long", "illegal", "wrong_peg", "unfinished", "no_moves", "error", "runaway",
    "ambiguous", "wrong_value", "missing", "unmet", "unchecked",
]  # fmt: skip


@dataclass(frozen=True)
class Fact:
    """Something to tell the student: the name of a sentence, and what goes in its blanks."""

    name: str
    values: dict[str, str] = field(default_factory=dict)


def fact(name: str, /, **values: object) -> Fact:
    return Fact(name, {blank: str(value)[:200] for blank, value in values.items()})


@dataclass(frozen=True)
class Choice:
    """One thing that the student may correct in how her program was read."""

    key: str
    value: str
    options: tuple[str, ...]


@dataclass(frozen=True)
class Answer:
    """What was typed at one `input()`. She changes it by giving another text under its key."""

    key: str
    prompt: str
    text: str


@dataclass(frozen=True)
class Node:
    """One call in the tree of calls. The first is the root, and the only one with no parent."""

    function: str
    """Empty for the program's top level."""
    arguments: str
    parent: int | None
    first_step: int
    last_step: int
    """Its own, or that of a call under it. A generator's steps are mixed with its caller's."""
    result: str
    """What it returned, or empty if it is a generator or never returned."""
    parameters: tuple[str, ...] = ()
    """The variables of its first step that hold its arguments."""


@dataclass(frozen=True)
class Step:
    """A call begins, is about to run a line, or hands a value to its caller."""

    event: Literal["call", "line", "return", "yield"]
    line: int
    node: int
    under: int | None
    """The earlier step at which the caller waits. Following these gives the call stack."""
    variables: dict[str, str]
    value: str
    """What is returned or yielded."""
    moves: int
    """How many moves the board has made once this step is shown."""
    in_full: dict[str, int] = field(default_factory=dict)
    """For each variable that is shortened, and "return" for `value`, its index in `long_values`."""
    printed: str = ""


@dataclass(frozen=True)
class Change:
    """From this step on, a call that waits is at another line or has other values."""

    step: int
    node: int
    line: int
    variables: dict[str, str]
    in_full: dict[str, int] = field(default_factory=dict)


@dataclass(frozen=True)
class Recording:
    """One run, to step through: the program as written, or the call that is its first node."""

    nodes: tuple[Node, ...]
    steps: tuple[Step, ...]
    is_whole: bool
    """False if the run went on after the last step kept."""
    changes: tuple[Change, ...] = ()
    long_values: tuple[str, ...] = ()
    calls: int = 0
    """How many calls the run made, with those after the last step kept."""
    is_cut_short: bool = False
    """True if a limit stopped the run, which would have made more calls."""

    def holds(self, moves: int) -> bool:
        made = [step.moves for step in self.steps]
        long = [step.in_full for step in self.steps] + [each.in_full for each in self.changes]
        return (
            bool(self.nodes and self.steps)
            and self.nodes[0].parent is None
            and all(n.parent in range(i) for i, n in enumerate(self.nodes) if i)
            and all(n.first_step <= n.last_step < len(self.steps) for n in self.nodes)
            and all(step.node < len(self.nodes) for step in self.steps)
            and all(s.under is None or s.under < i for i, s in enumerate(self.steps))
            and all(index < len(self.long_values) for each in long for index in each.values())
            and made == sorted(made)
            and made[-1] <= moves
        )


@dataclass(frozen=True)
class Replay:
    """The moves of one run. `labels` are the program's own names for pegs 0, 1 and 2."""

    start: tuple[int, ...]
    """The peg of each disc, smallest first."""
    target: int
    labels: tuple[str, str, str]
    moves: tuple[Move, ...]
    """Up to the first that breaks a rule."""
    illegal: Move | None = None
    """That move, if there is one and it goes between pegs that exist."""

    @property
    def discs(self) -> int:
        return len(self.start)

    @property
    def source(self) -> int | None:
        """The peg of the tower, if the discs start as one."""
        return self.start[0] if len(set(self.start)) == 1 else None

    def end(self) -> Position:
        """Where the legal moves leave the discs."""
        position = placed(self.start)
        for move in self.moves:
            position = position.move(*move)
        return position

    def holds(self, verdict: Verdict) -> bool:
        """Raises IllegalMove, which is a ValueError, if a move breaks the rules."""
        pegs = {*self.start, self.target, *(self.illegal or ())}
        if not (pegs <= set(PEGS) and 1 <= self.discs <= MAX_DISCS):
            return False
        arrives = self.end() == Position.tower(self.discs, self.target) and not self.illegal
        return arrives or verdict not in ("optimal", "too_long")


@dataclass(frozen=True)
class Blame:
    """The line of the mistake, and what the call that made it did in place of its job."""

    line: int | None
    """None if the call is known, but no one line of it."""
    step: int | None
    """Where the recording shows that call at that line."""
    facts: tuple[Fact, ...]


@dataclass(frozen=True)
class Exhibit:
    """A value as Python writes it and, if it can be drawn, as SVG with the difference marked."""

    text: str
    picture: str = ""


@dataclass(frozen=True)
class Comparison:
    """The smallest case that an exercise's function fails."""

    call: str
    given: Exhibit
    wanted: Exhibit


@dataclass(frozen=True)
class Check:
    """How one function did under one exercise."""

    exercise: str
    function: str
    verdict: Verdict


@dataclass(frozen=True)
class Display:
    """What a function showed when sliders called it. Her pictures may hold anything."""

    output: str = ""
    pictures: tuple[str, ...] = ()
    error: Fact | None = None
    line: int | None = None

    @classmethod
    def from_json(cls, text: str) -> Self:
        return parsing.load(cls, text)


@dataclass(frozen=True)
class Slider:
    """A parameter, and the values that it can take, as text. `chosen` is an index of those."""

    name: str
    options: tuple[str, ...]
    chosen: int


@dataclass(frozen=True)
class Panel:
    """The sliders that call one function, and what it shows where they start."""

    function: str
    sliders: tuple[Slider, ...]
    display: Display


@dataclass(frozen=True)
class Report:
    """The verdict on one program. `discs`, `move` and `line` point at the smallest failure."""

    verdict: Verdict
    finding: Fact
    """What happened."""
    sizes: tuple[int, ...] = ()
    discs: int | None = None
    move: int | None = None
    line: int | None = None
    blame: Blame | None = None
    hint: Fact | None = None
    remarks: tuple[Fact, ...] = ()
    repairable: bool = False
    places: dict[str, Fact] = field(default_factory=dict)
    """By their numbers, where `line` and the blamed line are in a notebook or an imported file."""

    # The program, run as written.
    output: str = ""
    value: str = ""
    """That of its last line, if this is an expression, as a notebook would show it."""
    traceback: str = ""
    answers: tuple[Answer, ...] = ()
    pictures: tuple[str, ...] = ()
    panels: tuple[Panel, ...] = ()

    # Its exercises.
    checks: tuple[Check, ...] = ()
    comparison: Comparison | None = None
    printed: str | None = None
    """What the case that fails printed, if we made that call and her own run went well."""
    parts: tuple["Report", ...] = ()
    """For a task with several functions, the report on each, in the order of `checks`."""

    # How it was read.
    reading: tuple[Fact, ...] = ()
    choices: tuple[Choice, ...] = ()
    stale: tuple[str, ...] = ()
    """The keys of her answers and corrections that no longer apply."""

    # What the page steps through.
    counts: tuple[tuple[int, int], ...] = ()
    """(discs, moves made) for each size that can be replayed."""
    replay: Replay | None = None
    recording: Recording | None = None

    @property
    def cause(self) -> str:
        return self.finding.name

    @property
    def heading(self) -> str:
        """The name of its title: the verdict, unless the cause says more."""
        if self.cause == "recursion" or self.hint == fact("endless_loop"):
            return "endless"
        if self.hint in (fact("gaps"), fact("no_body")):
            return "missing"
        return self.cause if self.cause in ("no_solver", "ran", "deep") else self.verdict

    @property
    def arrives(self) -> bool:
        """Whether the tower gets to the goal, however long it takes."""
        return self.verdict in ("optimal", "too_long")

    @classmethod
    def from_json(cls, text: str) -> Self:
        """The report in `text`, which a student's code may have written. Raises ValueError."""
        report = parsing.load(cls, text)
        if not report.holds():
            raise ValueError("the report disagrees with itself")
        return report

    def brief(self) -> Self:
        """Without the steps and the pictures, which a table has no use for."""
        blame = self.blame and replace(self.blame, step=None)
        parts = tuple(replace(part.brief(), output="", traceback="") for part in self.parts)
        return replace(self, blame=blame, recording=None, pictures=(), panels=(), parts=parts)

    def holds(self) -> bool:
        """Whether the page can show all of it, and the moves bear the verdict out."""
        replay, recording = self.replay, self.recording
        steps = recording.steps if recording else ()
        if replay and not replay.holds(self.verdict):
            return False
        return (
            (not recording or recording.holds(len(replay.moves) if replay else 0))
            and (not self.blame or self.blame.step is None or self.blame.step < len(steps))
            and all(choice.value in choice.options for choice in self.choices)
            and all(s.chosen < len(s.options) for panel in self.panels for s in panel.sliders)
            and all(discs <= MAX_DISCS for discs, _ in self.counts)
            and len(self.parts) in (0, len(self.checks))
            and all(part.holds() for part in self.parts)
            and (self.verdict != "optimal" or bool(replay or self.checks))
        )


def to_json(facts: Report | Display) -> str:
    return json.dumps(facts, default=vars, separators=(",", ":"))
