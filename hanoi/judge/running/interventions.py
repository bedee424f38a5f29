"""What we do to a program, noted as we do it. None of it may be held against the student."""

from collections.abc import Collection, Iterator
from typing import Literal, NamedTuple

from ...trace.functions import last_name
from ...trace.program import Program, assigned
from ...trace.record import Failure, Trace
from ..report.facts import Fact, fact
from ..report.findings import Doubt, Finding
from .failures import exception_hint, is_deliberate, is_own_line

QuestionKind = Literal["size", "peg", "yes", "choice", "pause", "number", "several", "text"]
"""What a question seems to ask for. A "number" is one that we know nothing about."""
Kind = Literal[
    "answer",  # We typed something at `input()`. The detail is the kind of question.
    "silence",  # We ended the program at a question that it kept asking.
    "argument",  # We put something on its command line.
    "cut",  # We cut a statement short.
    "pretence",  # A stand-in gave it a value that was made up.
    "call",  # We made up a call of its solver.
    "stacks",  # We gave that call lists for its pegs.
    "size",  # We changed its number of discs.
    "repeat",  # We ran it again, beside its first run.
]

MAY_BE_MOVES: tuple[QuestionKind, ...] = ("peg", "number", "several")
BAD_VALUE = ("ValueError", "KeyError", "IndexError", "AssertionError", "Exception")
"""The errors that a sound program may raise when it is given a value that it does not expect."""
BAD_ARGUMENT = (*BAD_VALUE, "TypeError", "AttributeError")
TOO_FEW_MOVES = ("unfinished", "still")
MOST_REMARKS = 3
"""Of one kind."""


class Intervention(NamedTuple):
    kind: Kind
    line: int = 0
    detail: str = ""


class Interventions:
    """Those of one run."""

    def __init__(self, program: Program) -> None:
        self.program = program
        self.noted: dict[Intervention, None] = {}  # In order, and each only once.
        self.lost: set[str] = set()
        """The variables that a statement which was cut short would have set."""

    def note(self, kind: Kind, line: int = 0, detail: object = "") -> None:
        self.noted[Intervention(kind, line, str(detail))] = None

    def note_pretences(self, trace: Trace) -> None:
        for name, line in trace.pretences:
            self.note("pretence", line, name)

    def note_cuts(self, trace: Trace) -> None:
        for cut in trace.cuts:
            self.note("cut", cut.locations[0].line if cut.locations else 0)

    def of(self, kind: Kind) -> list[Intervention]:
        return [each for each in self.noted if each.kind == kind]

    def remarks(self) -> Iterator[Fact]:
        """What the student is told that we did."""
        yield from (fact("cut", line=each.line) for each in self.of("cut")[:MOST_REMARKS])
        if kinds := {each.detail for each in self.of("answer")}:
            yield fact("enter_pressed" if kinds == {"pause"} else "input_answered")
        yield from (fact("kept_asking", line=each.line) for each in self.of("silence"))
        yield from (fact("argument_given", argument=each.detail) for each in self.of("argument"))
        for each in self.of("pretence")[:MOST_REMARKS]:
            yield fact("pretence", name=each.detail, line=each.line)

    def doubt(
        self, finding: Finding, failure: Failure | None, cleared: Collection[Kind] = ()
    ) -> Doubt | None:
        """The first thing that we did which may be the cause of a finding.

        The caller has seen the program work in spite of the kinds that are `cleared`.
        """
        for each in self.noted:
            if failure and self.is_plain_cause(each, failure):
                name: str | None = each.kind
            elif each.kind in cleared:
                continue
            elif failure:
                name = each.kind if self.may_break(each, finding, failure) else None
            else:
                name = may_mislead(each, finding)
            if name:
                error = failure.text() if failure else ""
                name = "pretence_in_task" if name == "pretence" and not each.line else name
                found = fact(f"ours.{name}", error=error, line=each.line, detail=each.detail)
                return Doubt(found, finding.line if failure else None)
        return None

    def is_plain_cause(self, ours: Intervention, failure: Failure) -> bool:
        """Whether a run failed on the very thing that we gave it, or took from it."""
        match ours.kind:
            case "answer" if ours.line == failure.line:
                return failure.kind in BAD_VALUE or ours.detail == "several"
            case "argument" if failure.kind in BAD_VALUE:
                return "argv" in map(last_name, self.program.nodes_on(failure.line or 0))
            case "cut":
                return failure.kind == "NameError" and failure.name in self.lost
            case "repeat":  # We make our call once the program has left its `with`.
                return "closed file" in failure.message
        return False

    def may_break(self, ours: Intervention, finding: Finding, failure: Failure) -> bool:
        """Whether a run might not have failed without it."""
        is_explained = bool(finding.blame and finding.blame.facts)
        match ours.kind:
            case "answer" if ours.detail == "size":
                return failure.kind == "ValueError" or is_deliberate(self.program, failure)
            case "answer":
                return ours.detail != "pause" and failure.kind in BAD_VALUE
            case "cut":
                return failure.kind in (*BAD_VALUE, "ZeroDivisionError")
            case "pretence":
                return not (is_explained or is_own_line(failure))
            case "call" | "size":
                return not is_explained and self.depends_on_arguments(failure)
            case "repeat":  # It shares the memory, and the files, with the runs before it.
                return failure.cause == "memory" or failure.kind == "FileExistsError"
        return False

    def depends_on_arguments(self, failure: Failure) -> bool:
        """Whether other arguments, or a run from the top, might have spared it this error."""
        program = self.program
        if failure.kind == "NameError":
            elsewhere = (name for each in program.functions for name in assigned(each.node))
            return failure.name in program.variables or failure.name in elsewhere
        is_slip = is_own_line(failure) or exception_hint(failure) in ("not_iterated", "gaps")
        return failure.kind in BAD_ARGUMENT and not (is_slip and failure.locations)


def may_mislead(ours: Intervention, finding: Finding) -> str | None:
    """The name of the sentence, if it may be why a run that ended well gave something wrong."""
    name, is_blamed = finding.fact.name, finding.blame is not None
    match ours.kind:
        case "stacks" if name in TOO_FEW_MOVES or finding.move:
            return "stacks"
        case "answer" if ours.detail in MAY_BE_MOVES and name in TOO_FEW_MOVES and not is_blamed:
            return "early"  # One of our answers may have been a limit on its moves.
        case "answer" if ours.detail in ("yes", "choice") and name == "no_moves":
            return "quiet"
        case "cut" if name in TOO_FEW_MOVES and not is_blamed:
            return "unrepeated"
        case "pretence" if not (finding.replay and (is_blamed or name.startswith("optimal"))):
            return "pretence"
    return None
