"""Among lines of one form, find the columns that hold the two pegs and the disc."""

from collections import defaultdict
from collections.abc import Collection, Sequence
from dataclasses import dataclass
from enum import IntEnum
from functools import lru_cache
from itertools import combinations, pairwise
from typing import Literal

from ..narrowing import narrow
from ..source.vocabulary import (
    COUNTER,
    DISC,
    DISCS,
    FROM,
    MOVES,
    OF,
    ON,
    TO,
    VIA,
    mentions,
    role_of,
)
from .lines import ARROW, BACK_ARROW, Line, is_number

Pair = tuple[int, int]
Direction = Literal["certain", "usual", "unclear"]
"""How well it is known which peg is the source. With words that we don't know, it is "usual" to
name the source first."""

PEG_NUMBERS = frozenset("0123")
DIRECTIONS = ("source", "from", "target", "arrow", "back")
CUES = {"target": TO, "source": FROM, "spare": VIA, "disc": DISC, "counter": COUNTER - {"left"}}


class Mark(IntEnum):
    """What shows that two columns are the pegs of a move, from the least telling."""

    NUMBERS = 0
    NAMES = 1
    DIRECTION = 2


@dataclass(frozen=True)
class Columns:
    source: int | None
    """None in "disc 2 to C", which leaves it to the reader."""
    target: int
    disc: int | None
    mark: Mark
    direction: Direction = "certain"
    disc_is_named: bool = True
    disc_is_certain: bool = True
    counts_discs: bool = False
    """As in "3 discs from A to C" or "A to C in 7 moves": a plan rather than a move."""


