"""The finding on a run that raised an error, or that went past a limit."""

import ast
from collections import Counter
from dataclasses import replace
from itertools import groupby

from ...trace.program import FILENAME, Program, has_cells
from ...trace.record import Failure, Trace
from .. import limits
from ..report.facts import Blame, Fact, fact
from ..report.findings import Finding
from .depth import why_endless
from .loops import loop_hint, stuck_loop
from .recording import RUNAWAY_STEPS, recording_of

NOT_HERE = (
    limits.REFUSAL,
    "can't start new thread",
    "does not support processes",
    "pyodide_js",  # In the page, `asyncio` needs this.
)
"""In the messages of errors that come from where we run a program, and not from the program."""
LACKS = ("ModuleNotFoundError", "FileNotFoundError")
FIRST_FRAMES, LAST_FRAMES = 2, 5
"""What is shown of a long traceback."""
LONGEST_NAME, LONGEST_LINE = 60, 200
RECENT_STEPS = 20


def failure_finding(program: Program, failure: Failure, recorded: Trace) -> Finding:
    """`recorded` is the same run with its steps, if they are known."""
    stop = None if failure.cause == "exception" else RUNAWAY_STEPS
    finding = Finding(
        failure_fact(failure),
        line=failure.line,
        traceback=traceback_of(program, failure),
        callers=tuple(at.line for at in failure.locations if at.function != "<module>"),
        recording=recording_of(recorded, stop=stop),
    )
    if failure.kind in LACKS and has_cells(program.source):  # We run no `!pip` and no `!wget`.
        return replace(finding, fact=fact("unavailable", error=failure.text()))
    if finding.fact.name == "unavailable":
        return finding
    if failure.cause in ("recursion", "stack"):
        return too_deep(program, failure, finding)
    if loop := stuck_loop(program, failure) or yielding_loop(program, finding, recorded):
        return replace(finding, line=loop.lineno, hint=fact(loop_hint(program, loop)))
    if line := keeps_none(program, failure, recorded):
        return replace(finding, line=line, blame=Blame(line, None, ()), hint=fact("gives_none"))
    hint = exception_hint(failure)
    blame = Blame(failure.line, None, ()) if failure.line and is_own_line(failure) else None
    return replace(finding, blame=blame, hint=fact(hint) if hint else None)


def failure_fact(failure: Failure) -> Fact:
    is_descriptor = (failure.kind, failure.message) == ("UnsupportedOperation", "fileno")
    if is_descriptor or any(sign in failure.message for sign in NOT_HERE):
        return fact("unavailable", error=failure.text())
    if failure.kind == "ModuleNotFoundError":
        return fact("no_module", module=failure.name)
    if failure.cause == "output" and not failure.locations:  # It was we who asked for more.
        return fact("values")
    name = "deep" if failure.cause == "recursion" else failure.cause
    return fact(name, error=failure.text(), limit=failure.limit)


def too_deep(program: Program, failure: Failure, finding: Finding) -> Finding:
    """A recursion is only said to be endless if its frames show that it is."""
    if not failure.locations:
        return finding
    line = Counter(failure.locations).most_common(1)[0][0].line
    if not (hint := why_endless(program, failure)):
        if failure.cause == "stack":  # Python itself would not have raised this error.
            return replace(finding, line=line, traceback="")
        return replace(finding, line=line, hint=fact("too_deep"))
    finding = replace(finding, fact=fact("recursion"), line=line, hint=fact(hint))
    function = program.function_at(line)
    callers = [at.line for at in failure.locations if program.function_at(at.line) is not function]
    if hint == "starts_below_zero" and callers:
        return replace(finding, line=callers[-1], blame=Blame(callers[-1], None, ()))
    return finding


def yielding_loop(program: Program, finding: Finding, recorded: Trace) -> ast.While | None:
    """The `while` from which a generator gave the last of too many values."""
    last = Failure("output", circled=frozenset([recorded.line(-1)]))
    loop = stuck_loop(program, last) if finding.fact.name == "values" else None
    return loop if isinstance(loop, ast.While) else None


def keeps_none(program: Program, failure: Failure, recorded: Trace) -> int | None:
    """A line such as `moves = moves.append(…)`, just before an error about `None`."""
    if "NoneType" not in failure.message or recorded.is_partial:
        return None
    recent = {step.line for step in recorded.steps[-RECENT_STEPS:]}
    for node in program.nodes:
        match node:
            case ast.Assign(_, ast.Call(ast.Attribute(_, "append" | "extend" | "insert"))):
                if node.lineno in recent:
                    return node.lineno
    return None


def is_own_line(failure: Failure) -> bool:
    """Whether the line that raised is surely the mistake, and not just where it came to light."""
    if failure.kind == "TypeError":
        return "argument" in failure.message and "NoneType" not in failure.message
    return failure.kind in ("NameError", "UnboundLocalError", "ModuleNotFoundError", "ImportError")


def is_deliberate(program: Program, failure: Failure) -> bool:
    """Whether the program raised the error itself, to complain."""
    return isinstance(program.statement_at(failure.line or 0), ast.Raise | ast.Assert)


def exception_hint(failure: Failure) -> str | None:
    signs = {
        "ellipsis": "gaps",
        "NoneType": "none_result",
        "'generator'": "not_iterated",
        '"generator"': "not_iterated",
        "'str' and 'int'": "text_for_number",
        "'str' object cannot be interpreted as an integer": "text_for_number",
        "positional argument": "argument_count",
        "unexpected keyword argument": "argument_name",
        "multiple values for argument": "argument_count",
        "StopIteration": "exhausted",
        "Ellipsis": "gaps",
        "index out of range": "out_of_range",
        "pop from": "empty_list",
        "ModuleNotFoundError": "missing_module",
        "UnboundLocalError": "unbound",
        "NameError": "unknown_name",
        "slice indices must be integers": "whole_number",
        "integers or slices, not float": "whole_number",
        "object is not iterable": "not_iterable",
        "object has no attribute": "no_attribute",
        "is not callable": "not_callable",
        "is not a callable": "not_callable",
    }
    return next((hint for sign, hint in signs.items() if sign in failure.text()), None)


def traceback_of(program: Program, failure: Failure) -> str:
    """A traceback in Python's own layout, with only the student's frames, and no repeats."""
    if not (failure.kind and failure.locations):
        return ""
    entries = [
        f'  File "{FILENAME}", line {line}, in {name[:LONGEST_NAME]}\n'
        f"    {program.line(line)[:LONGEST_LINE]}"
        for (name, line), _ in groupby(failure.locations)
    ]
    if len(entries) > FIRST_FRAMES + 1 + LAST_FRAMES:
        entries[FIRST_FRAMES:-LAST_FRAMES] = ["  ..."]
    return "\n".join(["Traceback (most recent call last):", *entries, failure.text()])
