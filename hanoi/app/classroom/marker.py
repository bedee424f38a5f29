"""Judging the open assignment's programs side by side, and opening one of them in the editor."""

import asyncio
from collections.abc import Iterator
from dataclasses import replace
from functools import cached_property

from ...judge.report.facts import Report
from ...marking.outline import outline_of
from ..model.class_results import ClassResults
from ..model.program import OWN, StudentProgram, TaskChoice
from ..model.state import State
from ..shell.app import App
from ..shell.storage import CLASS, TEACHER
from ..write.runner import Runner
from .anonymous import without_names
from .panel import may_change
from .store import OPEN, ClassStore

MOST_REDRAWS = 25
"""How often the table is redrawn while a class is judged, so that the time stays linear."""


class ClassMarker:
    def __init__(self, app: App, runner: Runner) -> None:
        self.app, self.runner = app, runner
        self._has_resumed = False

    @cached_property
    def store(self) -> ClassStore:
        """Read on first use, since a stored class can be large."""
        return ClassStore(self.app.shared)

    @property
    def results(self) -> ClassResults:
        return self.app.state.work.class_results

    def restore(self) -> None:
        """Bring back the stored assignments, if there are any."""
        if any(key.startswith((TEACHER, CLASS)) for key in self.app.shared):
            self.app.watchers.append(self._resume)
            self.show()

    def _resume(self, state: State) -> None:
        """When the table is first opened, judge what a reload or a new judge has left waiting."""
        if state.work.pane == "class" and not self._has_resumed:
            self._has_resumed = True
            self.check()

    def after_another_tab(self, key: str | None) -> None:
        """Another tab has written under this key. With no key, it has cleared everything."""
        if key and (not key.startswith(TEACHER) or key == OPEN or ".report." in key):
            return
        before = self.store.table
        self.store.read(before.assignment.id)
        now = self.store.table
        if (now.assignment, now.downloads) != (before.assignment, before.downloads):
            self.stop()
        if now.prefix != before.prefix:  # It was removed, perhaps as a report was stored here.
            self.store.storage.delete(before.prefix)
        self.show()

    def show(self) -> None:
        self.app.set_state(self.app.state.with_work(class_results=self.store.class_results()))

    def check(self) -> None:
        """Show the table, and judge whatever in it is waiting."""
        self.show()
        if self.results.waiting and "class" not in self.app.state.work.running:
            self.store.table.tidy()
            self.runner.jobs.start("class", self._judge_all())

    def stop(self) -> None:
        """Judge no more, and close any student's program, as the table is about to change."""
        self.runner.jobs.stop("class")
        if self.app.state.work.is_visit:
            self.runner.jobs.stop("program")
            self.app.set_state(self.runner.open_program.end_visit(self.app.state))

    async def _judge_all(self) -> None:
        while waiting := self.store.class_results().waiting:  # More may be added meanwhile.
            queue, between = enumerate(waiting), 1 + len(waiting) // MOST_REDRAWS
            jobs = (self._lane(queue, between) for _ in range(self.app.host.lanes))
            lanes = list(map(asyncio.ensure_future, jobs))
            try:
                await asyncio.gather(*lanes)
            finally:
                for lane in lanes:
                    lane.cancel()
                self.show()

    async def _lane(self, queue: Iterator[tuple[int, str]], between: int) -> None:
        """Judge one program after another, from a queue that the other lanes take from too."""
        for number, source in queue:
            table = self.store.table
            program = StudentProgram("", source, table.assignment.task, table.corrections(source))
            report = await self.app.host.mark(program)
            self.store.table.record(source, report)
            if number % between == 0:
                self.show()

    async def recheck(self, index: str) -> None:
        row = self.results.rows[int(index)]
        for candidate, report in [(row.answer, row.report), *row.others]:
            if may_change(candidate, report):
                self.store.table.forget(candidate.source)
        self.check()

    async def replay(self, place: str) -> None:
        """`place` is a row's index, and for another of her programs its index in `programs`."""
        index, _, other = place.partition(".")
        row = self.results.rows[int(index)]
        candidate = row.programs[int(other or 0)]
        name = f"{row.student}: {candidate.name}" if other else row.student
        self._visit(self._program(name, candidate.source))

    async def project(self, index: str) -> None:
        """The class will see this replay, so it bears no student's name."""
        row = self.results.rows[int(index)]
        program = self._program(self.app.say("class.a_mistake"), row.answer.source)
        self._visit(replace(program, code=without_names(program.code)))

    def _visit(self, program: StudentProgram) -> None:
        self.runner.jobs.stop("program")
        self.app.set_state(self.runner.open_program.visit(self.app.state, program))
        self.app.act("run")

    def _program(self, name: str, source: str) -> StudentProgram:
        """A student's program under the assignment's task, or else the one that it names."""
        own, task = StudentProgram.from_file(name, source), self.results.assignment.task
        if task == OWN or (task.exercise == own.task.exercise != "" and not task.allowed):
            task = TaskChoice(own.task.exercise, own.task.allowed, task.statement)
        if task.text and not outline_of(task.text, self.app.state.lang).functions:
            task = OWN
        return StudentProgram(name, source, task, self.store.table.corrections(source))

    def record(self, program: StudentProgram, report: Report) -> None:
        """Put a report from the editor in the table, if it is on one of the table's programs."""
        is_visit = self.app.state.work.is_visit and program.code in self.results.sources
        is_same_task = program.task.text == self.results.assignment.task.text
        if is_visit and is_same_task and report.cause != "crash":
            self.store.table.correct(program.code, program.overrides)
            self.store.table.record(program.code, report)
            self.show()
