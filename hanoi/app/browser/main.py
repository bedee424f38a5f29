"""Where the page's Python begins."""

from dataclasses import replace

import host
from js import window
from pyodide.ffi import create_proxy

from . import controls, sharing
from .dom import element, listen
from .dragging import Dragging
from .judging import Judging
from .page import Page
from .writing import Writing


def start() -> None:
    page = Page()
    writing = Writing(page)
    Judging(page, writing)
    Dragging(page)
    controls.connect(page)
    sharing.connect(page, lambda: writing.code)

    def follow_address(_: object = None) -> None:
        page.fragment = window.location.hash
        if program := page.session.follow(page.fragment):
            writing.open(*program)
        page.draw()

    follow_address()
    listen(window, "hashchange", follow_address)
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
    host.offline.watch(create_proxy(lambda now: page.become(replace(page.state, offline=now))))
