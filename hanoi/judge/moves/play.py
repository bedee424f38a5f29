"""Play a program's moves by the rules, and say what they amount to."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

from ...exercises.contract import Journey
from ...rules import IllegalMove, Move, Position, spare
from ...trace.record import Failure, Trace
from .. import limits
from ..report.facts import Fact, Replay, Verdict, fact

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
    """What the moves of one run amount to."""

    verdict: Verdict
    finding: Fact
    replay: Replay
    trace: Trace
    moves: Sequence[NamedMove]


def outcome(
    trace: Trace,
    moves: Sequence[NamedMove],
    journey: Journey,
    labels: Labels = NUMBERS,
    smallest: int | None = None,
) -> Outcome:
    """`smallest` is the program's number for the smallest disc, if its numbers are checked."""
    if len(moves) > limits.MOVES and not trace.ran_away():
        trace = replace(trace, failure=Failure("output", ()))
    replay, foul = play(moves[: limits.MOVES], journey, labels, smallest)
    if trace.failure and (trace.ran_away() or not foul):
        verdict: Verdict = "runaway" if trace.ran_away() else "error"
        finding, replay = fact(trace.failure.cause), replace(replay, illegal=None)
    elif foul:
        verdict, finding = "illegal", foul
    else:
        verdict, finding = arrival(replay, journey.fewest)
    return Outcome(verdict, finding, replay, trace, moves)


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


def arrival(replay: Replay, fewest: int) -> tuple[Verdict, Fact]:
    """What a run of legal moves achieves."""
    end, made, target = replay.end(), len(replay.moves), replay.labels[replay.target]
    if end == Position.tower(replay.discs, replay.target):
        verdict: Verdict = "optimal" if made == fewest else "too_long"
        return verdict, fact(verdict, target=target, made=made, fewest=fewest)
    if replay.source not in (None, replay.target):
        other = spare(replay.start[0], replay.target)
        if end == Position.tower(replay.discs, other):
            return "wrong_peg", fact("wrong_peg", spare=replay.labels[other], target=target)
    return "unfinished", fact("unfinished" if made else "still", target=target)
