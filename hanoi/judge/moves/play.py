"""Play a program's moves by the rules, and say what they amount to."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

from ...exercises.contract import Journey
from ...rules import IllegalMove, Move, Position, spare
from ...trace.record import Failure, Trace
from .. import limits
from ..report.facts import Fact, Replay, fact
from ..running.failures import failure_fact
from ..running.trial import Trial

Labels = tuple[str, str, str]
NUMBERS: Labels = ("0", "1", "2")


class NamedMove(NamedTuple):
    """A move between pegs as the program names them, and the step that made it."""

    source: str
    """Empty if the program names only the disc and where it goes."""
    target: str
    step: int
    disc: int | None = None
    several_discs: bool = False


@dataclass(frozen=True)
class Outcome:
    """What the moves of one trial amount to."""

    trial: Trial
    moves: Sequence[NamedMove]
    replay: Replay
    fact: Fact
    is_foul: bool = False
    """Whether the fact is that a move breaks a rule."""
    failure: Failure | None = None
    """The trial's, if the fact is that it failed."""

    @property
    def trace(self) -> Trace:
        return self.trial.trace

    @property
    def is_fewest(self) -> bool:
        return self.fact.name == "optimal"

    @property
    def arrives(self) -> bool:
        """Whether the tower gets to the goal, however long it takes."""
        return self.fact.name in ("optimal", "too_long")

    @property
    def ends_on_spare(self) -> bool:
        return self.fact.name == "wrong_peg"

    @property
    def stops_short(self) -> bool:
        return self.fact.name in ("unfinished", "still")


def outcome(
    trial: Trial,
    moves: Sequence[NamedMove],
    journey: Journey,
    labels: Labels = NUMBERS,
    smallest: int | None = None,
) -> Outcome:
    """`smallest` is the program's number for the smallest disc, if its numbers are checked."""
    failure = trial.trace.failure
    if len(moves) > limits.MOVES and not trial.trace.ran_away():
        failure = Failure("output")
    replay, foul = play(moves[: limits.MOVES], journey, labels, smallest)
    if failure and (failure.cause != "exception" or not foul):
        replay = replace(replay, illegal=None)
        return Outcome(trial, moves, replay, failure_fact(failure), failure=failure)
    return Outcome(trial, moves, replay, foul or arrival(replay, journey.fewest), bool(foul))


def play(
    moves: Sequence[NamedMove], journey: Journey, labels: Labels, smallest: int | None
) -> tuple[Replay, Fact | None]:
    """The legal moves, and the rule that the next one breaks."""
    position = journey.start
    legal: list[Move] = []

    def stopped(rule: str, move: Move | None = None, **values: object) -> tuple[Replay, Fact]:
        if move:
            values |= {"source": labels[move[0]], "target": labels[move[1]]}
        replay = Replay(journey.start.pegs, journey.target, labels, tuple(legal), move)
        return replay, fact(rule, move=len(legal) + 1, **values)

    for named in moves:
        if named.several_discs:
            return stopped("several_discs")
        disc = (named.disc or 0) - (1 if smallest is None else smallest)
        source = named.source or labels[position.pegs[disc % position.discs]]
        if unknown := [label for label in (source, named.target) if label not in labels]:
            return stopped("no_such_peg", peg=unknown[0], pegs=", ".join(labels))
        move = labels.index(source), labels.index(named.target)
        try:
            after = position.move(*move)
        except IllegalMove as error:
            return stopped(error.reason, move)
        if move not in journey.allowed:
            return stopped("not_allowed", move)
        if None not in (named.disc, smallest) and disc != position.top(move[0]):
            return stopped("wrong_disc", move, disc=named.disc)
        position = after
        legal.append(move)
    return Replay(journey.start.pegs, journey.target, labels, tuple(legal)), None


def arrival(replay: Replay, fewest: int) -> Fact:
    """What a run of legal moves achieves."""
    end, made, target = replay.end(), len(replay.moves), replay.labels[replay.target]
    if end == Position.tower(replay.discs, replay.target):
        name = "optimal" if made == fewest else "too_long"
        return fact(name, target=target, made=made, fewest=fewest)
    if replay.source not in (None, replay.target):
        other = spare(replay.start[0], replay.target)
        if end == Position.tower(replay.discs, other):
            return fact("wrong_peg", spare=replay.labels[other], target=target)
    return fact("unfinished" if made else "still", target=target)
