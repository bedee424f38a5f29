"""Sliders that call a student's function: one call at a time, always for the latest values."""

import asyncio

from ..model.run import JudgedRun
from ..model.state import State
from ..shell.app import App


class SliderCalls:
    def __init__(self, app: App) -> None:
        self.app = app
        self.live: JudgedRun | None = None  # The run whose sliders work.
        self.job: asyncio.Future[None] | None = None
        app.watchers.append(self._follow)
        self._follow(app.state)

    def move(self, slider: int, option: int) -> None:
        sliders = self.app.state.work.sliders
        if not (self.live and sliders):
            return
        self.app.set_state(self.app.state.with_work(sliders=sliders.moved(slider, option)))
        if not self.job or self.job.done():
            self.job = self.app.start(self._catch_up(self.live))

    async def _catch_up(self, run: JudgedRun) -> None:
        while (asked := self.app.state.work.sliders) and asked.is_behind:
            display = await self.app.host.sandbox.display(run.program, asked.request())
            if sliders := self.app.state.work.sliders:
                self.app.set_state(
                    self.app.state.with_work(sliders=sliders.answered(asked, display))
                )

    def _follow(self, state: State) -> None:
        """End the worker when its sliders are stopped, or give way to another program's."""
        work = state.work
        live = work.run if work.sliders and work.sliders.is_live else None
        if self.live and live is not self.live:
            if self.job:
                self.job.cancel()
            self.job = None
            self.app.host.sandbox.release(self.live.program)
        self.live = live
