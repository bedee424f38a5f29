"""A run of a program: the judge's report, and where in it to begin."""

from dataclasses import dataclass, replace

from ...exercises import EXERCISES
from ...judge.report.facts import Report, Step
from ...rules import placed
from .program import Overrides, StudentProgram
from .route import Route
from .sliders import Sliders
from .timeline import NO_RUN, NO_STEPS, Recorded, Timeline


@dataclass(frozen=True, eq=False)  # So that a cache can hash it without reading every step.
class JudgedRun:
    program: StudentProgram
    report: Report
    opening: int  # `Work.opening` when the run began.
    whole: Report | None = None  # That on the whole sheet, if `report` is on one of its functions.

    @property
    def parts(self) -> dict[str, Report]:
        """For a sheet with several functions, the report on each."""
        whole = self.whole or self.report
        return {
            check.function: part for check, part in zip(whole.checks, whole.parts, strict=False)
        }

    def about(self, function: str) -> "JudgedRun":
        if function not in self.parts:
            return self
        return replace(self, report=self.parts[function], whole=self.whole or self.report)

    def about_work_in_hand(self, chosen: str) -> "JudgedRun":
        """A mistake in the function that she chose, or in any that she has begun, comes first."""
        failing = [name for name, part in self.parts.items() if part.verdict != "optimal"]
        begun = [name for name in failing if self.parts[name].heading != "missing"]
        if chosen in failing:
            return self.about(chosen)
        return self.about(begun[0]) if begun and self.report.heading == "missing" else self

    @property
    def steps(self) -> tuple[Step, ...]:
        return self.report.recording.steps if self.report.recording else ()

    @property
    def blamed_step(self) -> int | None:
        return self.report.blame.step if self.report.blame else None

    @property
    def faulty_line(self) -> int | None:
        return self.report.blame.line if self.report.blame else self.report.line

    @property
    def is_faultless(self) -> bool:
        """Does the run have no mistake to put the cursor on?"""
        report = self.report
        if report.blame:
            return False
        return report.arrives or (report.verdict == "no_moves" and not report.replay)

    @property
    def assumed(self) -> Overrides:
        """The answers that the program was given, and how the judge read its moves."""
        answers = {answer.key: answer.text for answer in self.report.answers}
        return answers | {choice.key: choice.value for choice in self.report.choices}

    @property
    def first_label(self) -> int:
        """The number on the smallest disc. That is 0 if the exercise deals in lists of discs."""
        exercises = (EXERCISES.get(check.exercise) for check in self.report.checks)
        return 0 if any(each and each.has_lists for each in exercises) else 1

    @property
    def compares_pictures(self) -> bool:
        comparison = self.report.comparison
        return bool(comparison and (comparison.given.picture or comparison.wanted.picture))

    @property
    def tabs(self) -> list[str]:
        report = self.report
        contents = {
            "board": report.replay,
            "tree": self.steps,
            "pictures": self.compares_pictures or report.pictures or report.panels,
        }
        return [tab for tab, content in contents.items() if content]

    @property
    def stepped_tab(self) -> str:
        """The tab for stepping through the run. With no moves, the tree takes the board's place."""
        return "board" if self.report.replay else "tree" if self.steps else "task"

    @property
    def first_tab(self) -> str:
        if self.compares_pictures or ("pictures" in self.tabs and not self.faulty_line):
            return "pictures"
        return self.stepped_tab

    def timeline(self) -> Timeline:
        """The run's moves and steps: at the start, at the call that goes wrong, or at the end."""
        route, trace = NO_RUN.route, NO_STEPS
        if replay := self.report.replay:
            route = Route((placed(replay.start),)).then_moves(replay.moves)
        if steps := self.steps:
            moves = tuple(step.moves for step in steps)
            trace = Recorded(moves, tuple(step.event != "line" for step in steps))
        timeline = Timeline(route, trace)
        if self.blamed_step is not None:
            return timeline.seek_step(self.blamed_step)
        return timeline if self.is_faultless else timeline.end()

    def sliders(self, panel: int = -1) -> Sliders | None:
        """The sliders of a panel: by default the last, which builds on the others."""
        panels = self.report.panels
        return Sliders.of(panels, panel % len(panels)) if panels else None

    def stack(self, step: int) -> list[Step]:
        """The step that each call on the stack is at, outermost first, as it now stands."""
        changes = self.report.recording.changes if self.report.recording else ()
        latest = {change.node: change for change in changes if change.step <= step}
        frames = [self.steps[step]]
        while (under := frames[-1].under) is not None:
            frame = self.steps[under]
            if (change := latest.get(frame.node)) and change.step > under:
                frame = replace(
                    frame, line=change.line, variables=change.variables, in_full=change.in_full
                )
            frames.append(frame)
        return frames[::-1]
