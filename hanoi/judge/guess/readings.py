"""List the ways to read a solver's runs that the evidence leaves, and play the moves under each.

No reading is ever preferred because it solves the puzzle.
"""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import accumulate, pairwise

from ...exercises.contract import journey
from ...rules import MAX_DISCS
from .. import limits
from ..moves.play import NamedMove, Outcome, outcome
from ..report.facts import Choice, Fact, fact
from ..running.first_run import FirstRun
from .channels import is_weak, read
from .literals import written_size
from .pegs import PegLayout, find_layout
from .transcript import Transcript
from .trials import SolverTrial

AUTOMATIC = "<automatic>"
ORDERS = ("forward", "backward")
SMALLEST = {"from_one": 1, "from_zero": 0, "ignored": None}
"""The ways to number the discs, with the number that each gives the smallest."""


@dataclass(frozen=True)
class Reading:
    """One way to read a solver. Each field is a choice that the student may correct."""

    moves: Choice
    lines: Choice
    order: Choice
    numbering: Choice

    def choices(self) -> list[Choice]:
        return [self.moves, self.lines, self.order, self.numbering]


@dataclass(frozen=True)
class Interpretation:
    """A solver's runs under one reading."""

    reading: Reading
    runs: list[SolverTrial]
    transcript: Transcript
    layout: PegLayout
    outcomes: list[Outcome]
    """One for each size, from the smallest."""
    is_upside_down: bool = False

    def failed(self) -> Outcome | None:
        """The smallest failure. Silence is only a failure once some size has made a move."""
        failures = (each for each in self.outcomes if not each.is_fewest)
        return next((each for each in failures if each.trace.failure or self.has_moves()), None)

    def shown(self, show: int) -> tuple[SolverTrial, Outcome]:
        """The smallest failure or, if there is none, the size that is nearest to `show`."""
        pairs = list(zip(self.runs, self.outcomes, strict=True))
        failed = [pair for pair in pairs if pair[1] is self.failed()]
        return failed[0] if failed else min(pairs, key=lambda p: abs(p[1].replay.discs - show))

    def has_moves(self) -> bool:
        return self.transcript.count() > 0

    def is_right(self) -> bool:
        return self.has_moves() and not self.failed()

    def summary(self) -> Fact:
        if failed := self.failed():
            return failed.fact
        return fact("optimal" if self.has_moves() else "no_moves")


def interpretations(
    first: FirstRun, runs: list[SolverTrial], overrides: Mapping[str, str]
) -> Iterator[Interpretation]:
    """The runs under each reading that is left, the usual one first."""

    def choices(key: str, supported: Sequence[str], possible: Sequence[str]) -> list[Choice]:
        values = [overrides[key]] if overrides.get(key) in possible else supported
        return [Choice(key, value, tuple(possible)) for value in values]

    # One line that looks like a move does not make a program a solution for one disc.
    fewest = 2 if runs[0].discs is None and written_size(first.program) is None else 1
    found = [transcript for transcript in read(runs) if transcript.count() >= fewest]
    found = found or [Transcript("printed", [[] for _ in runs])]
    usual, *others = found
    rivals = [t.channel for t in others if not is_weak(t, found) and not t.agrees_with(usual)]
    channels: dict[str, Transcript] = {transcript.channel: transcript for transcript in found}
    is_upside_down = any(each.upside_down and each.agrees_with(usual) for each in found)

    for channel in choices("moves", [usual.channel, *rivals], list(channels)):
        transcript = channels[channel.value]
        wordings = [AUTOMATIC, *transcript.wordings]
        is_text = transcript.count() and not transcript.pegs
        orders = ORDERS if transcript.direction != "certain" else ORDERS[:1]
        for lines in choices("lines", wordings if transcript.mixed else wordings[:1], wordings):
            moves = by_rank(transcript.wordings.get(lines.value, transcript.moves))
            numberings = numberings_of(
                transcript, moves, runs[-1].discs or limits.TALL, is_upside_down
            )
            has_discs = any(move.disc is not None for each in moves for move in each)
            for order in choices("order", orders, ORDERS if is_text else ORDERS[:1]):
                turned = backward(moves) if order.value == "backward" else moves
                for numbering in choices("numbering", numberings, [*SMALLEST] if has_discs else []):
                    reading = Reading(channel, lines, order, numbering)
                    interpretation = interpret(
                        first, runs, replace(transcript, moves=turned), reading, overrides
                    )
                    yield replace(interpretation, is_upside_down=is_upside_down)


