"""What a program printed, line by line, each with the step that printed it."""

import ast
import re
from collections.abc import Iterator
from functools import lru_cache
from itertools import groupby, islice, product

from ...trace.functions import Function
from ...trace.record import Trace
from ..running.first_run import COLOUR
from .records import Passage

LONGEST = 20_000
OPENING_PRINTS = 300
"""Enough for a program's first lines, even if it prints each a word at a time."""
FIELD = re.compile(r"\{[^{}]*\}|%[sdr]")
"""Where `format` or `%` puts a value."""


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


def pieces(trace: Trace) -> Iterator[Passage]:
    """What each step printed. A question counts only in a recursion, where it may tell the move."""
    for step, same in groupby(trace.output, key=lambda piece: piece.step):
        function = trace.call_at(step).function
        kinds = ("printed", "prompt") if function and function.own_calls else ("printed",)
        texts = ["\n" if p.kind == "typed" else p.text if p.kind in kinds else "" for p in same]
        yield Passage(unglued("".join(texts), trace, step), step)


def continues(trace: Trace, previous: Passage, passage: Passage) -> bool:
    call, same_call = trace.call_at(previous.step), trace.call_at(passage.step)
    shapes = [re.sub(r"\w+", "_", piece.text[-100:]) for piece in (previous, passage)]
    repeats = shapes[0] == shapes[1] and shapes[0].count("_") > 1
    return call is same_call and not repeats


def unglued(text: str, trace: Trace, step: int) -> str:
    """With a space between the statement's own words and a peg, as "fromAto C" lacks."""
    call = trace.call_at(step)
    pegs = [value for value in call.arguments.values() if type(value) is str and value.isalpha()]
    if call.function and pegs:
        for words, peg in product(wording_on(call.function, trace.line(step)), pegs):
            if words[-1].isalpha():
                text = text.replace(words + peg, f"{words} {peg}")
            if words[0].isalpha():
                text = text.replace(peg + words, f"{peg} {words}")
    return text


@lru_cache(maxsize=64)
def wording_on(function: Function, line: int) -> list[str]:
    """The fixed pieces of text on one of a function's lines. A single letter may be a peg."""
    constants = (n for n in function.nodes if isinstance(n, ast.Constant) and n.lineno == line)
    texts = (node.value for node in constants if isinstance(node.value, str))
    return [piece for text in texts for piece in FIELD.split(text) if len(piece) > 1]
