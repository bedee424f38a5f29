"""Moving the cursor of any view: by hand, or as time passes."""

from dataclasses import replace

from ..model.state import State
from ..model.timeline import Timeline
from .view import View


def jump(view: View, state: State, timeline: Timeline) -> State:
    """Pause, and move the view's cursor."""
    return view.at(state.paused(), timeline)


def toggle(view: View, state: State) -> State:
    """Pause, or play: from the start, if this is the end."""
    timeline, unit = view.timeline(state), view.unit(state)
    start = timeline.seek(0)
    if state.playing or start.is_at_end(unit) or view.is_asking(state):
        return state.paused()
    if timeline.is_at_end(unit):
        return replace(jump(view, state, start), playing=True, owed=0)
    return replace(state, playing=True, owed=1)


def tick(view: View, state: State, seconds: float) -> State:
    """Let time pass. Fast playback seeks, and so skips what no frame could show."""
    count, owed = divmod(state.owed + seconds * state.speed, 1)
    state = replace(state, owed=owed)
    if not count:
        return state
    state = view.forward(state, int(count))
    must_stop = view.timeline(state).is_at_end(view.unit(state)) or view.is_asking(state)
    return state.paused() if must_stop else state
