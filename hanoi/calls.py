"""The recursion's call stack at any step of its run, computed and never recorded.

call   one use of the function: its arguments, and the step and move at which it begins
phase  how far a call has got
step   one phase of one call, counted from 0 over the whole run
frame  a call on the stack, and its phase
"""

from enum import IntEnum, auto
from functools import cache, lru_cache
from typing import NamedTuple

from .rules import spare


class Phase(IntEnum):  # A plain Enum is slower as the key of a dictionary.
    ENTER = auto()  # The call begins.
    TEST = auto()  # Are there any discs?
    EMPTY = auto()  # There are none, so it returns.
    SPARE = auto()  # It finds the spare peg.
    PARK = auto()  # It calls itself, to park the smaller discs there.
    PARKED = auto()  # That call has returned.
    MOVE = auto()  # It moves its largest disc.
    BRING = auto()  # It calls itself, to bring the smaller discs back on top.
    BROUGHT = auto()  # That call has returned.
    DONE = auto()  # It returns.


# A call with discs takes these steps, with a smaller call between each group and the next.
OPENING = (Phase.ENTER, Phase.TEST, Phase.SPARE, Phase.PARK)
MIDDLE = (Phase.PARKED, Phase.MOVE, Phase.BRING)
CLOSING = (Phase.BROUGHT, Phase.DONE)
# A call with none takes only these.
BASE_CASE = (Phase.ENTER, Phase.TEST, Phase.EMPTY)


@cache
def moves(discs: int) -> int:
    """How many moves a call makes, with all the calls under it."""
    return (1 << discs) - 1  # That is 2**discs - 1.


@cache
def steps(discs: int) -> int:
    """How many steps a call takes, with all the calls under it."""
    with_discs = moves(discs)  # Each of these calls makes one move.
    with_none = with_discs + 1  # In a tree that forks in two, the tips are one more than the forks.
    return with_discs * len(OPENING + MIDDLE + CLOSING) + with_none * len(BASE_CASE)


class Call(NamedTuple):
    discs: int
    source: int
    target: int
    first_step: int = 0
    first_move: int = 0  # How many moves are made before it.

    @property
    def spare(self) -> int:
        return spare(self.source, self.target)

    @property
    def last_step(self) -> int:
        return self.first_step + steps(self.discs) - 1

    @lru_cache(maxsize=256)  # noqa: B019 - one step has nearly the same stack as the next
    def children(self) -> tuple["Call", "Call"]:
        """The two calls that a call with discs makes."""
        discs, source, target, first_step, first_move = self
        smaller, other = discs - 1, spare(source, target)
        park_step = first_step + len(OPENING)
        bring_step = park_step + steps(smaller) + len(MIDDLE)
        return (
            Call(smaller, source, other, park_step, first_move),
            Call(smaller, other, target, bring_step, first_move + moves(smaller) + 1),
        )


class Frame(NamedTuple):
    call: Call
    phase: Phase


def stack(call: Call, step: int) -> list[Frame]:
    """The frames at a step of this call, outermost first."""
    if call.discs == 0:
        return [Frame(call, BASE_CASE[step - call.first_step])]
    park, bring = call.children()
    if step < park.first_step:
        return [Frame(call, OPENING[step - call.first_step])]
    if step <= park.last_step:
        return [Frame(call, Phase.PARK), *stack(park, step)]
    if step < bring.first_step:
        return [Frame(call, MIDDLE[step - park.last_step - 1])]
    if step <= bring.last_step:
        return [Frame(call, Phase.BRING), *stack(bring, step)]
    return [Frame(call, CLOSING[step - bring.last_step - 1])]


def moves_made(frame: Frame) -> int:
    """How many moves the whole run has made when this frame is the innermost."""
    call, phase = frame
    if phase in CLOSING:
        return call.first_move + moves(call.discs)
    if phase in MIDDLE:
        own = 0 if phase is Phase.PARKED else 1
        return call.first_move + moves(call.discs - 1) + own
    return call.first_move


def step_of_move(discs: int, move: int) -> int:
    """The step at which a whole run makes a move, counting moves from 1."""
    own_move = moves(discs - 1) + 1
    if move < own_move:
        return len(OPENING) + step_of_move(discs - 1, move)
    parked = len(OPENING) + steps(discs - 1)
    if move == own_move:
        return parked + MIDDLE.index(Phase.MOVE)
    return parked + len(MIDDLE) + step_of_move(discs - 1, move - own_move)
