"""What each of Write's panes is busy with: one program, or a whole class."""

import asyncio

from ..shell.app import App, Job


class Jobs:
    def __init__(self, app: App) -> None:
        self.app = app
        self.by_pane: dict[str, asyncio.Future[None]] = {}

    def start(self, pane: str, job: Job) -> None:
        """Give a pane a job, in place of any that it has."""

        def ended(task: asyncio.Future[None]) -> None:
            if self.by_pane.get(pane) is task:
                self.stop(pane)

        if pane in self.by_pane:
            self.by_pane[pane].cancel()
        self.by_pane[pane] = self.app.start(job)
        self.by_pane[pane].add_done_callback(ended)
        self.app.act("stop-sliders")
        self._show()

    def stop(self, pane: str) -> None:
        if pane in self.by_pane:
            self.by_pane.pop(pane).cancel()
            self._show()

    def _show(self) -> None:
        self.app.set_state(self.app.state.with_work(running=frozenset(self.by_pane)))
