"""Find the lists that a program keeps its discs in, and watch them change."""

import re
from collections import deque
from collections.abc import Callable, Collection, Iterator, Mapping
from dataclasses import dataclass
from itertools import islice
from types import FrameType
from typing import Any

from ...rules import MAX_DISCS
from ...trace.record import Failure
from ...trace.run import Run
from ...trace.values import fields, is_own
from .. import limits
from ..narrowing import narrow
from .records import name_of

Pile = list[Any] | deque[Any]
Holder = Mapping[Any, Any] | list[Any] | tuple[Any, ...]

MOST_SEARCHES = 200


@dataclass
class PegList:
    """A place that may be a peg: `holder[key]` is a list, or `owner`, an object around one."""

    label: str
    holder: Holder
    key: Any
    owner: object
    pile: Pile


class Towers:
    """Neighbouring lists, of which one started with all the discs and two with none."""

    def __init__(self, peg_lists: list[PegList], tower: Pile, blanks: tuple[object, ...]) -> None:
        self.peg_lists, self.tower, self.blanks = peg_lists, tower, blanks
        self.identity = frozenset(id(peg_list.pile) for peg_list in peg_lists)
        discs = [disc for disc in tower if disc not in blanks]
        self.ranks = {id(disc): rank for rank, disc in enumerate(reversed(discs), 1)}
        """For objects that don't tell their width: the first in the list is the largest."""
        self.width: Callable[[object], int | None] = width_of
        if not is_in_order(discs):
            self.width = lambda disc: self.ranks.get(id(disc))
        self.start()

    def start(self) -> None:
        self.discs = [self.width(disc) for disc in self.tower if disc not in self.blanks]
        """In the order of the list they started in."""
        self.seen = self.contents()
        self.history = [(0, self.sizes())]
        """The discs on each shelf, with the step after which they were there."""

    def contents(self) -> list[list[object]]:
        piles = []
        for peg_list in self.peg_lists:
            try:
                # `pegs[a] = pegs[a][:-1]` puts a new list there.
                pile = peg_list.holder[peg_list.key]
            except LookupError:
                pile = None
            if type(pile) is not list or id(pile) in self.identity:
                pile = peg_list.pile
            piles.append(list(pile) if len(pile) <= MAX_DISCS else [])
        return piles

    def sizes(self) -> list[list[int]]:
        found = (
            [self.width(disc) for disc in pile if disc not in self.blanks] for pile in self.seen
        )
        return [[size for size in pile if size is not None] for pile in found]

    def look(self, step: int) -> None:
        if (now := self.contents()) != self.seen:
            self.seen = now
            self.history.append((step, self.sizes()))

    def resize(self, discs: int) -> bool:
        """Give the tower another height, if it is made of plain numbers."""
        old = list(self.tower)
        if any(type(disc) is not int for disc in old) or 0 in self.blanks:
            return False
        step = abs(old[0] - old[1]) if len(old) > 1 else 1
        new = range(min(old), min(old) + step * discs, step)
        self.tower.clear()
        self.tower.extend(new if old[0] < old[-1] else reversed(new))
        self.start()
        return True


