"""What a teacher does with her assignments: choose, fill, save and remove them."""

from collections.abc import AsyncIterator, Callable
from functools import partial

from ...exercises.task import BadTask
from ...judge.report.facts import fact
from ...judge.report.sentences import sentence
from ...marking.archives import TABLES, File, is_zip, zipped
from ...marking.feedback import feedback_zip, safe
from ...marking.merging import Changes
from ...marking.names import stem
from ..model.program import OWN, TaskChoice, unused
from ..shell.storage import TEACHER
from ..write.opening import text_of
from .choices import NEW, OPEN_TASK, OWN_TASK, assignment_name, task_name
from .downloads import Batch, Download
from .marker import ClassMarker
from .panel import account

WORKBOOK = "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet"
LONGEST_NAME = 80


class Assignments:
    def __init__(self, marker: ClassMarker) -> None:
        self.app, self.marker = marker.app, marker
        self._answers: dict[str, Callable[[], None]] = {}  # To the question that is open.

    async def open(self, id: str) -> None:
        self.marker.stop()
        if id == NEW:
            self.marker.store.start(OWN)
        else:
            self.marker.store.open(id)
        self.marker.check()

    async def rename(self, name: str) -> None:
        store = self.marker.store
        store.keep(store.table.assignment._replace(name=name.strip()[:LONGEST_NAME]))
        self.marker.show()

    async def choose_task(self, choice: str) -> None:
        homework = self.marker.results.homework
        if choice == OPEN_TASK:
            self.app.host.pick_files("class-task")
        elif choice != OWN_TASK:
            self._offer(homework[choice].task if choice in homework else TaskChoice(choice))
        self.marker.show()  # The list goes back to what is set.

    def open_task(self, file: File) -> None:
        try:
            if text := text_of(self.app, file):
                task = TaskChoice.written(text)
                self.remember(task)
                self._offer(task)
        except BadTask as error:
            cause = sentence(fact(f"task.{error.cause}", line=error.line), self.app.state.lang)
            self.app.note("note.bad_task", name=file.path[-1], cause=cause)

    def remember(self, task: TaskChoice) -> None:
        self.marker.store.remember(task)
        self.marker.show()

    async def allow(self, moves: str) -> None:
        task = self.marker.results.assignment.task
        try:
            allowed = TaskChoice.named(task.exercise, moves).allowed if moves.strip() else ""
        except ValueError:
            self.app.note("note.bad_moves", moves=moves)
        else:
            self._set_task(task._replace(allowed=allowed))

    def _offer(self, task: TaskChoice) -> None:
        """Set a task, but ask first if it could turn right answers into failures."""
        results, say = self.marker.results, self.app.say
        right = [row for row in results.rows if row.is_right]
        is_safe = not task.allowed and all(row.exercises == [task.exercise] for row in right)
        if not right or is_safe or task == results.assignment.task:
            self._set_task(task)
            return
        self._ask(
            say("class.ask_task", name=self._name(), task=task_name(task, say)),
            (say("class.mark_again"), partial(self._set_task, task)),
            partial(self._start, task),
        )

    def _set_task(self, task: TaskChoice) -> None:
        store = self.marker.store
        if task != store.table.assignment.task:
            self.marker.stop()
            store.keep(store.table.assignment._replace(task=task))
        self.marker.check()

    def _start(self, task: TaskChoice, downloads: list[Download] | None = None) -> None:
        self.marker.stop()
        self.marker.store.start(task)
        if downloads:
            self._add(downloads)
        self.marker.show()

    async def add(self, batches: AsyncIterator[Batch]) -> None:
        """Take in what was dropped or chosen."""
        self.app.act("pane", "class")
        self.app.note("note.reading")
        found = [batch async for batch in batches]
        self.app.set_state(self.app.state.without_notes())
        downloads = []
        for batch in found:
            if tables := batch.saved_tables:
                self._restore(tables)
            else:
                downloads.append(batch.download())
        if downloads:
            self._offer_work(downloads)

    def _offer_work(self, downloads: list[Download]) -> None:
        """On a table that has rows, ask where it goes, unless it is one student's loose work."""
        table, say = self.marker.store.table, self.app.say
        roster = table.roster()
        changes = Changes.of_all(roster.add(each.submissions) for each in downloads)
        is_late_work = sum(map(len, changes)) == 1 and not is_zip(downloads[0].name)
        if not (changes.added or changes.replaced):
            self.app.note("note.nothing_new")
        elif is_late_work or not table.entries:
            self._add(downloads)
        else:
            question = say("class.ask_work", name=self._name())
            self._ask(
                f"{question} {account(changes, say, 'would')}",
                (say("class.add_here"), partial(self._add, downloads)),
                partial(self._start, OWN, downloads),
            )

    def _add(self, downloads: list[Download]) -> None:
        store = self.marker.store
        name = stem(downloads[0].name) if is_zip(downloads[0].name) else downloads[0].name
        taken = {each.name for each in store.assignments}
        store.add(downloads, name and unused(name[:LONGEST_NAME], taken))
        self.marker.check()

    def _ask(
        self, question: str, here: tuple[str, Callable[[], None]], new: Callable[[], None]
    ) -> None:
        """Ask whether something is for this assignment or a new one."""
        label, action = here
        self._answers = {"here": action, "new": new}
        self.app.host.paint({"class-question-text": question, "class-here": label})
        self.app.host.open_dialog("class-question")

    async def answer(self, choice: str) -> None:
        answers, self._answers = self._answers, {}
        if choice in answers:
            answers[choice]()

    async def remove_row(self, index: str) -> None:
        row = self.marker.results.rows[int(index)]
        if self._agrees("class.remove_row_sure", name=row.student):
            self.marker.store.table.remove_row(row)
            self._after_removing()

    async def remove_download(self, key: str) -> None:
        if self._agrees("class.remove_download_sure", name=self.marker.results.downloads[key]):
            self.marker.store.table.remove_download(key)
            self._after_removing()

    async def remove(self) -> None:
        if self._agrees("class.remove_sure", name=self._name()):
            self.marker.store.remove()
            self._after_removing()

    def _agrees(self, question: str, name: str) -> bool:
        return self.app.host.confirm(self.app.say(question, name=name))

    def _after_removing(self) -> None:
        self.marker.stop()
        self.marker.store.open(self.marker.store.table.assignment.id)
        self.app.host.paint({"class-question-text": ""})  # It may hold students' names.
        self.marker.check()

    async def save_table(self) -> None:
        from ...marking.workbook import workbook  # Only here, as XlsxWriter is slow to import.

        results = self.marker.results
        content = workbook(results.rows, results.assignment.set_work, self.app.state.lang)
        await self.app.host.save(self._file_name("class.table_name"), content, WORKBOOK)

    async def save_feedback(self) -> None:
        results = self.marker.results
        if results.waiting:
            self.app.note("note.not_all_checked")
            return
        content = feedback_zip(results.rows, self.app.state.lang)
        await self.app.host.save(self._file_name("class.feedback_name"), content, "application/zip")
        for system in sorted({row.submission.system for row in results.rows} - {""}):
            self.app.set_state(self.app.state.with_note(f"note.feedback_{system}"))

    async def save_and_erase(self) -> None:
        """The page can't tell whether a file was saved, so it asks before it erases."""
        name, store = self.app.say("class.tables_name"), self.marker.store
        await self.app.host.save(name, zipped({TABLES: store.as_text()}), "application/zip")
        if self._agrees("class.erase_sure", name=name):
            store.erase()
            for key in [key for key in self.app.tab if key.startswith(TEACHER)]:
                del self.app.tab[key]
            self._after_removing()
            self.app.note("note.tables_erased", name=name)

    def _restore(self, text: str) -> None:
        self.marker.stop()
        try:
            self.app.note("note.tables_restored", count=self.marker.store.restore(text))
        except ValueError:
            self.app.note("note.bad_tables")
        self.marker.check()

    def _name(self) -> str:
        return assignment_name(self.marker.results.assignment, self.marker.results, self.app.say)

    def _file_name(self, key: str) -> str:
        return self.app.say(key, name=safe(self._name().replace("/", "-")))
