"""The recursion tree near the active call. The rest is folded, so its size never matters."""

from ...calls import Call, Frame
from ..markup import Html, button, join, tag
from ..words import Words

LEVELS = 3
CALLERS = 4  # Above the drawn part, more calls than this are folded too.
STATUSES = ("done", "active", "waiting", "ahead")


def drawing(frames: list[Frame], step: int, say: Words, *, secret: bool) -> Html:
    """With `secret`, the calls to come keep their arguments for Predict to ask about."""
    active = frames[-1].call
    top = max(0, min(len(frames) - 2, frames[0].call.discs - LEVELS))

    def status(call: Call) -> str:
        if step < call.first_step:
            return "ahead"
        return "done" if step > call.last_step else "active" if call == active else "waiting"

    def node(call: Call, *, short: bool = False) -> Html:
        name = status(call)
        arguments = "(?)" if secret and name == "ahead" else str(call[:3])
        label = str(call.discs) if short else tag("span", tag("span.name", "hanoi"), arguments)
        heard = tag("span.unseen", say(f"tree.{name}"))
        return button(
            f"node.{name}", "step", call.first_step, label, heard, title=f"hanoi{arguments}"
        )

    def branch(call: Call, levels: int) -> Html:
        if not levels or not call.discs:  # A dot is a call with no discs; a wedge, many calls.
            return tag("li", tag(f"span.{'folded' if call.discs else 'leaf'}.{status(call)}"))
        below = tag("ul", *(branch(child, levels - 1) for child in call.children()))
        return tag("li", node(call), below)

    callers = frames[:top] if top <= CALLERS else [frames[0], *frames[top - 2 : top]]
    above = [node(call, short=True) for call, _ in callers]
    if top > CALLERS:
        above.insert(1, tag("span", "⋯"))
    key = (tag("li", tag(f"span.leaf.{name}"), say(f"tree.{name}")) for name in STATUSES)
    return join(
        [
            tag("div.callers", *above),
            tag("ul.key", *key),
            tag("ul.tree", branch(frames[top].call, LEVELS), aria_label=say("tree.title")),
        ]
    )
