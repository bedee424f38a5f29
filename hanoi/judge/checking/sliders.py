"""The exercise of the sliders: each of two must change a picture of her own."""

from itertools import combinations, product

from ...exercises.contract import Exercise
from ..report.facts import fact
from ..report.findings import Finding
from ..running.first_run import FirstRun
from ..running.recording import recording_of
from ..running.sliders import Panels
from .requirements import library_use

TRIED = 3
"""Only the first few values of each slider are tried: later ones may be past the last move."""


def check_sliders(first: FirstRun, exercise: Exercise) -> Finding:
    panels = Panels(first.run, first.plain.interactions[-1:])
    sliders = panels.sliders(0)

    def found(finding: str, /, **values: object) -> Finding:
        return Finding(fact(finding, **values), recording=recording_of(first.described))

    if len(sliders) < 2:
        return found("few_sliders", count=len(sliders))
    starts = [slider.chosen for slider in sliders[2:]]
    grid = product(*(range(min(TRIED, len(slider.options))) for slider in sliders[:2]))
    displays = {point: panels.display(0, [*point, *starts]) for point in grid}
    shown = {point: display.pictures for point, display in displays.items() if display.pictures}
    if not shown:
        last = list(displays.values())[-1]
        if last.error:
            return Finding(last.error, line=last.line)
        return found("no_picture")
    for index, slider in enumerate(sliders[:2]):
        pairs = [(a, b) for a, b in combinations(shown, 2) if a[1 - index] == b[1 - index]]
        if all(shown[a] == shown[b] for a, b in pairs):
            return found("idle_slider", name=slider.name)
    if used := library_use(lambda: panels.display(0, [*max(shown), *starts]), exercise):
        return found("library_picture", used=used)
    return found("sliders_work")
