"""What Watch shows."""

from ...text import Words
from ..drawing import moves
from ..drawing.code import coloured
from ..drawing.markup import Screen
from ..drawing.scene import Scene
from ..model.state import State

LONG = 9_999  # A larger total may take a second line, and so leaves room for fewer moves.
SECONDS = {"years": 31_557_600, "days": 86_400, "hours": 3_600, "minutes": 60}


def scene(state: State) -> Scene:
    roles = state.puzzle.source, state.puzzle.target
    return Scene(state.solution.position, roles=roles, first_label=_first_label(state))


def _first_label(state: State) -> int:
    """Beside the lists, the discs bear the lists' numbers."""
    return 0 if state.python else 1


def screen(state: State, say: Words) -> Screen:
    total = state.puzzle.total
    shown: Screen = {
        "sentence": _sentence(state, say),
        "saying@data-steady": state.playing,
        "watch-total": say("watch.total", count=total),
        "watch-total@data-long": total > 10**12,
        "watch-time": duration(total, say),
        "python-toggle@aria-expanded": str(state.python).lower(),
        "python@hidden": not state.python,
        "moves@hidden": state.python,
        "printed-moves@hidden": state.python,
        "moves@inert": state.is_racing,
    }
    if state.is_racing and not state.python:
        return shown
    if not state.python:
        return shown | moves.rows(state.solution, say, 6 if total > LONG else moves.ROWS)
    return shown | {
        "python-code": coloured(snippet(state)),
        "python-result": str(state.solution.position),
    }


def snippet(state: State) -> str:
    """The Python that gives the current picture: the lesson's own function, where it can."""
    puzzle, move = state.puzzle, state.solution.move
    if (puzzle.source, puzzle.target) == (0, 2):
        return Words(state.lang)("code.position", move=str(move), discs=puzzle.discs, puzzle=puzzle)
    return f"from hanoi import solve\n\n{puzzle}.position({move})"


def duration(seconds: int, say: Words) -> str:
    for unit, length in SECONDS.items():
        if seconds >= 2 * length:
            return say(f"time.{unit}", count=(seconds + length // 2) // length)
    return say("time.seconds", count=seconds)


def _sentence(state: State, say: Words) -> str:
    timeline, puzzle = state.solution, state.puzzle
    if state.is_racing:
        return say("watch.racing", speed=int(state.speed))
    if timeline.move == 0:
        return say("watch.start", count=puzzle.discs, source=puzzle.source, target=puzzle.target)
    text = moves.describe_move(timeline, say, first_label=_first_label(state))
    return text if timeline.move < puzzle.total else f"{text} {say('watch.solved')}"
