"""Running students' programs in the sandbox: the one in the editor, and a whole class's."""

import asyncio
import json
from dataclasses import replace
from typing import TYPE_CHECKING

import host
from js import document

from ...judge import limits
from ...judge.source import MAX_BYTES, Unreadable
from ..state import State
from ..work import Entry
from .dom import Js, element, listen, take_files
from .page import Job, Page, Unavailable
from .writing import Writing, read

if TYPE_CHECKING:  # The page starts without the judge.
    from ...judge.report import Report

MAX_FILES = 200


class Sandbox:
    """Judges one program at a time. Cancelling the task that waits for it stops the run."""

    def __init__(self) -> None:
        self.turn = asyncio.Lock()

    async def judge(self, source: str, **request: object) -> "Report":
        from ...judge.report import Report

        if len(source.encode(errors="replace")) > MAX_BYTES:
            return Report.unreadable("too_large")
        async with self.turn:
            try:
                asked = json.dumps({"source": source, **request})
                result = await host.sandbox.run(asked, limits.SECONDS)
            except asyncio.CancelledError:
                host.sandbox.stop()
                raise
        if result.outcome == "unavailable":
            raise Unavailable("sandbox")
        if result.outcome in ("time", "memory", "recursion"):
            return Report.stopped(result.outcome)
        try:
            return Report.from_json(result.text)  # Which takes nothing in it on trust.
        except ValueError:
            return Report.stopped("crash")


class Judging:
    def __init__(self, page: Page, writing: Writing) -> None:
        self.page, self.writing, self.sandbox = page, writing, Sandbox()
        self.corrections: dict[str, dict[str, str]] = {}  # How to read a program, by its code.
        self.jobs: dict[str, asyncio.Future[None]] = {}  # By pane.
        self._warm = False
        page.watchers.append(self._warm_up)
        page.effects |= {
            "run": self._toggle,
            "show": self._resize,
            "correct": self._correct,
            "replay": self._replay,
            "save-class": self._save,
            "clear-class": self._clear,
        }
        listen(element("class-files"), "change", self._picked)
        listen(element("editor"), "keydown", self._key)
        listen(document, "dragover", self._dragged)
        listen(document, "drop", self._dragged)

    def _warm_up(self, state: State) -> None:
        if state.view == "write" and not self._warm:
            self._warm = True
            host.sandbox.warm(limits.MEMORY)

    def _start(self, pane: str, job: Job) -> None:
        """Give a pane a job, in place of any that it has."""

        def ended(task: asyncio.Future[None]) -> None:
            if self.jobs.get(pane) is task:
                self._stop(pane)

        if pane in self.jobs:
            self.jobs[pane].cancel()
        self.jobs[pane] = self.page.start(job)
        self.jobs[pane].add_done_callback(ended)
        self.page.become(self.page.state.cleared().working(running=frozenset(self.jobs)))

    def _stop(self, pane: str) -> None:
        if pane in self.jobs:
            self.jobs.pop(pane).cancel()
            self.page.become(self.page.state.working(running=frozenset(self.jobs)))

    async def _toggle(self, _: str) -> None:
        pane = self.page.state.work.pane
        if pane in self.jobs:
            self._stop(pane)
            self.page.note("note.stopped")
        else:
            self._start(pane, self._run() if pane == "program" else self._check_class())

    async def _resize(self, discs: str) -> None:
        self._start("program", self._run(int(discs)))

    async def _correct(self, _: str) -> None:
        report, form = self.page.state.work.report, element("reading-choices")
        read_as = {choice.key: choice.value for choice in report.choices} if report else {}
        chosen = {field.name: field.value for field in form.querySelectorAll("select")}
        form.reset()
        changes = dict(chosen.items() - read_as.items())
        self.corrections.setdefault(self.writing.code, {}).update(changes)
        self._start("program", self._run())

    async def _run(self, discs: int = 3) -> None:
        name, code, _ = self.writing.drafts.current
        overrides = self.corrections.get(code, {})
        report = await self.sandbox.judge(code, overrides=overrides, show=discs)
        self._record(code, report)
        if name == self.writing.drafts.current.name:
            self._show(report, edited=code != self.writing.code)
        if any(overrides.get(each.key, each.value) != each.value for each in report.choices):
            del self.corrections[code]
            self.page.note("note.not_corrected")

    def _show(self, report: "Report", *, edited: bool = False) -> None:
        state = self.page.state
        state = replace(state, work=replace(state.work.showing(report), edited=edited))
        if state.view == "write":
            state = replace(state, playing=not state.timeline.is_at_end(state.unit), owed=0)
        self.page.become(state)

    def _record(self, source: str, report: "Report") -> None:
        """Put a report in the class's table, beside every file that has this source."""
        self.page.become(replace(self.page.state, work=self.page.state.work.judged(source, report)))

    async def _replay(self, index: str) -> None:
        name, source, report = self.page.state.work.entries[int(index)]
        self.writing.borrow(name, source)
        if report:
            self._show(report)

    async def _add(self, files: list[Js]) -> None:
        count = len(files) + len(self.page.state.work.entries)
        if count > MAX_FILES:
            self.page.note("note.too_many_files", count=count, most=MAX_FILES)
            return
        entries = [await _entry(file) for file in files]
        self.page.become(replace(self.page.state, work=self.page.state.work.adding(entries)))
        if "class" not in self.jobs:
            self._start("class", self._check_class())

    async def _check_class(self) -> None:
        while waiting := self.page.state.work.waiting:
            source = waiting[0].source
            self._record(source, await self.sandbox.judge(source))

    async def _clear(self, _: str) -> None:
        self._stop("class")
        self.page.become(self.page.state.working(entries=()))

    async def _save(self, _: str) -> None:
        from ..exports import class_csv

        text = class_csv(self.page.state.work.entries, self.page.say)
        (await self.page.load("files")).save("hanoi-class.csv", text, "text/csv")

    def _key(self, event: Js) -> None:
        if event.key == "Enter" and (event.ctrlKey or event.metaKey):
            self.page.act("run")

    def _picked(self, event: Js) -> None:
        if files := take_files(event.target):
            self.page.start(self._add(files))

    def _dragged(self, event: Js) -> None:
        """Files dropped anywhere go to Write: one to the editor, and several to the table."""
        if "Files" not in list(event.dataTransfer.types):
            return
        event.preventDefault()
        if event.type == "drop" and (files := list(event.dataTransfer.files)):
            self.page.act("view", "write")
            alone = len(files) == 1 and self.page.state.work.pane == "program"
            self.page.start(self.writing.open_file(*files) if alone else self._add(files))


async def _entry(file: Js) -> Entry:
    from ...judge.report import Report

    try:
        return Entry(file.name, await read(file))
    except Unreadable as problem:
        return Entry(file.name, "", Report.unreadable(problem.cause))
    except OSError:
        return Entry(file.name, "", Report.unreadable("unopened"))
