"""Tell the printed lines that are moves from the banners and debugging lines that look like them.

Lines with the same wording stand or fall together. The evidence is when they are printed,
and then their words; never whether the puzzle would be solved.
"""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from functools import cached_property
from itertools import combinations

from ...trace.record import Call
from ..source.vocabulary import TRACE, words
from .columns import Columns
from .lines import Line, timing

MOST_WORDINGS = 20


@dataclass(frozen=True, eq=False)
class Mention:
    """A line that names two pegs."""

    line: Line
    columns: Columns
    call: Call
    """The recursive call that it speaks for, even if a helper printed it."""
    statement: tuple[int, ...]
    no_discs: bool

    @property
    def pair(self) -> tuple[str, str]:
        source, slots = self.columns.source, self.line.slots
        return "" if source is None else slots[source], slots[self.columns.target]

    @property
    def served(self) -> tuple[Call, ...]:
        """The calls whose move it may be: a `hanoi(1, ...)` in the middle serves its caller."""
        parent = self.call.parent
        if parent and parent.function and self.call in parent.inner()[1:-1]:
            return self.call, parent
        return (self.call,)

    @cached_property
    def timing(self) -> str:
        return timing(self.call, self.line.passage.step)


Group = list[Mention]


def mention(line: Line, columns: Columns) -> Mention:
    trial, speaker = line.trial, line.speaker
    if speaker is None:
        return Mention(line, columns, trial.trace.root, (line.statement,), no_discs=False)
    chain = trial.trace.call_at(line.passage.step).chain()
    statement = (line.statement, *(helper.line for helper in chain[: chain.index(speaker)]))
    size, whole = trial.size_of(speaker), trial.size_of(trial.trace.calls[0])
    smallest = 0 if trial.discs is not None and whole == trial.discs - 1 else 1
    return Mention(line, columns, speaker, statement, size is not None and size < smallest)


def by_wording(mentions: Iterable[Mention]) -> list[Group]:
    groups = defaultdict(list)
    for each in mentions:
        groups[each.line.template].append(each)
    return list(groups.values())


def moves_among(mentions: list[Mention]) -> list[Mention]:
    """The mentions that are moves, in their order."""
    noises = (is_only_for_no_discs, is_banner, accompanies_moves)
    return without(without_empty_calls(mentions), noises)


def without_headings(mentions: list[Mention]) -> list[Mention]:
    """The same for the lines of a result, which come all at once."""
    return without(mentions, [is_banner])


def without(
    mentions: list[Mention], noises: Iterable[Callable[[Group, list[Group]], bool]]
) -> list[Mention]:
    groups = by_wording(mentions)[:MOST_WORDINGS]
    for is_noise in noises:
        for group in sorted(groups, key=likeness):
            if is_noise(group, [other for other in groups if other is not group]):
                groups.remove(group)
    kept = {each for group in groups for each in group}
    return [each for each in mentions if each in kept]


def is_doubtful(moves: list[Mention]) -> bool:
    """Whether even the best lines look like a trace, so that other evidence should come first."""
    return all(is_outside(group) or sounds_like_a_trace(group) for group in by_wording(moves))


def is_mixed(moves: list[Mention]) -> bool:
    """Whether one call has moves in two wordings, of which one may yet be a trace."""
    calls = [{each.call for each in group} for group in by_wording(moves)]
    return any(one & other for one, other in combinations(calls, 2))


def without_empty_calls(mentions: list[Mention]) -> list[Mention]:
    """Leave out each statement that also fires with no discs, unless it sits where a move does."""
    empty = {each.statement for each in mentions if each.no_discs}
    also = {each.statement for each in mentions if not each.no_discs}
    moves = {each.statement for each in mentions if each.timing == "between"}
    traces = (empty & also) - moves
    return [each for each in mentions if each.statement not in traces]


def is_only_for_no_discs(group: Group, others: list[Group]) -> bool:
    return all(each.no_discs for each in group)


def is_banner(group: Group, others: list[Group]) -> bool:
    """Whether it always names the same two pegs, before or after the moves or again and again."""
    if len({each.pair for each in group}) > 1:
        return False
    moves = [each for other in others if len({m.pair for m in other}) > 1 for each in other]
    verdicts = []
    for run, count in Counter(each.line.run for each in group).items():
        if steps := [each.line.passage.step for each in moves if each.line.run == run]:
            step = next(each.line.passage.step for each in group if each.line.run == run)
            verdicts.append(count > 1 or not min(steps) < step < max(steps))
    return all(verdicts) if verdicts else group[-1].columns.counts_discs


def accompanies_moves(group: Group, others: list[Group]) -> bool:
    """Whether other lines make the move of every call that it speaks in. A call makes only one.

    Those lines must name the same move, or be more like one in their place or their words.
    """
    inside = [other for other in others if not is_outside(other)]
    if is_outside(group) and sounds_like_a_trace(group) and inside:
        return True
    likelier = {call for o in others if is_likelier(o, group) for m in o for call in m.served}
    named = {(call, m.pair) for other in others for m in other for call in m.served}
    return all(m.no_discs or m.call in likelier or (m.call, m.pair) in named for m in group)


def is_likelier(group: Group, other: Group) -> bool:
    if is_outside(other) and not is_outside(group):
        return True
    is_plainer = sounds_like_a_trace(other) or group[-1].columns.mark > other[-1].columns.mark
    return is_plainer and not sounds_like_a_trace(group)


def likeness(group: Group) -> tuple[bool, bool, bool]:
    """Of two groups that say the same, the one less like a move goes first."""
    has_disc = group[-1].columns.disc is not None
    return not is_outside(group), not sounds_like_a_trace(group), has_disc


def is_outside(group: Group) -> bool:
    timings = {each.timing for each in group}
    return "outside" in timings and "between" not in timings


def sounds_like_a_trace(group: Group) -> bool:
    return group[-1].columns.counts_discs or not TRACE.isdisjoint(
        words(" ".join(group[-1].line.template))
    )
