"""The recursion's call stack at any step of its run, computed and never recorded.

call   one use of the function: its arguments, and the step and move at which it begins
phase  how far a call has got
step   one phase of one call, counted from 0 over the whole run
frame  a call on the stack, and its phase
"""

from enum import Enum, auto
from typing import NamedTuple

from .rules import spare
from .solver import disc_moved


class Phase(Enum):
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


def steps(discs: int) -> int:
    """How many steps a call takes: 3 with no discs, else 9 of its own and two smaller calls'."""
    return (12 << discs) - 9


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

    def children(self) -> tuple["Call", "Call"]:
        """The two calls that a call with discs makes."""
        discs, source, target, step, move = self
        n, other = discs - 1, spare(source, target)
        return (
            Call(n, source, other, step + 4, move),
            Call(n, other, target, step + 7 + steps(n), move + (1 << n)),
        )


class Frame(NamedTuple):
    call: Call
    phase: Phase


OPENING = (Phase.ENTER, Phase.TEST, Phase.SPARE, Phase.PARK)
MIDDLE = (Phase.PARKED, Phase.MOVE, Phase.BRING)
CLOSING = (Phase.BROUGHT, Phase.DONE)


def stack(call: Call, step: int) -> list[Frame]:
    """The frames at a step of this call, outermost first."""
    if call.discs == 0:
        return [Frame(call, (Phase.ENTER, Phase.TEST, Phase.EMPTY)[step - call.first_step])]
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
        return call.first_move + (1 << call.discs) - 1
    if phase in MIDDLE:
        return call.first_move + (1 << call.discs - 1) - (phase is Phase.PARKED)
    return call.first_move


def step_of_move(discs: int, move: int) -> int:
    """The step at which a whole run makes a move, counting moves from 1."""
    # Each higher bit of `move` is a caller: 0 if it is in its first call, 1 if in its second.
    disc = disc_moved(move)
    second = move.bit_count() - 1
    first = discs - 1 - disc - second
    # A first call begins 4 steps into its caller. A second, 7 steps and a whole first call in.
    skipped = 12 * (move - (1 << disc)) - 9 * second
    return 4 * first + 7 * second + skipped + steps(disc) + 5
