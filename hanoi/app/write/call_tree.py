"""A student's tree of calls at one step: its boxes, the lines between them, and their number."""

from collections import Counter
from functools import lru_cache

from ...judge.report.facts import Recording
from ...text import Words
from ..drawing.markup import Html, button, join, rich, tag
from ..model.run import JudgedRun
from .chart import Chart, results
from .recorded_calls import RecordedCall
from .tidy import DROP, Rectangle

MOST_COUNTED = 3  # Functions whose calls are counted apart.
MOST_IN_A_TOOLTIP = 30  # Values.


def count(recording: Recording, say: Words) -> Html:
    """How many calls the run made, whether or not they are all drawn."""
    drawn = Counter(node.function for node in recording.nodes if node.function)
    made = drawn.total() if recording.is_whole else max(recording.calls, drawn.total())
    is_exact = recording.is_whole or not recording.is_cut_short
    total = tag("b", say("tree.calls" if is_exact else "tree.at_least", count=made))
    if made > drawn.total():
        return join([total, " ", say("tree.drawn", count=drawn.total())])
    if is_exact and 1 < len(drawn) <= MOST_COUNTED:
        each = (say("tree.calls_of", function=name, count=n) for name, n in drawn.items())
        return join([total, " ", rich(", ".join(each))])
    return total


def drawing(chart: Chart, run: JudgedRun, step: int, is_lost: bool, say: Words) -> Html:
    """`is_lost` says that the cursor is past the recorded steps, so no call is known to run."""
    stack = [] if is_lost else [frame.node for frame in run.stack(step)]
    statuses = dict.fromkeys(stack, "waiting") | dict.fromkeys(stack[-1:], "active")
    boxes = (
        _box(chart, node, statuses.get(node) or _off_the_stack(call, step), step, say)
        for node, call in chart.calls.items()
    )
    size = f"--width:{chart.width:.2f};--height:{chart.height:.2f}"
    name = "div.chart.one-line" if chart.lettering.is_one_line else "div.chart"
    if chart.is_chain:
        name += ".chain"
    return tag(name, _lines(chart), *boxes, style=size)


def _off_the_stack(call: RecordedCall, step: int) -> str:
    if step < call.first_step:
        return "ahead"
    return "paused" if step < call.last_step else call.ending


def _box(chart: Chart, node: int, status: str, step: int, say: Words) -> Html:
    return _drawn_box(chart, node, status, tuple(chart.calls[node].handed_by(step)), say)


@lru_cache(2_000)  # A step changes only one or two.
def _drawn_box(chart: Chart, node: int, status: str, handed: tuple[str, ...], say: Words) -> Html:
    """A button that goes to the call. The keyboard gets there by stepping."""
    call, (middle, top, width, height) = chart.calls[node], chart.places[node]
    lines = [tag("span", line) for line in chart.headings[node]]
    lines += [tag("span.result", line) for line in results(handed, chart.lettering)]
    whole = f"{call.name} ↑ {', '.join(handed[-MOST_IN_A_TOOLTIP:])}" if handed else call.name
    return button(
        f"node.{status}",
        "step",
        call.first_step,
        *lines,
        tag("small.unseen", say(f"tree.{status}")),
        title=whole,
        tabindex=-1,
        style=f"--x:{middle:.2f};--y:{top:.2f};--w:{width:.2f};--h:{height:.2f}",
    )


@lru_cache(2)
def _lines(chart: Chart) -> Html:
    path = "".join(
        _line(chart.places[call.parent], chart.places[node])
        for node, call in chart.calls.items()
        if call.parent in chart.places
    )
    area = f"0 0 {chart.width:.2f} {chart.height:.2f}"
    lines = tag("path", d=path)
    return tag("svg", lines, viewBox=area, preserveAspectRatio="none", aria_hidden="true")


def _line(caller: Rectangle, call: Rectangle) -> str:
    """It starts behind the caller's box, since the rows may be spread apart."""
    fork = call.top - DROP / 2
    return f"M{caller.middle:.2f} {caller.top:.2f}V{fork:.2f}H{call.middle:.2f}V{call.top:.2f}"