class ListWatcher:
    """Watches a run: it searches for towers at each new line, and notes how they change."""

    def __init__(self, run: Run, discs: int | None) -> None:
        self.run, self.discs = run, discs
        self.towers: list[Towers] = []
        self.lines: set[int] = set()

    def __call__(self, frame: FrameType, line: int) -> None:
        self.look()
        if any(len(towers.history) > limits.MOVES for towers in self.towers):
            self.run.stop(Failure("output"))
        if line not in self.lines and len(self.lines) < MOST_SEARCHES:
            self.lines.add(line)
            if len(self.towers) < 4 and not any(len(each.history) > 4 for each in self.towers):
                self.search(frame)

    def look(self) -> None:
        """Note what the last step did to the towers."""
        for towers in self.towers:
            towers.look(len(self.run.trace.steps) - 1)

    def search(self, frame: FrameType) -> None:
        names, variables = self.run.everything(), self.run.program.variables[:MOST_SEARCHES]
        scopes = [{name: names[name] for name in variables if name in names}]
        if frame.f_code.co_name != "<module>":
            scopes.append(dict(frame.f_locals))
        for scope in scopes:
            for towers in find_towers(scope):
                self.watch(towers)

    def watch(self, towers: Towers) -> None:
        height = len(towers.discs)
        fits = height > 1 if self.discs is None else height == self.discs
        if fits and all(towers.identity != other.identity for other in self.towers):
            self.towers.append(towers)

    def label_of(self, value: object) -> str | None:
        peg_lists = (peg_list for towers in self.towers for peg_list in towers.peg_lists)
        return next((peg_list.label for peg_list in peg_lists if peg_list.owner is value), None)


def width_of(disc: object) -> int | None:
    """The size of `3`, `"3"`, `"disc 3"`, `"==="` or `Disc(3)`."""
    if isinstance(disc, str):
        if number := re.fullmatch(r"[^\W\d]*\s?(\d{1,3})", disc):
            return int(number[1])
        return len(disc.strip()) if re.fullmatch(r"\s*\W+\s*", disc) else None
    if isinstance(disc, tuple | dict):
        return None
    return next((part for part in (disc, *fields(disc).values()) if type(part) is int), None)


def find_towers(holder: Holder, given: Collection[int] = (), depth: int = 3) -> Iterator[Towers]:
    """Every set of towers in their starting position, in `holder` or inside what it holds.

    Of several full lists, the tower is one whose id is `given`, or else the tallest.
    """
    entries = list(holder.items() if isinstance(holder, Mapping) else enumerate(holder))
    peg_lists: dict[int, PegList] = {}
    for key, value in entries:
        inner = value if isinstance(value, (list, tuple, deque)) else fields(value)
        if not inner and inner is not value:
            continue
        if depth and 0 < len(inner) <= 20 and not isinstance(inner, deque):
            yield from find_towers(inner, given, depth - 1)
        if (pile := pile_in(value)) is not None:
            label = name_of(value) or name_of(key) or str(len(peg_lists))
            peg_lists.setdefault(id(pile), PegList(label, holder, key, value, pile))
    if len(peg_lists) < 3:
        return
    padded = sum(bool(s.pile) and all(disc == 0 for disc in s.pile) for s in peg_lists.values()) > 1
    blanks = (None, 0) if padded else (None,)
    empty = [s for s in peg_lists.values() if all(disc in blanks for disc in s.pile)]
    full = [s for s in peg_lists.values() if is_tower([d for d in s.pile if d not in blanks])]
    if full and len(empty) >= 2:
        kept = [each for each in peg_lists.values() if any(each is s for s in empty + full)]
        piles = (each.pile for each in narrow(full, lambda each: id(each.owner) in given))
        yield Towers(kept[:8], max(piles, key=len), blanks)


def pile_in(value: object) -> Pile | None:
    """`value` if it is a short list, or the only list that it wraps."""
    parts = [value, *(value[:3] if isinstance(value, tuple) else islice(fields(value).values(), 9))]
    piles = [part for part in parts if isinstance(part, (list, deque))]
    return piles[0] if len(piles) == 1 and len(piles[0]) <= MAX_DISCS else None


def is_tower(pile: list[object]) -> bool:
    kinds = {type(disc) for disc in pile}
    are_objects = len(kinds) == 1 and is_own(kinds.pop())
    return is_in_order(pile) or (are_objects and all(pile_in(disc) is None for disc in pile))


def is_in_order(pile: list[object]) -> bool:
    sizes = [size for disc in pile if (size := width_of(disc)) is not None]
    in_order = sorted(set(sizes))
    return 0 < len(sizes) == len(pile) and in_order in (sizes, sizes[::-1])
