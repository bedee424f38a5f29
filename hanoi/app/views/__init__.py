"""A state as a scene for the board and a screen for the rest of the page.

Each view is a module with two functions: `scene(state)` and `panel(state, say)`.
"""

from importlib import import_module

from ..markup import Screen
from ..scene import Scene
from ..state import State
from ..words import Words
from . import common


def render(state: State) -> tuple[Scene, Screen]:
    view = import_module(f".{state.view}", __package__)  # On first use, for a faster start.
    scene, say = view.scene(state), Words(state.lang)
    return scene, common.screen(state, scene, say) | view.panel(state, say)
