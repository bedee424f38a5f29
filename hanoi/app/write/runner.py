"""Run and Stop."""

from collections.abc import Callable

from ...judge.report.facts import Report
from ..model.program import Overrides, StudentProgram
from ..model.run import JudgedRun
from ..shell.app import App
from .jobs import Jobs
from .open_program import Desk
from .sliding import Sliding


class Runner:
    def __init__(self, app: App, desk: Desk) -> None:
        self.app, self.desk = app, desk
        self.jobs, self.sliding = Jobs(app), Sliding(app)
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
        self.app.become(self.desk.correct(self.app.state, form))
        self.run()

    async def _judge(self, discs: int) -> None:
        app = self.app
        program, opening = self.desk.program, app.state.work.opening
        report = await app.host.sandbox.judge(program, discs)
        for listener in self.listeners:
            listener(program, report)
        app.become(self.desk.finish(app.state, JudgedRun(program, report, opening)))
