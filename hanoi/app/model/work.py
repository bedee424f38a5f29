"""The state of the Write view."""

from dataclasses import dataclass, field, replace
from typing import TYPE_CHECKING

from .class_results import ClassResults
from .program import OWN, TaskChoice
from .timeline import NO_RUN, Timeline

if TYPE_CHECKING:
    from .run import JudgedRun
    from .sliders import Sliders

PANES = ("program", "class")
TABS = ("task", "board", "tree", "pictures")
STEPPED_TABS = ("board", "tree")
NO_CLASS = ClassResults()


@dataclass(frozen=True)
class Work:
    # The program in the editor.
    task: TaskChoice = OWN
    opening: int = 0  # How many programs have been opened, this one included.
    repairs: int = 0  # How many times the page has changed its text.
    hints: int = 0  # How many the student has asked for.
    function: str = ""  # The one that she has chosen to work on, in a sheet with several.
    drafts: dict[str, str] = field(default_factory=dict)  # The name of each, by its key.
    draft: str = ""
    saved: bool = True
    is_visit: bool = False  # Is it a student's program in a teacher's editor?
    is_linked: bool = False  # Did it come in a link, and so is not yet her answer?
    is_restart: bool = False  # Did she ask for this starter, in place of a draft?
    offer: str = ""  # With a starter, the name of an answer to a similar task.

    # The program's last run.
    run: "JudgedRun | None" = None
    edited: bool = False  # Since the run, whose line numbers then no longer hold.
    timeline: Timeline = NO_RUN
    chosen_unit: str = "move"
    sliders: "Sliders | None" = None
    tab: str = "task"
    zoom: int = 0  # How many times the tree is enlarged from the size at which it fits.
    is_tree_alone: bool = False  # Does the tree have the whole screen?
    unfolded: frozenset[str] = frozenset()  # What she has opened: long values, and the verdict.

    # A whole class.
    pane: str = "program"
    class_results: ClassResults = NO_CLASS
    running: frozenset[str] = frozenset()  # The panes that have a job under way.

    @property
    def has_moves(self) -> bool:
        return bool(self.run and self.run.report.replay)

    @property
    def unit(self) -> str:
        return "call" if self.chosen_unit == "move" and not self.has_moves else self.chosen_unit

    @property
    def tabs(self) -> list[str]:
        return ["task", *self.run.tabs] if self.run else ["task"]

    @property
    def plays_by_itself(self) -> bool:
        """A run with no fault to point at is played from its start."""
        return bool(self.run and self.run.is_faultless and self.tab in STEPPED_TABS)

    def opened(self, task: TaskChoice) -> "Work":
        """With another program in the editor, and nothing left of the last one."""
        return Work(
            task,
            opening=self.opening + 1,
            chosen_unit=self.chosen_unit,
            class_results=self.class_results,
            running=self.running,
        )

    def showing(self, run: "JudgedRun") -> "Work":
        timeline = run.timeline()
        return replace(self, run=run, timeline=timeline, sliders=run.sliders(), tab=run.first_tab)

    def on_function(self, function: str) -> "Work":
        work = replace(self, function=function)
        return work.showing(self.run.about(function)) if self.run and self.run.parts else work

    def on_tab(self, tab: str) -> "Work":
        return replace(self, tab=tab) if tab in self.tabs else self

    def at_blame(self) -> "Work":
        """At the call that made the mistake."""
        if not self.run or self.run.blamed_step is None:
            return self
        tab = self.tab if self.tab in STEPPED_TABS else self.run.stepped_tab
        return replace(self, timeline=self.timeline.seek_step(self.run.blamed_step), tab=tab)

    def with_panel(self, panel: int) -> "Work":
        """With the sliders of another function, unless the sliders have been stopped."""
        if not (self.run and self.sliders and self.sliders.is_live):
            return self
        return replace(self, sliders=self.run.sliders(panel))
