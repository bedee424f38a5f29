"""The editor: its text, its marked line and its language follow the state."""

from pyscript.ffi import create_proxy, to_js

from ...text import catalogue
from ..model.state import State
from ..shell.app import App
from ..shell.host import Unavailable
from ..write.open_program import OpenProgram
from ..write.stepping import marked_line
from .dom import Js, element
from .services import load

PHRASES = "editor."  # CodeMirror asks for each of its words by its English.


class Editor:
    def __init__(self, app: App, open_program: OpenProgram) -> None:
        self.app, self.open_program = app, open_program
        self.view: Js = None
        self._loading = self._failed = False
        self._opening = self._repairs = 0  # `Work`'s counts when the text was last set.
        self._marked, self._lang, self._function = (0, ""), "", ""

    def follow(self, state: State) -> None:
        if self.view:
            self._update(state)
        elif not (self._loading or (self._failed and state.notes)):  # Dismissing tries again.
            self._loading = True
            self.app.start(self._load())

    def _update(self, state: State) -> None:
        work, program = state.work, self.open_program.program
        if self._opening != work.opening:
            self._opening, self._marked = work.opening, (0, "")
            self.view.reset(program.code, program.first_gap)
        elif self._repairs != work.repairs:
            self.view.replace(program.code)
        if work.function not in ("", self._function):
            self.view.goTo(program.line_of(work.function))
        self._repairs, self._function = work.repairs, work.function
        if (mark := marked_line(work)) != self._marked:
            self._marked = mark
            self.view.mark(*mark)
        if self._lang != state.lang:
            self._lang, words = state.lang, catalogue(state.lang).items()
            ours = {
                key.removeprefix(PHRASES): text for key, text in words if key.startswith(PHRASES)
            }
            self.view.translate(to_js(ours))

    async def _load(self) -> None:
        try:
            module = await load("editor")
        except Unavailable:
            self._loading, self._failed = False, True
            raise
        self.view = module.create(element("editor"), create_proxy(self._edited))
        element("editor-loading").remove()
        self._update(self.app.state)

    def _edited(self, code: str) -> None:
        state = self.open_program.edit(self.app.state, code)
        if state is not self.app.state:
            self.app.set_state(state)
