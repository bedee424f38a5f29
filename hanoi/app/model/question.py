"""The questions that Predict asks."""

import random
from typing import NamedTuple

from ...calls import HanoiCall, Phase, stack

RETURNED = (Phase.PARKED, Phase.BROUGHT)

Answer = tuple[int, ...]
"""A move's two pegs, or a call's three arguments."""


class Prediction(NamedTuple):
    kind: str  # "move", "call" or "resume"
    step: int  # The step that shows the answer.
    lands: int  # The step to go to once it is answered.
    right: Answer
    choices: list[Answer]
    given: Answer | None = None
    relay: int = 0  # The line to go to within the step where it lands.


def question_at(root: HanoiCall, step: int) -> Prediction | None:
    """What to ask before showing a step, if it is worth asking about."""
    *callers, frame = stack(root, step)
    discs, source, target = arguments = frame.call[:3]
    other = frame.call.spare
    right: Answer
    wrong: list[Answer]
    if frame.phase is Phase.MOVE:
        kind, right = "move", (source, target)
        wrong = [(source, other), (other, target), (target, source)]
    elif frame.phase is Phase.ENTER and callers:
        caller = callers[-1].call
        kind, right = "call", arguments
        wrong = [call[:3] for call in caller.children()]
        wrong += [(discs, caller.source, caller.target), (discs, target, source)]
    elif frame.phase in RETURNED:
        kind, right = "resume", arguments
        wrong = [call[:3] for call in frame.call.children()] + [f.call[:3] for f in callers[-1:]]
    else:
        return None
    choices = sorted({right, *wrong})
    random.Random(step).shuffle(choices)  # In order, their places would give the answer away.
    return Prediction(kind, step, step, right, choices)
