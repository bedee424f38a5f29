"""The steps as lists to choose from. These need the exercises, and so load late."""

from collections.abc import Iterable
from functools import cache, lru_cache

from ...exercises import EXERCISES
from ...exercises.sheets import title_of
from ...text import Words
from ..drawing.markup import Html, button, join, tag
from ..model.steps import LESSONS, READINGS, neighbour, order

HEADINGS = {  # By the first step under each.
    "one": "ideas",
    "base": "exercises",
    "range": "generators",
    "positions": "pictures",
    "beyond": "beyond",
    "restricted": "extras",
}


@cache
def title(step: str, say: Words) -> str:
    return say(f"lesson.{step}_title") if step in LESSONS else title_of(step, say.lang)


def next_label(step: str, say: Words) -> str:
    following = neighbour(step, 1)
    return say("path.next_is", title=title(following, say)) if following else say("path.all")


def whole(done: frozenset[str], current: str, say: Words) -> Html:
    """Every step, under its heading."""
    sections: dict[str, list[str]] = {}
    for step in order():
        if step in HEADINGS:
            section = sections[HEADINGS[step]] = []
        section.append(step)
    return join(
        tag("section", tag("h3", say(f"path.{name}")), _list(steps, done, current, say))
        for name, steps in sections.items()
    )


@lru_cache(1)
def exercises(done: frozenset[str], say: Words) -> Html:
    return _list([step for step in order() if step in EXERCISES], done, "", say)


def _list(steps: Iterable[str], done: frozenset[str], current: str, say: Words) -> Html:
    def entry(step: str) -> Html:
        done_mark = tag("span.tick.done", tag("span.unseen", say("path.done")))
        tick = done_mark if step in done else tag("span.tick")
        here = {"aria_current": "true", "autofocus": ""} if step == current else {}
        kind = tag("span.kind", say("path.reading")) if step in READINGS else ""
        label = tag("span", title(step, say), " ", kind)
        return button("step", "go", step, tick, label, data_closes="", **here)

    return tag("ol.steps", *(tag("li", entry(step)) for step in steps))
