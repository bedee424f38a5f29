"""Run and Stop."""

from collections.abc import Callable

from ...judge.report.facts import Report
from ..model.program import Overrides, StudentProgram
from ..model.run import JudgedRun
from ..shell.app import App
from .jobs import Jobs
from .open_program import OpenProgram
from .slider_calls import SliderCalls


class Runner:
    def __init__(self, app: App, open_program: OpenProgram) -> None:
        self.app, self.open_program = app, open_program
        self.jobs, self.slider_calls = Jobs(app), SliderCalls(app)
        # The classroom adds to these two.
        self.run_pane: dict[str, Callable[[], None]] = {"program": self.run}
        self.listeners: list[Callable[[StudentProgram, Report], None]] = []

    def toggle(self) -> None:
        """Stop what the pane in front is doing, or start it."""
        work = self.app.state.work
        if work.pane in work.running:
            self.jobs.stop(work.pane)
            self.app.note("note.stopped")
        else:
            self.run_pane[work.pane]()

    def run(self, discs: int = 3) -> None:
        self.jobs.start("program", self._judge(discs))

    def correct(self, form: Overrides) -> None:
        self.app.set_state(self.open_program.correct(self.app.state, form))
        self.run()

    async def _judge(self, discs: int) -> None:
        app = self.app
        program, opening = self.open_program.program, app.state.work.opening
        report = await app.host.sandbox.judge(program, discs)
        for listener in self.listeners:
            listener(program, report)
        app.set_state(self.open_program.finish(app.state, JudgedRun(program, report, opening)))
