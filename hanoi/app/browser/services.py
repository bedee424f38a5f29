"""The browser, as the `Host` that the app asks for."""

import asyncio
from functools import cached_property
from typing import TYPE_CHECKING

import host
from pyodide.ffi import JsException
from pyscript import window
from pyscript.ffi import to_js

from ..drawing.markup import Screen
from ..model.program import StudentProgram
from ..model.reading import ReadingParts
from ..shell.address import Address
from ..shell.host import Sandbox, Unavailable
from .dom import Js, element, open_dialog, painter

if TYPE_CHECKING:
    from ...judge.report.facts import Report


async def load(name: str) -> Js:
    """Load a module from site/js."""
    try:
        return await host.load(name)
    except JsException as error:
        raise Unavailable(name) from error


class BrowserHost:
    def paint(self, screen: Screen) -> None:
        painter.paint(screen)

    def open_dialog(self, name: str) -> None:
        open_dialog(name)

    def confirm(self, question: str) -> bool:
        return bool(window.confirm(question))

    def prompt(self, question: str, default: str = "") -> str:
        return str(window.prompt(question, default) or "")

    def pick_files(self, field: str) -> None:
        element(field).click()

    def print(self) -> None:
        window.print()

    def address(self, fragment: str) -> Address:
        return Address(window.location.href.partition("#")[0], window.location.hostname, fragment)

    def update(self) -> None:
        host.offline.update()

    def reload(self) -> None:
        window.location.reload()

    def is_sitting(self) -> bool:
        return bool(host.sitting.isOngoing)

    def begin_sitting(self) -> None:
        host.sitting.begin()

    def retry_offline(self) -> None:
        host.offline.retry()

    async def fetch_rest(self) -> None:
        try:
            _, self._readings = await asyncio.gather(host.rest(), host.load("readings"))
        except JsException as error:
            raise Unavailable("rest") from error

    async def fetch_workbook(self) -> None:
        try:
            await host.workbook()
        except JsException as error:
            raise Unavailable("workbook") from error

    def reading(self, name: str, lang: str) -> ReadingParts:
        return ReadingParts(*getattr(self._readings.readings, f"{name}.{lang}"))

    async def download_page(self) -> bool:
        return bool(await host.offline.download())

    async def save(self, name: str, content: str | bytes, kind: str) -> None:
        (await load("files")).save(name, to_js(content), kind)

    async def save_png(self, name: str, svg: str) -> None:
        await (await load("files")).savePng(name, svg)

    async def copy(self, text: str) -> bool:
        return bool(await (await load("files")).copy(text))

    async def qr_code(self, text: str) -> str:
        return str((await load("qr")).svg(text))

    @cached_property
    def sandbox(self) -> Sandbox:
        from . import sandbox  # The page starts without the judge.

        return sandbox.WorkerSandbox()

    @property
    def lanes(self) -> int:
        return int(host.sandbox.lanes)

    async def mark(self, program: StudentProgram) -> "Report":
        from . import sandbox

        return await sandbox.mark(program)
