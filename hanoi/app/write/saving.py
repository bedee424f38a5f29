"""Saving a student's programs to files, with her name, and opening her saved work again."""

import json
import time
from dataclasses import replace
from functools import partial

from ...exercises.heading import LONGEST_NAME
from ...marking.archives import zipped
from ..model.program import OWN, StudentProgram
from ..model.state import State
from ..shell.app import App, Handler
from ..shell.storage import EXAMPLE, NAME, Storage, parsed
from ..sitting import Sitting
from . import files_panel
from .drafts import Draft
from .exports import file_name, file_text, signed
from .likeness import is_same_problem, says_it_answers
from .open_program import OpenProgram
from .saved_work import SavedWork, answers_in, essence


def tidy(name: str) -> str:
    """A name that was typed or read from a file, as one short line."""
    words = "".join(letter if letter.isprintable() else " " for letter in name).split()
    return " ".join(words)[:LONGEST_NAME].strip()


class Saving:
    def __init__(self, app: App, open_program: OpenProgram) -> None:
        self.app, self.open_program, self.drafts = app, open_program, open_program.drafts
        self.storage = Storage(app.students.shared)

    def student(self) -> str | None:
        """Her name, which is empty if she has skipped it, and None until she has been asked."""
        name = parsed(self.storage.get(NAME))
        return tidy(name) if isinstance(name, str) else None

    def set_student(self, name: str) -> None:
        self.storage[NAME] = json.dumps(tidy(name))
        self.app.set_state(self.app.state)

    def _signature(self) -> str:
        if self.student() is None:
            self.set_student(self.app.host.prompt(self.app.say("write.name_ask")))
        return self.student() or ""

    async def rename(self) -> None:
        app, old = self.app, self.open_program.program.name
        name = tidy(app.host.prompt(app.say("write.rename_ask"), old))
        app.set_state(self.open_program.rename(app.state, name))

    async def save_program(self) -> None:
        program, is_hers = self.open_program.program, self.open_program.is_hers(self.app.state)
        student = self._signature() if is_hers else ""
        name, text = file_name(program, student), file_text(program, student)
        await self.app.host.save(name, text, "text/x-python")

    def work(self) -> SavedWork:
        """All that she has. The open draft is her answer, even if another is newer."""
        self.drafts.copy_if_overwritten()
        state, drafts = self.app.state, self.drafts.stored()
        if self.drafts.key:
            # If the browser's storage has been cleared, the editor has the only copy.
            in_editor = Draft(self.drafts.current, time.time(), self.drafts.is_linked)
            opened = drafts.pop(self.drafts.key, in_editor)
            times = [each.time for each in drafts.values() if each.answers(opened.program.task)]
            if times and max(times) >= opened.time:
                opened = opened._replace(time=max(times) + 1)
            drafts = {self.drafts.key: opened} | drafts
        proofs = self.open_program.progress.proofs(state)
        keys = [key for key in self.storage if key.startswith(EXAMPLE)]
        examples = {key.removeprefix(EXAMPLE): self.storage.get(key) or "" for key in keys}
        return SavedWork(list(drafts.values()), proofs, examples, state.path.latest)

    async def save_work(self) -> str:
        """Save the zip, and give its name. With nothing to save, the name is empty."""
        app, work = self.app, self.work()
        if not (work.drafts or work.proofs or work.examples):
            app.note("note.no_work")
            return ""
        work = work._replace(student=self._signature())
        name = f"{signed(app.say('write.zip_name'), work.student)}.zip"
        await app.host.save(name, zipped(work.files()), "application/zip")
        app.set_state(_with_warning(app.state.without_notes(), work))
        return name

    def open_work(self, work: SavedWork) -> None:
        """Add saved work to what is here, and show it if it is newer than what is open."""
        app, open_program = self.app, self.open_program
        here, saved = self.student(), tidy(work.student)
        if here and saved and here.casefold() != saved.casefold():
            if not app.host.confirm(app.say("write.other_student", saved=saved, here=here)):
                return
        elif saved and not here:
            self.set_student(saved)
        for name, code in work.examples.items():
            self.storage[EXAMPLE + name] = self.storage.get(EXAMPLE + name) or code
        drafts = self._placed(work.drafts)
        added = self.drafts.add(*self._new(drafts))
        state = open_program.progress.merge(app.state.without_notes(), work.proofs, work.latest)
        state = open_program.show_if_newest(state, added)
        state = state.with_note("note.work_opened", count=len(added))
        if behind := next(filter(self._is_outranked, answers_in(drafts)), None):
            state = state.with_note("note.answer_stays", task=behind.task.sheet(state.lang).title)
        app.set_state(state)

    def erase(self, sitting: Sitting) -> None:
        self.drafts.store.unsaved.clear()  # They are in her zip, so leaving need not be questioned.
        sitting.erase()

    def _is_outranked(self, answer: StudentProgram) -> bool:
        hers = self.drafts.all().get(self.drafts.latest(answer.task) or "", answer)
        return essence(hers) != essence(answer)

    def _placed(self, drafts: list[Draft]) -> list[Draft]:
        """Saved drafts in this computer's time, and under any teacher's task that they name."""
        tasks = [self.open_program.program.task, *(draft.program.task for draft in drafts)]
        tasks += [program.task for program in self.drafts.all().values()]
        # A draft from a computer whose clock is fast would stay newer than all that she writes.
        ahead = max([0, *(draft.time - time.time() for draft in drafts)])
        placed = []
        for draft in drafts:
            program = draft.program
            if program.task == OWN:
                task = next((task for task in tasks if says_it_answers(program, task)), OWN)
                program = replace(program, task=task)
            placed.append(draft._replace(program=program, time=draft.time - ahead))
        return placed

    def _new(self, drafts: list[Draft]) -> list[Draft]:
        """Those that are not here yet. What is hers is new, if here it is only from a link."""
        here = self.drafts.stored().values()
        known = {essence(draft.program) for draft in here}
        hers = {essence(draft.program) for draft in here if not draft.is_linked}
        return [
            draft
            for draft in drafts
            if essence(draft.program) not in (known if draft.is_linked else hers)
        ]


