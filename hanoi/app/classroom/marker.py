"""A whole class: taking its files in, judging them side by side, and saving the results."""

import asyncio
from collections.abc import AsyncIterator, Iterator
from functools import cached_property

from ...exercises.task import BadTask
from ...judge.report.facts import Report, fact
from ...judge.report.sentences import sentence
from ...marking.archives import File
from ...marking.feedback import feedback_zip
from ...marking.table import workbook
from ..model.program import StudentProgram, TaskChoice
from ..model.state import State
from ..shell.app import App, Handler
from ..shell.storage import CLASS
from ..write.opening import text_of
from ..write.runner import Runner
from . import panel
from .panel import OPEN_TASK, OWN_TASK
from .store import Batch, ClassStore

MOST_REDRAWS = 25
"""How often the table is redrawn while a class is judged, so that the time stays linear."""
WORKBOOK = "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet"


class ClassMarker:
    def __init__(self, app: App, runner: Runner) -> None:
        self.app, self.runner = app, runner
        self._has_resumed = False

    @cached_property
    def class_store(self) -> ClassStore:
        """Read on first use, since a stored class can be large."""
        return ClassStore(self.app.shared)

    def restore(self) -> None:
        """Bring back the stored table, if there is one."""
        if any(key.startswith(CLASS) for key in self.app.shared):
            self.app.watchers.append(self._resume)
            self._show()

    def after_another_tab(self, key: str | None) -> None:
        """Another tab has written under this key. With no key, it has cleared everything."""
        if not key or key.startswith(CLASS):
            self.class_store = ClassStore(self.app.shared)
            self._show()

    def _resume(self, state: State) -> None:
        """When the table is first opened, judge what a reload or a new judge has left waiting."""
        if state.work.pane == "class" and not self._has_resumed:
            self._has_resumed = True
            self.check()

    def check(self) -> None:
        """Show the table, and judge whatever in it is waiting."""
        self._show()
        if self.app.state.work.class_results.waiting and "class" not in self.app.state.work.running:
            self.runner.jobs.start("class", self._judge_all())

    def record(self, program: StudentProgram, report: Report) -> None:
        """Put a report from the editor in the table, if its program is one of the class's."""
        if self.app.state.work.class_results.has(program) and report.cause != "crash":
            self.class_store.record(program.code, report)
            self._show()

    def _show(self) -> None:
        self.app.set_state(self.app.state.with_work(class_results=self.class_store.class_results()))

    async def _judge_all(self) -> None:
        while waiting := self.class_store.class_results().waiting:  # More may be added meanwhile.
            queue, between = enumerate(waiting), 1 + len(waiting) // MOST_REDRAWS
            jobs = (self._lane(queue, between) for _ in range(self.app.host.lanes))
            lanes = list(map(asyncio.ensure_future, jobs))
            try:
                await asyncio.gather(*lanes)
            finally:
                for lane in lanes:
                    lane.cancel()
                self._show()

    async def _lane(self, queue: Iterator[tuple[int, str]], between: int) -> None:
        """Judge one program after another, from a queue that the other lanes take from too."""
        for number, source in queue:
            self.class_store.record(
                source, await self.app.host.mark(StudentProgram("", source, self.class_store.task))
            )
            if number % between == 0:
                self._show()

    async def add(self, batches: AsyncIterator[Batch]) -> None:
        self.app.act("pane", "class")
        self.app.note("note.reading")
        before = len(self.class_store.unjudged_rows)
        async for batch in batches:
            self.class_store.add(batch)
        self.app.set_state(self.app.state.without_notes())
        self.check()
        if len(self.class_store.unjudged_rows) == before:
            self.app.note("note.nothing_new")

    def _set_task(self, task: TaskChoice) -> None:
        if task != self.class_store.task:
            self.runner.jobs.stop("class")
            self.class_store.set_task(task)
        self.check()

    async def choose(self, name: str) -> None:
        if name == OPEN_TASK:
            self.app.host.pick_files("class-task")
        stays = name in (OWN_TASK, OPEN_TASK)
        self._set_task(self.class_store.task if stays else TaskChoice(name))

    async def allow(self, moves: str) -> None:
        try:
            exercise = self.class_store.task.exercise
            self._set_task(
                TaskChoice.named(exercise, moves) if moves.strip() else TaskChoice(exercise)
            )
        except ValueError:
            self.app.note("note.bad_moves", moves=moves)

    def open_task(self, file: File) -> None:
        try:
            if text := text_of(self.app, file):
                self._set_task(TaskChoice.written(text))
        except BadTask as error:
            cause = sentence(fact(f"task.{error.cause}", line=error.line), self.app.state.lang)
            self.app.note("note.bad_task", name=file.path[-1], cause=cause)

    async def replay(self, index: str, name: str = "") -> None:
        class_results = self.app.state.work.class_results
        work = class_results.rows[int(index)].submission
        program = class_results.program(name or work.student, work.source)
        self.runner.jobs.stop("program")
        self.app.set_state(self.runner.open_program.open_unsaved(self.app.state, program))
        self.app.act("run")

    async def project(self, index: str) -> None:
        """The class will see this replay, so it bears no student's name."""
        await self.replay(index, self.app.say("class.a_mistake"))

    async def recheck(self, index: str) -> None:
        self.class_store.forget(
            self.app.state.work.class_results.rows[int(index)].submission.source
        )
        self.check()

    async def clear(self) -> None:
        if self.app.host.confirm(self.app.say("class.clear_sure")):
            self.runner.jobs.stop("class")
            self.class_store.clear()
            self._show()

    async def save_table(self) -> None:
        content = workbook(self.class_store.class_results().rows, self.app.state.lang)
        await self.app.host.save(self.app.say("class.table_name"), content, WORKBOOK)

    async def save_feedback(self) -> None:
        class_results = self.class_store.class_results()
        if class_results.waiting:
            self.app.note("note.not_all_checked")
        else:
            content = feedback_zip(class_results.rows, self.app.state.lang)
            await self.app.host.save(
                self.app.say("class.feedback_name"), content, "application/zip"
            )


def install(app: App, runner: Runner) -> ClassMarker:
    marker = ClassMarker(app, runner)
    runner.run_pane["class"] = marker.check
    runner.listeners.append(marker.record)
    app.panels.append(panel.screen)
    app.actions |= {
        "class-exercise": Handler(lambda _, name: marker.choose(name)),
        "class-allowed": Handler(lambda _, moves: marker.allow(moves)),
        "replay": Handler(lambda _, index: marker.replay(index)),
        "project": Handler(lambda _, index: marker.project(index)),
        "recheck": Handler(lambda _, index: marker.recheck(index)),
        "save-class": Handler(lambda *_: marker.save_table()),
        "save-feedback": Handler(lambda *_: marker.save_feedback()),
        "clear-class": Handler(lambda *_: marker.clear()),
    }
    return marker
