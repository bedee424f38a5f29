"""Stepping by line: the listings share their steps, but do not all run one line in each."""

from dataclasses import replace

from ...calls import Phase, stack
from ..model.state import State
from ..model.timeline import Timeline


def relays(state: State, step: int) -> list[int]:
    """The lines that the listing runs in a step, in order, each as a value of `Timeline.relay`."""
    frames, version = stack(state.root, step), state.study.version
    if version == "print" and frames[-1].phase is Phase.SPARE:
        return []
    if version == "loops" and frames[-1].phase is Phase.MOVE:
        # Every call runs its `yield`, innermost first. Then each caller runs its `for` again.
        return [*range(-len(frames), 0), *range(1, len(frames))]
    return [0]


def advance(state: State, here: Timeline, count: int) -> Timeline:
    """Go `count` units on, or back. Going several lines is for fast playback, so it is rough."""
    if state.study.unit != "line" or abs(count) != 1:
        return here.advance(state.study.unit, count)
    nearest = min if count > 0 else max
    step = here.step
    ahead = [relay for relay in relays(state, step) if (relay - here.relay) * count > 0]
    while not ahead and 0 <= step + count <= here.trace.last:
        step += count
        ahead = relays(state, step)
    return replace(here.seek_step(step), relay=nearest(ahead, default=0))


def settled(state: State) -> State:
    """With the cursor on a line that this listing runs, as after a link or a change of listing."""
    here = state.recursion
    stops = relays(state, here.step)
    if stops and here.relay in (0, *stops):
        return state
    return replace(state, recursion=here.seek_step(here.step if stops else here.step + 1))
