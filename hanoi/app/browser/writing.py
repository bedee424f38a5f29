"""The editor and the programs in it: typing, starters, and opening and saving files."""

import re
from dataclasses import replace

from js import window
from pyodide.ffi import JsException, create_proxy

from ...judge.source import MAX_BYTES, Unreadable, decode, repair
from ..drafts import DRAFT, Drafts
from ..state import State
from ..work import starter
from .dom import Js, element, listen, take_files
from .page import Page, Unavailable


async def read(file: Js) -> str:
    """The text of a program's file. Raises Unreadable, or OSError."""
    try:
        # One byte more than the limit shows that a file is too large, without reading it all.
        return decode((await file.slice(0, MAX_BYTES + 1).arrayBuffer()).to_bytes())
    except JsException as error:
        raise OSError(file.name) from error


class Writing:
    def __init__(self, page: Page) -> None:
        self.page = page
        self.drafts = Drafts(page.session.shared, page.session.store)
        self.editor: Js = None
        self._loading = self._failed = False
        self._untouched = ""  # The language of the first starter, until it is edited or replaced.
        self._marked: tuple[int, str] = (0, "")
        self._on_edit = create_proxy(self._edited)
        page.watchers.append(self._follow)
        page.effects |= {
            "starter": self._start,
            "draft": self._choose,
            "delete": self._delete,
            "repair": self._repair,
            "save-program": self._save,
            "pick": self._pick,
        }
        listen(element("program-file"), "change", lambda event: page.start(self._picked(event)))
        listen(window, "storage", self._stored_elsewhere)
        listen(window, "beforeunload", self._leaving)

    @property
    def code(self) -> str:
        return self.drafts.current.code

    def open(self, name: str, code: str) -> None:
        """Put a program in the editor, and say where the student's other work is."""
        self.drafts.open(name, code)
        self._switched()
        if len(self.page.state.work.drafts) > 1 and not self.drafts.unsaved:
            self.page.become(self.page.state.noting("note.kept"))

    def borrow(self, name: str, code: str) -> None:
        self.drafts.borrow(name, code)
        self._switched()

    async def open_file(self, file: Js) -> None:
        self.page.act("dismiss")
        try:
            self.open(file.name, await read(file))
        except Unreadable as problem:
            self.page.note(f"note.file_{problem.cause}", name=file.name, most=MAX_BYTES)
        except OSError:
            self.page.note("note.file_unopened", name=file.name)

    def _follow(self, state: State) -> None:
        """Load the editor when Write is first shown, and keep its marked line right."""
        if state.view != "write":
            return
        if self._untouched not in ("", state.lang):
            self._open_latest()  # The same starter, in the new language.
        elif self.editor:
            from ..views.write import marked_line  # With the judge's wording, on first use.

            if (mark := marked_line(state.work)) != self._marked:
                self._marked = mark
                self.editor.mark(*mark)
        elif not (self._loading or (self._failed and state.notes)):  # Dismissing tries again.
            self._loading = True
            self.page.start(self._load())

    async def _load(self) -> None:
        if not self.drafts.current.name:
            self._open_latest()
        try:
            await (module := await self.page.load("editor")).ready()
        except (JsException, Unavailable) as error:
            self._loading, self._failed = False, True
            raise Unavailable("editor") from error
        self.editor = module.create(element("editor"), self.code, self._on_edit)
        self.page.draw()

    def _open_latest(self) -> None:
        if key := self.drafts.latest():
            self.drafts.choose(key)
        else:
            self.drafts.borrow(*starter("print", self.page.say))
        self._switched(untouched="" if key else self.page.state.lang)

    def _switched(self, untouched: str = "") -> None:
        """Another program is in the editor."""
        self._untouched = untouched
        if self.editor:
            self.editor.reset(self.code)
        self._marked = (0, "")
        state = self.page.state.working(pane="program")
        self._report(replace(state, work=state.work.showing(None), playing=False))

    def _edited(self, code: str) -> None:
        if code == self.code:
            return
        key, self._untouched = self.drafts.key, ""
        self.drafts.edit(code)
        work = self.page.state.work
        if key != self.drafts.key or not work.edited or work.saved == bool(self.drafts.unsaved):
            self._report(self.page.state.working(edited=True))

    def _report(self, state: State) -> None:
        drafts = self.drafts
        names = {} if drafts.key else {"": drafts.current.name}
        names |= {key: draft.name for key, draft in drafts.all().items()}
        listed = tuple(names.items())
        self.page.become(state.working(drafts=listed, draft=drafts.key, saved=not drafts.unsaved))

    def _stored_elsewhere(self, event: Js) -> None:
        """Another tab has stored something. With no key, it has cleared everything."""
        if not event.key or event.key.startswith(DRAFT):
            self._report(self.page.state)

    def _leaving(self, event: Js) -> None:
        if self.drafts.unsaved:
            event.preventDefault()  # The browser asks before the work is lost.

    async def _start(self, kind: str) -> None:
        self.page.act("dismiss")
        self.open(*starter(kind, self.page.say))

    async def _choose(self, key: str) -> None:
        self.drafts.choose(key)
        self._switched()

    async def _delete(self, _: str) -> None:
        if window.confirm(self.page.say("write.delete_sure", name=self.drafts.current.name)):
            self.drafts.delete()
            self._open_latest()

    async def _repair(self, _: str) -> None:
        if self.editor:
            self.editor.replace(repaired := repair(self.code))
            self._edited(repaired)
            self.page.act("run")

    async def _save(self, _: str) -> None:
        stem = re.sub(r"\.py\b|[^\w (),-]", "", self.drafts.current.name).strip() or "hanoi"
        (await self.page.load("files")).save(f"{stem}.py", self.code, "text/x-python")

    async def _pick(self, field: str) -> None:
        element(field).click()

    async def _picked(self, event: Js) -> None:
        for file in take_files(event.target):
            await self.open_file(file)
