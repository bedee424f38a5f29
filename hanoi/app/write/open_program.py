"""Which program is in the editor. Each method stores what it must, and gives the next state."""

from dataclasses import replace

from ...text import Words
from ..model.link import Link
from ..model.program import OWN, Overrides, StudentProgram, TaskChoice
from ..model.run import JudgedRun
from ..model.state import State
from ..path.progress import Progress
from .bookmark import Bookmark
from .drafts import NO_PROGRAM, Drafts
from .likeness import is_correction, is_same_problem, is_similar
from .link import read_program_or_task


class OpenProgram:
    def __init__(self, drafts: Drafts, progress: Progress, bookmark: Bookmark) -> None:
        self.drafts, self.progress, self.bookmark = drafts, progress, bookmark
        self._has_opened = False  # Has any program been opened since the page started?
        self._starter_lang = ""  # Set while the editor holds an untouched starter.
        self._not_hers: set[int] = set()  # The openings that earn no tick. A report may come late.

    @property
    def program(self) -> StudentProgram:
        return self.drafts.current

    @property
    def to_share(self) -> StudentProgram | None:
        """What a link carries. For an untouched starter, the exercise's name is enough."""
        return None if self._starter_lang else self.program

    def is_hers(self, state: State) -> bool:
        return not (state.work.is_visit or self.drafts.is_linked)

    def prepare(self, state: State) -> State:
        """See that Write has a program to show, and that a starter is in the page's language."""
        work = state.work
        if self.program is NO_PROGRAM:
            key = self.drafts.latest(OWN if state.only else None)
            task = self.drafts.all()[key].task if key else OWN
            opened = self._reloaded(state, task)
            opened = opened or (self.choose(state, key) if key else self.start(state, OWN))
            return opened.with_work(pane=work.pane)
        if self._starter_lang not in ("", state.lang):
            starter = self.start(state, self.program.task)
            return starter.with_work(hints=work.hints, pane=work.pane, is_restart=work.is_restart)
        return state

    def follow(self, state: State, link: Link) -> State:
        """Open the program or the task that a link carries."""
        if not link.leads_to_write:
            return state
        pane = state.work.pane
        match read_program_or_task(link, Words(state.lang)):
            case StudentProgram() as program:
                state = self.add(state, program, is_linked=True)
            case TaskChoice() as task if link.is_own:
                state = self._return_to(state, task)
            case TaskChoice() as task:
                state = self.open_task(state, task)
        return state.with_work(pane=pane)  # Opening a program changes it.

    def save_place(self, state: State) -> None:
        if self._has_opened and not state.work.is_visit:
            self.bookmark.save(state.work)

    def open_task(self, state: State, task: TaskChoice) -> State:
        """Open her answer to a task, or a copy of her answer to it before it was corrected."""
        if self._is_open(task) and self.is_hers(state):
            return self.with_draft_names(state.with_work(pane="program"))
        if key := self.drafts.latest(task):
            self.drafts.choose(key)
            if self.program.task != task:  # It has another statement.
                self.drafts.change(_moved(self.program, task, state.lang))
            return self._switched(state)
        if old := self.drafts.newest(lambda program: is_correction(program.task, task)):
            return self._copy(state, old, task).with_note("note.corrected")
        return self.start(state, task)

    def take_offer(self, state: State) -> State:
        """Start from a copy of her answer to a similar task."""
        old = self._offer()
        return self._copy(state, old, self.program.task) if old else state

    def start(self, state: State, task: TaskChoice) -> State:
        """A fresh starter, with the functions that the student has already solved."""
        if task == OWN:
            say = Words(state.lang)
            starter = StudentProgram(say("write.own"), say("write.own_starter"))
        else:
            sheet = task.sheet(state.lang, self.progress.solved(state))
            starter = StudentProgram(sheet.title, sheet.starter, task.handed_out)
        self.drafts.open_unsaved(starter)
        return self._switched(state, starter_lang=state.lang)

    def restart(self, state: State, task: TaskChoice) -> State:
        """A starter that she has asked for, which a reload does not swap for a draft."""
        return self.start(state, task).with_work(is_restart=True)

    def start_again(self, state: State) -> State:
        return self._note_other_drafts(self.restart(state, self.program.task))

    def open(self, state: State, program: StudentProgram) -> State:
        """Open a file's program. It keeps the open task's statement, which no file holds."""
        task = self.program.task.handed_out
        if state.only or program.task == TaskChoice(task.exercise, task.allowed):
            program = replace(program, task=task)
        return self.add(state, program)

    def add(self, state: State, program: StudentProgram, *, is_linked: bool = False) -> State:
        """Open a program as a new draft."""
        self.drafts.open(program, is_linked=is_linked)
        state = self._switched(state)
        return state if self.drafts.is_linked else self._note_other_drafts(state)

    def adopt(self, state: State) -> State:
        """Make the program from a link her answer. It earns its tick when it is next run."""
        if not self.drafts.is_linked or self.program.task == OWN:
            return state
        self.drafts.adopt(self.program.task.sheet(state.lang).title)
        self._not_hers.discard(state.work.opening)
        return self._note_other_drafts(self.with_draft_names(state))

    def rename(self, state: State, name: str) -> State:
        if name in ("", self.program.name) or state.work.is_visit:
            return state
        self._starter_lang = ""
        self.drafts.rename(name)
        return self.with_draft_names(state)

    def visit(self, state: State, program: StudentProgram) -> State:
        """Open a student's program for a teacher. Running or editing it stores nothing."""
        self.drafts.open_unsaved(program)
        self._has_opened = True  # The bookmark is of another program.
        state = self._switched(state).with_work(is_visit=True)
        self._not_hers.add(state.work.opening)
        return state

    def end_visit(self, state: State) -> State:
        """Put the teacher's own program back, if a student's is in the editor."""
        if not state.work.is_visit:
            return state
        self.drafts.open_unsaved(NO_PROGRAM)
        return self.prepare(state)

    def choose(self, state: State, key: str) -> State:
        self.drafts.choose(key)
        return self._switched(state)

    def show_if_newest(self, state: State, keys: list[str]) -> State:
        """Open the newest draft for the open task, if it is one of these."""
        task, drafts = self.program.task, self.drafts.stored()
        is_idle = task == OWN and not self.drafts.key and not state.only
        answers = (key for key, draft in drafts.items() if draft.answers(task))
        hers = (key for key, draft in drafts.items() if not draft.is_linked)
        newest = next(hers if is_idle else answers, "")
        return self.choose(state, newest) if newest in keys else self.with_draft_names(state)

    def delete(self, state: State) -> State:
        """Delete the open program, with the copies that its tick and the bookmark hold."""
        if state.work.is_visit:
            return self.end_visit(state)
        task = self.program.task
        was_answer = self.is_hers(state) and (self.drafts.key or not self.drafts.latest(task))
        self.drafts.delete()
        proof = self.progress.solved(state).get(task.exercise)
        if was_answer and proof and not self.drafts.newest(lambda program: program.code == proof):
            state = self.progress.mark(state, task.exercise)
        return self._after_deleting(state, task)

    def after_deleting_elsewhere(self, state: State, key: str) -> State:
        """Another tab has deleted a draft. Left open here, a key or a run would bring it back."""
        if key != self.drafts.key or key in self.drafts.stored():
            return self.with_draft_names(state)
        task, pane = self.program.task, state.work.pane
        self.drafts.open_unsaved(NO_PROGRAM)
        return self._after_deleting(state, task).with_work(pane=pane)

    def edit(self, state: State, code: str) -> State:
        return self._change(state, replace(self.program, code=code))

    def repair(self, state: State, repaired: str) -> State:
        """Replace the code with its repaired form. The editor follows, and can undo it."""
        state = self.edit(state, repaired)
        return state.with_work(repairs=state.work.repairs + 1)

    def correct(self, state: State, form: Overrides) -> State:
        """Keep the answers and readings that the form changes, and forget those that are stale."""
        if not (run := state.work.run):
            return state
        stale = run.report.stale
        kept = {key: text for key, text in self.program.overrides.items() if key not in stale}
        changed = {key: text for key, text in form.items() if text != run.assumed.get(key)}
        return self._change(state, replace(self.program, overrides=kept | changed))

    def forget_corrections(self, state: State) -> State:
        return self._change(state, replace(self.program, overrides={}))

    def finish(self, state: State, run: JudgedRun) -> State:
        """Take in the judge's report, and show it unless another program has been opened since."""
        program = run.program
        is_own_work = run.opening not in self._not_hers
        if run.report.verdict == "optimal" and program.task.exercise and is_own_work:
            state = self.progress.mark(state, program.task.exercise, program.code)
        if run.opening != state.work.opening:
            return state
        work = state.work.showing(run.about_work_in_hand(state.work.function))
        work = replace(work, edited=program.code != self.program.code)
        if state.view != "write":
            return replace(state, work=work)
        return replace(state, work=work, playing=work.plays_by_itself, owed=0)

    def after_another_tab(self, state: State) -> State:
        """Another tab has stored a draft, perhaps over the one that was written here."""
        key = self.drafts.key
        self.drafts.copy_if_overwritten()
        state = self.with_draft_names(state)
        return (
            state if key == self.drafts.key else state.without_notes().with_note("note.copy_made")
        )

    def with_draft_names(self, state: State) -> State:
        """The state, with what it shows of the drafts brought up to date."""
        drafts = self.drafts
        names = {} if drafts.key else {"": self.program.name}
        for key, program in drafts.all().items():
            # The starter of another exercise may hold the solution to this one.
            if not state.only or is_same_problem(program.task, self.program.task):
                names[key] = program.name
        offer = self._offer() if self._starter_lang else None
        return state.with_work(
            drafts=names,
            draft=drafts.key,
            saved=not drafts.unsaved,
            is_linked=drafts.is_linked,
            offer=offer.name if offer else "",
        )

    def _after_deleting(self, state: State, task: TaskChoice) -> State:
        self.bookmark.clear()
        self._not_hers.add(state.work.opening)
        has_answer = self.drafts.latest(task)
        return self.open_task(state, task) if has_answer else self.restart(state, task)

    def _is_open(self, task: TaskChoice) -> bool:
        return self.program is not NO_PROGRAM and self.program.task.handed_out == task

    def _return_to(self, state: State, task: TaskChoice) -> State:
        """Back, Forward and a reload keep the program that was open, even if it is no answer."""
        if self._is_open(task):
            return state
        return self._reloaded(state, task) or self.open_task(state, task)

    def _reloaded(self, state: State, task: TaskChoice) -> State | None:
        """What this tab had open for a task, if the page has just been reloaded."""
        key = None if self._has_opened else self.bookmark.draft_for(task)
        if key == "":
            return self.restart(state, task)
        return self.choose(state, key) if key and key in self.drafts.stored() else None

    def _offer(self) -> StudentProgram | None:
        task = self.program.task
        if task == OWN or self.drafts.latest(task):
            return None
        return self.drafts.newest(lambda program: is_similar(program, task))

    def _copy(self, state: State, old: StudentProgram, task: TaskChoice) -> State:
        """Open a copy of a program as her answer to another task. The old one stays as it is."""
        self.drafts.open(replace(old, name=task.sheet(state.lang).title, task=task))
        return self._switched(state)

    def _change(self, state: State, program: StudentProgram) -> State:
        """Store an edit. To keep typing quick, the state changes only if what it shows does."""
        if program == self.program:
            return state
        self._starter_lang = ""
        work = state.work
        if work.is_visit:
            self.drafts.open_unsaved(program)
        else:
            self.drafts.change(program)
        edited = bool(work.run and work.run.program.code != program.code)
        now = edited, self.drafts.key, not self.drafts.unsaved
        if now == (work.edited, work.draft, work.saved):
            return state
        return self.with_draft_names(state.with_work(edited=edited))

    def _switched(self, state: State, starter_lang: str = "") -> State:
        self._starter_lang = starter_lang
        work = state.work.opened(self.program.task)
        state = self.with_draft_names(replace(state, work=work, playing=False))
        if self.drafts.is_linked:
            self._not_hers.add(work.opening)
        if self._has_opened:
            return state
        self._has_opened = True
        return replace(state, work=self.bookmark.restore(state.work, self.program))

    def _note_other_drafts(self, state: State) -> State:
        """Tell the student that the other drafts are still kept."""
        has_other_work = len(state.work.drafts) > 1 and state.work.saved
        return state.with_note("note.kept") if has_other_work else state


def _moved(program: StudentProgram, task: TaskChoice, lang: str) -> StudentProgram:
    """A program under another task, whose title it takes unless she has named it herself."""
    has_our_name = program.name == program.task.sheet(lang).title
    return replace(
        program, task=task, name=task.sheet(lang).title if has_our_name else program.name
    )
