"""Run and Stop."""

from ..model.program import Overrides
from ..model.run import JudgedRun
from ..shell.app import App
from .jobs import Jobs
from .sliding import Sliding


class Runner:
    def __init__(self, app: App) -> None:
        self.app, self.jobs, self.sliding = app, Jobs(app), Sliding(app)

    def toggle(self) -> None:
        """Stop what the pane in front is doing, or start it."""
        work = self.app.state.work
        if work.pane in work.running:
            self.jobs.stop(work.pane)
            self.app.note("note.stopped")
        elif work.pane == "class":
            self.app.marking.check()
        else:
            self.run()

    def run(self, discs: int = 3) -> None:
        self.jobs.start("program", self._judge(discs))

    def correct(self, form: Overrides) -> None:
        self.app.become(self.app.desk.correct(self.app.state, form))
        self.run()

    async def _judge(self, discs: int) -> None:
        app = self.app
        program, opening = app.desk.program, app.state.work.opening
        report = await app.host.sandbox.judge(program, discs)
        app.marking.take(program, report)
        app.become(app.desk.finish(app.state, JudgedRun(program, report, opening)))