def _with_warning(state: State, work: SavedWork) -> State:
    """Say so if all that she has for some task is a program that she has not chosen."""
    hers = [draft.program for draft in work.drafts if not draft.is_linked]
    tasks = [OWN, *(answer.task for answer in hers + work.answers())]
    for program, *_ in work.drafts:
        if not any(is_same_problem(program.task, task) for task in tasks):
            return state.with_note("note.linked_only", task=program.task.sheet(state.lang).title)
    return state


async def _save_work(saving: Saving, app: App, _: str) -> None:
    await saving.save_work()


async def _save_and_erase(saving: Saving, app: App, _: str) -> None:
    """A page can't tell whether a download was kept, so she is asked before anything is erased."""
    name = await saving.save_work()
    text = app.say("erase.check", name=name) if name else app.say("erase.no_work")
    app.host.paint({"erase-text": text})
    app.host.open_dialog("erase")


def install(app: App, open_program: OpenProgram, sitting: Sitting) -> Saving:
    saving = Saving(app, open_program)
    app.panels.append(partial(files_panel.screen, saving.student))
    app.actions |= {
        "student-name": Handler(lambda _, name: saving.set_student(name)),
        "rename": Handler(lambda *_: saving.rename()),
        "save-program": Handler(lambda *_: saving.save_program()),
        "save-work": Handler(partial(_save_work, saving), is_personal=True),
        "save-and-erase": Handler(partial(_save_and_erase, saving), is_personal=True),
        "erase": Handler(lambda *_: saving.erase(sitting), is_personal=True),
    }
    return saving
