"""Reports on programs that do not compile, that raise an error, or that never end."""

import ast
import re
import sys
from dataclasses import replace
from itertools import groupby

from ...trace.parts import part_at, parts_of
from ...trace.program import FILENAME, Program
from ...trace.record import Failure, Limits, Trace
from ..report.facts import Blame, Fact, Report, fact
from ..source.pasting import paste_in
from .loops import ENDLESS, is_endless, is_meant_as_if, stuck_loop
from .recording import RUNAWAY_STEPS, recording_of
from .sizes import size_of

PAGE_PYTHON = (3, 14)
NEWER_SYNTAX = re.compile(
    r"""  ^\s*type\s+\w+\s*[=[]  |  ^\s*(def|class)\s+\w+\[     # type aliases and parameters
        | ^\s*except\s+[\w.]+\s*,  |  \b[tT][rR]?["']           # bare tuples and t-strings
        | \b[rR]?[fF][rR]?(?P<quote>["'])                        # an f-string with, in a field,
          ((?!(?P=quote)).)* \{ [^{}]*?                          # a backslash or its own quotes
          ( \\ | (?P=quote).*(?P=quote) ) [^{}]* \}
    """,
    re.VERBOSE,
)
MOST_PLACES = 8
RECENT = 20  # Steps.


def syntax_report(source: str, error: SyntaxError) -> Report:
    text = (error.text or "").rstrip()[:200]
    caret = " " * (min(error.offset or 1, 200) - 1) + "^"
    message = f"{type(error).__name__}: {error.msg}"[:200]
    place = f'  File "{FILENAME}", line {error.lineno}\n    {text}\n    {caret}\n' if text else ""
    line = "".join(source.split("\n")[(error.lineno or 1) - 1 :][:1])
    pasted = paste_in(source, line)
    if sys.version_info < PAGE_PYTHON and NEWER_SYNTAX.search(line) and not pasted:
        versions = {"ours": "{}.{}".format(*sys.version_info), "page": "{}.{}".format(*PAGE_PYTHON)}
        return Report("unchecked", fact("newer_syntax", **versions), line=error.lineno)
    hint = pasted or syntax_hint(error, source)
    return Report(
        "error",
        fact("syntax", error=message),
        line=error.lineno,
        blame=Blame(error.lineno, None, ()) if error.lineno else None,
        hint=fact(hint) if hint else None,
        traceback=place + message,
        repairable=bool(pasted),
    )


def syntax_hint(error: SyntaxError, source: str) -> str | None:
    if isinstance(error, IndentationError):
        mixes_tabs = all(re.search(rf"^\s*{blank}", source, re.MULTILINE) for blank in "\t ")
        return "tabs" if isinstance(error, TabError) or mixes_tabs else "indentation"
    if "expected ':'" in error.msg:
        return "missing_colon"
    return "old_print" if "call to 'print'" in error.msg else None


def failure_report(program: Program, trace: Trace) -> Report:
    """The report on a run that raised or ran away."""
    failure = trace.failure or Failure("exception", ())
    line, hint = failure.line, exception_hint(failure)
    finding = fact(failure.cause, error=failure.text(), steps=Limits().steps, depth=Limits().depth)
    if failure.cause == "output":  # With none printed, it has yielded or returned too much.
        finding = fact("output", count=len(trace.output))
    if failure.kind == "ModuleNotFoundError":
        finding = fact("no_module", module=failure.name)
    if failure.cause in ENDLESS and (loop := stuck_loop(program, trace)):
        line, hint = loop.lineno, loop_hint(program, loop)
    if failure.cause == "recursion" and failure.places:
        line, hint = max(set(failure.places), key=failure.places.count).line, recursion_hint(trace)
    if slip := earlier_slip(program, trace, failure):
        line, hint = slip
    report = Report(
        "runaway" if trace.ran_away() else "error",
        finding,
        line=line,
        hint=fact(hint) if hint else None,
        traceback=traceback_of(program, failure),
        recording=recording_of(trace, stop=RUNAWAY_STEPS if trace.ran_away() else None),
    )
    is_sure = slip or is_own_line(failure)
    return replace(report, blame=Blame(line, None, ())) if line and is_sure else report


