"""Under an exercise's statement: a picture of its goal, and the reading that it rests on."""

from functools import lru_cache, partial

from ...text import Words
from ..drawing.markup import Html, Screen, button, join, rich, tag
from ..model.state import State
from ..model.steps import reading_for
from ..shell.app import App
from ..shell.host import Host
from .goal_pictures import PICTURES


def screen(host: Host, state: State, say: Words) -> Screen:
    if state.view != "write":
        return {}
    if not (exercise := state.work.task.exercise):
        return {"aim@hidden": True, "basis": ""}
    text = host.reading(reading_for(exercise), say.lang).text
    return _picture(exercise, say) | {"basis": _folded(exercise, text, say)}


@lru_cache(1)
def _picture(exercise: str, say: Words) -> Screen:
    if exercise not in PICTURES:
        return {"aim@hidden": True}
    return {
        "aim@hidden": False,
        "aim-caption": rich(say(f"goal.{exercise}")),
        "aim-frames": join(PICTURES[exercise](say)),
    }


@lru_cache(1)
def _folded(exercise: str, text: str, say: Words) -> Html:
    name = reading_for(exercise)
    return tag(
        "details.prose",
        tag("summary", say("goal.basis", title=say(f"lesson.{name}_title"))),
        Html(text),
        button("link.leads-out", "go", name, say("goal.open")),
        data_exercise=exercise,  # So that it is folded again for the next.
    )


def install(app: App) -> None:
    app.panels.append(partial(screen, app.host))
