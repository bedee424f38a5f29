"""A state as a scene for the board and a screen for the rest of the page."""

from ...text import Words
from ..drawing.markup import Screen
from ..drawing.scene import Scene
from ..model.state import State
from ..path import panel as path
from . import frame


def render(state: State) -> tuple[Scene, Screen]:
    scene, say = state.front.scene(state), Words(state.lang)
    screen = frame.screen(state, scene, say) | state.front.panel(state, say)
    return scene, screen | path.screen(state, say)
