"""Hold the line to mark against the starter and the solution.

A line that came with the starter is never marked: it is only where a mistake came to light. And if
her code is the solution but for one line, that line is the mistake.
"""

import ast
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

from ...exercises.gaps import has_dots, has_gap
from ...exercises.source import lines_of, names_in, parse
from ...trace.hooks import is_text
from ...trace.program import Program, assigned
from ..narrowing import narrow
from ..report.facts import Blame
from ..report.findings import Finding

ABOUT_THE_WHOLE = ("never_stops", "goes_past", "old_default", "gap")
"""These may point at a `def`, for want of a better line."""


class Written(NamedTuple):
    """A statement, without any block under it, as it is known from one program to another."""

    function: str
    indent: int
    code: str


@dataclass(frozen=True)
class Supplied:
    program: Program
    starters: Sequence[str]
    solutions: Sequence[str]
    solved: Collection[str]
    """The functions that she has already got right."""

    def on_her_line(self, finding: Finding, function: str = "") -> Finding:
        """`function` is the one that has a mistake, if that is known."""
        blame = finding.blame
        line = blame.line if blame else finding.line
        if function and (different := self.only_difference(function)):
            return finding if different == line else moved(finding, different)
        if line is None:
            return moved(finding, self.first_gap(function)) if function else finding
        is_whole = blame and blame.facts and blame.facts[0].name in ABOUT_THE_WHOLE
        if is_whole and isinstance(self.program.statement_at(line), ast.FunctionDef):
            return finding
        lines = self.lines()
        return moved(finding, self.leading_to(finding, line, lines)) if line in lines else finding

    def lines(self) -> set[int]:
        ours = {
            written
            for starter in self.starters
            for written, node in statements_of(parse(starter))
            if not is_open(node)
        }
        lines: set[int] = set()
        for written, node in statements_of(self.program.tree):
            if written in ours or written.function in self.solved:
                body = getattr(node, "body", None)
                lines.update(range(node.lineno, body[0].lineno) if body else lines_of(node))
        return lines

    def only_difference(self, function: str) -> int | None:
        hers = [each for each in statements_of(self.program.tree) if each[0].function == function]
        for solution in self.solutions:
            ours = [each for each, _ in statements_of(parse(solution)) if each.function == function]
            pairs = zip(hers, ours, strict=False)
            different = [node.lineno for (written, node), our in pairs if written != our]
            if len(hers) == len(ours) and len(different) == 1:
                return different[0]
        return None

    def first_gap(self, function: str) -> int | None:
        own = (node for each, node in statements_of(self.program.tree) if each.function == function)
        return next((node.lineno for node in own if has_dots(node)), None)

    def leading_to(self, finding: Finding, line: int, supplied: set[int]) -> int | None:
        """The one of her own lines that leads to a supplied one, if that is plain."""
        function, statement = self.program.function_at(line), self.program.statement_at(line)
        nodes = (n for n in (function.nodes if function else ()) if isinstance(n, ast.stmt))
        hers = sorted((n for n in nodes if n.lineno not in supplied), key=lambda n: n.lineno)
        calls = set(function.own_calls if function else ())
        used = names_in(getattr(statement, "test", statement) or self.program.tree)
        hint = finding.hint.name if finding.hint else ""

        setting = [node for node in hers if used.intersection(assigned(node))]
        setting = narrow(setting, lambda node: getattr(node, "value", None) not in calls)
        calling = [node for node in hers if calls.intersection(ast.walk(node))]
        callers = [each for each in finding.callers if each not in supplied]
        possibilities = (
            [node.lineno for node in setting if hint != "unknown_name"],
            [node.lineno for node in calling[:1] if hint == "order"],
            callers[-1:],
            [node.lineno for node in hers],
        )
        return next((lines[0] for lines in possibilities if len(lines) == 1), None)


def statements_of(tree: ast.Module) -> Iterator[tuple[Written, ast.stmt]]:
    """From the top down, without docstrings."""
    for top in tree.body:
        nodes = (node for node in ast.walk(top) if isinstance(node, ast.stmt) and not is_text(node))
        for node in sorted(nodes, key=lambda node: (node.lineno, node.col_offset)):
            code = ast.unparse(node).partition("\n")[0]
            yield Written(getattr(top, "name", ""), node.col_offset, code), node


def is_open(node: ast.stmt) -> bool:
    return has_dots(node) if hasattr(node, "body") else has_gap(node)


def moved(finding: Finding, line: int | None) -> Finding:
    """With another line marked, in the same call, or with none."""
    blame = finding.blame
    if not (blame and blame.facts):
        return replace(finding, line=line, blame=Blame(line, None, ()) if line else None)
    steps = finding.recording.steps if finding.recording else ()
    node = next((step.node for index, step in enumerate(steps) if index == blame.step), None)
    there = (index for index, step in enumerate(steps) if (step.node, step.line) == (node, line))
    return replace(finding, line=line, blame=Blame(line, next(there, blame.step), blame.facts))


def without_lines(finding: Finding, _: str = "") -> Finding:
    """For an exercise in which she has to find the line herself. An error is still shown."""
    is_error = finding.traceback and not (finding.blame and finding.blame.facts)
    return finding if is_error else replace(finding, line=None, blame=None, hint=None)
