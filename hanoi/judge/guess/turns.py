"""What the tree of calls says that the moves should be, whatever we made of the program's words.

In a right solver each call has one turn to move: between its inner calls or, with one disc, at
any time. The call's own arguments say from which peg and to which.
"""

from collections import defaultdict
from itertools import permutations
from typing import NamedTuple

from ...trace.record import Call
from ..moves.play import NamedMove
from ..narrowing import narrow
from .lines import speaker_at, timing
from .printed import printed_lines
from .records import Passage
from .trials import Probe


class Turn(NamedTuple):
    call: Call
    source: str
    target: str


def turns_of(run: Probe) -> list[Turn]:
    """The turns in their order. There are none unless every call keeps to the usual plan."""
    for top in [call for call in run.trace.calls[:50] if call.inner()][:1]:
        for source, target in permutations(list(run.pegs_of(top))[:4], 2):
            if turns := planned(run, top, source, target):
                return turns
    return []


def planned(run: Probe, call: Call, source: str, target: str) -> list[Turn]:
    """The turns of a call and of those under it, if these two parameters are its pegs."""

    def pegs(call: Call) -> list[str]:
        return [run.label_of(call.arguments.get(name)) or "" for name in (source, target)]

    discs, (start, goal), inner = run.size_of(call) or 0, pegs(call), call.inner()
    if discs == 1:
        return [Turn(call, start, goal)]
    if len(inner) < 2 or not run.size_of(inner[0]) == run.size_of(inner[-1]) == discs - 1:
        return []
    spare = pegs(inner[0])[1]
    park, move, bring = [start, spare], [start, goal], [spare, goal]
    if spare in move or [*map(pegs, inner)] not in ([park, bring], [park, move, bring]):
        return []
    stages = [planned(run, each, source, target) for each in inner]
    if len(stages) == 2:
        stages.insert(1, [Turn(call, start, goal)])
    return [turn for stage in stages for turn in stage] if all(stages) else []


def printed_at(run: Probe, turns: list[Turn], moves: list[NamedMove]) -> list[str]:
    """What each turn prints: the lines that we took for `moves`, or else all of them.

    A statement that also prints out of turn is only a trace, and is left out.
    """
    trace, movers, read = run.trace, {turn.call for turn in turns}, {move.step for move in moves}
    lines: dict[Call, list[Passage]] = defaultdict(list)
    traces = set()
    for passage in printed_lines(trace):
        if call := speaker_at(trace, passage.step):
            lines[call].append(passage)
            if call not in movers or timing(call, passage.step) == "outside":
                traces.add(trace.line(passage.step))

    def text_of(turn: Turn) -> str:
        own = [passage for passage in lines[turn.call] if trace.line(passage.step) not in traces]
        return " ".join(
            passage.text for passage in narrow(own, lambda passage: passage.step in read)
        )

    return list(map(text_of, turns))
