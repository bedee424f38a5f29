"""Values that are already text, made short enough for a box in the tree of calls."""

import re
from collections.abc import Iterator
from itertools import groupby, zip_longest

STRING = r"""'(?:[^'\\]|\\.)*+'|"(?:[^"\\]|\\.)*+\""""
PUNCTUATION = re.compile(rf"{STRING}|[][(){{}}]|, ")
SPACED = re.compile(rf"({STRING})|(?<=[,:]) ")
COLLECTION = re.compile(r"(\w*[\[({])(.*)([\])}])", re.DOTALL)
OBJECT = re.compile(r"(\w+)\((\w+=.*)\)", re.DOTALL)
LINK = re.compile(r"\w+=(None$|\[?\w+\((\w+=|…))|…$")  # To an object, a list of them, or none.


def tight(text: str) -> str:
    """
    >>> tight("[1, 'a, b']")
    "[1,'a, b']"
    """
    return SPACED.sub(r"\1", text)


def split(text: str) -> list[str]:
    """
    >>> split("[1, 2], 'a, b', 3")
    ['[1, 2]', "'a, b'", '3']
    """
    items, start, depth = [], 0, 0
    for mark in PUNCTUATION.finditer(text):
        depth += (mark[0] in "[({") - (mark[0] in "])}")
        if mark[0] == ", " and depth == 0:
            items.append(text[start : mark.start()])
            start = mark.end()
    return [*items, text[start:]]


def unlinked(text: str) -> str:
    """An object's own data, without the rest of its tree or list. Other text is left as it is.

    >>> unlinked("Node(key=4, left=Node(key=2, left=None, right=None), right=None)")
    'Node(key=4, …)'
    """
    if not (found := OBJECT.fullmatch(text)):
        return text
    fields = split(found[2])
    own = [field for field in fields if not LINK.match(field)]
    return f"{found[1]}({', '.join(own)}, …)" if 0 < len(own) < len(fields) else text


def changes(name: str, old: str, new: str, depth: int = 3) -> Iterator[str]:
    """The assignments that turn one value into another.

    >>> list(changes("grid", "[[0, 0], [0, 0]]", "[[0, 0], [7, 0]]"))
    ['grid[1][0]=7']
    """
    if old == new:
        return
    before, after = split(old[1:-1]), split(new[1:-1])
    if depth and old[:1] == new[:1] == "[" and len(before) == len(after):
        for index, pair in enumerate(zip(before, after, strict=True)):
            yield from changes(f"{name}[{index}]", *pair, depth - 1)
    else:
        yield f"{name}={new}"


def elided(text: str, letters: int, unlike: str = "") -> str:
    """About so many letters: both ends, and the first place that differs from another text.

    >>> elided(str(list(range(30))), 16), elided("'abcdefgXijklmnop'", 9, "'abcdefghijklmnop'")
    ('[0, 1, …, 28, 29]', "'ab…fgXi…p'")
    """
    if len(text) <= letters:
        return text
    opening, items, closing, comma = _parts(text)
    pairs = enumerate(zip_longest(items, _parts(unlike)[1]))
    differs, last = next((i for i, (own, other) in pairs if own != other), 0), len(items) - 1
    kept: set[int] = set()
    room = letters - len(opening + closing)
    for index in sorted(range(len(items)), key=lambda i: min(i, abs(i - differs), last - i)):
        room -= len(items[index] + comma)
        if room < 0:
            break
        kept.add(index)
    runs = groupby(range(len(items)), kept.__contains__)
    shown = (comma.join(items[i] for i in run) if is_kept else "…" for is_kept, run in runs)
    return opening + comma.join(shown) + closing


def _parts(text: str) -> tuple[str, list[str], str, str]:
    """A collection's opening, items, closing and separator. The items of other text are letters."""
    if found := COLLECTION.fullmatch(text):
        return found[1], split(found[2]), found[3], ", "
    return "", list(text), "", ""


def wrapped(text: str, letters: int) -> list[str]:
    """Lines that are broken after commas.

    >>> wrapped("(0, 1), (0, 2), (1, 2)", 16)
    ['(0, 1), (0, 2),', '(1, 2)']
    """
    opening, items, closing = "", split(text), ""
    if len(items) == 1 and (found := COLLECTION.fullmatch(text)):
        opening, items, closing = found[1], split(found[2]), found[3]
    lines = [opening + items[0]]
    for item in items[1:]:
        lines[-1] += ","
        if len(lines[-1]) + len(item) < letters:
            lines[-1] += f" {item}"
        else:
            lines.append(item)
    lines[-1] += closing
    return lines
