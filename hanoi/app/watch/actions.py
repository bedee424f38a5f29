"""Watch's own action."""

from dataclasses import replace

from ..shell.app import App, Rule
from .view import Watch


def install(app: App) -> None:
    app.views["watch"] = Watch()
    app.actions["python"] = Rule(lambda state, _: replace(state, python=not state.python))
