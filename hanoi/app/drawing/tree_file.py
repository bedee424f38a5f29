"""A tree of calls as an SVG file for paper and slides: filled in, or blank for a class to fill."""

from collections.abc import Iterator
from html import escape
from typing import NamedTuple

from ...text import Words
from .markup import Html, tag
from .tree import Box

MOST_CALLS = 300  # The rows that would take it past this many are left out.
MOST_ROWS = 30
MOST_LETTERS = 48
FONT = 14
LETTER = 0.61 * FONT  # The width of a letter in a monospaced font.
KEEP_SPACES = {"xml:space": "preserve"}  # Or else a string's run of spaces would show as one.
LINE = 18
PADDING = 8
GAP = 10  # Between boxes side by side.
DROP = 32  # Between rows.
DOT = 5
MARGIN = 16
INK, EDGE, TINT, RESULT = "#1f1b33", "#5d5775", "#ebe9ff", "#0d6b4b"


class Branch(NamedTuple):
    """A call, with as much as is drawn of what lies under it."""

    box: Box
    below: list["Branch"]

    def walk(self) -> Iterator["Branch"]:
        yield self
        for branch in self.below:
            yield from branch.walk()

    @property
    def is_recursive(self) -> bool:
        """Is this call's function called again under it?"""
        return sum(each.box.function == self.box.function for each in self.walk()) > 1

    def given(self) -> Iterator[Box]:
        """The calls that a blank tree names, such as the program, `main()` and `fib(5)`."""
        yield self.box
        is_program = not self.box.arguments
        leads_to_recursion = not self.is_recursive and any(
            each.is_recursive for each in self.walk()
        )
        if is_program or leads_to_recursion:
            for branch in self.below:
                yield from branch.given()


def picture(root: Box, say: Words, *, blank: bool = False) -> str:
    """A blank tree has the same boxes as a filled one, and names only the calls that set it off."""
    rows = rows_that_fit(root)
    drawing = TreeDrawing(_pruned(root, rows), blank)
    width = drawing.span(drawing.top) + 2 * MARGIN
    height = rows * (drawing.height + DROP) + 2 * MARGIN - (0 if drawing.is_cut else DROP)
    return str(
        tag(
            "svg",
            tag("title", say("tree.title")),
            tag("rect", width="100%", height="100%", fill="#fff"),
            *drawing.parts(drawing.top, MARGIN, MARGIN),
            xmlns="http://www.w3.org/2000/svg",
            viewBox=f"0 0 {width} {height}",
            width=width,
            height=height,
            font_family="Menlo, Consolas, 'DejaVu Sans Mono', monospace",
            font_size=FONT,
            text_anchor="middle",
        )
    )


def rows_that_fit(root: Box) -> int:
    rows, calls, row = 1, 1, root.calls()
    while row and calls + len(row) <= MOST_CALLS and rows < MOST_ROWS:
        rows, calls = rows + 1, calls + len(row)
        row = [call for box in row for call in box.calls()]
    return rows


def _pruned(box: Box, rows: int) -> Branch:
    return Branch(box, [_pruned(call, rows - 1) for call in box.calls()] if rows > 1 else [])


def _lines(box: Box) -> list[str]:
    """The call, and what it returned if it did. XML has no way to write a control character."""
    lines = [box.function + box.arguments] + ([f"↑ {box.result}"] if box.result else [])
    lines = ["".join(each if each.isprintable() else " " for each in line) for line in lines]
    return [line if len(line) <= MOST_LETTERS else line[: MOST_LETTERS - 1] + "…" for line in lines]


class TreeDrawing:
    """Each branch has a strip of its own, and its call stands over the middle of those under it."""

    def __init__(self, top: Branch, blank: bool) -> None:
        self.top, self.blank = top, blank
        self.given = list(top.given())
        self.height = max(len(_lines(each.box)) for each in top.walk()) * LINE + 2 * PADDING
        self.is_cut = any(each.box.calls() and not each.below for each in top.walk())

    def width(self, box: Box) -> int:
        return 2 * DOT if box.is_dot else round(max(map(len, _lines(box))) * LETTER) + 2 * PADDING

    def span(self, branch: Branch) -> int:
        return max(self.width(branch.box) + GAP, sum(map(self.span, branch.below)))

    def parts(self, branch: Branch, left: float, y: float) -> Iterator[Html]:
        x, foot = left + self.span(branch) / 2, y + self.height
        left = x - sum(map(self.span, branch.below)) / 2
        for below in branch.below:
            span = self.span(below)
            path = f"M{x} {foot}v{DROP / 2}H{left + span / 2}v{DROP / 2}"
            yield tag("path", d=path, fill="none", stroke=EDGE)
            yield from self.parts(below, left, foot + DROP)
            left += span
        if branch.box.calls() and not branch.below:
            yield tag("text", "⋮", x=x, y=foot + LINE, fill=EDGE)
        yield from self._box(branch.box, x, y)

    def _box(self, box: Box, x: float, y: float) -> Iterator[Html]:
        if box.is_dot:
            yield tag("circle", cx=x, cy=y + DOT, r=DOT, fill="#fff", stroke=EDGE)
            return
        lines, width = _lines(box), self.width(box)
        if self.blank:
            lines = lines[:1] if box in self.given else []
        size = {"width": width, "height": self.height, "rx": 6}
        fill = "#fff" if self.blank else TINT
        yield tag("rect", x=x - width / 2, y=y, **size, fill=fill, stroke=EDGE)
        for number, line in enumerate(lines):
            baseline = y + PADDING + number * LINE + FONT
            text = Html(escape(line))  # XML is stricter than HTML about ">".
            ink = RESULT if number else INK
            yield tag("text", text, x=x, y=baseline, fill=ink, **KEEP_SPACES)
