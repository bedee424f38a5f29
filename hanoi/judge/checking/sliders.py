"""The exercise of the sliders: each of two must change a picture of her own."""

from itertools import combinations, product

from ...exercises.contract import Exercise
from ..report.facts import Report, Verdict, fact
from ..running.first_run import FirstRun
from ..running.recording import recording_of
from ..running.sliders import Panels
from .cases import library_use

TRIED = 3
"""Only the first few values of each slider are tried: later ones may be past the last move."""


def check_sliders(first_run: FirstRun, exercise: Exercise) -> Report:
    panels = Panels(first_run.run, first_run.trace.interactions[-1:])
    sliders = panels.sliders(0)

    def report(verdict: Verdict, finding: str, **values: object) -> Report:
        return Report(verdict, fact(finding, **values), recording=recording_of(first_run.trace))

    if len(sliders) < 2:
        return report("wrong_value", "few_sliders", count=len(sliders))
    starts = [slider.chosen for slider in sliders[2:]]
    grid = product(*(range(min(TRIED, len(slider.options))) for slider in sliders[:2]))
    displays = {point: panels.display(0, [*point, *starts]) for point in grid}
    shown = {point: display.pictures for point, display in displays.items() if display.pictures}
    if not shown:
        last = list(displays.values())[-1]
        if last.error:
            is_error = last.error.name in ("exception", "no_module")
            return Report("error" if is_error else "runaway", last.error, line=last.line)
        return report("wrong_value", "no_picture")
    for index, slider in enumerate(sliders[:2]):
        pairs = [(a, b) for a, b in combinations(shown, 2) if a[1 - index] == b[1 - index]]
        if all(shown[a] == shown[b] for a, b in pairs):
            return report("wrong_value", "idle_slider", name=slider.name)
    if used := library_use(lambda: panels.display(0, [*max(shown), *starts]), exercise):
        return report("unmet", "library_picture", used=used)
    return report("optimal", "sliders_work")
