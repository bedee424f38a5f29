"""The recursion tree near the active call. The rest is folded, so its size never matters."""

from ...calls import Call, Frame
from ..markup import Html, button, join, tag
from ..words import Words

LEVELS = 3
CALLERS = 4  # How many of the calls above the drawn part get a button.
STATUSES = ("done", "active", "waiting", "ahead")


def drawing(frames: list[Frame], step: int, say: Words) -> Html:
    active = frames[-1].call
    top = max(0, min(len(frames) - 2, frames[0].call.discs - LEVELS))

    def status(call: Call) -> str:
        if step < call.first_step:
            return "ahead"
        return "done" if step > call.last_step else "active" if call == active else "waiting"

    def node(call: Call, *label: str) -> Html:
        name = status(call)
        heard = tag("span.unseen", say(f"tree.{name}"))
        return button(
            f"node.{name}", "step", call.first_step, *label, heard, title=f"hanoi{call[:3]}"
        )

    def branch(call: Call, levels: int) -> Html:
        if not levels or not call.discs:  # A dot is a call with no discs; a wedge, many calls.
            return tag("li", tag(f"span.{'folded' if call.discs else 'leaf'}.{status(call)}"))
        below = tag("ul", *(branch(child, levels - 1) for child in call.children()))
        return tag("li", node(call, tag("span", tag("span.name", "hanoi"), str(call[:3]))), below)

    above = [node(call, str(call.discs)) for call, _ in frames[:top]]
    if len(above) > CALLERS:
        above[1 : 2 - CALLERS] = [tag("span", "⋯")]
    key = (tag("li", tag(f"span.leaf.{name}"), say(f"tree.{name}")) for name in STATUSES)
    return join(
        [
            tag("div.callers", *above),
            tag("ul.key", *key),
            tag("ul.tree", branch(frames[top].call, LEVELS), aria_label=say("tree.title")),
        ]
    )
