"""Play a program's moves by the rules, and say what they amount to."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Literal

from ..rules import IllegalMove, Move, Position
from .board import Board
from .recorder import Run
from .report import Cause, Foul, Replay, Verdict
from .transcript import Named

Numbering = Literal["from_one", "from_zero", "ignored"]


@dataclass(frozen=True)
class Outcome:
    """What one run amounts to."""

    verdict: Verdict
    cause: Cause | None
    detail: str
    replay: Replay
    run: Run
    moves: Sequence[Named]


def outcome(
    run: Run, discs: int, moves: Sequence[Named], board: Board, numbering: Numbering
) -> Outcome:
    replay, foul, detail = play(discs, moves, board, numbering)
    failure = run.failure
    if failure and failure.cause != "exception":
        return Outcome("runaway", failure.cause, "", replace(replay, illegal=None), run, moves)
    if foul:
        return Outcome("illegal", foul, detail, replay, run, moves)
    if failure:
        return Outcome("error", "exception", failure.text(), replay, run, moves)
    return Outcome(replay.outcome(), None, "", replay, run, moves)


def play(
    discs: int, moves: Sequence[Named], board: Board, numbering: Numbering
) -> tuple[Replay, Foul | None, str]:
    """The legal moves, the rule that the next one breaks, and the peg or disc that it names."""
    peg = {label: index for index, label in enumerate(board.labels)}
    position = Position.tower(discs, peg[board.source])
    legal: list[Move] = []

    def so_far(illegal: Move | None = None) -> Replay:
        ends = peg[board.source], peg[board.target]
        return Replay(discs, *ends, board.labels, tuple(legal), illegal)

    for named in moves:
        if named.several_discs:
            return so_far(), "several_discs", ""
        if unknown := [label for label in (named.source, named.target) if label not in peg]:
            return so_far(), "no_such_peg", unknown[0]
        move = peg[named.source], peg[named.target]
        disc = position.top(move[0])
        try:
            position = position.move(*move)
        except IllegalMove as error:
            return so_far(move), error.reason, ""
        checked = named.disc is not None and numbering != "ignored"
        if checked and named.disc != (disc or 0) + (numbering == "from_one"):
            return so_far(move), "wrong_disc", str(named.disc)
        legal.append(move)
    return so_far(), None, ""


def numbering_of(runs: Sequence[Sequence[Named]]) -> Numbering:
    smallest = min((m.disc for moves in runs for m in moves if m.disc is not None), default=1)
    return "from_zero" if smallest == 0 else "from_one"


def counts_from_the_bottom(moves: Sequence[Named]) -> bool:
    """Whether the disc that moves every other time has the highest number, and so on down."""
    frequent = Counter(move.disc for move in moves if move.disc is not None).most_common()
    discs = [disc for disc, _ in frequent]
    halving = [count for _, count in frequent] == [2**k for k in reversed(range(len(discs)))]
    return len(discs) > 1 and halving and discs == sorted(discs, reverse=True)


def height_of(moves: Sequence[Named], source: str) -> int:
    """The number of discs that some moves take for granted."""
    taken = height = 0
    for move in moves:
        taken += (move.source == source) - (move.target == source)
        height = max(height, taken, move.disc or 0)
    return max(1, min(height, len(moves).bit_length() + 1))
