"""Sliders that call the student's functions: those of her `interact`, and those of an exercise."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace

from ...exercises import EXERCISES
from ...exercises.contract import Exercise
from ...rules import PEGS
from ...solver import solve
from ...trace.record import Interaction, Trace
from ...trace.run import Run
from ...trace.stand_ins import picture_of
from ...trace.values import brief
from ..report import pictures
from ..report.facts import Display, Panel, Slider
from ..report.findings import Assessment
from . import budgets
from .failures import failure_finding
from .first_run import FirstRun
from .loops import ENDLESS
from .output import shown_pictures, shown_text
from .trial import as_move, as_towers

MOST_PANELS, MOST_SLIDERS = 4, 6
OPENS_AT = 20
"""An exercise's slider starts in mid-solution."""
RUNAWAYS = (*ENDLESS, "recursion", "deep", "memory")


@dataclass(frozen=True)
class Panels:
    run: Run
    interactions: Sequence[Interaction]

    def described(self) -> tuple[Panel, ...]:
        return tuple(map(self.panel, range(len(self.interactions))))

    def panel(self, index: int) -> Panel:
        name = getattr(self.interactions[index].function, "__name__", "")
        sliders = self.sliders(index)
        return Panel(str(name), sliders, self.display(index, [each.chosen for each in sliders]))

    def sliders(self, index: int) -> tuple[Slider, ...]:
        """One for each parameter that has more than one value, as far as there is room."""
        _, options, chosen = self.interactions[index]
        free = self.interactions[index].free()[:MOST_SLIDERS]
        return tuple(Slider(name, tuple(map(brief, options[name])), chosen[name]) for name in free)

    def trace(self, index: int, chosen: Sequence[int]) -> Trace:
        function, options, starts = self.interactions[index]
        places = starts | dict(
            zip(self.interactions[index].free()[:MOST_SLIDERS], chosen, strict=True)
        )
        arguments = {name: options[name][places[name]] for name in options}

        def show() -> None:
            value = function(**arguments)
            if picture := picture_of(value):
                self.run.show(picture)
            elif value is not None:
                print(repr(value))

        return self.run.call(show, budgets.PLAIN)

    def display(self, index: int, chosen: Sequence[int]) -> Display:
        trace = self.trace(index, chosen)
        shown = Display(shown_text(trace), shown_pictures(trace))
        if not trace.failure:
            return shown
        finding = failure_finding(self.run.program, trace.failure, Trace())
        return replace(shown, error=finding.fact, line=finding.line)


def panels_for(first: FirstRun, assessments: Sequence[Assessment]) -> Panels:
    """The program's own sliders or, if it has none, those of its exercises."""
    if first.plain.interactions:
        return Panels(first.run, first.plain.interactions[-MOST_PANELS:])
    interactions = []
    for each in assessments:
        exercise, function = EXERCISES.get(each.exercise), first.run.everything().get(each.function)
        ends = each.finding.fact.name not in RUNAWAYS
        if exercise and exercise.sliders and callable(function) and ends:
            interactions.append(exercise_slider(exercise, each.function, function))
    return Panels(first.run, interactions)


def exercise_slider(exercise: Exercise, name: str, function: Callable[..., object]) -> Interaction:
    """A slider for the step of `nth` or `kth`. We draw the position or the move that she gives."""
    steps, (discs,) = exercise.sliders
    parameter = exercise.parameters.partition(",")[0]

    def show(**chosen: int) -> str | None:
        step = chosen[parameter]
        value = function(step, discs)
        print(f"{name}({step}, {discs}) → {brief(as_towers(value) or value)}")
        if (move := as_move(value)) and {*move} <= {*PEGS}:
            return pictures.of_board(solve(discs).position(max(step - 1, 0)), move)
        return pictures.of_towers(towers) or None if (towers := as_towers(value)) else None

    show.__name__ = name
    return Interaction(show, {parameter: list(steps)}, {parameter: min(OPENS_AT, len(steps) - 1)})
