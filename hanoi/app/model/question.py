"""The questions that Predict asks: at most one before each step.

move    which move comes next?
call    what will the next call's arguments be?
resume  a call ends: which call goes on?
n       a call ends: what is `n` then?
result  a call ends: what does it return?
"""

import random
from typing import NamedTuple

from ...calls import Frame, HanoiCall, Phase, stack
from ...solver import solve

RETURNED = (Phase.PARKED, Phase.BROUGHT)
MOST_LISTED = 2  # Discs. The moves of more would not fit on a button.

Answer = tuple[int, ...] | str
"""A move's two pegs, a call's three arguments, or a piece of Python."""


class Prediction(NamedTuple):
    kind: str
    step: int  # The step that shows the answer.
    lands: int  # The step to go to once it is answered.
    right: Answer
    choices: list[Answer]
    given: Answer | None = None
    relay: int = 0  # The line to go to within the step where it lands.


def question_at(
    root: HanoiCall, step: int, version: str, *, resumes: bool = False
) -> Prediction | None:
    """What to ask before showing a step, if it is worth asking about.

    `resumes` makes the question after a return the one about who goes on.
    """
    *callers, frame = stack(root, step)
    discs, source, target = arguments = frame.call[:3]
    other = frame.call.spare
    chance = random.Random(step)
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
        kind = "resume" if resumes else _kind_after_a_return(frame)
        if kind == "result":
            right, *wrong = _results(child(frame), version)
        elif kind == "n":
            # Four numbers in a row, with the ended call's among them. The right one's rank varies.
            least = chance.randint(max(discs - 3, -1), discs - 1)
            right, wrong = f"n = {discs}", [f"n = {n}" for n in range(least, least + 4)]
        else:
            right = arguments
            wrong = [call[:3] for call in frame.call.children()]
            wrong += [caller.call[:3] for caller in callers[-1:]]
    else:
        return None
    choices = sorted({right, *wrong})
    chance.shuffle(choices)  # In order, their places would give the answer away.
    return Prediction(kind, step, step, right, choices)


def child(frame: Frame) -> HanoiCall:
    """The smaller call that a frame is making, or has just made."""
    call, phase = frame
    return call.bring() if phase in (Phase.BRING, Phase.BROUGHT) else call.park()


def _kind_after_a_return(frame: Frame) -> str:
    """The kinds take turns, so that even two discs bring up all three."""
    ended = child(frame)
    if frame.phase is Phase.BROUGHT:
        return "resume" if ended.discs == 1 else "n"
    is_second_base_case = ended.discs == 0 and ended.first_move % 4 == 2
    return "result" if is_second_base_case or 0 < ended.discs <= MOST_LISTED else "resume"


def _results(call: HanoiCall, version: str) -> list[Answer]:
    """What a call returns, and then what it might be thought to."""
    discs, source, target = call[:3]
    one_move = str([(source, target)])
    if discs:
        moves, astray = (str(list(solve(discs, source, peg))) for peg in (target, call.spare))
        lists = [moves, astray, one_move if discs > 1 else "[]"]
    else:
        lists = ["[]", one_move, "0"]
    return ["None", *lists] if version == "print" else [*lists, "None"]
