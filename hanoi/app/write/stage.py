"""What the stage shows of a recorded run: its tree of calls and its stack."""

from ...text import Words
from ..drawing.markup import Screen
from ..model.work import STEPPED_TABS, Work
from . import stepping


def screen(work: Work, say: Words) -> Screen:
    run = work.run
    is_stepping = bool(run and run.steps and work.tab in STEPPED_TABS)
    shown: Screen = {"calls@hidden": work.tab != "tree", "run-view@hidden": not is_stepping}
    if is_stepping:
        shown["run-stack"] = stepping.cards(work, say)
    if run and work.tab == "tree":
        shown["calls"] = stepping.tree(run, work.timeline.step, say)
    return shown
