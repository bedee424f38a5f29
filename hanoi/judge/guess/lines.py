"""Cut text into lines of one move each, and mark the slots: the tokens that could be pegs."""

import re
from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator
from dataclasses import dataclass, replace
from functools import cache, cached_property, lru_cache
from itertools import combinations, pairwise
from typing import Literal

from ...trace.record import Call, Trace
from ..source.vocabulary import DISC, DISCS, FROM, TO, VIA, mentions, place_of, role_of
from .printed import LONGEST
from .records import Passage
from .trials import SolverTrial

FEWEST_REPEATS = 3
ARROW = re.compile(r"[-=~─—–]*>+|[→⇒➡➔➜➝⟶⟹⇨↦▶►👉]")
BACK_ARROW = re.compile(r"<[-=]+(?![-=>])|[←⇐⟵⬅]")
NUMBER = re.compile(r"-?[0-9]{1,9}")
LATIN = "A-Za-z\u00c0-\u00d6\u00d8-\u00f6\u00f8-\u024f\u1e00-\u1eff"
"""The Latin letters, with and without accents."""
TOKEN = (
    rf"{BACK_ARROW.pattern}|{ARROW.pattern}|[-=~─—–]{{2,}}|[0-9]+\.[0-9]+|(?<![\w)-])-[0-9]+|[0-9]+"
    rf"|[{LATIN}]+|[^\W\d_{LATIN}]+|\S"
)


@dataclass(frozen=True, eq=False)
class Line:
    tokens: tuple[str, ...]
    places: tuple[int, ...]
    """Where the slots are among the tokens."""
    passage: Passage
    run: int
    trial: SolverTrial

    @property
    def statement(self) -> int:
        """The line of the program that it came from."""
        return self.trial.trace.line(self.passage.step)

    @cached_property
    def speaker(self) -> Call | None:
        return speaker_at(self.trial.trace, self.passage.step)

    @cached_property
    def slots(self) -> tuple[str, ...]:
        return tuple(self.tokens[place] for place in self.places)

    @cached_property
    def template(self) -> tuple[str, ...]:
        """The wording, with a blank for each slot."""
        return self.wording(0, len(self.tokens))

    @cached_property
    def form(self) -> tuple[str, ...]:
        """The wording from the first slot to the last. Lines of one form have the same columns."""
        return self.wording(self.places[0], self.places[-1] + 1)

    def wording(self, start: int, stop: int) -> tuple[str, ...]:
        parts = (blank(self.tokens[i], i in self.places) for i in range(start, stop))
        return tuple(filter(None, parts))


def speaker_at(trace: Trace, step: int) -> Call | None:
    """The recursive call that a step works for, even if a helper takes it."""
    chain = trace.call_at(step).chain()
    return next((call for call in chain if call.function and call.function.own_calls), None)


def timing(call: Call, step: int) -> Literal["between", "outside", "leaf"]:
    """Whether a step comes between a call's inner calls, outside them, or in a call with none."""
    first, last = (
        next((each.start for each in children if each.function is call.function), 0)
        for children in (call.children, reversed(call.children))  # A runaway has thousands.
    )
    if first == last:
        return "leaf"
    return "between" if first <= step < last else "outside"


@lru_cache(maxsize=4096)
def blank(token: str, is_slot: bool) -> str:
    if is_slot:
        return "#" if is_number(token) else "_"
    if mentions(token, DISC | DISCS):
        return "disc"
    if ARROW.fullmatch(token):
        return "→"
    return token.lower() if token.isalpha() else ""


def is_number(token: str) -> bool:
    return bool(NUMBER.fullmatch(token))


def find_lines(
    runs: list[SolverTrial], texts: list[list[Passage]], known: Collection[str]
) -> list[Line]:
    """The lines with at least two slots. `known` are names that the program gives to pegs."""
    unusual = [label for label in known if not re.fullmatch(rf"[{LATIN}]*|-?\d+", label)]
    whole = (
        rf"(?<![\d{LATIN}]){re.escape(label)}(?![\d{LATIN}])|"
        for label in sorted(unusual, key=len)[::-1]
    )
    pattern = re.compile("".join(whole) + TOKEN)
    letters = {label for label in known if len(label) == 1 and label.isalpha()} or set("ABC")
    pairs = {a + b: f"{a} {b}" for a in letters for b in letters if a + b not in known}

    @cache
    def tokens(text: str) -> tuple[str, ...]:
        found = pattern.findall(text[:LONGEST])
        return tuple(
            part for token in found for part in pairs.get(token, token).split(" ", token in pairs)
        )

    by_statement = defaultdict(set)
    for run, records in zip(runs, texts, strict=True):
        for passage in records:
            by_statement[run.trace.line(passage.step), len(tokens(passage.text))].add(
                tokens(passage.text)
            )
    labels = {*known, *(word for rows in by_statement.values() for word in changing_words(rows))}
    lines = []
    for index, records in enumerate(texts):
        for passage in records:
            found = tokens(passage.text)
            places = tuple(i for i, token in enumerate(found) if token in labels or is_slot(token))
            if len(places) >= 2:
                lines += split(Line(found, places, passage, index, runs[index]))
    return lines


@lru_cache(maxsize=4096)
def is_slot(token: str) -> bool:
    if is_number(token) or (len(token) == 1 and token.isalpha()):
        return True
    is_name = role_of(token) is not None or place_of(token) is not None
    return is_name and not mentions(token, FROM | TO | VIA)


def changing_words(rows: Iterable[tuple[str, ...]]) -> Iterator[str]:
    """Words that take turns in two places of one statement's lines, as the names of pegs do."""
    columns = [set(column) for column in zip(*rows, strict=True)][:30]
    changing = [column for column in columns if 2 <= len(column) <= 4]
    for first, second in combinations(changing, 2):
        if first & second:
            yield from (word for word in first | second if word.isalpha())


def split(line: Line) -> list[Line]:
    """A line that repeats one pattern of slots three times or more, as that many lines."""
    tokens = line.tokens
    for heading in (0, 1, 2) if len(line.places) >= FEWEST_REPEATS * 2 else ():
        places = line.places[heading:]
        kinds = [is_number(tokens[place]) for place in places]
        gaps = [tokens[a + 1 : b] for a, b in pairwise(places)]
        for width in range(2, min(len(places) // FEWEST_REPEATS, 7) + 1):
            repeats = kinds[width:] == kinds[:-width] and gaps[width:] == gaps[:-width]
            if repeats and len(places) % width == 0:
                lead = gaps[width - 1]
                parts = (places[i : i + width] for i in range(0, len(places), width))
                return [
                    replace(
                        line,
                        tokens=lead + tokens[piece[0] : piece[-1] + 1],
                        places=tuple(place - piece[0] + len(lead) for place in piece),
                    )
                    for piece in parts
                ]
    return [line] if len(line.places) <= 10 else []
