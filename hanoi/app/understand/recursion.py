"""Our own recursion, as the stack's cards and the tree's boxes."""

from functools import lru_cache, partial

from ...calls import CLOSING, OPENING, Frame, HanoiCall, Phase
from ...solver import solve
from ...text import Words
from ..drawing import stack
from ..drawing.markup import Html, tag
from ..drawing.tree import Box
from ..model.state import State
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


def is_paused(state: State) -> bool:
    """Is a generator's move shown as a whole, with every call paused?"""
    is_move = state.frames[-1].phase is Phase.MOVE and not state.recursion.relay
    return is_move and state.study.version in GENERATORS


def move_in_hand(state: State) -> str:
    """The move that is being yielded, if any."""
    here = state.recursion
    return str(here.route.errand(here.move)[1:]) if is_paused(state) or here.relay < 0 else ""


def cards(state: State, secret: str, say: Words) -> Html:
    """The call stack, under a title that shows what `next()` has just given.

    `secret` is the kind of question whose answer the cards must keep to themselves.
    """
    frames, version, here = state.frames, state.study.version, state.recursion
    paused, move, ended = is_paused(state), move_in_hand(state), here.is_at_end("line")

    def card(frame: Frame) -> stack.Card:
        is_active = frame == frames[-1]
        is_yielding = bool(move) and (paused or is_active)
        if ended:
            status = "ended"
        elif paused:
            status = "paused"
        elif is_active or state.study.is_asking_who_resumes:
            status = "running"  # This gives only the line, and no word of who resumes.
        else:
            status = "waiting"
        line = line_of(frame.phase, version, paused=is_yielding)
        shown = _card(frame.call[:3], frame.phase, status, line, version, say)
        if secret == "n" and not is_active:  # A list's length would tell n too.
            call = shown.call.replace(f"n={frame.call.discs}", "n=?")
            return shown._replace(call=call, details=shown.details[:1])
        if secret == "result" and is_active:
            return shown._replace(details=shown.details[:1] if frame.call.discs else [])
        return shown._replace(handed=move if is_yielding else "")

    received = ""
    if paused or here.relay == -1:
        received = f"next() → {move}"
    elif ended and version in GENERATORS:
        received = "next() → StopIteration"
    return stack.drawing(frames, card, say, innermost=INNERMOST[version], received=received)


@lru_cache(256)  # The same few small calls are made again and again.
def _card(
    given: tuple[int, int, int], phase: Phase, status: str, line: int, version: str, say: Words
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
        say(f"stack.{status}", line=line),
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
