"""Moves from positions: those that a program's lists go through, or those that it shows."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import replace

from ..moves.play import NamedMove
from .records import Passage
from .towers import Towers
from .transcript import Channel, Transcript
from .trials import SolverTrial

State = tuple[int, dict[str, list[int]]]
"""A step, and the discs that were then on each peg."""

PILE = re.compile(r"\[[\d, ]*\]|\([\d, ]*\)")
LABEL = re.compile(r"(\w+)\W{0,2}[:=|]\s*(?:deque\()?$")
ROW = re.compile(r"\s*(?:\w+ )?(\w+) ?[:|]([\d ,|-]*)")


def from_lists(runs: list[SolverTrial]) -> Transcript:
    found = [max(map(watched, r.watcher.towers), key=Transcript.count, default=None) for r in runs]
    return joined("lists", found)


def watched(towers: Towers) -> Transcript:
    labels = [peg_list.label for peg_list in towers.peg_lists]
    if len(set(labels)) < len(labels):
        labels = [str(index) for index in range(len(labels))]
    states = [(step, dict(zip(labels, piles, strict=True))) for step, piles in towers.history]
    # Other lists may be mixed in with the pegs: a log of the discs moved, a copy of the goal.
    first = states[0][1]
    changed = [label for label in labels if any(s[label] != first[label] for _, s in states)]
    pegs = (changed + [label for label in labels if label not in changed and not first[label]])[:3]
    pegs.sort(key=labels.index)
    return follow("lists", [(step, {peg: state[peg] for peg in pegs}) for step, state in states])


def from_text(texts: list[list[Passage]]) -> Transcript:
    transcript = joined("positions", [follow("positions", shown(records)) for records in texts])
    only_the_ends = all(len(moves) <= 1 for moves in transcript.moves)
    return Transcript("positions", [[] for _ in texts]) if only_the_ends else transcript


def shown(records: list[Passage]) -> list[State]:
    """The positions in a text: `[3, 2] [] [1]`, on one line or three, or rows like `A: 3 2`."""
    piles = [(passage.step, *pile) for passage in records for pile in piles_in(passage.text)]
    states = []
    for three in zip(piles[::3], piles[1::3], piles[2::3], strict=False):
        labels = [label for _, label, _ in three]
        if len(set(labels)) < 3 or not all(labels):
            labels = ["0", "1", "2"]
        states.append((three[0][0], dict(zip(labels, (p for _, _, p in three), strict=True))))
    if not states or any(state.keys() != states[0][1].keys() for _, state in states):
        return []
    # The first position shown may be the one after the first move.
    step, first = states[0]
    tallest = max(first, key=lambda peg: len(first[peg]))
    everything = [disc for pile in first.values() for disc in pile]
    if len(everything) == 1 and len(states) == 1:
        tallest = next(peg for peg in first if not first[peg])
    return [(step, {peg: everything if peg == tallest else [] for peg in first}), *states]


def piles_in(text: str) -> Iterator[tuple[str, list[int]]]:
    for pile in PILE.finditer(text):
        label = LABEL.search(text[max(0, pile.start() - 20) : pile.start()])
        yield label[1] if label else "", numbers(pile[0])
    if row := ROW.fullmatch(text):
        yield row[1], numbers(row[2])


def numbers(text: str) -> list[int]:
    return [int(number) for number in re.findall(r"\d{1,9}", text)]


def without_piles(texts: list[list[Passage]]) -> list[list[Passage]]:
    """Texts without the positions that they show, which could be mistaken for moves."""
    wholes = ["".join(passage.text for passage in records) for records in texts]
    for empty, pile in (("[]", r"\[[\d, ]*\]"), ("()", r"\([\d, ]*\)")):
        if any(empty in whole and len(re.findall(pile, whole)) >= 3 for whole in wholes):
            texts = [
                [Passage(re.sub(pile, "", s.text), s.step) for s in records] for records in texts
            ]
    return texts


def follow(channel: Channel, states: list[State]) -> Transcript:
    """The moves from each position to the next. A state with a disc in the air is no position."""
    first = states[0][1] if states else {}
    discs = sorted(disc for pile in first.values() for disc in pile)
    start = next((peg for peg in first if first[peg]), None)
    moves: list[NamedMove] = []
    if start is None or len(set(discs)) < len(discs):
        return Transcript(channel, [moves])
    before, earlier = dict.fromkeys(discs, start), first
    tops = {0, -1}  # The ends of its lists at which the program has taken and put every disc.
    for step, state in states:
        if sorted(disc for pile in state.values() for disc in pile) == discs:
            after = {disc: peg for peg, pile in state.items() for disc in pile}
            if moved := [disc for disc in discs if before[disc] != after[disc]]:
                disc, source, target = moved[0], before[moved[0]], after[moved[0]]
                moves.append(NamedMove(source, target, step, discs.index(disc) + 1, len(moved) > 1))
                taken, put = earlier[source] or [disc], state[target]
                tops = {end for end in tops if taken[end] == disc == put[end]}
            before, earlier = after, state
    upside_down = len(tops) == 1 and first[start][min(tops)] == discs[-1] and len(discs) > 1
    if upside_down:
        moves = [move._replace(disc=len(discs) + 1 - (move.disc or 0)) for move in moves]
    return Transcript(
        channel, [moves], pegs=tuple(first), start=start, height=len(discs), upside_down=upside_down
    )


def joined(channel: Channel, parts: Iterable[Transcript | None]) -> Transcript:
    """One transcript from one for each run. The longest knows the pegs best."""
    found = [part or Transcript(channel, [[]]) for part in parts]
    return replace(max(found, key=Transcript.count), moves=[part.moves[0] for part in found])
