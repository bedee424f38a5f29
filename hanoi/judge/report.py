"""What the judge found out. Facts only: `wording` turns them into sentences."""

import json
from dataclasses import dataclass
from typing import Literal, Self

from ..rules import PEGS, IllegalMove, Move, Position, Reason, spare
from . import limits, strict
from .source import Problem

Verdict = Literal[
    "optimal", "too_long", "illegal", "wrong_peg", "unfinished",
    "no_moves", "error", "runaway", "ambiguous",
]  # fmt: skip
Foul = Literal[Reason, "wrong_disc", "several_discs"]
Excess = Literal["loop", "recursion", "output", "memory", "time"]
Cause = Literal[Foul, Excess, Problem, "syntax", "exception", "unopened", "crash"]
CAUSES: dict[Verdict, tuple[Cause, ...]] = {
    "illegal": (
        "no_such_peg", "same_peg", "empty_peg", "larger_on_smaller", "wrong_disc", "several_discs",
    ),
    "runaway": ("loop", "recursion", "output", "memory", "time"),
    "error": ("empty", "binary", "too_large", "syntax", "exception", "unopened", "crash"),
}  # fmt: skip

Channel = Literal["returned", "yielded", "collected", "printed", "positions", "lists"]
Hint = Literal[
    "curly_quotes", "indentation", "missing_colon", "old_print", "missing_module", "unknown_name",
    "none_in_list", "empty_list", "no_base_case", "base_case_missed", "not_shrinking",
    "endless_loop", "not_iterated", "result_dropped", "pegs_swapped", "smallest_case",
    "goal_and_spare", "parity", "detour", "size_ignored", "only_counts", "gaps", "show_moves",
    "choose",
]  # fmt: skip
Remark = Literal["zero_discs", "fixed_size", "lines_skipped", "input_answered", "library"]


@dataclass(frozen=True)
class Choice:
    """One thing that the student may correct in how the program was read."""

    key: str
    value: str
    options: tuple[str, ...]


@dataclass(frozen=True)
class Reading:
    """How the program was read. `function` is empty if it was run from top to bottom."""

    function: str
    parameters: tuple[str, ...]
    """The role of each parameter, or its name if it has none."""
    channel: Channel | None


@dataclass(frozen=True)
class Rival:
    """One of two equally supported readings: a value for a choice, and where it leads."""

    key: str
    option: str
    verdict: Verdict


@dataclass(frozen=True)
class Frame:
    """A call that has not yet returned."""

    name: str
    arguments: str
    line: int


@dataclass(frozen=True)
class Step:
    """One executed line, the number of moves made once it is shown, and the calls under way."""

    line: int
    moves: int
    stack: tuple[Frame, ...]


@dataclass(frozen=True)
class Replay:
    """One run, ready for the board. `labels` are the program's own names for pegs 0, 1 and 2."""

    discs: int
    source: int
    target: int
    labels: tuple[str, str, str]
    moves: tuple[Move, ...]
    """The moves up to the first that breaks a rule."""
    illegal: Move | None = None
    """That move, if there is one and it goes between pegs that exist."""
    steps: tuple[Step, ...] = ()

    def end(self) -> Position:
        """Where the legal moves leave the discs."""
        position = Position.tower(self.discs, self.source)
        for move in self.moves:
            position = position.move(*move)
        return position

    def outcome(self) -> Verdict:
        """What the legal moves achieve."""
        end = self.end()
        if end == Position.tower(self.discs, self.target):
            return "optimal" if len(self.moves) == 2**self.discs - 1 else "too_long"
        if end == Position.tower(self.discs, spare(self.source, self.target)):
            return "wrong_peg"
        return "unfinished"

    def foul(self) -> Foul | None:
        """The rule that the illegal move breaks. If none does, it named the wrong disc."""
        if self.illegal is None:
            return None
        try:
            self.end().move(*self.illegal)
        except IllegalMove as error:
            return error.reason
        return "wrong_disc"


