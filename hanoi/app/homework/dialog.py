"""The form that sets homework: fields in, and a link, a QR code and an embed code out."""

import asyncio
from collections.abc import Callable

from ...exercises.allowed import NEIGHBOURS
from ...exercises.markers import with_recursive, with_solutions_marked
from ...exercises.task import Task, read_task
from ...judge.limits import SOURCE_BYTES
from ...marking.archives import File
from ..drawing.markup import Html, rich
from ..model.program import StudentProgram, TaskChoice
from ..shell.address import Address
from ..shell.app import App, Handler
from ..write.exports import file_name
from ..write.link import to_task
from . import solution
from .entries import Entries, FormEntry
from .form import OWN_FILE, Form, InvalidForm, choices, first_text, options_for

TYPING_PAUSE = 0.5
"""Seconds without a change, after which her solution is run."""


class HomeworkDialog:
    def __init__(self, app: App) -> None:
        self.app, self.entries = app, Entries(app.shared)
        self.choice, self.moves, self.only = self.entries.choice, NEIGHBOURS, True
        self.address: Address | None = None
        self.approved = ""  # A text that she means to hand out, though it gives a function away.
        self.checking: asyncio.Future[None] | None = None
        # Each is told of a task that she hands out, with any solution and hidden examples.
        self.listeners: list[Callable[[TaskChoice], None]] = []

    @property
    def entry(self) -> FormEntry:
        return self.entries.get(self.choice) or FormEntry(first_text(self.choice, self.app.say))

    @property
    def task(self) -> TaskChoice:
        """Raises InvalidForm."""
        return Form(self.choice, self.entry, self.moves).task(self.app.say)

    async def open(self) -> None:
        known = choices(self.app.say)
        self.app.host.paint({"homework-choice": options_for(self.choice, self.app.say)})
        await self.choose(self.choice if self.choice in known else next(iter(known)))
        self.app.host.open_dialog("homework")

    async def choose(self, choice: str) -> None:
        self.choice = choice
        texts = dict.fromkeys(["homework-statement.value", "homework-text.value"], self.entry.text)
        self.app.host.paint({"homework-choice.value": choice, **texts})
        await self._show()

    async def write(self, text: str) -> None:
        self.entries.put(self.choice, self.entry._replace(text=text))
        await self._show()

    async def tick_move(self, move: str) -> None:
        self.moves ^= {(int(move[0]), int(move[1]))}
        await self._show()

    async def tick_only(self) -> None:
        self.only = not self.only
        await self._show()

    async def tick_recursive(self, name: str) -> None:
        text, unticked = self.entry
        if name in read_task(self.task.text).recursive:
            await self._replace(FormEntry(with_recursive(text, name, ""), (*unticked, name)))
        else:
            marked = with_recursive(text, name, self.app.say("homework.marker"))
            await self._replace(FormEntry(marked, unticked))

    async def hide_solutions(self) -> None:
        text, unticked = self.entry
        names = read_task(self.task.text).given_away
        await self._replace(FormEntry(with_solutions_marked(text, names), unticked))

    async def approve(self) -> None:
        self.approved = self.entry.text
        await self._show()

    async def open_file(self, file: File) -> None:
        say = self.app.say
        if file.source is None:
            self._refuse(say(f"note.file_{file.problem}", name=file.path[-1], most=SOURCE_BYTES))
            return
        old = self.entries.get(OWN_FILE) or FormEntry()
        if old.text.strip() in ("", file.source.strip()) or self.app.host.confirm(
            say("homework.replace", name=file.path[-1])
        ):
            self.choice = OWN_FILE
            await self._replace(FormEntry(file.source))

    async def copy(self, what: str) -> None:
        if address := self.address:
            self._announce()
            copied = await self.app.host.copy(address.link if what == "link" else self._embedded())
            status = self.app.say("share.copied" if copied else "share.select")
            self.app.host.paint({"homework-status": status})

    async def save_qr(self) -> None:
        if address := self.address:
            self._announce()
            drawn = await self.app.host.qr_code(address.link)
            await self.app.host.save("hanoi-qr.svg", drawn, "image/svg+xml")

    async def save_task(self) -> None:
        name = file_name(StudentProgram(self._title(), ""))
        await self.app.host.save(name, self.task.text, "text/x-python")

    def close(self) -> None:
        """She may have handed it out with no click at all, by showing its QR code."""
        if self.address and (self.task.text or self.task.allowed):
            self._announce()

    def _announce(self) -> None:
        for listener in self.listeners:
            listener(self.task)

    def _title(self) -> str:
        return self.task.sheet(self.app.state.lang).title

    def _embedded(self) -> str:
        return self.address.embedded(self._title()) if self.address else ""

    async def _replace(self, entry: FormEntry) -> None:
        self.entries.put(self.choice, entry)
        await self.choose(self.choice)

    async def _show(self) -> None:
        if self.checking:
            self.checking.cancel()
        host, say = self.app.host, self.app.say
        host.paint(Form(self.choice, self.entry, self.moves).fields(say))
        try:
            chosen = self.task
        except InvalidForm as refusal:
            self._refuse(str(refusal))
            return
        task = read_task(chosen.text) if chosen.text else None
        must_ask = bool(task and task.given_away and self.approved != self.entry.text)
        host.paint(
            {
                "homework-problem": "",
                "homework-fault": "",
                "homework-helpers": "",
                "homework-save@aria-disabled": "false",
                "homework-review@hidden": not task,
                "homework-question@hidden": not must_ask,
                "homework-result@hidden": must_ask,
            }
        )
        if task:
            self._review(task)
        if must_ask:
            self.address = None
        else:
            await self._show_link(chosen)

    def _review(self, task: Task) -> None:
        """Show what students get, and run her solution once she has stopped typing."""
        host, say = self.app.host, self.app.say

        async def check() -> None:
            await asyncio.sleep(TYPING_PAUSE)
            report = await host.sandbox.judge(solution.as_an_answer(task))
            host.paint(solution.screen(task, report, say))

        host.paint(solution.screen(task, None, say))
        if task.written:
            self.checking = self.app.start(check())

    async def _show_link(self, task: TaskChoice) -> None:
        host, say = self.app.host, self.app.say
        address = self.address = host.address(to_task(task, say.lang, only=self.only))
        qr = Html(await host.qr_code(address.link) if address.advice == "scan" else "")
        if address is not self.address:  # The form has changed meanwhile.
            return
        advice = {"long": say("homework.long"), "disk": say("share.disk")}
        host.paint(
            {
                "homework-link.value": address.link,
                "homework-try@href": address.fragment,
                "homework-qr": qr,
                "homework-scan@hidden": not qr,
                "homework-advice": advice.get(address.advice, ""),
                "homework-local@hidden": not address.is_local,
                "homework-embed.value": self._embedded(),
                "homework-embedding@hidden": address.is_on_disk,
                "homework-status": "",
            }
        )

    def _refuse(self, reason: str) -> None:
        self.address = None
        hidden = [f"homework-{part}@hidden" for part in ("result", "review", "question")]
        shown = {"homework-problem": rich(reason), "homework-save@aria-disabled": "true"}
        self.app.host.paint({**shown, **dict.fromkeys(hidden, True)})


def install(app: App) -> HomeworkDialog:
    dialog = HomeworkDialog(app)
    app.actions |= {
        "homework": Handler(lambda *_: dialog.open(), leads_out=True),
        "homework-choice": Handler(lambda _, choice: dialog.choose(choice)),
        "homework-text": Handler(lambda _, text: dialog.write(text)),
        "homework-move": Handler(lambda _, move: dialog.tick_move(move)),
        "homework-only": Handler(lambda *_: dialog.tick_only()),
        "homework-recursive": Handler(lambda _, name: dialog.tick_recursive(name)),
        "homework-hide": Handler(lambda *_: dialog.hide_solutions()),
        "homework-approve": Handler(lambda *_: dialog.approve()),
        "homework-copy": Handler(lambda _, what: dialog.copy(what)),
        "homework-qr": Handler(lambda *_: dialog.save_qr()),
        "homework-save": Handler(lambda *_: dialog.save_task()),
        "homework-close": Handler(lambda *_: dialog.close()),
    }
    return dialog
