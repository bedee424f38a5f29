"""The steps as lists to choose from. These need the exercises, and so load late."""

from collections.abc import Iterable
from functools import cache, lru_cache

from ...exercises import EXERCISES
from ...text import Words
from ..drawing.markup import Html, button, join, tag
from ..model.program import TaskChoice
from ..model.steps import LESSONS, neighbour, order


@cache
def title(step: str, say: Words) -> str:
    return (
        say(f"lesson.{step}_title")
        if step in LESSONS
        else TaskChoice.named(step).sheet(say.lang).title
    )


def next_label(step: str, say: Words) -> str:
    following = neighbour(step, 1)
    return say("path.next_is", title=title(following, say)) if following else say("path.all")


def whole(done: frozenset[str], current: str, say: Words) -> Html:
    """Every step, under the three parts of the path."""
    steps = order()
    first_exercise = steps.index(next(iter(EXERCISES)))
    extras = [name for name, exercise in EXERCISES.items() if exercise.part != "exercises"]
    parts = {
        "ideas": steps[:first_exercise],
        "exercises": [step for step in steps[first_exercise:] if step not in extras],
        "extras": extras,
    }
    return join(
        tag("section", tag("h3", say(f"path.{name}")), _list(part, done, current, say))
        for name, part in parts.items()
    )


@lru_cache(1)
def exercises(done: frozenset[str], say: Words) -> Html:
    return _list(EXERCISES, done, "", say)


def _list(steps: Iterable[str], done: frozenset[str], current: str, say: Words) -> Html:
    def entry(step: str) -> Html:
        done_mark = tag("span.tick.done", tag("span.unseen", say("path.done")))
        tick = done_mark if step in done else tag("span.tick")
        is_current = str(step == current).lower()
        label = tag("span", title(step, say))
        return button("step", "go", step, tick, label, aria_current=is_current, data_closes="")

    return tag("ol.steps", *(tag("li", entry(step)) for step in steps))
