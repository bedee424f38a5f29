"""The calls of a recording, each with its caption and with whatever it handed to its caller."""

from functools import lru_cache
from typing import NamedTuple

from ...judge.report.facts import Recording
from ...text import Words
from ..drawing.tree import Box
from ..model.run import JudgedRun
from .captions import captions


class RecordedCall(NamedTuple):
    function: str
    arguments: str  # With their brackets. The program's top level has none.
    parent: int | None
    first_step: int
    last_step: int
    handed: dict[int, str]  # By their steps, the values that it yielded, or else its result.
    ending: str  # "done", "failed" by an exception, "paused" at a yield, or still "waiting".

    @property
    def name(self) -> str:
        return self.function + self.arguments

    def handed_by(self, step: int) -> list[str]:
        return [value for when, value in self.handed.items() if when <= step]


@lru_cache(1)
def calls_of(run: JudgedRun, say: Words) -> list[RecordedCall]:
    if not (recording := run.report.recording):
        return []
    handed = _handed(recording)
    endings = _endings(recording)
    return [
        RecordedCall(
            node.function or say("run.program"),
            f"({caption})" if node.function else "",
            node.parent,
            node.first_step,
            node.last_step,
            handed[index],
            endings[index],
        )
        for index, (node, caption) in enumerate(
            zip(recording.nodes, captions(recording), strict=True)
        )
    ]


def _endings(recording: Recording) -> list[str]:
    """How the recording leaves each call. Only an exception ends one without a return."""
    last_events = {step.node: step.event for step in recording.steps}
    endings = []
    for index, node in enumerate(recording.nodes):
        event = last_events.get(index)
        if event == "yield":
            endings.append("paused")
        elif event == "return" or not node.function:
            endings.append("done")
        else:
            endings.append("waiting" if node.last_step == len(recording.steps) - 1 else "failed")
    return endings


def _handed(recording: Recording) -> list[dict[int, str]]:
    """`None` is worth showing only for a function that sometimes returns something else."""
    nodes = recording.nodes
    has_results = {node.function for node in nodes if node.result not in ("", "None")}
    handed: list[dict[int, str]] = [{} for _ in nodes]
    for index, step in enumerate(recording.steps):
        node = nodes[step.node]
        is_result = step.event == "return" and node.result and node.function in has_results
        if step.event == "yield" or is_result:
            handed[step.node][index] = step.value
    return handed


def root_box(run: JudgedRun, say: Words) -> Box:
    """The whole tree as it ends, for paper and slides."""
    calls = calls_of(run, say)
    boxes: list[Box] = []
    under: list[list[Box]] = [[] for _ in calls]
    callers = {call.parent for call in calls}
    for i, call in enumerate(calls):
        result = ", ".join(call.handed.values())
        first, last = call.first_step, call.last_step
        boxes.append(
            Box(call.function, call.arguments, first, last, i in callers, under[i].copy, result)
        )
        if call.parent is not None:
            under[call.parent].append(boxes[-1])
    return boxes[0]
