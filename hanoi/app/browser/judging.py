"""Running students' programs in the sandbox: the one in the editor, or a whole class's."""

import json
from dataclasses import replace
from typing import TYPE_CHECKING

import host
from js import document

from ...judge import limits
from ...judge.source import MAX_BYTES, Unreadable
from ..state import State
from ..work import Entry
from .dom import Js, element, listen
from .page import Page, Unavailable
from .writing import Writing, read

if TYPE_CHECKING:  # The page starts without the judge.
    from ...judge.report import Report

MAX_FILES = 200


async def judge(source: str, **request: object) -> "Report | None":
    """The report on a program, or None if the run was stopped. Nothing in it is taken on trust."""
    from ...judge.report import Report

    if len(source.encode(errors="replace")) > MAX_BYTES:
        return Report.unreadable("too_large")
    result = await host.sandbox.run(json.dumps({"source": source, **request}), limits.SECONDS)
    match result.outcome:
        case "stopped":
            return None
        case "unavailable":
            raise Unavailable("sandbox")
        case "time" | "memory" | "recursion" as cause:
            return Report.stopped(cause)
    try:
        return Report.from_json(result.text if result.outcome == "answer" else "")
    except ValueError:
        return Report.stopped("crash")


class Judging:
    def __init__(self, page: Page, writing: Writing) -> None:
        self.page, self.writing = page, writing
        self.corrected: tuple[str, dict[str, str]] = ("", {})  # A program, and how to read it.
        self._warm = False
        self._job = 0  # Stopping, or starting anew, makes the job under way out of date.
        page.watchers.append(self._warm_up)
        page.effects |= {
            "run": self._toggle,
            "show": self._run,
            "correct": self._correct,
            "replay": self._replay,
            "save-class": self._save,
        }
        listen(element("class-files"), "change", self._picked)
        listen(element("editor"), "keydown", self._key)
        listen(document, "dragover", self._dragged)
        listen(document, "drop", self._dragged)

    def _warm_up(self, state: State) -> None:
        if state.view == "write" and not self._warm:
            self._warm = True
            host.sandbox.warm(limits.MEMORY)

    def _begin(self) -> int:
        self._stop()
        self.page.become(replace(self.page.state.cleared().working(running=True), playing=False))
        return self._job

    def _stop(self) -> None:
        self._job += 1
        if self.page.state.work.running:
            host.sandbox.stop()

    def _end(self, job: int) -> None:
        if job == self._job:
            self.page.become(self.page.state.working(running=False))

    async def _toggle(self, _: str) -> None:
        if not self.page.state.work.running:
            return await self._run("3")
        self._stop()
        self._end(self._job)
        return self.page.note("note.stopped")

    async def _run(self, discs: str) -> None:
        job, code, name = self._begin(), self.writing.code, self.writing.drafts.current.name
        overrides = self.corrected[1] if self.corrected[0] == code else {}
        try:
            report = await judge(code, overrides=overrides, show=int(discs))
            if report and job == self._job and name == self.writing.drafts.current.name:
                self._show(report, edited=code != self.writing.code)
        finally:
            self._end(job)

    def _show(self, report: "Report", *, edited: bool = False) -> None:
        state = self.page.state
        work = replace(state.work.showing(report), edited=edited)
        plays = state.view == "write" and not work.timeline.is_at_end(work.unit)
        self.page.become(replace(state, work=work, playing=plays or state.playing, owed=0))

    async def _correct(self, _: str) -> None:
        report, code = self.page.state.work.report, self.writing.code
        read_as = {choice.key: choice.value for choice in report.choices} if report else {}
        fields = element("reading-choices").querySelectorAll("select")
        changed = {
            field.name: field.value for field in fields if field.value != read_as[field.name]
        }
        self.corrected = code, (self.corrected[1] if self.corrected[0] == code else {}) | changed
        await self._run("3")

    async def _replay(self, index: str) -> None:
        name, source, report = self.page.state.work.entries[int(index)]
        self.writing.borrow(name, source)
        if report:
            self._show(report)

    async def _judge_class(self, files: list[Js]) -> None:
        if len(files) > MAX_FILES:
            return self.page.note("note.too_many_files", count=len(files), most=MAX_FILES)
        files.sort(key=lambda file: file.name.casefold())
        entries = [Entry(file.name) for file in files]
        job = self._begin()
        self.page.become(self.page.state.working(pane="class", entries=tuple(entries)))
        try:
            for i, file in enumerate(files):
                entries[i] = await self._entry(file, job)
                if job != self._job:
                    break
                self.page.become(self.page.state.working(entries=tuple(entries)))
        finally:
            self._end(job)
        return None

    async def _entry(self, file: Js, job: int) -> Entry:
        from ...judge.report import Report

        try:
            source = await read(file)
        except Unreadable as problem:
            return Entry(file.name, "", Report.unreadable(problem.cause))
        except OSError:
            return Entry(file.name, "", Report.unreadable("unopened"))
        return Entry(file.name, source, await judge(source) if job == self._job else None)

    async def _save(self, _: str) -> None:
        from ..exports import class_csv

        text = class_csv(self.page.state.work.entries, self.page.say)
        (await self.page.load("files")).save("hanoi-class.csv", text, "text/csv")

    def _key(self, event: Js) -> None:
        if event.key == "Enter" and (event.ctrlKey or event.metaKey):
            self.page.act("run")

    def _picked(self, event: Js) -> None:
        if files := list(event.target.files):
            self.page.start(self._judge_class(files))
        event.target.value = ""

    def _dragged(self, event: Js) -> None:
        """Files dropped anywhere go to Write: one to the editor, and several to the table."""
        if "Files" not in list(event.dataTransfer.types):
            return
        event.preventDefault()
        if event.type == "drop" and (files := list(event.dataTransfer.files)):
            self.page.act("view", "write")
            alone = len(files) == 1 and self.page.state.work.pane == "program"
            self.page.start(self.writing.open_file(*files) if alone else self._judge_class(files))