class Table:
    """The slots of all the lines of one form. `known` are names that the program gives to pegs."""

    def __init__(self, lines: Sequence[Line], known: Collection[str]) -> None:
        self.lines, self.known = lines, set(known)
        self.example = lines[-1]
        self.rows = {line.slots for line in lines}
        self.values = [set(column) for column in zip(*self.rows, strict=True)]
        self.numeric = [is_number(slot) for slot in self.example.slots]

    def columns(self) -> Columns | None:
        """None if these lines are not moves."""
        pair = self.likeliest_pair()
        if self.names_only_the_goal(pair):
            return Columns(None, pair[1], pair[0], Mark.DIRECTION)
        is_turned, direction, directed = self.way_round(pair)
        if not self.holds_pegs(pair, directed) or (self.has_third_peg(pair) and not directed):
            return None
        source, target = pair[::-1] if is_turned else pair
        others = [c for c, numeric in enumerate(self.numeric) if numeric and c not in pair]
        counts = [c for c in others if mentions(self.after(c), DISC | DISCS | MOVES)]
        counts = [c for c in counts if self.cue(c, pair) not in ("disc", "counter")]
        named = [c for c in others if self.cue(c, pair) == "disc"]
        unnamed = [c for c in others if c not in counts and self.may_be_disc(c, pair)]
        disc = next(iter(named + unnamed), None)
        return Columns(
            source,
            target,
            disc,
            Mark.DIRECTION if directed else Mark.NUMBERS if self.numeric[source] else Mark.NAMES,
            direction,
            disc_is_named=bool(named),
            disc_is_certain=bool(named) or disc is None or not self.is_heading(disc),
            counts_discs=any(self.values[c] != {"1"} for c in counts),
        )

    def likeliest_pair(self) -> Pair:
        """What the run shows rules pairs out first, then their words, and last their places."""
        columns = range(len(self.values))
        counting = {c for c in columns if self.numeric[c] and self.counts(c)}

        def names(pair: Pair) -> set[str]:
            return self.values[pair[0]] | self.values[pair[1]]

        return narrow(
            combinations(columns, 2),
            lambda pair: not any(map(self.is_wording, pair)),
            lambda pair: counting.isdisjoint(pair),
            lambda pair: all(self.cue(c, pair) not in self.not_pegs(c) for c in pair),
            lambda pair: self.numeric[pair[0]] == self.numeric[pair[1]],
            lambda pair: names(pair) <= self.known,
            lambda pair: all(len(self.values[c]) > 1 for c in pair),
            lambda pair: len(names(pair)) <= 3,
            lambda pair: all(row[pair[0]] != row[pair[1]] for row in self.rows),
            lambda pair: not self.numeric[pair[0]],
            lambda pair: all(self.cue(c, pair) in DIRECTIONS for c in pair),
            lambda pair: self.cue(pair[1], pair) in DIRECTIONS,
            lambda pair: pair[1] == pair[0] + 1,
        )[-1]

    def is_wording(self, column: int) -> bool:
        """Whether a slot never changes and is a word after all, as the Spanish "a" is."""
        word = self.example.slots[column]
        is_constant = len(self.values[column]) == 1 and not self.numeric[column]
        return is_constant and (word in FROM | TO or word not in self.known | set("ABC"))

    def counts(self, column: int) -> bool:
        """Whether a number counts moves or discs."""
        longest = max(self.by_run(column).values(), key=len)
        counts_up = len(longest) > 3 and all(a < b for a, b in pairwise(longest))
        return counts_up or self.is_size(column) or mentions(self.after(column), DISCS)

    def is_size(self, column: int) -> bool:
        """Whether a number always follows the size of the call that prints it."""
        sizes = [line.trial.size_of(line.speaker) if line.speaker else None for line in self.lines]
        pairs = zip(self.lines, sizes, strict=True)
        offsets = {None if size is None else int(line.slots[column]) - size for line, size in pairs}
        is_telling = len(set(sizes)) > 1 or (len(self.values) == 2 and not all(self.numeric))
        return is_telling and len(offsets) == 1 and None not in offsets

    def not_pegs(self, column: int) -> tuple[str, ...]:
        """The cues that rule a column out. After "Step:" may come a count, or the move itself."""
        if not self.numeric[column]:
            return ("spare",)
        takes_turns = 1 < len(self.values[column]) <= 3 < len(self.lines)
        return ("spare", "disc") if takes_turns else ("spare", "disc", "counter")

    def way_round(self, pair: Pair) -> tuple[bool, Direction, bool]:
        """Whether the goal is named first, how well that is known, and whether a sign says so."""
        first, second = (self.cue(column, pair) for column in pair)
        if second in ("arrow", "back", "target"):
            return second == "back", "certain", True
        if first in ("source", "from"):
            return False, "certain", second == "from"
        if second == "from" or (first, second) == ("target", "source"):
            return True, "certain", True
        before, between = (" ".join(self.words_before(column, pair)) for column in pair)
        says_goal = first == "target" or mentions(before, ON)
        says_origin = second == "source" or mentions(between, OF)
        if says_goal and says_origin:
            return True, "certain", False
        if (says_goal or says_origin) and not mentions(between, ON):
            return False, "unclear", False
        return False, "usual" if any(map(str.isalpha, between)) else "certain", False

    def names_only_the_goal(self, pair: Pair) -> bool:
        a, b = pair
        first, second = self.cue(a, pair), self.cue(b, pair)
        if "from" in map(meaning_of, self.example.tokens):
            return False  # It names the source too, though we could not find it.
        if second == "target" and self.numeric[a] and self.is_size(a):
            return True  # "move 2 to C"
        if first != "disc" or second not in ("target", "arrow"):
            return False
        could_be_pegs = self.numeric[b] and all(row[a] != row[b] for row in self.rows)
        return self.numeric[a] and not (could_be_pegs and len(self.values[a] | self.values[b]) < 4)

    def holds_pegs(self, pair: Pair, directed: bool) -> bool:
        """Whether the likeliest two columns are likely enough. They may hold a mistake or two."""
        a, b = pair
        names = self.values[a] | self.values[b]
        first, second = self.cue(a, pair), self.cue(b, pair)
        plainly = second in ("arrow", "back") or (directed and first in DIRECTIONS)
        changing = len(self.values[a]) > 1 and len(self.values[b]) > 1
        if any(self.numeric[c] and mentions(self.after(c), DISCS) for c in pair):
            return False
        if self.numeric[a] != self.numeric[b]:
            return names <= self.known or (first != "disc" and (plainly or (directed and changing)))
        if not self.numeric[a]:
            return names <= self.known | set("ABC") or (len(names) <= 4 and (changing or plainly))
        if not (directed or changing or self.is_bare() or names <= self.known):
            return False
        opening = {self.lines[0].slots[a], self.lines[0].slots[b]}
        starts_well = len(opening) == 2 and opening <= self.known | PEG_NUMBERS
        if directed:
            return starts_well or len(names) <= 4
        goes_astray = starts_well and (len(names) <= 4 or bool(self.known))
        fits = names <= self.known | PEG_NUMBERS or (goes_astray and self.is_bare())
        return fits and first not in ("disc", "counter")

    def has_third_peg(self, pair: Pair) -> bool:
        """Whether every line names three different pegs, as a trace of the calls does."""
        a, b = pair
        pegs = self.values[a] | self.values[b] | self.known | set("ABC")
        return any(
            values <= pegs
            and (not self.numeric[c] or len(self.lines) > 2)
            and not (a < c < b and len(values) == 1 and mentions(min(values), FROM | TO))
            and all(len({row[a], row[b], row[c]}) == 3 for row in self.rows)
            for c, values in enumerate(self.values)
        )

    def may_be_disc(self, column: int, pair: Pair) -> bool:
        """Whether a number with no word for a disc could be one, rather than a counter."""
        longest = max(self.by_run(column).values(), key=len)
        counts_up = len(longest) > 2 and all(a < b for a, b in pairwise(longest))
        small = all(
            0 <= int(line.slots[column]) <= (line.trial.discs or 9) + 1 for line in self.lines
        )
        changes = len(set(longest)) > 1
        return small and changes and not counts_up and self.cue(column, pair) is None

    def by_run(self, column: int) -> dict[int, list[int]]:
        runs = defaultdict(list)
        for line in self.lines:
            runs[line.run].append(int(line.slots[column]))
        return runs

    def is_bare(self) -> bool:
        """Whether the line is nothing but slots, with or without commas."""
        return set(self.example.form) <= {"#", "_"}

    def is_heading(self, column: int) -> bool:
        """As in "2: A -> C", where the number could be anything."""
        return column == 0 and self.after(column) in ":.)]"

    def after(self, column: int) -> str:
        return "".join(self.example.tokens[self.example.places[column] + 1 :][:1]) or " "

    def words_before(self, column: int, pair: Pair) -> tuple[str, ...]:
        """What stands between a slot and the last value before it."""
        line = self.example
        values = [
            c for c in range(column) if c in pair or self.numeric[c] or len(self.values[c]) > 1
        ]
        start = line.places[values[-1]] + 1 if values else 0
        return line.tokens[start : line.places[column]]

    def cue(self, column: int, pair: Pair) -> str | None:
        """What the nearest telling word or arrow before a slot says that it is."""
        return next(filter(None, map(meaning_of, self.words_before(column, pair)[::-1])), None)


@lru_cache(maxsize=4096)
def meaning_of(token: str) -> str | None:
    if BACK_ARROW.fullmatch(token):
        return "back"
    if mentions(token, ["from", "desde"]):  # Unlike "de", these can only mean one thing.
        return "from"
    if ARROW.fullmatch(token):
        return "arrow"
    return next((name for name in CUES if mentions(token, CUES[name])), role_of(token))