def earlier_slip(program: Program, trace: Trace, failure: Failure) -> tuple[int, str] | None:
    """A line that ran without complaint and made the failure certain, with its hint."""
    sized = [call for call in trace.call_at(-1).chain() if size_of(call) is not None]
    if failure.cause == "recursion" and sized and (size_of(sized[-1]) or 0) < 0 < sized[-1].line:
        return sized[-1].line, "starts_below_zero"
    recent = {step.line for step in trace.steps[-RECENT:]}
    for node in program.nodes if "NoneType" in failure.message else ():
        match node:
            case ast.Assign(_, ast.Call(ast.Attribute(_, "append" | "extend" | "insert"))):
                if node.lineno in recent:
                    return node.lineno, "gives_none"
    return None


def is_own_line(failure: Failure) -> bool:
    """Whether the line that raised is surely the mistake, and not just where it came to light."""
    if failure.kind == "TypeError":
        return "argument" in failure.message and "NoneType" not in failure.message
    return failure.kind in ("NameError", "UnboundLocalError", "ModuleNotFoundError", "ImportError")


def exception_hint(failure: Failure) -> str | None:
    signs = {
        "ellipsis": "gaps",
        "NoneType": "none_result",
        "'generator'": "not_iterated",
        '"generator"': "not_iterated",
        "'str' and 'int'": "text_for_number",
        "'str' object cannot be interpreted as an integer": "text_for_number",
        "pop from": "empty_list",
        "ModuleNotFoundError": "missing_module",
        "UnboundLocalError": "unbound",
        "NameError": "unknown_name",
    }
    return next((hint for sign, hint in signs.items() if sign in failure.text()), None)


def loop_hint(program: Program, loop: ast.While | ast.For) -> str:
    if isinstance(loop, ast.For):
        return "long_loop" if ast.unparse(loop.iter).startswith("range(") else "stuck_loop"
    if is_endless(loop):
        return "endless_loop"
    return "while_for_if" if is_meant_as_if(program, loop) else "stuck_loop"


def recursion_hint(trace: Trace) -> str | None:
    chain = trace.call_at(-1).chain()
    function = next((c.function for c in chain if c.function and c.function.own_calls), None)
    if function is None:
        return None
    tests = ast.If | ast.IfExp | ast.While | ast.For | ast.Match | ast.BoolOp
    if not any(isinstance(node, tests) for node in function.nodes):
        return "no_base_case"
    sizes = [n for call in chain if call.function is function and (n := size_of(call)) is not None]
    if len(sizes) < 2:
        return None
    if sizes[0] >= sizes[-1]:
        return "not_shrinking"
    return "base_case_missed" if sizes[0] < 0 else "too_deep"


def traceback_of(program: Program, failure: Failure | None) -> str:
    """A traceback in Python's own layout, with only the student's frames, and no repeats."""
    if not (failure and failure.kind and failure.places):
        return ""
    entries = [
        f'  File "{FILENAME}", line {line}, in {name[:60]}\n    {program.line(line)[:200]}'
        for (name, line), _ in groupby(failure.places)
    ]
    if len(entries) > MOST_PLACES:
        entries[2:-5] = ["  ..."]
    return "\n".join(["Traceback (most recent call last):", *entries, failure.text()])


def places_in(source: str, report: Report) -> dict[str, Fact]:
    """For the lines that a report points at, the cell or the file that each is in."""
    parts, found = parts_of(source), {}
    for line in filter(None, [report.line, report.blame.line if report.blame else None]):
        if part := part_at(parts, line):
            name = "cell_line" if part.cell else "file_line"
            found[str(line)] = fact(name, line=line - part.line, cell=part.cell, file=part.module)
    return found


def not_her_fault(report: Report, ours: Fact) -> Report:
    """The report on a failure that may come from something that we did."""
    recording = report.recording
    if recording and report.replay:  # With no board, its steps make no moves.
        recording = replace(recording, steps=tuple(replace(s, moves=0) for s in recording.steps))
    unsure = replace(report, verdict="ambiguous", finding=ours, discs=None, move=None)
    return replace(unsure, blame=None, hint=None, replay=None, recording=recording)
