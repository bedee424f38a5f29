"""Find the line of the mistake in any function. This only explains a failure, and never makes one.

classic     what the recording shows by itself, such as a result that is printed and not returned
base_cases  a recursion that has no base case, or goes past it
repairs     a usual slip, which is known by the case passing once it is undone
solution    the deepest call that disagrees with a function that is known to be right
supplied    what the starter and the solution say of the line that is marked
"""

from dataclasses import replace

from ...trace.program import Program
from ...trace.record import Trace
from ..report.findings import Finding
from . import base_cases, classic, repairs, solution
from .evidence import Culprit, FailedCase, copied_arguments
from .supplied import Supplied, without_lines

__all__ = [
    "FailedCase",
    "Supplied",
    "copied_arguments",
    "with_classic_mistake",
    "with_mistake",
    "without_lines",
]


def with_mistake(finding: Finding, failed: FailedCase) -> Finding:
    """A finding whose moves or whose error already show the line keeps that one."""
    program, trace = failed.first.program, failed.trace
    if certain := classic.open_value(trace) or classic.unreached(trace):
        return blamed(finding, certain)
    if finding.blame:
        return finding
    culprit = (
        repairs.slip(failed)
        or base_cases.missed(program, trace, finding)
        or classic.mistake(failed)
        or classic.old_default(failed)
        or classic.yielder(trace, finding)
        or classic.open_line(trace)
        or solution.mistake(failed)
    )
    return blamed(finding, culprit)


def with_classic_mistake(finding: Finding, program: Program, trace: Trace) -> Finding:
    """For a program that fails by itself, where nothing says what its functions should give."""
    if finding.blame or not trace.failure:
        return finding
    culprit = base_cases.missed(program, trace, finding)
    if not culprit and trace.failure.kind == "TypeError":
        culprit = classic.open_value(trace) or classic.behind_error(trace)
    return blamed(finding, culprit)


def blamed(finding: Finding, culprit: Culprit | None) -> Finding:
    if not culprit:
        return finding
    return replace(finding, blame=culprit.blame, hint=culprit.hint or finding.hint)
