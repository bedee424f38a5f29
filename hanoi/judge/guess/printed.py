"""What a program printed, line by line, each with the step that printed it."""

import re
from collections.abc import Iterator
from itertools import groupby, islice

from ...trace.record import Trace
from ..running.output import COLOUR
from .records import Passage

LONGEST = 20_000
OPENING_LINES, OPENING_PRINTS = 30, 300
"""Enough for a program's first lines, even if it prints each a word at a time."""


def printed_lines(trace: Trace, most_prints: int | None = None) -> list[Passage]:
    """The output line by line. What `end=" "` leaves open goes on, unless a new move begins."""
    lines: list[Passage] = []
    previous = None
    for passage in islice(pieces(trace), most_prints):
        first, *rest = COLOUR.sub("", passage.text).replace("\r", "\n").split("\n")
        if previous and continues(trace, previous, passage) and len(lines[-1].text) < LONGEST:
            open_line = lines.pop()
            lines.append(
                Passage(open_line.text + first, passage.step if first.strip() else open_line.step)
            )
        else:
            lines.append(Passage(first, passage.step))
        lines += [Passage(text, passage.step) for text in rest]
        previous = passage
    return [passage for passage in lines if passage.text.strip()]


def opening_lines(trace: Trace) -> list[Passage]:
    return printed_lines(trace, OPENING_PRINTS)[:OPENING_LINES]


def pieces(trace: Trace) -> Iterator[Passage]:
    """What each step printed. A question counts only in a recursion, where it may tell the move."""
    for step, same in groupby(trace.output, key=lambda piece: piece.step):
        function = trace.call_at(step).function
        kinds = ("printed", "prompt") if function and function.own_calls else ("printed",)
        texts = ["\n" if p.kind == "typed" else p.text if p.kind in kinds else "" for p in same]
        yield Passage("".join(texts), step)


def continues(trace: Trace, previous: Passage, passage: Passage) -> bool:
    call, same_call = trace.call_at(previous.step), trace.call_at(passage.step)
    shapes = [re.sub(r"\w+", "_", piece.text[-100:]) for piece in (previous, passage)]
    repeats = shapes[0] == shapes[1] and shapes[0].count("_") > 1
    return call is same_call and not repeats
