"""What the first run showed, as facts for `diagnose`."""

import ast
from dataclasses import replace

from ...trace.program import is_around
from .. import limits
from ..report.facts import fact
from ..report.findings import Doubt, Finding, Observation
from . import budgets
from .failures import failure_finding
from .first_run import FirstRun
from .interventions import Kind
from .loops import dead_end, endless_around, loop_hint
from .output import is_well_formed, shortened, shown_pictures, shown_text
from .recording import RUNAWAY_STEPS, recording_of

REMARKABLE_IMPORTS = {"turtle": "turtle", "hanoi": "library"}


def observation_of(first: FirstRun) -> Observation:
    failure = own_failure(first) or unseen_runaway(first)
    remarks = list(first.interventions.remarks())
    if failure and failure.fact.name == "circling":  # More time would not have helped.
        remarks = [remark for remark in remarks if remark.name != "cut"]
    imported = first.program.imports - first.run.files.names
    remarks += [fact(remark) for name, remark in REMARKABLE_IMPORTS.items() if name in imported]
    if not all(map(is_well_formed, first.plain.pictures[: limits.SHOWN_PICTURES])):
        remarks.append(fact("bad_svg"))
    answers = [each.answer for each in first.typist.asked if each.kind != "pause"]
    return Observation(
        failure,
        unseen_ending(first),
        output=shown_text(first.plain),
        value=last_value(first),
        answers=tuple(answers[: limits.SHOWN_ITEMS]),
        remarks=tuple(remarks),
        pictures=shown_pictures(first.plain),
    )


def last_value(first: FirstRun) -> str:
    """A `repr` may be her own code, so it runs under limits. Python would not have called it."""
    value = first.plain.result
    if value is None or first.plain.interactions or first.plain.pretences:
        return ""
    if isinstance(value, list) and type(value) is list:
        value = value[: limits.SHOWN_TEXT]
    return shortened(str(first.run.call(lambda: repr(value), budgets.QUICK).result or ""))


def own_failure(first: FirstRun) -> Finding | None:
    if not first.failure:
        return None
    finding = failure_finding(first.program, first.failure, first.recorded)
    return replace(finding, doubt=doubt_about(first, finding))


def doubt_about(first: FirstRun, finding: Finding) -> Doubt | None:
    """Once a recursion has run to its end, the program has plainly accepted our answers."""
    calls = first.recorded.calls
    has_worked = any(c.has_returned and c.inner() and not c.is_recursive() for c in calls)
    cleared: list[Kind] = ["answer"] if has_worked else []
    return first.interventions.doubt(finding, first.failure, cleared)


def unseen_runaway(first: FirstRun) -> Finding | None:
    """The finding on a program that ended only because we stopped answering, or cut it short."""
    program, again = first.program, first.typist.unanswered
    asking = dead_end(program, again.question.line) if again and not first.called else None
    cut = (endless_around(program, each.locations) for each in first.plain.cuts)
    if not (loop := asking or next(filter(None, cut), None)):
        return None
    return Finding(
        fact("asking" if asking else "circling"),
        line=loop.lineno,
        hint=fact(loop_hint(program, loop)),
        recording=recording_of(first.described, stop=RUNAWAY_STEPS),
    )


def unseen_ending(first: FirstRun) -> Doubt | None:
    """A recursion that was cut short inside a `while` leaves it open whether that loop ends."""
    loops = (node for node in first.program.nodes if isinstance(node, ast.While))
    lines = {at.line for cut in first.plain.cuts if cut.is_recursing for at in cut.locations}
    loop = next((loop for loop in loops if any(is_around(loop, line) for line in lines)), None)
    return Doubt(fact("unseen_ending"), loop.lineno) if loop else None
