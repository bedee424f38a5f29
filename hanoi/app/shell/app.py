"""The app: a state, the actions that change it, and the places where features install themselves.

action    what a control names in `data-action`. It is given the control's value
the rest  the Python that the page starts without, which `load_rest` fetches and installs
"""

import asyncio
from collections.abc import Callable, Coroutine
from dataclasses import replace
from typing import NamedTuple

from ...text import Words
from ..drawing.markup import Screen
from ..drawing.scene import Scene
from ..model.link import Link
from ..model.state import State
from ..model.timeline import Timeline
from ..model.work import Work
from . import links
from .host import Host, Unavailable
from .render import Panel, render
from .storage import FORMAT_2, Storage, Store
from .students import Students
from .view import View, Views

ADDRESS = FORMAT_2 + "address"

Job = Coroutine[object, object, None]


class Rule(NamedTuple):
    """An action that gives the next state."""

    perform: Callable[[State, str], State]
    leads_out: bool = False  # Is it refused under a link with only=1?


class Handler(NamedTuple):
    """An action that gets the app, for its storage or its host. It may be `async`."""

    perform: "Callable[[App, str], Job | None]"
    leads_out: bool = False
    is_personal: bool = False  # Does it show or use a student's work from outside Write?


Actions = dict[str, Rule | Handler]


class App:
    def __init__(self, host: Host, shared: Store, lang: str, tab: Store) -> None:
        """`shared` is the store of every tab, and `tab` is this one's own."""
        self.host, self.shared, self.tab = host, shared, tab
        self.students = Students(shared, tab)
        self.state = State(lang=lang)
        self.tasks: set[asyncio.Future[None]] = set()
        self._storage = Storage(tab)

        # Features add to these.
        self.actions: Actions = {}
        self.views: Views = {}
        self.panels: list[Panel] = []  # Drawn over whichever view is showing.
        self.link_readers: list[Callable[[State, Link], State]] = []  # After the link's view.
        self.adjusters: list[Callable[[State], State]] = []  # Each new state goes through these.
        self.watchers: list[Callable[[State], None]] = []  # Then these are told of it.
        self.savers: list[Callable[[State], None]] = []  # Called by `save`.

        # Asks whose work this is, if it must, and says so. It calls its argument after the answer.
        self.asks_first: Callable[[Callable[[], object]], bool] = lambda _: False

        self.install_rest: Callable[[], object] = lambda: None
        self.is_loaded = False
        self._view_change: asyncio.Future[None] | None = None  # Waiting for the rest.

    @property
    def say(self) -> Words:
        return Words(self.state.lang)

    @property
    def view(self) -> View:
        """The view that is showing."""
        return self.views[self.state.view]

    @property
    def timeline(self) -> Timeline:
        return self.view.timeline(self.state)

    def render(self) -> tuple[Scene, Screen]:
        return render(self.view, self.state, self.panels)

    def set_state(self, state: State) -> None:
        if state.view == "write" and self.state.view != "write" and self._asks_before(state.work):
            return
        state = self.views[state.view].prepare(state)
        for adjust in self.adjusters:
            state = adjust(state)
        self.state = state
        for watcher in self.watchers:
            watcher(self.state)

    def _asks_before(self, work: Work) -> bool:
        return self.asks_first(
            lambda: self.set_state(replace(self.state.showing("write"), work=work))
        )

    def note(self, key: str, /, **values: object) -> None:
        self.set_state(self.state.without_notes().with_note(key, **values))

    def act(self, name: str, value: str = "") -> None:
        """Do what a control asks, as soon as its action, and any view that it names, are here."""
        if name == "view" and self._view_change:
            self._view_change.cancel()  # The latest choice of view wins.
        if name == "view" and value not in self.views:
            self._view_change = self.after_loading(lambda: self._perform(name, value))
        elif name in self.actions or self.is_loaded:
            self._perform(name, value)
        else:
            self.after_loading(lambda: self._perform(name, value))

    def _perform(self, name: str, value: str) -> None:
        """An action clears the notes, unless it runs in the background."""
        action, before = self.actions[name], self.state
        if before.only and action.leads_out:
            return
        is_personal = isinstance(action, Handler) and action.is_personal
        if is_personal and self.asks_first(lambda: self._perform(name, value)):
            return
        self.state = before.without_notes()
        if isinstance(action, Rule):
            self.set_state(action.perform(self.state, value))
        elif job := action.perform(self, value):
            self.state = before
            self.start(job)

    def start(self, job: Job) -> asyncio.Future[None]:
        """Run a job in the background."""

        def ended(task: asyncio.Future[None]) -> None:
            self.tasks.discard(task)
            try:
                task.result()
            except Unavailable:
                self.note("note.unavailable")
            except asyncio.CancelledError:
                pass

        task = asyncio.ensure_future(job)
        self.tasks.add(task)
        task.add_done_callback(ended)
        return task

    async def load_rest(self) -> None:
        await self.host.fetch_rest()
        if not self.is_loaded:
            self.install_rest()
            self.is_loaded = True

    def after_loading(self, callback: Callable[[], object]) -> asyncio.Future[None]:
        async def wait() -> None:
            await self.load_rest()
            callback()

        return self.start(wait())

    def follow(self, fragment: str) -> None:
        """Go where a link says. An empty link opens Watch as it was left."""
        link = Link(fragment)
        if link.values:
            self._follow(link)
        else:
            self.set_state(replace(self.state.showing("watch"), only=False))

    def go_back(self, fragment: str) -> None:
        """Return to a place in the browser's history. The language is no part of a place."""
        link = Link(fragment, is_own=True)
        link.values.pop("lang", None)
        self._follow(link)

    def reload(self, fragment: str) -> None:
        self._follow(Link(fragment, is_own=True))

    def _follow(self, link: Link) -> None:
        if link.is_personal and self.asks_first(lambda: self._follow(link)):
            return
        state = links.read(self.views, self.state.without_notes(), link)
        for read in self.link_readers:
            state = read(state, link)
        self.set_state(replace(state, notes=(*link.notes, *state.notes)))

    def save(self) -> None:
        """Store the place in every view, for a reload or a new tab."""
        for save in self.savers:
            save(self.state)
        self._storage[ADDRESS] = links.write(self.views, self.state)

    @property
    def last_address(self) -> str | None:
        """Where this tab was when it was left. The address bar may have been a moment behind."""
        return self._storage.get(ADDRESS)
