"""Our own recursion, as the stack's cards and the tree's boxes."""

from functools import lru_cache, partial

from ...calls import CLOSING, OPENING, Frame, HanoiCall, Phase
from ...solver import solve
from ...text import Words
from ..drawing import stack
from ..drawing.markup import Html, tag
from ..drawing.tree import Box
from ..model.study import GENERATORS, arguments, line_of

# As many frames as a projector fits under each listing, besides the outermost.
INNERMOST = {"print": 4, "list": 3, "loops": 3, "generator": 4}


def box(call: HanoiCall, version: str) -> Box:
    written, calls = str(arguments(call[:3], version)), partial(_boxes_under, call, version)
    first, last, has_discs = call.first_step, call.last_step, call.discs > 0
    return Box("hanoi", written, first, last, has_discs, calls, is_dot=not has_discs)


@lru_cache(128)  # Finding what fits asks for the same few boxes many times.
def _boxes_under(call: HanoiCall, version: str) -> list[Box]:
    return [box(smaller, version) for smaller in call.children()] if call.discs else []


def is_yielding(frames: list[Frame], version: str) -> bool:
    """Is a move on its way up, with every call paused?"""
    return version in GENERATORS and frames[-1].phase is Phase.MOVE


def cards(frames: list[Frame], version: str, ended: bool, say: Words) -> Html:
    """The call stack, under a title that shows what `next()` has just given."""
    active, paused = frames[-1], is_yielding(frames, version)
    move = str((active.call.source, active.call.target)) if paused else ""

    def card(frame: Frame) -> stack.Card:
        status = "paused" if paused else "running" if frame == active else "waiting"
        shown = _card(frame.call[:3], frame.phase, "ended" if ended else status, version, say)
        return shown._replace(handed=move)

    result = move or ("StopIteration" if ended and version in GENERATORS else "")
    received = f"next() → {result}" if result else ""
    return stack.drawing(frames, card, say, innermost=INNERMOST[version], received=received)


@lru_cache(256)  # The same few small calls are made again and again.
def _card(
    given: tuple[int, int, int], phase: Phase, status: str, version: str, say: Words
) -> stack.Card:
    call = HanoiCall(*given)
    names = {"n": call.discs, "source": call.source, "target": call.target, "spare": call.spare}
    details = []
    if version != "print" and phase not in (Phase.ENTER, Phase.TEST, Phase.EMPTY):
        details.append(tag("code.detail", say("stack.spare", **names)))
    if version == "list" and phase not in OPENING:
        details.append(_lists(call, phase))
    return stack.Card(
        say("stack.call_print" if version == "print" else "stack.call", **names),
        say(f"stack.{status}", line=line_of(phase, version, paused=status == "paused")),
        details,
        is_over=status == "ended",
    )


def _lists(call: HanoiCall, phase: Phase) -> Html:
    """The lists that a call has so far, and the plus signs that will join them."""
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


def _written(call: HanoiCall, most: int = 3) -> str:
    """The list that a call returns, with the middle of a long one left out."""
    moves = solve(*call[:3])
    if moves.total <= most:
        return str(list(moves))
    return f"[{moves[0]}, …{moves.total - 2}…, {moves[-1]}]"
