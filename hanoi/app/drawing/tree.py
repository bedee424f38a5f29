"""The tree of our own calls, near the active call.

The rest is folded, so the size of the whole tree never matters.
"""

from collections.abc import Callable, Sequence
from functools import cache
from typing import NamedTuple

from ...text import Words
from .markup import Html, button, join, tag

ACROSS = 6  # The most boxes side by side.
PHONE_LETTERS = 40  # About how many letters fit across the drawing on a phone.


class Box(NamedTuple):
    """A call in the tree. The calls that it makes are asked for only if they are drawn."""

    function: str
    arguments: str  # With their brackets.
    first_step: int
    last_step: int
    makes_calls: bool
    calls: Callable[[], Sequence["Box"]]
    result: str = ""
    is_dot: bool = False  # A call that does nothing needs no box.


class Tree(NamedTuple):
    """The tree at one step. `chain` goes from the first call down to the active one."""

    chain: Sequence[Box]
    step: int
    say: Words
    levels: int  # The most rows of boxes.
    letters: int  # About how many fit across the drawing on a laptop.
    is_secret: bool = False  # Do the calls to come hide their arguments, for Predict to ask?
    hides_callers: bool = False  # Do all but the active call, while it asks what `n` will be?
    marks_waiting: bool = True  # Not while Predict asks which call resumes.
    above: int = 0  # How many calls the chain leaves out at its top.

    def drawing(self) -> Html:
        top = self._top()
        rows, width = self._most_that_fits(self.chain[top])
        branch = self._branch(self.chain[top], rows, 1 / width, caller="")
        parts = [tag("ul.tree", branch, aria_label=self.say("tree.title"))]
        if top:
            up = self.say("tree.above", count=self.above + top)
            parts.insert(0, button("callers", "step", self.chain[top - 1].first_step, f"↑ {up}"))
        return join(parts)

    def _top(self) -> int:
        """The highest call in the chain from which the active call, and its own calls, fit."""
        boxes = [box for box in self.chain if not box.is_dot]
        depth = len(boxes) + bool(self._boxes_under(boxes[-1]))
        for top in range(max(0, depth - self.levels), len(boxes) - 1):
            if self._width(boxes[top], depth - top) <= ACROSS:
                return top
        return len(boxes) - 1

    def _most_that_fits(self, box: Box) -> tuple[int, int]:
        """How many rows can be drawn from this call down, and how many boxes wide they are."""
        sizes = ((rows, self._width(box, rows)) for rows in range(self.levels, 0, -1))
        return next((rows, width) for rows, width in sizes if width <= ACROSS)

    def _width(self, box: Box, rows: int) -> int:
        """How many boxes stand side by side when this many rows are drawn."""
        if rows == 1:
            return 1
        return sum(self._width(call, rows - 1) for call in self._boxes_under(box)) or 1

    def _boxes_under(self, box: Box) -> list[Box]:
        return [call for call in box.calls() if not call.is_dot]

    def _status(self, box: Box) -> str:
        if self.step > box.last_step:
            return "done"
        if box.first_step == self.chain[-1].first_step:
            return "active"
        if self.step < box.first_step:
            return "ahead"
        return "waiting" if self.marks_waiting else "begun"

    def _branch(self, box: Box, rows: int, share: float, caller: str) -> Html:
        """A call and those under it. Each column of boxes has this `share` of the width."""
        if box.is_dot or not rows:  # A wedge stands for a call and all that are under it.
            return _tip("folded" if box.makes_calls else "leaf", self._status(box))
        width = self._width(box, rows)
        below = [self._branch(call, rows - 1, share, box.function) for call in box.calls()]
        under = tag("ul", *below) if below else ""
        own = self._box(box, share * width, caller)
        return tag("li", own, under, style=f"flex-grow:{width}")

    def _box(self, box: Box, share: float, caller: str) -> Html:
        """A button that goes to the call. Short of room, it does not repeat its caller's name."""
        status = self._status(box)
        is_hidden = status != "active" if self.hides_callers else status == "ahead"
        arguments = "(?)" if self.is_secret and is_hidden else box.arguments
        whole = box.function + arguments
        name = box.function
        if name == caller and arguments and len(whole) > share * PHONE_LETTERS:
            name = "" if len(whole) > share * self.letters else tag("span.name", name)
        heard = f"{whole} {self.say(f'tree.{status}')}"
        label = tag("span", name, arguments)
        return button(
            f"node.{status}", "step", box.first_step, label, title=whole, aria_label=heard
        )


@cache
def _tip(shape: str, status: str) -> Html:
    return tag("li", tag(f"span.{shape}.{status}"))


@cache
def key(statuses: tuple[str, ...], say: Words) -> Html:
    """What the colours mean."""
    entries = (tag("li", tag(f"span.leaf.{each}"), say(f"tree.{each}")) for each in statuses)
    return tag("ul.key", *entries)
