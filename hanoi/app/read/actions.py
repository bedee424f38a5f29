"""Changing and running a reading's example."""

import asyncio
from dataclasses import replace
from typing import Any

from ..model.program import StudentProgram
from ..model.run import JudgedRun
from ..model.state import State
from ..shell.app import App, Handler
from ..shell.host import Unavailable
from ..write.runner import Runner
from .examples import Examples
from .view import Read


class Reader:
    """Does one job at a time, for the example that is on the screen."""

    def __init__(self, app: App, examples: Examples, runner: Runner) -> None:
        self.app, self.examples, self.runner = app, examples, runner
        self._job: asyncio.Future[None] | None = None
        self._job_is_for = ("", "")

    @property
    def program(self) -> StudentProgram:
        reading = self.app.state.reading
        name = self.app.say("read.example_of", title=self.app.say(f"lesson.{reading.name}_title"))
        return StudentProgram(name, self.examples.code(reading))

    def edit(self, code: str) -> None:
        state = self.app.state
        if (reading := self.examples.edit(state.reading, code)) != state.reading:
            self.app.set_state(replace(state, reading=reading))

    def restore(self) -> None:
        self.edit(self.examples.given(self.app.state.reading))

    def toggle(self) -> None:
        """Run the example, or stop it."""
        self._cancel()
        self._set(is_running=not self.app.state.reading.is_running)
        if self.app.state.reading.is_running:
            self._job = self.app.start(self._run(self.program))

    def slide(self, slider: int, option: int) -> None:
        reading = self.app.state.reading
        if reading.run and reading.sliders:
            self._set(sliders=reading.sliders.moved(slider, option))
            if not self._job or self._job.done():
                self._job = self.app.start(self._catch_up(reading.run.program))

    def step_through(self) -> None:
        """Run a copy in Write, as a program of her own."""
        app = self.app
        app.set_state(self.runner.open_program.add(app.state.showing("write"), self.program))
        self.runner.run()

    def follow(self, state: State) -> State:
        """Leaving an example stops it."""
        shown = (state.reading.name, state.reading.lang) if state.view == "read" else ("", "")
        if shown == self._job_is_for:
            return state
        self._job_is_for = shown
        self._cancel()
        return replace(state, reading=state.reading._replace(is_running=False))

    async def _run(self, program: StudentProgram) -> None:
        try:
            run = JudgedRun(program, await self.app.host.sandbox.judge(program), opening=0)
        except Unavailable:
            self._set(is_running=False)
            raise
        is_edited = program.code != self.program.code
        self._set(is_running=False, run=run, is_edited=is_edited, sliders=run.sliders())

    async def _catch_up(self, program: StudentProgram) -> None:
        while (asked := self.app.state.reading.sliders) and asked.is_behind:
            display = await self.app.host.sandbox.display(program, asked.request())
            if sliders := self.app.state.reading.sliders:
                self._set(sliders=sliders.answered(asked, display))

    def _cancel(self) -> None:
        if self._job:
            self._job.cancel()
        self._job = None

    def _set(self, **changes: Any) -> None:
        state = self.app.state
        self.app.set_state(replace(state, reading=state.reading._replace(**changes)))


def install(app: App, runner: Runner) -> Reader:
    reader = Reader(app, Examples(app.host, app.students.shared), runner)
    app.views["read"] = Read(reader.examples)
    app.adjusters.append(reader.follow)
    app.actions |= {
        "run-example": Handler(lambda *_: reader.toggle()),
        "restore-example": Handler(lambda *_: reader.restore()),
        "step-through-example": Handler(lambda *_: reader.step_through(), leads_out=True),
    }
    return reader
