"""The recursion's call stack at any step of its run, computed and never recorded.

call   one use of the function: its arguments, and the step and move at which it begins
phase  how far a call has got
step   one phase of one call, counted from 0 over the whole run
frame  a call on the stack, and its phase
"""

from enum import IntEnum, auto
from functools import cache
from typing import NamedTuple

from .rules import spare
from .solver import disc_moved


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


class HanoiCall(NamedTuple):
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

    def park(self) -> "HanoiCall":
        """The first call that it makes, which parks the smaller discs on the spare peg."""
        discs, source, target, step, move = self
        return HanoiCall(discs - 1, source, spare(source, target), step + len(OPENING), move)

    def bring(self) -> "HanoiCall":
        """The second, which brings them back on top."""
        discs, source, target, step, move = self
        step += len(OPENING) + steps(discs - 1) + len(MIDDLE)
        move += moves(discs - 1) + 1
        return HanoiCall(discs - 1, spare(source, target), target, step, move)

    def children(self) -> tuple["HanoiCall", "HanoiCall"]:
        return self.park(), self.bring()


class Frame(NamedTuple):
    call: HanoiCall
    phase: Phase


def stack(call: HanoiCall, step: int) -> list[Frame]:
    """The frames at a step of this call, outermost first."""
    left = step - call.first_step  # Count it down, through each part of the call in turn.
    if call.discs == 0:
        return [Frame(call, BASE_CASE[left])]
    if left < len(OPENING):
        return [Frame(call, OPENING[left])]
    left -= len(OPENING)
    smaller_call = steps(call.discs - 1)
    if left < smaller_call:
        return [Frame(call, Phase.PARK), *stack(call.park(), step)]
    left -= smaller_call
    if left < len(MIDDLE):
        return [Frame(call, MIDDLE[left])]
    left -= len(MIDDLE)
    if left < smaller_call:
        return [Frame(call, Phase.BRING), *stack(call.bring(), step)]
    left -= smaller_call
    return [Frame(call, CLOSING[left])]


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
    """The step at which a whole run makes a move, counting moves from 1.

    It is the number of steps that come before that one, so count those of each kind.
    """
    on_stack = discs - disc_moved(move)  # A call for this disc, and one for each larger disc.
    # Each move so far is one call's own. A 1 in the move's number, in binary, is a call on the
    # stack that has made its move. The calls that made the other moves have returned.
    returned = move - move.bit_count()
    return (
        (returned + on_stack) * len(OPENING)
        + move * len(BASE_CASE)  # A call with no discs comes before each move.
        + (move - 1) * len(MIDDLE)
        + MIDDLE.index(Phase.MOVE)
        + returned * len(CLOSING)
    )
