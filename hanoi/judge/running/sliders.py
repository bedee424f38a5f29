"""Sliders that call the student's functions: those of her `interact`, and those of an exercise."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from ...exercises.contract import Exercise
from ...rules import PEGS
from ...solver import solve
from ...trace.record import Interaction, Limits
from ...trace.run import Run
from ...trace.stand_ins.notebook import picture_of
from ...trace.values import brief
from .. import limits
from ..report import pictures
from ..report.facts import Display, Panel, Slider
from .failures import failure_report
from .first_run import shown_text
from .trial import as_move, as_towers

MOST_SLIDERS = 6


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

    def display(self, index: int, chosen: Sequence[int]) -> Display:
        function, options, starts = self.interactions[index]
        places = starts | dict(
            zip(self.interactions[index].free()[:MOST_SLIDERS], chosen, strict=True)
        )
        arguments = {name: options[name][places[name]] for name in options}

        def show() -> None:
            value = function(**arguments)
            if picture := picture_of(value):
                self.run.recorder.trace.pictures.append(picture)
            elif value is not None:
                print(repr(value))

        trace = self.run.record(show, Limits(described=0))
        failure = failure_report(self.run.program, trace) if trace.failure else None
        return Display(
            shown_text(trace),
            shown_pictures(trace.pictures),
            failure.finding if failure else None,
            failure.line if failure else None,
        )


def shown_pictures(found: Sequence[str]) -> tuple[str, ...]:
    return tuple(filter(None, map(pictures.marked, found[: limits.SHOWN_PICTURES])))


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
    return Interaction(show, {parameter: list(steps)}, {parameter: 0})