@dataclass(frozen=True)
class Report:
    """The verdict on one program. `discs`, `move` and `line` point at the smallest failure."""

    verdict: Verdict
    sizes: tuple[int, ...] = ()
    discs: int | None = None
    move: int | None = None
    line: int | None = None
    cause: Cause | None = None
    detail: str = ""
    """Python's own message, or the disc or peg that an illegal move named."""
    hint: Hint | None = None
    remarks: tuple[Remark, ...] = ()
    output: str = ""
    traceback: str = ""
    repairable: bool = False
    counts: tuple[tuple[int, int], ...] = ()
    """(discs, moves made) for each size tried."""
    reading: Reading | None = None
    choices: tuple[Choice, ...] = ()
    rivals: tuple[Rival, ...] = ()
    replay: Replay | None = None

    @property
    def arrives(self) -> bool:
        """Whether the tower gets to the goal, however long it takes."""
        return self.verdict in ("optimal", "too_long")

    @classmethod
    def stopped(cls, cause: Literal["time", "memory", "recursion", "crash"]) -> Self:
        """The report on a run that the host had to end."""
        return cls("error" if cause == "crash" else "runaway", cause=cause)

    @classmethod
    def unreadable(cls, cause: Literal[Problem, "unopened"]) -> Self:
        """The report on a file that never got to run."""
        return cls("error", cause=cause)

    def to_json(self) -> str:
        return json.dumps(self, default=vars, separators=(",", ":"))

    @classmethod
    def from_json(cls, text: str) -> Self:
        """The report in `text`, which a student's code may have written. Raises ValueError."""
        report = strict.load(cls, text)
        check(report)
        return report


def require(condition: object, what: str) -> None:
    if not condition:
        raise ValueError(f"the report has impossible {what}")


def check(report: Report) -> None:
    """Raise ValueError unless the facts agree with each other and with the rules."""
    verdict, replay = report.verdict, report.replay
    require(report.cause in CAUSES.get(verdict, (None,)), "causes")
    require(len(report.sizes) <= 20 and all(1 <= n <= 64 for n in report.sizes), "sizes")
    require(tuple(discs for discs, _ in report.counts) == report.sizes, "counts")
    require(report.discs is None or report.discs in report.sizes, "discs")
    require(len(report.rivals) == (2 if verdict == "ambiguous" else 0), "rivals")
    require(len(report.remarks) == len(set(report.remarks)), "remarks")
    require(len(report.choices) <= 50, "choices")
    for choice in report.choices:
        require(choice.value in choice.options and len(choice.options) <= 50, "options")
    if replay:
        require(replay.discs in report.sizes, "discs")
        check_replay(replay)
    if verdict in ("no_moves", "error", "runaway", "ambiguous"):
        return
    if replay is None:
        raise ValueError("the report has no moves to show for its verdict")
    if verdict == "illegal":
        require(report.move == len(replay.moves) + 1, "move numbers")
        unshown = report.cause in ("no_such_peg", "several_discs")
        require(replay.foul() == (None if unshown else report.cause), "fouls")
    else:
        require(replay.illegal is None and replay.outcome() == verdict, "verdicts")
    if verdict == "optimal":
        require(all(moves == 2**discs - 1 for discs, moves in report.counts), "counts")
    else:
        require(report.discs == replay.discs, "discs")


def check_replay(replay: Replay) -> None:
    """Raise ValueError unless the page can play every move and step."""
    require({replay.source, replay.target, *(replay.illegal or ())} <= set(PEGS), "pegs")
    require(replay.source != replay.target, "goals")
    require(all(len(label) <= limits.SHOWN_NAME for label in replay.labels), "labels")
    replay.end()
    made = [step.moves for step in replay.steps]
    require(made == sorted(made) and max(made, default=0) <= len(replay.moves), "steps")
    require(len(made) <= limits.SHOWN_STEPS, "steps")
    require(all(len(step.stack) <= limits.SHOWN_FRAMES for step in replay.steps), "stacks")
