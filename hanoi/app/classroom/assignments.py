"""What a teacher does with her assignments: choose one, set its task, and add work to it."""

from collections.abc import AsyncIterator, Callable
from functools import partial

from ...exercises.source import BadTask
from ...judge.report.facts import fact
from ...judge.report.sentences import sentence
from ...marking.archives import File, is_zip
from ...marking.merging import Changes
from ...marking.names import stem
from ..drawing.markup import join, tag
from ..model.program import OWN, TaskChoice, unused
from ..write.opening import text_of
from .choices import NEW, OPEN_TASK, OWN_TASK, open_name, task_name
from .downloads import Batch, Download
from .marker import ClassMarker
from .panel import account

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
            say(
                "class.ask_task",
                name=open_name(self.marker.results, say),
                task=task_name(task, say),
            ),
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
            self.app.note("note.choose_task")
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
            question = say("class.ask_work", name=open_name(self.marker.results, say))
            self._ask(
                join([tag("p", question), account(changes, say, "would")]),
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

    def _restore(self, text: str) -> None:
        self.marker.stop()
        try:
            self.app.note("note.tables_restored", count=self.marker.store.restore(text))
        except ValueError:
            self.app.note("note.bad_tables")
        self.marker.check()
