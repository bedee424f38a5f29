"""Keeping what has just changed in sight, on a screen that is too small to show it all."""

from typing import TYPE_CHECKING

from pyscript import document, window
from pyscript.ffi import to_js

from ..drawing.markup import Screen
from ..model import steps
from ..model.state import State
from ..model.work import STEPPED_TABS
from ..shell.app import App
from .dom import Js, element, listen

if TYPE_CHECKING:
    from ..model.run import JudgedRun

# The controls that change the stage, and that a phone can show without it.
CHANGE_THE_STAGE = """.transport button, #study-options button, #python-toggle, #hint-open,
    #blame-open, #stage-open"""
# The boxes that may be too small for their code, their tree or their output.
FOLLOW_THE_STEP = {"listing", "drawer", "calls", "step-output", "run-output"}
CURRENT_PART = ".running, .tree .active, .node.active, .latest"
NEIGHBOURS = 0.25  # Of a tree's box, the part to keep over and under the active call.


class AutoScroll:
    def __init__(self, app: App) -> None:
        self.step = ""
        self.pane = "program"
        self.run: JudgedRun | None = None
        app.watchers.append(self._follow)
        listen(document, "click", self._clicked)

    def _follow(self, state: State) -> None:
        step, pane, run = steps.current(state), state.work.pane, state.work.run
        if step and step != self.step:
            window.scrollTo(0, 0)
            element("task").scrollTop = 0
        elif run and run is not self.run and state.work.tab in STEPPED_TABS:
            _reveal("scene", "start")  # The marked line and the verdict are just under it.
        elif run and run is not self.run:
            _reveal("findings")
        elif pane == "class" and pane != self.pane:
            _reveal("class")
        self.step, self.pane, self.run = step, pane, run

    def _clicked(self, event: Js) -> None:
        if event.target.closest(CHANGE_THE_STAGE):
            _reveal("scene")


def reveal_current_step(screen: Screen) -> None:
    """Scroll each box and not the page, which the student may be reading further down."""
    for name in screen.keys() & FOLLOW_THE_STEP:
        box = element(name)
        if current := box.querySelector(CURRENT_PART):
            if name.endswith("output"):
                box.scrollTop = 0  # After a step back too, show as much as fits of what is printed.
            part, seen = current.getBoundingClientRect(), box.getBoundingClientRect()
            bottom, right = seen.top + box.clientHeight, seen.left + box.clientWidth
            margin = NEIGHBOURS * box.clientHeight if name == "calls" else 0
            below, above = part.bottom + margin - bottom, seen.top + margin - part.top
            box.scrollTop += max(below, 0) - max(above, 0)
            if part.left < seen.left or part.right > right:  # Centred, it shows its neighbours.
                box.scrollLeft += (part.left + part.right - seen.left - right) / 2


def _reveal(name: str, block: str = "nearest") -> None:
    element(name).scrollIntoView(to_js({"block": block}))
