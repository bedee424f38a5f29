"""What the stage shows of a recorded run: its tree of calls, its stack and its output."""

from functools import lru_cache

from ...judge.report.facts import Recording, Report
from ...text import Words
from ..drawing.markup import Html, Screen, disabled, join, tag
from ..drawing.tree import key
from ..model.run import JudgedRun
from ..model.state import State
from ..model.work import STEPPED_TABS, Work
from ..shell.app import App, Rule
from . import call_tree, stepping
from .chart import best_chart
from .recorded_calls import calls_of

MOST_ZOOM = 4
ZOOM = 1.35  # How much each press enlarges the tree.


def screen(work: Work, say: Words) -> Screen:
    shown: Screen = {
        "calls-view@hidden": True,
        "run-view@hidden": True,
        "output@hidden": False,
        "page@data-room": False,
        "page@data-tree-alone": False,
        "page@data-faultless": bool(work.run and work.run.is_faultless),
    }
    run = work.run
    if not (run and (recording := run.report.recording)):
        return shown | {"calls": "", "run-stack": "", "step-output": ""}  # Nothing of the last one.
    has_calls = any(node.function for node in recording.nodes)
    shown["tab-tree"] = say("study.tree" if has_calls else "stack.steps")
    if work.tab not in STEPPED_TABS:
        return shown
    shown |= {"run-view@hidden": False, "run-stack": stepping.cards(work, say)}
    shown |= _output(work, run, recording)
    if work.tab == "tree" and has_calls:
        shown |= _tree(work, run, recording, say)
    elif work.tab == "tree":
        shown["page@data-room"] = "none"
    return shown


def _tree(work: Work, run: JudgedRun, recording: Recording, say: Words) -> Screen:
    is_alone = work.is_tree_alone and work.pane == "program"
    chart, room = best_chart(run, is_alone, say)
    step = work.timeline.step
    is_lost = stepping.current(work) is None
    return {
        "calls-view@hidden": False,
        "page@data-room": room.name,
        "page@data-tree-alone": is_alone,
        "calls": call_tree.drawing(chart, run, step, is_lost, say),
        "calls@data-zoomed": bool(work.zoom),
        "calls@style": f"--zoom:{ZOOM**work.zoom:.3f}",
        "calls-count": call_tree.count(recording, say),
        "calls-key": key(_statuses(run, say), say),
        **disabled(work.zoom == 0, "zoom-out"),
        **disabled(work.zoom == MOST_ZOOM, "zoom-in"),
        "tree-alone@aria-pressed": str(is_alone).lower(),
    }


@lru_cache(1)
def _statuses(run: JudgedRun, say: Words) -> tuple[str, ...]:
    """Those that this run's boxes can have."""
    statuses = ["done", "active", "waiting", "ahead"]
    if any(step.event == "yield" for step in run.steps):
        statuses.append("paused")
    if any(call.ending == "failed" for call in calls_of(run, say)):
        statuses.append("failed")
    return tuple(statuses)


def _output(work: Work, run: JudgedRun, recording: Recording) -> Screen:
    """The output follows the steps: in the panel beside a board, and otherwise on the stage."""
    report, pieces = run.report, [step.printed for step in recording.steps]
    text = "".join(pieces)
    is_the_panels = _is_the_programs_output(text, report, recording)
    if is_the_panels:
        ended = report.output and report.output.removesuffix("\n") + "\n"
        text = ended + report.value if report.value else report.output
    is_past_the_steps = stepping.has_ended(work) or stepping.current(work) is None
    printed = len(text) if is_past_the_steps else sum(map(len, pieces[: work.timeline.step + 1]))
    is_all = is_the_panels and bool(text) and not report.traceback
    if is_all and work.tab == "board":
        return {"step-printing@hidden": True, "run-output": _dimmed(text, printed)}
    return {
        "step-printing@hidden": not text,
        "step-output": _dimmed(text, printed),
        "output@hidden": is_all,
    }


def _is_the_programs_output(text: str, report: Report, recording: Recording) -> bool:
    """The steps may be of a call of ours, which printed something else than the program did."""
    if recording.nodes[0].function:
        return bool(text) and text == report.output
    return text == report.output or (not recording.is_whole and report.output.startswith(text))


def _dimmed(text: str, printed: int) -> Html:
    """The start of the latest line is marked, so that it can be kept in sight."""
    latest = text.rfind("\n", 0, max(printed - 1, 0)) + 1
    rest = tag("span.unprinted", text[printed:])
    return join([text[:latest], tag("span.latest"), text[latest:printed], rest])


def _zoom(state: State, way: str) -> State:
    return state.with_work(zoom=min(max(state.work.zoom + int(way), 0), MOST_ZOOM))


def _tree_alone(state: State, value: str) -> State:
    """Give the tree the whole screen, or take it back. Either way it fits again."""
    is_alone = value != "off" and not state.work.is_tree_alone
    if is_alone == state.work.is_tree_alone:
        return state
    return state.with_work(is_tree_alone=is_alone, zoom=0)


def _unfold(state: State, key: str) -> State:
    return state.with_work(unfolded=state.work.unfolded ^ {key})


def install(app: App) -> None:
    app.actions |= {"zoom": Rule(_zoom), "tree-alone": Rule(_tree_alone), "unfold": Rule(_unfold)}
