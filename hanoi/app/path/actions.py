"""Going along the path, and the list of its steps."""

from ..model import steps
from ..shell.action import Actions, Effect, Handler, Rule
from ..shell.app import App
from ..shell.session import Session
from . import contents


def _go(session: Session, step: str) -> None:
    session.follow(steps.link_to(step))


def _turn(session: Session, way: str) -> None:
    if step := steps.neighbour(steps.current(session.state), int(way)):
        _go(session, step)


async def _list(app: App, _: str) -> None:
    listed = contents.whole(app.state.path.done, steps.current(app.state), app.say)
    app.host.paint({"steps-list": listed})
    app.host.open_dialog("steps")


async def _onward(app: App, _: str) -> None:
    """Go to the next step or, where there is none, show them all."""
    following = steps.neighbour(steps.current(app.state), 1)
    app.act("go" if following else "steps", following)


ACTIONS: Actions = {
    "go": Handler(_go, leads_out=True),
    "resume": Handler(
        lambda session, _: _go(session, steps.to_resume(session.state)), leads_out=True
    ),
    "turn": Handler(_turn, leads_out=True),
    "leave": Rule(lambda state, _: state.placed(lesson="")),
    "steps": Effect(_list, leads_out=True),
    "onward": Effect(_onward, leads_out=True),
}
