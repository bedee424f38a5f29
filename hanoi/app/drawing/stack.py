"""A call stack, ours or a student's: a card for each frame, outermost first."""

from collections.abc import Callable, Sequence
from typing import NamedTuple, TypeVar

from ...text import Words
from .markup import Html, join, tag

Frame = TypeVar("Frame")


class Card(NamedTuple):
    """What is shown of one frame."""

    call: str
    status: str
    details: Sequence[str] = ()
    handed: str = ""  # The value that it is passing up to its caller.
    is_over: bool = False
    brief_status: str = ""  # For a narrow card.


def drawing(
    frames: Sequence[Frame],
    card: Callable[[Frame], Card],
    say: Words,
    *,
    innermost: int,
    received: str = "",
    depth: int = 0,
) -> Html:
    """The outermost frame and the `innermost` ones, with any between them folded.

    `received` is what comes out at the top of the stack. A `depth` is stated beside the title,
    for a box that has no room to show every card.
    """
    folded = max(0, len(frames) - innermost - 1)
    shown = [*frames[:1], *frames[1 + folded :]]
    rows = [_row(card(frame), len(shown) - i) for i, frame in enumerate(shown, 1)]
    if folded:
        rows.insert(1, tag("li.fold", say("stack.folded", count=folded)))
    title = [tag("b", say("stack.title"))]
    if depth:
        title.append(tag("span", say("stack.depth", count=depth)))
    if received:
        title.append(tag("code.yielded", received))
    return join([tag("li.caller", *title, style=f"--up:{len(shown)}"), *rows])


def _row(card: Card, frames_below: int) -> Html:
    head = [tag("code.call", card.call), tag("span.status", card.status)]
    if card.brief_status:
        head.append(tag("span.status.brief", card.brief_status))
    parts = [tag("div.head", *head), *card.details]
    if card.handed:
        parts.append(tag("code.yielded", f"↑ {card.handed}"))
    name = "li.frame" if frames_below or card.is_over else "li.frame.active"
    return tag(name, *parts, style=f"--up:{frames_below}")
