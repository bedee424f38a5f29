"""Going along the path, and the list of its steps."""

from ..model import steps
from ..shell.app import App, Handler, Rule
from . import contents


def _go(app: App, step: str) -> None:
    app.follow(steps.link_to(step))


def _turn(app: App, way: str) -> None:
    if step := steps.neighbour(steps.current(app.state), int(way)):
        _go(app, step)


async def _list(app: App, _: str) -> None:
    listed = contents.whole(app.state.path.done, steps.current(app.state), app.say)
    app.host.paint({"steps-list": listed})
    app.host.open_dialog("steps")


async def _onward(app: App, _: str) -> None:
    """Go to the next step or, where there is none, show them all."""
    following = steps.neighbour(steps.current(app.state), 1)
    app.act("go" if following else "steps", following)


def install(app: App) -> None:
    app.actions |= {
        "go": Handler(_go, leads_out=True),
        "resume": Handler(
            lambda app, _: _go(app, steps.to_resume(app.state)), leads_out=True, is_personal=True
        ),
        "turn": Handler(_turn, leads_out=True),
        "leave": Rule(lambda state, _: state.with_path(lesson="")),
        "steps": Handler(_list, leads_out=True, is_personal=True),
        "onward": Handler(_onward, leads_out=True),
    }