def interpret(
    first: FirstRun,
    runs: list[SolverTrial],
    transcript: Transcript,
    reading: Reading,
    overrides: Mapping[str, str],
) -> Interpretation:
    layout = find_layout(first.program, runs, transcript, overrides)
    source, target = map(layout.labels.index, (layout.source, layout.target))
    own_size = transcript.height or written_size(first.program)
    own_size = own_size or height_of(transcript.moves[0], layout.source)
    smallest = SMALLEST[reading.numbering.value]
    outcomes = [
        outcome(
            run,
            moves,
            journey(run.discs or own_size, source, target),
            layout.labels,
            smallest,
        )
        for run, moves in zip(runs, transcript.moves, strict=True)
    ]
    return Interpretation(reading, runs, transcript, layout, outcomes)


def backward(runs: list[list[NamedMove]]) -> list[list[NamedMove]]:
    return [[m._replace(source=m.target, target=m.source) for m in moves] for moves in runs]


def numberings_of(
    transcript: Transcript, runs: list[list[NamedMove]], tallest: int, is_upside_down: bool
) -> list[str]:
    numbers = [move.disc for moves in runs for move in moves if move.disc is not None]
    usual = "from_zero" if min(numbers, default=1) == 0 else "from_one"
    if len(set(numbers)) == 1 and not transcript.disc_is_named:
        return ["ignored"]  # "Move 1 from A to C" may say how many, and not which.
    if counts_from_the_bottom(runs[-1]):
        # It is the number in her upside-down list, or the depth of the call, or a mistake.
        return ["ignored"] if is_upside_down or not transcript.disc_is_named else [usual, "ignored"]
    are_small = all(0 <= number <= tallest + 1 for number in numbers)  # Even if one is off by one.
    return [usual] if transcript.disc_is_certain and are_small else [usual, "ignored"]


def by_rank(runs: list[list[NamedMove]]) -> list[list[NamedMove]]:
    """Discs that go by their width, such as 1, 3, 5 or 10, 20, 30, as 1, 2, 3."""
    widths = sorted({move.disc for moves in runs for move in moves if move.disc is not None})
    gaps = {wider - width for width, wider in pairwise(widths)}
    if len(widths) < 3 or len(gaps) > 1 or gaps == {1}:
        return runs
    rank: dict[int | None, int] = {width: place for place, width in enumerate(widths, 1)}
    return [[move._replace(disc=rank.get(move.disc)) for move in moves] for moves in runs]


def counts_from_the_bottom(moves: Sequence[NamedMove]) -> bool:
    """Whether the disc that moves every other time has the highest number, and so on down."""
    frequent = Counter(move.disc for move in moves if move.disc is not None).most_common()
    discs = [disc for disc, _ in frequent]
    halving = [count for _, count in frequent] == [2**k for k in reversed(range(len(discs)))]
    return len(discs) > 1 and halving and discs == sorted(discs, reverse=True)


def height_of(moves: Sequence[NamedMove], source: str) -> int:
    """The number of discs that some moves take for granted."""
    taken = accumulate((move.source == source) - (move.target == source) for move in moves)
    named = {move.disc for move in moves if move.disc is not None}
    lifted = min(max(taken, default=1), len(moves).bit_length())
    return min(max(1, lifted, len(named)), MAX_DISCS)
