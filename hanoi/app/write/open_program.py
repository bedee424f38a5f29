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
from .exports import work_files
from .link import read_program_or_task


class OpenProgram:
    def __init__(self, drafts: Drafts, progress: Progress, bookmark: Bookmark) -> None:
        self.drafts, self.progress, self.bookmark = drafts, progress, bookmark
        self._has_opened = False  # Has any program been opened since the page started?
        self._starter_lang = ""  # Set while the editor holds an untouched starter.
        self._visits: set[int] = set()  # The openings that were visits. A report may come late.

    @property
    def program(self) -> StudentProgram:
        return self.drafts.current

    @property
    def to_share(self) -> StudentProgram | None:
        """What a link carries. For an untouched starter, the exercise's name is enough."""
        return None if self._starter_lang else self.program

    def prepare(self, state: State) -> State:
        """See that Write has a program to show, and that a starter is in the page's language."""
        if self.program is NO_PROGRAM:
            key = self.drafts.latest(OWN if state.only else None)
            opened = self.choose(state, key) if key else self.start(state, OWN)
            return opened.with_work(pane=state.work.pane)
        if self._starter_lang not in ("", state.lang):
            starter = self.start(state, self.program.task)
            return starter.with_work(hints=state.work.hints, pane=state.work.pane)
        return state

    def follow(self, state: State, link: Link) -> State:
        """Open the program or the task that a link carries."""
        if not link.leads_to_write:
            return state
        pane = state.work.pane
        match read_program_or_task(link, Words(state.lang)):
            case StudentProgram() as program:
                state = self.add(state, program)
            case TaskChoice() as task if link.is_own and state.work.is_visit:
                # Back and Forward between the class's table and the program that it opened.
                state = state if task == self.program.task else self.open_task(state, task)
            case TaskChoice() as task:
                state = self.open_task(state, task)
        return state.with_work(pane=pane)  # Opening a program changes it.

    def save_place(self, state: State) -> None:
        if self._has_opened and not state.work.is_visit:
            self.bookmark.save(state.work)

    def open_task(self, state: State, task: TaskChoice) -> State:
        """Open the student's draft for a task, or else its starter."""
        if self.program is not NO_PROGRAM and self.program.task == task and not state.work.is_visit:
            return self.with_draft_names(state.with_work(pane="program"))
        key = self.drafts.latest(task)
        return self.choose(state, key) if key else self.start(state, task)

    def start(self, state: State, task: TaskChoice) -> State:
        """A fresh starter, with the functions that the student has already solved."""
        if task == OWN:
            say = Words(state.lang)
            starter = StudentProgram(say("write.own"), say("write.own_starter"))
        else:
            sheet = task.sheet(state.lang, self.progress.solved(state))
            starter = StudentProgram(sheet.title, sheet.starter, task)
        self.drafts.open_unsaved(starter)
        return self._switched(state, starter_lang=state.lang)

    def start_again(self, state: State) -> State:
        return self._note_other_drafts(self.start(state, self.program.task))

    def open(self, state: State, program: StudentProgram) -> State:
        """Open a file's program. It keeps the open task's statement, which no file holds."""
        task = self.program.task
        if state.only or program.task == TaskChoice(task.exercise, task.allowed):
            program = replace(program, task=task)
        return self.add(state, program)

    def add(self, state: State, program: StudentProgram) -> State:
        """A program as it is, from a link."""
        self.drafts.open(program)
        return self._note_other_drafts(self._switched(state))

    def visit(self, state: State, program: StudentProgram) -> State:
        """Open a student's program for a teacher. Running or editing it stores nothing."""
        self.drafts.open_unsaved(program)
        self._has_opened = True  # The bookmark is of another program.
        state = self._switched(state).with_work(is_visit=True)
        self._visits.add(state.work.opening)
        return state

    open_unsaved = visit

    def end_visit(self, state: State) -> State:
        """Put the teacher's own program back, if a student's is in the editor."""
        if not state.work.is_visit:
            return state
        self.drafts.open_unsaved(NO_PROGRAM)
        return self.prepare(state)

    def choose(self, state: State, key: str) -> State:
        self.drafts.choose(key)
        return self._switched(state)

    def delete(self, state: State) -> State:
        task = self.program.task
        self.drafts.delete()
        return self.open_task(state, task)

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
        is_own_work = run.opening not in self._visits
        if run.report.verdict == "optimal" and program.task.exercise and is_own_work:
            state = self.progress.mark(state, program.task.exercise, program.code)
        if run.opening != state.work.opening:
            return state
        work = replace(state.work.showing(run), edited=program.code != self.program.code)
        if state.view != "write":
            return replace(state, work=work)
        return replace(state, work=work, playing=work.plays_by_itself, owed=0)

    def work_files(self, state: State) -> dict[str, str]:
        """The work on each exercise. The open draft comes before any newer one."""
        open_draft = [self.program] if self.drafts.key else []
        return work_files([*open_draft, *self.drafts.all().values()], self.progress.solved(state))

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
            if not state.only or program.task == self.program.task:
                names[key] = program.name
        return state.with_work(drafts=names, draft=drafts.key, saved=not drafts.unsaved)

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
        if self._has_opened:
            return state
        self._has_opened = True
        return replace(state, work=self.bookmark.restore(state.work, self.program))

    def _note_other_drafts(self, state: State) -> State:
        """Tell the student that the other drafts are still kept."""
        has_other_work = len(state.work.drafts) > 1 and state.work.saved
        return state.with_note("note.kept") if has_other_work else state
