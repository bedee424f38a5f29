"""A session in a browser: it also has actions that take a while, and watchers that redraw."""

import asyncio
from collections.abc import Callable
from functools import cached_property, partial
from typing import TYPE_CHECKING

from ...text import Words
from ..model.state import State
from .action import Action, Effect, Job
from .host import Host, Unavailable
from .registry import FIRST
from .session import Session
from .storage import Store
from .view import FIRST_VIEWS

if TYPE_CHECKING:
    from ..classroom.marker import Marking
    from ..homework.dialog import Setting
    from ..write.runner import Runner


class App(Session):
    def __init__(self, host: Host, store: Store, lang: str, tab: Store | None = None) -> None:
        super().__init__(store, lang, tab)
        self.host = host
        self.watchers: list[Callable[[State], None]] = []
        self.tasks: set[asyncio.Future[None]] = set()
        self.is_whole = False  # Has the Python that the page starts without arrived?
        self._going: asyncio.Future[None] | None = None  # To a view that is waiting for that.

    @property
    def say(self) -> Words:
        return Words(self.state.lang)

    def become(self, state: State) -> None:
        super().become(state)
        for watcher in self.watchers:
            watcher(self.state)

    def act(self, name: str, value: str = "") -> None:
        is_first = name in FIRST and (name != "view" or value in FIRST_VIEWS)
        if name == "view" and self._going:
            self._going.cancel()  # She has changed her mind.
        if is_first or self.is_whole:
            super().act(name, value)
        elif name == "view":
            self._going = self.once_whole(partial(super().act, name, value))
        else:
            self.once_whole(partial(super().act, name, value))

    def perform(self, action: Action, value: str) -> None:
        if isinstance(action, Effect):
            self.start(action.perform(self, value))
        else:
            super().perform(action, value)

    async def make_whole(self) -> None:
        await self.host.fetch_rest()
        self.is_whole = True

    def once_whole(self, deed: Callable[[], object]) -> asyncio.Future[None]:
        async def wait() -> None:
            await self.make_whole()
            deed()

        return self.start(wait())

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

    # The page starts without these three.

    @cached_property
    def runner(self) -> "Runner":
        from ..write.runner import Runner

        return Runner(self)

    @cached_property
    def marking(self) -> "Marking":
        from ..classroom.marker import Marking

        return Marking(self)

    @cached_property
    def homework(self) -> "Setting":
        from ..homework.dialog import Setting

        return Setting(self)
