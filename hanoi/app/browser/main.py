"""Where the page's Python begins."""

import gc
from dataclasses import replace

import host
from js import window
from pyodide.ffi import create_proxy

from . import controls, sharing
from .dom import element, listen
from .dragging import Dragging
from .focus import Focus
from .judging import Judging
from .page import Page
from .writing import Writing


def start() -> None:
    page = Page()
    writing = Writing(page)
    Judging(page, writing)
    Dragging(page)
    page.watchers.append(Focus().follow)
    controls.connect(page)
    sharing.connect(page, lambda: writing.code)

    def follow_address(*, reloaded: bool = False) -> None:
        controls.close_dialogs()
        page.fragment = window.location.hash
        if program := page.session.follow(page.fragment, reloaded=reloaded):
            writing.open(*program)
        page.draw()

    visits = window.performance.getEntriesByType("navigation")
    follow_address(reloaded=any(visit.type == "reload" for visit in visits))
    listen(window, "hashchange", lambda _: follow_address())
    listen(window, "pagehide", lambda _: page.session.save())
    page.painter.paint(
        {
            "download@hidden": host.edition == "file",
            "top@inert": False,
            "controls@inert": False,
            "panel@inert": False,
        }
    )
    element("page").toggleAttribute("data-ready", True)
    gc.freeze()  # What exists now lasts as long as the page, so no frame need pause to check it.
    host.offline.watch(create_proxy(lambda now: page.become(replace(page.state, offline=now))))
