"""Our recursion's call stack: each frame's arguments, its spare peg, and what it holds."""

from ...calls import CLOSING, OPENING, Call, Frame, Phase
from ...solver import solve
from ..markup import Html, join, tag
from ..study import LINES
from ..words import Words
from . import code

# As many frames as a projector fits. Between these and the outermost, the rest are folded.
INNERMOST = {"generator": 4, "list": 3}


def frames(stack: list[Frame], version: str, ended: bool, say: Words) -> Html:
    """The frames, outermost first, under a title that shows what `next()` has just given."""
    call, phase = stack[-1]
    yielded = (call.source, call.target) if (version, phase) == ("generator", Phase.MOVE) else None
    folded = max(0, len(stack) - INNERMOST[version] - 1)
    shown = [stack[0], *stack[1 + folded :]]
    rows = [
        _frame(frame, len(shown) - i, version, yielded, say) for i, frame in enumerate(shown, 1)
    ]
    if folded:
        rows.insert(1, tag("li.fold", say("stack.folded", count=folded)))
    title = [tag("b", say("stack.title"))]
    if yielded or (ended and version == "generator"):
        title.append(tag("code.yielded", f"next() → {yielded or 'StopIteration'}"))
    return join([tag("li.caller", *title, style=f"--up:{len(shown)}"), *rows])


def _frame(
    frame: Frame, depth: int, version: str, yielded: tuple[int, int] | None, say: Words
) -> Html:
    call, phase = frame
    status = "paused" if yielded else "waiting" if depth else "running"
    names = {"n": str(call.discs), "source": call.source, "target": call.target}
    details = []
    if phase not in (Phase.ENTER, Phase.TEST, Phase.EMPTY):
        details.append(tag("code.detail", say("stack.spare", spare=call.spare, **names)))
    if yielded:
        details.append(tag("code.yielded", f"↑ {yielded}"))
    if version == "list" and phase not in OPENING:
        details.append(_lists(frame))
    return code.frame(
        say("stack.call", **names),
        say(f"stack.{status}", line=LINES[version][phase]),
        *details,
        active=not depth,
        depth=depth,
    )


def _lists(frame: Frame) -> Html:
    """The lists that a frame has so far, and the plus signs that will join them."""
    call, phase = frame
    if phase is Phase.EMPTY:
        return tag("div.lists", tag("code.list", "[]"))
    park, bring = call.children()
    parts = [tag("code.list", _written(park))]
    if phase is not Phase.PARKED:
        parts += [tag("i", "+"), tag("code.list.own", str([(call.source, call.target)]))]
    if phase in CLOSING:
        parts += [tag("i", "+"), tag("code.list", _written(bring))]
    if phase is Phase.DONE:
        parts += [tag("i", "="), tag("code.list.joined", _written(call, 7))]
    return tag("div.lists", *parts)


def _written(call: Call, most: int = 3) -> str:
    """The list that a call returns, with the middle of a long one left out."""
    moves = solve(*call[:3])
    if moves.total <= most:
        return str(list(moves))
    return f"[{moves[0]}, …{moves.total - 2}…, {moves[-1]}]"
