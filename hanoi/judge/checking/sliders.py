"""The exercise of the sliders: two of them must drive a true picture of her own."""

from dataclasses import replace
from itertools import combinations, product

from ...exercises.contract import Exercise
from ...solver import solve
from ...trace.record import Trace
from ..report import pictures
from ..report.facts import Comparison, Exhibit, fact
from ..report.findings import Finding
from ..running.failures import failure_finding
from ..running.first_run import FirstRun
from ..running.recording import recording_of
from ..running.sliders import Panels
from .compare import drawn
from .requirements import library_use

TRIED = 3
"""The first few values of each slider are enough to show that it changes the picture."""
MOST_DISCS = 8
"""Her picture need have no room for more."""

Point = tuple[int, ...]
"""Where each slider is, as an index of its values."""


def check_sliders(first: FirstRun, exercise: Exercise) -> Finding:
    panels = Panels(first.run, first.plain.interactions[-1:])
    sliders = panels.sliders(0)

    def found(finding: str, /, **values: object) -> Finding:
        return Finding(fact(finding, **values), recording=recording_of(first.described))

    if len(sliders) < 2:
        return found("few_sliders", count=len(sliders))
    start = starting_point(panels)
    opening = panels.trace(0, start)
    if opening.failure:
        failure = failure_finding(first.program, opening.failure, Trace())
        return wrong_picture(first, panels, start) or failure
    if not opening.pictures:
        return found("no_picture")
    grid = product(*(range(min(TRIED, len(slider.options))) for slider in sliders[:2]))
    displays = {point: panels.display(0, [*point, *start[2:]]) for point in grid}
    shown = {point: display.pictures for point, display in displays.items() if display.pictures}
    if used := library_use(lambda: panels.display(0, start), exercise):
        return found("library_picture", used=used)
    ends = product(*((0, len(slider.options) - 1) for slider in sliders[:2]))
    wrong = (wrong_picture(first, panels, (*end, *start[2:])) for end in [start[:2], *ends])
    for index, slider in enumerate(sliders[:2]):
        pairs = [(a, b) for a, b in combinations(shown, 2) if a[1 - index] == b[1 - index]]
        if pairs and all(shown[a] == shown[b] for a, b in pairs):
            return found("idle_slider", name=slider.name)
    return next(filter(None, wrong), None) or found("sliders_work")


def starting_point(panels: Panels) -> Point:
    return tuple(slider.chosen for slider in panels.sliders(0))


def wrong_picture(first: FirstRun, panels: Panels, point: Point) -> Finding | None:
    """The finding on a picture that can be read, and is not the position after so many moves.

    The slider with the smaller maximum is the discs. After the last move they stay as they are, or
    there is an error, as in the lesson. But the sliders must not open on one.
    """
    from .shapes import (  # Only here, because XML is slow to import in a browser.
        flaw_in,
        shows_other_tower,
    )

    interaction = panels.interactions[0]
    places = dict(zip(interaction.free()[:2], point, strict=False))
    numbers = {name: whole_numbers(interaction.options[name]) for name in places}
    if not all(numbers.values()) or len({max(each) for each in numbers.values()}) == 1:
        return None
    chosen = {name: numbers[name][place] for name, place in places.items()}
    discs, moves = (chosen[name] for name in sorted(places, key=lambda name: max(numbers[name])))
    if not (1 <= discs <= MOST_DISCS and moves >= 0):
        return None
    solution, trace = solve(discs), panels.trace(0, point)
    name = getattr(interaction.function, "__name__", "")
    call = f"{name}({', '.join(f'{parameter}={value}' for parameter, value in chosen.items())})"
    position = solution.position(min(moves, solution.total))
    is_past_the_end = moves > solution.total
    if trace.failure:
        if is_past_the_end and point != starting_point(panels):
            return None
        finding = failure_finding(first.program, trace.failure, Trace())
        comparison = Comparison(call, Exhibit(trace.failure.kind or "…"), drawn(position))
        hint = fact("past_the_end") if is_past_the_end else finding.hint
        return replace(finding, comparison=comparison, hint=hint)
    flaw = flaw_in(trace.pictures[-1], position) if trace.pictures else None
    if not flaw or flaw.finding.name == "cramped":
        return None
    if flaw.finding.name == "other_shapes" and not shows_other_tower(trace.pictures[-1], discs):
        return None
    given = Exhibit("", pictures.marked(trace.pictures[-1], flaw.box))
    return Finding(
        fact("wrong_picture", count=moves, discs=discs),
        hint=fact("slider_order"),
        comparison=Comparison(call, given, drawn(position)),
    )


def whole_numbers(values: list[object]) -> list[int]:
    """Empty unless all of them are."""
    numbers = [value for value in values if type(value) is int]
    return numbers if len(numbers) == len(values) else []
