"""A state as a scene for the board and a screen for the rest of the page."""

from collections.abc import Callable, Iterable

from ...text import Words
from ..drawing.markup import Screen
from ..drawing.scene import Scene
from ..model.state import State
from . import frame
from .view import View

Panel = Callable[[State, Words], Screen]


def render(view: View, state: State, panels: Iterable[Panel] = ()) -> tuple[Scene, Screen]:
    scene, say = view.scene(state), Words(state.lang)
    screen = frame.screen(view, state, scene, say) | view.panel(state, say)
    for panel in panels:
        screen |= panel(state, say)
    return scene, screen
