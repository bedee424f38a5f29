"""The form that sets homework: fields in, and a link, a QR code and an embed code out."""

from collections.abc import Callable

from ...exercises import EXERCISES
from ...exercises.allowed import NEIGHBOURS
from ...exercises.sheets import task_text
from ...judge.limits import SOURCE_BYTES
from ...marking.archives import File
from ..drawing.markup import Html, rich
from ..model.program import TaskChoice
from ..shell.address import Address
from ..shell.app import App, Handler
from ..write.link import to_task
from .form import OWN_FILE, Form, InvalidForm, choices


class HomeworkDialog:
    def __init__(self, app: App) -> None:
        self.app = app
        self.examples: dict[str, str] = {}
        self.written: dict[str, str] = {}  # The text under each choice, so that none is lost.
        self.choice, self.moves, self.only = next(iter(EXERCISES)), NEIGHBOURS, True
        self.address: Address | None = None
        # Each is told of a task that she hands out, with any solution and hidden examples.
        self.listeners: list[Callable[[TaskChoice], None]] = []

    @property
    def form(self) -> Form:
        text = self.written.get(self.choice, self.examples.get(self.choice, ""))
        return Form(self.choice, text, self.moves)

    async def open(self) -> None:
        say = self.app.say
        self.examples = {
            f"example:{id}": task_text(id, say.lang)
            for id, each in EXERCISES.items()
            if each.part == "beyond"
        }
        self.app.host.paint({"homework-choice": choices(self.examples, self.choice, say)})
        await self.choose(self.choice)
        self.app.host.open_dialog("homework")

    async def choose(self, choice: str) -> None:
        self.choice = choice
        texts = dict.fromkeys(["homework-statement.value", "homework-text.value"], self.form.text)
        self.app.host.paint({"homework-choice.value": choice, **texts})
        await self._show()

    async def write(self, text: str) -> None:
        self.written[self.choice] = text
        await self._show()

    async def tick_move(self, move: str) -> None:
        self.moves ^= {(int(move[0]), int(move[1]))}
        await self._show()

    async def tick_only(self) -> None:
        self.only = not self.only
        await self._show()

    async def open_file(self, file: File) -> None:
        if file.source is None:
            say = self.app.say
            self._refuse(say(f"note.file_{file.problem}", name=file.path[-1], most=SOURCE_BYTES))
        else:
            self.written[OWN_FILE] = file.source
            await self.choose(OWN_FILE)

    async def copy(self, what: str) -> None:
        if address := self.address:
            for listener in self.listeners:
                listener(self.form.task(self.app.say))
            copied = await self.app.host.copy(address.link if what == "link" else self._embedded())
            status = self.app.say("share.copied" if copied else "share.select")
            self.app.host.paint({"homework-status": status})

    async def save_qr(self) -> None:
        if self.address:
            drawn = await self.app.host.qr_code(self.address.link)
            await self.app.host.save("hanoi-qr.svg", drawn, "image/svg+xml")

    async def save_task(self) -> None:
        await self.app.host.save(f"{self._title()}.py", self.form.text, "text/x-python")

    def _title(self) -> str:
        return self.form.task(self.app.say).sheet(self.app.state.lang).title

    def _embedded(self) -> str:
        return self.address.embedded(self._title()) if self.address else ""

    async def _show(self) -> None:
        host, say = self.app.host, self.app.say
        host.paint(self.form.fields(say))
        try:
            task = self.form.task(say)
        except InvalidForm as refusal:
            self._refuse(str(refusal))
            return
        address = self.address = host.address(to_task(task, say.lang, only=self.only))
        qr = Html(await host.qr_code(address.link) if address.advice == "scan" else "")
        if address is not self.address:  # The form has changed meanwhile.
            return
        advice = {"long": say("homework.long"), "disk": say("share.disk")}
        host.paint(
            {
                "homework-problem": "",
                "homework-result@hidden": False,
                "homework-save@aria-disabled": "false",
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
        self.app.host.paint(
            {
                "homework-problem": rich(reason),
                "homework-result@hidden": True,
                "homework-save@aria-disabled": "true",
            }
        )


def install(app: App) -> HomeworkDialog:
    dialog = HomeworkDialog(app)
    app.actions |= {
        "homework": Handler(lambda *_: dialog.open(), leads_out=True),
        "homework-choice": Handler(lambda _, choice: dialog.choose(choice)),
        "homework-text": Handler(lambda _, text: dialog.write(text)),
        "homework-move": Handler(lambda _, move: dialog.tick_move(move)),
        "homework-only": Handler(lambda *_: dialog.tick_only()),
        "homework-copy": Handler(lambda _, what: dialog.copy(what)),
        "homework-qr": Handler(lambda *_: dialog.save_qr()),
        "homework-save": Handler(lambda *_: dialog.save_task()),
    }
    return dialog
