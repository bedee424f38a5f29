"""The editor of a reading's example, and the events of Read that carry more than one value."""

import host
from pyscript import document, when
from pyscript.ffi import create_proxy, to_js

from ...judge import limits
from ...text import catalogue
from ..late_features import LateFeatures
from ..model.state import State
from ..read.actions import Reader
from ..shell.app import App
from ..shell.host import Unavailable
from .dom import Js, element
from .editor import PHRASES
from .services import load


class ExampleEditor:
    def __init__(self, app: App, reader: Reader) -> None:
        self.app, self.reader = app, reader
        self.view: Js = None
        self._loading = self._failed = self._is_changed = False
        self._shown, self._marked = ("", ""), 0

    def follow(self, state: State) -> None:
        if state.view != "read":
            self._shown = ("", "")
        elif self.view:
            self._update(state)
        elif not (self._loading or (self._failed and state.notes)):  # Dismissing tries again.
            self._loading = True
            self.app.start(self._load())

    def _update(self, state: State) -> None:
        reading = state.reading
        if self._shown != (reading.name, reading.lang):
            self._shown, self._marked = (reading.name, reading.lang), 0
            self._open(reading.lang)
        elif self._is_changed and not reading.is_changed:
            self.view.replace(self.reader.program.code)  # This way, she can undo it.
        self._is_changed = reading.is_changed
        line = (reading.run and not reading.is_edited and reading.run.report.line) or 0
        if line != self._marked:
            self._marked = line
            self.view.mark(line, "fault")

    def _open(self, lang: str) -> None:
        words = catalogue(lang).items()
        ours = {key.removeprefix(PHRASES): text for key, text in words if key.startswith(PHRASES)}
        self.view.translate(to_js(ours))
        self.view.reset(self.reader.program.code, 1)
        element("reader").scrollTop = element("example-card").scrollTop = 0
        if not document.activeElement.closest("header, #lesson"):
            element("reader").focus(to_js({"preventScroll": True}))

    async def _load(self) -> None:
        try:
            module = await load("editor")
        except Unavailable:
            self._loading, self._failed = False, True
            raise
        self.view = module.create(element("example-editor"), create_proxy(self.reader.edit))
        self.follow(self.app.state)


def connect(app: App, features: LateFeatures) -> None:
    """Called when Read is first shown."""
    editor = ExampleEditor(app, features.reader)

    @when("keydown", "#example-editor")
    def run(event: Js) -> None:
        if event.key == "Enter" and (event.ctrlKey or event.metaKey):
            app.act("run-example")

    @when("input", "#example-result")
    def slide(event: Js) -> None:
        features.reader.slide(int(event.target.dataset.slider), int(event.target.value))

    host.sandbox.warm(limits.MEMORY)
    app.watchers.append(editor.follow)
    editor.follow(app.state)
