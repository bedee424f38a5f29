"""The address bar and the browser's history, in step with the state."""

from contextlib import suppress

from pyodide.ffi import JsException
from pyscript import document, window

from ..model.link import Link
from ..model.state import State
from ..shell import links
from ..shell.app import App
from .dom import close_dialogs, listen
from .throttle import Throttle

OURS = "hanoi"  # Marks the entries that the page has written, as against links from elsewhere.


class History:
    def __init__(self, app: App) -> None:
        self.app = app
        self.fragment = window.location.hash  # As we last read or wrote it.
        self.shown: State | None = None  # None while the address is being followed.
        # The right fragment for each entry that was left before it was brought up to date.
        self.overdue: dict[str, str] = {}
        self._record = Throttle(self._write)

    async def begin(self) -> None:
        app, visits = self.app, window.performance.getEntriesByType("navigation")
        is_reload = window.history.state == OURS and any(each.type == "reload" for each in visits)
        fragment = (is_reload and app.last_address) or self.fragment
        link = Link(fragment)
        if link.needs_the_rest:
            await app.load_rest()
        app.watchers.append(self._follow_state)

        def arrive() -> None:
            if is_reload and window.location.hash == self.fragment:
                app.reload(fragment)
                self._follow_state(app.state, is_new=True)
            else:
                self._follow_address()

        is_front_page = link.values.keys() <= {"lang"}
        if (is_front_page or link.is_personal) and app.asks_first(arrive):
            app.set_state(app.state)
        else:
            arrive()
        listen(window, "hashchange", self._follow_address)
        listen(window, "pagehide", app.save)
        listen(document, "visibilitychange", app.save)  # An iPad may give no more warning.

    def _follow_address(self) -> None:
        app, fragment = self.app, window.location.hash
        if Link(fragment).needs_the_rest and not app.is_loaded:
            app.after_loading(self._follow_address)
            return
        if Link(fragment).is_personal and app.asks_first(self._follow_address):
            return
        close_dialogs()
        if self.shown:
            self.overdue[self.fragment] = links.write(self.app.views, self.shown)
        self.fragment, self.shown = fragment, None
        if window.history.state == OURS:
            app.go_back(self.overdue.pop(fragment, fragment))
        else:
            app.follow(fragment)
        self._follow_state(app.state, is_new=True)
        self._write()  # Until the entry is marked as ours, a reload would follow the link again.

    def _follow_state(self, state: State, *, is_new: bool = False) -> None:
        if self.shown is None and not is_new:
            return
        if self.shown and links.place_of(state) != links.place_of(self.shown):
            self._enter(links.write(self.app.views, self.shown), "replaceState")
            self._enter(links.write(self.app.views, state), "pushState")
        self.shown = state
        self._record.request(3 if state.playing else 0.35)  # Safari allows 100 in 30 seconds.

    def _write(self) -> None:
        self.app.save()
        self._enter(links.write(self.app.views, self.app.state), "replaceState")

    def _enter(self, fragment: str, method: str) -> None:
        # A fragment that is not ours has just been pasted, and is about to be followed.
        if window.location.hash == self.fragment:
            with suppress(JsException):  # Safari refuses when it has been asked too often.
                getattr(window.history, method)(OURS, "", fragment)
            self.fragment = window.location.hash
            self.overdue.pop(self.fragment, None)
