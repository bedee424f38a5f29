"""The steps of the path, their order, and the link that opens each.

lesson   a step with one thing to do in Watch, Play, Understand or Read
reading  a lesson in Read: a file of docs/readings, whose example is to be run
step     a lesson or an exercise, by its id
"""

from collections.abc import Callable
from functools import cache
from typing import NamedTuple

from .state import State


class Lesson(NamedTuple):
    view: str
    setting: str  # The rest of the link that sets the view up.
    button: str  # The id of the button to press, if there is one.
    is_met: Callable[[State], bool]
    before: str = ""  # The exercise that the lesson leads up to, or "" to come before them all.


def _wins_with(discs: int) -> Callable[[State], bool]:
    return lambda state: state.game.is_won and state.game.goal.discs == discs


def _largest_has_moved(state: State) -> bool:
    return state.solution.position.pegs[-1] == state.puzzle.target


def _tower_has_moved(state: State) -> bool:
    return state.recursion.is_at_end("move")


def _is_at_base_case(state: State) -> bool:
    return state.frames[-1].call.discs == 0


def has_ended_predicting(state: State) -> bool:
    return bool(state.study.score) and state.recursion.is_at_end(state.study.unit)


def _has_predicted_some(state: State) -> bool:
    return has_ended_predicting(state) and any(state.study.score.values())


def _has_ten_discs(state: State) -> bool:
    return state.puzzle.discs >= 10


def _reading(name: str, before: str = "") -> dict[str, Lesson]:
    def has_run(state: State) -> bool:
        return state.reading.name == name and state.reading.run is not None

    return {name: Lesson("read", f"reading={name}", "example-run", has_run, before)}


LESSONS = {
    "one": Lesson("play", "discs=1", "", _wins_with(1)),
    "two": Lesson("play", "discs=2", "", _wins_with(2)),
    "three": Lesson("play", "discs=3", "", _wins_with(3)),
    "notice": Lesson("watch", "discs=3&move=3", "forward", _largest_has_moved),
    "stages": Lesson("understand", "discs=4&step=3&version=print", "over", _tower_has_moved),
    "recursion": Lesson(
        "understand", "discs=2&version=print&by=call&show=tree", "forward", _is_at_base_case
    ),
    **_reading("idea"),
    "predict": Lesson(
        "understand", "discs=2&version=print&by=call&predict=1", "forward", _has_predicted_some
    ),
    **_reading("sets", before="list"),
    **_reading("range", before="generator"),
    **_reading("generators", before="generator"),
    "yield": Lesson(
        "understand", "discs=2&version=loops", "next", _tower_has_moved, before="generator"
    ),
    "memory": Lesson("understand", "discs=6&show=memory", "more", _has_ten_discs, "generator"),
    **_reading("positions", before="towers"),
    **_reading("islice", before="nth"),
    **_reading("drawing", before="svg"),
    **_reading("interact", before="sliders"),
    **_reading("beyond", before="factorial"),
}
PARTS = ("exercises", "beyond", "extras")  # The order of each `Exercise.part`.
FIRST = next(iter(LESSONS))
READINGS = [name for name, lesson in LESSONS.items() if lesson.view == "read"]


@cache
def order() -> list[str]:
    from ...exercises import EXERCISES  # The page starts without them.

    def lessons_before(exercise: str) -> list[str]:
        return [name for name, lesson in LESSONS.items() if lesson.before == exercise]

    steps = lessons_before("")
    for exercise in sorted(EXERCISES.values(), key=lambda each: PARTS.index(each.part)):
        steps += [*lessons_before(exercise.id), exercise.id]
    return steps


def current(state: State) -> str:
    """The step on the screen, if any."""
    lesson = LESSONS.get(state.path.lesson)
    if lesson and lesson.view == state.view:
        return state.path.lesson
    return state.work.task.exercise if state.view == "write" else ""


def neighbour(step: str, way: int) -> str:
    """The step after (1) or before (-1) this one, if there is one."""
    steps = order()
    return dict(enumerate(steps)).get(steps.index(step) + way, "") if step in steps else ""


def to_resume(state: State) -> str:
    """The step last shown or, if that is done, the next that is not."""
    steps, place = order(), state.path
    start = steps.index(place.latest) if place.latest in steps else 0
    return next((step for step in steps[start:] if step not in place.done), steps[start])


@cache
def reading_for(exercise: str) -> str:
    """The reading that an exercise rests on: the last before it, or for an extra the first."""
    from ...exercises import EXERCISES

    if EXERCISES[exercise].part == "extras":
        return READINGS[0]
    return [step for step in order()[: order().index(exercise)] if step in READINGS][-1]


def link_to(step: str) -> str:
    return f"path={step}" if step in LESSONS else f"exercise={step}"
