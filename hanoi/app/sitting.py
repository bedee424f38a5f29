"""On a shared computer, asking whose work this is before any of it is shown.

sitting  one person's time at the page, over any number of tabs and reloads
"""

import time
from collections.abc import Callable
from datetime import date, datetime
from typing import NamedTuple

from ..text import Words
from .drawing.markup import Html, button, join, tag
from .model.state import State
from .path.progress import Progress
from .shell.app import App, Handler
from .shell.storage import DONE, DRAFT, FORMAT_3, NAME, Storage, Store, parsed

OWN_COMPUTER = FORMAT_3 + "own_computer"


class WorkSummary(NamedTuple):
    """Enough for a student to know her own work, and nothing of what is in it."""

    name: str
    programs: int
    steps: int
    changed: float  # When a program last changed, or 0.

    @classmethod
    def of(cls, store: Store) -> "WorkSummary":
        keys, name = list(store), parsed(store.get(NAME))
        times = [_time_of(store.get(key)) for key in keys if key.startswith(DRAFT)]
        steps = sum(key.startswith(DONE) for key in keys)
        return cls(name if isinstance(name, str) else "", len(times), steps, max(times, default=0))

    def markup(self, say: Words) -> Html:
        facts = [say("whose.programs", count=self.programs)] if self.programs else []
        if self.steps:
            facts.append(say("whose.steps", count=self.steps))
        if self.changed:
            then = datetime.fromtimestamp(self.changed)
            days = (date.today() - then.date()).days
            facts.append(say("whose.changed", count=days, time=f"{then:%H:%M}"))
        return join([tag("b", self.name or say("whose.no_name")), tag("small", " · ".join(facts))])


def _time_of(draft: str | None) -> float:
    match parsed(draft):
        case {"time": float(changed)} if 0 < changed <= time.time():
            return changed
    return 0


class Sitting:
    def __init__(self, app: App, progress: Progress) -> None:
        self.app, self.progress, self.students = app, progress, app.students
        self.storage = Storage(app.shared)
        self._after_answer: list[Callable[[], object]] = []

    @property
    def is_waiting(self) -> bool:
        return bool(self._after_answer)

    def begin_if_sure(self) -> bool:
        """Begin the sitting, unless there is work here that may be someone else's."""
        host = self.app.host
        is_sure = host.is_sitting() or self._is_own_computer() or not self.students.with_work()
        if is_sure:
            host.begin_sitting()
        return is_sure

    def asks_first(self, after_answer: Callable[[], object]) -> bool:
        if self.begin_if_sure():
            return False
        self._after_answer.append(after_answer)
        self.ask()
        return True

    def ask(self) -> None:
        if self.students.with_work():
            self._paint()
            self.app.host.open_dialog("whose")
        else:
            self.app.note("note.nobody")

    def follow(self, _: State) -> None:
        """She may have changed the language while the page was loading."""
        if self.is_waiting:
            self._paint()

    def choose(self, student: str) -> None:
        """Go on as a student who has work here or, with "", as a new one."""
        app, after_answer, self._after_answer = self.app, self._after_answer, []
        app.host.begin_sitting()
        is_another = student != self.students.current
        student = self.students.choose(student)
        if is_another:
            del self.storage[OWN_COMPUTER]  # Two people use it.
        if after_answer:
            self.students.become(student)
            app.state = self.progress.restore(app.state)  # Only ticks are read before the answer.
            for resume in after_answer:
                resume()
        elif is_another:
            self._start_over()

    def erase(self) -> None:
        self.students.erase()
        self._start_over()

    def follow_other_tab(self, student: str) -> None:
        """If another tab has changed student, this one must not show the last one's work."""
        if student != self.students.current:
            self.students.clear_tab()
            self._start_over()

    def toggle_own_computer(self) -> None:
        if self._is_own_computer():
            del self.storage[OWN_COMPUTER]
        else:
            self.storage[OWN_COMPUTER] = "1"
        self._paint()

    def _is_own_computer(self) -> bool:
        return bool(self.storage.get(OWN_COMPUTER))

    def _paint(self) -> None:
        say, stores = self.app.say, self.students.with_work()
        works = {student: WorkSummary.of(store) for student, store in stores.items()}
        current = works.pop(self.students.current, None)
        newest_first = sorted(works, key=lambda student: -works[student].changed)
        others = (button("work", "student", each, works[each].markup(say)) for each in newest_first)
        self.app.host.paint(
            {
                "whose-title": say("whose.title" if current else "whose.title_aside"),
                "whose-text": say("whose.text" if current else "whose.text_aside"),
                "whose-work": current.markup(say) if current else "",
                "whose-work@hidden": not current,
                "whose-continue@hidden": not current,
                "whose-continue@data-value": self.students.current,
                "whose-afresh@class": "" if current else "primary",
                "whose-close@hidden": self.is_waiting,
                "whose-others@hidden": not works,
                "whose-others@open": not current,
                "whose-list": join(others),
                "own-computer@hidden": not current,
                "own-computer-box.checked": self.storage.get(OWN_COMPUTER) or "",
            }
        )

    def _start_over(self) -> None:
        """Reload the page, which is the sure way to leave nothing of a student in its memory."""
        self.app.savers.clear()
        self.app.adjusters.clear()
        self.app.host.reload()


def install(app: App, progress: Progress) -> Sitting:
    sitting = Sitting(app, progress)
    app.asks_first = sitting.asks_first
    app.watchers.append(sitting.follow)
    app.actions |= {
        "whose": Handler(lambda *_: sitting.ask()),
        "student": Handler(lambda _, student: sitting.choose(student)),
        "own-computer": Handler(lambda *_: sitting.toggle_own_computer()),
    }
    return sitting
