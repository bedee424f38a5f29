"""Where the page's Python begins."""

import gc
from dataclasses import replace

import host
from pyscript import when, window
from pyscript.ffi import create_proxy

from ..features import Features
from ..model.state import State
from ..shell.app import App
from ..shell.storage import DONE
from ..shell.students import CURRENT
from . import controls, intake
from .dom import Js, element, open_dialog, painter
from .dragging import Dragging
from .focus import Focus
from .history import History
from .page import Page
from .scrolling import AutoScroll
from .services import BrowserHost
from .store import WebStore

USUAL_THRESHOLD = 2_000  # Python's own, for its collector. `sitecustomize` has raised it.


async def start() -> None:
    shared, own = WebStore("localStorage"), WebStore("sessionStorage")
    app = App(BrowserHost(), shared, host.words.preferred(), own)
    features = Features(app)
    Dragging(app, Page(app).board)
    AutoScroll(app)
    controls.connect(app)
    intake.connect(app, features)
    connected: set[str] = set()

    def connect_late_view(state: State) -> None:
        if state.view == "write" and "write" not in connected:
            from . import writing

            connected.add("write")
            writing.connect(app, features.late)
        elif state.view == "read" and "read" not in connected:
            from . import reading

            connected.add("read")
            reading.connect(app, features.late)

    @when("storage", [window])
    def stored_elsewhere(event: Js) -> None:
        if event.key == CURRENT and event.newValue:
            features.sitting.follow_other_tab(event.newValue)
        elif event.key and DONE in event.key:
            app.set_state(features.progress.restore(app.state))

    @when("close", "#homework")
    def close_homework() -> None:
        app.act("homework-close")

    @when("close", "#whose")
    def ask_again() -> None:
        """Escape closes a dialog, but this one needs an answer."""
        if features.sitting.is_waiting and not element("whose").open:
            open_dialog("whose")

    app.watchers += [Focus().follow, connect_late_view]
    features.sitting.begin_if_sure()
    await History(app).begin()
    painter.paint({"download@hidden": host.edition == "file"})
    element("page").toggleAttribute("data-ready", True)
    gc.freeze()  # What exists now lasts as long as the page, so no frame need pause to check it.
    gc.set_threshold(USUAL_THRESHOLD)
    host.offline.watch(create_proxy(lambda now: app.set_state(replace(app.state, offline=now))))
