"""A program, ready to run: its text, its syntax tree, and the code of each of its statements."""

import __future__

import ast
import sys
import warnings
from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property
from types import CodeType
from typing import Literal

from .counting import Counting
from .functions import Function, find_functions, last_name, own_nodes
from .hooks import is_text
from .instrument import Instrument
from .parts import part_at, parts_of
from .steering import Steering

FILENAME = "program.py"
NOTEBOOK_PACKAGES = {"IPython", "ipywidgets"}
Mode = Literal["plain", "steered", "recorded"]
"""What is added to a program: the count; that and `steering`; or both and `instrument`."""


@dataclass(frozen=True, eq=False)
class Statement:
    """One statement of the top level. Each is run by itself, like a notebook's cell."""

    node: ast.stmt
    index: int
    module: str | None
    """The file that it is in, unless that is the program itself."""


@dataclass(frozen=True, eq=False)
class Program:
    source: str
    tree: ast.Module
    flags: int
    """For the compiler."""
    given: Mapping[str, object] = field(default_factory=dict)
    """Variables that it finds already set, as a notebook's cell does."""
    compiled: dict[Mode, dict[Statement, CodeType]] = field(default_factory=dict)

    @cached_property
    def functions(self) -> list[Function]:
        """The hooks know each by its index."""
        return find_functions(self.tree)

    @cached_property
    def statements(self) -> list[Statement]:
        parts, found = parts_of(self.source), []
        for index, node in enumerate(self.tree.body):
            part = part_at(parts, node.lineno)
            if index == 0 or not is_text(node):  # By itself, a text would be a docstring.
                found.append(Statement(node, index, part.module if part else None))
        return found

    def code(self, mode: Mode) -> dict[Statement, CodeType]:
        """If the last statement is an expression, its code gives its value, as in a notebook."""
        if mode not in self.compiled:
            with warnings.catch_warnings(action="ignore"):
                body = ast.parse(self.source).body
                self.compiled[mode] = {
                    each: self.compile(body[each.index], mode, is_last=each.index == len(body) - 1)
                    for each in self.statements
                }
        return self.compiled[mode]

    def compile(self, node: ast.stmt, mode: Mode, *, is_last: bool) -> CodeType:
        module = ast.Module([node], [])
        for rewriter in self.rewriters[mode]:
            module = rewriter.visit(module)
        gives_value = mode == "plain" and is_last and not is_text(node)
        tree = ast.Expression(node.value) if gives_value and isinstance(node, ast.Expr) else module
        kind = "exec" if tree is module else "eval"
        code: CodeType = compile(tree, FILENAME, kind, self.flags, dont_inherit=True)
        return code

    @cached_property
    def rewriters(self) -> dict[Mode, list[ast.NodeTransformer]]:
        definitions = [function.node for function in self.functions]
        counting, steering = Counting(definitions), Steering(definitions)
        return {
            "plain": [counting],
            "steered": [steering, counting],
            "recorded": [steering, Instrument(definitions), counting],
        }

    @cached_property
    def lines(self) -> list[str]:
        return self.source.split("\n")

    @cached_property
    def for_linecache(self) -> tuple[int, None, list[str], str]:
        """With this entry, `inspect` and `traceback` find the text, though it is in no file."""
        return len(self.source), None, [f"{line}\n" for line in self.lines], FILENAME

    def line(self, number: int) -> str:
        return self.lines[number - 1].strip() if 0 < number <= len(self.lines) else ""

    @cached_property
    def nodes(self) -> list[ast.AST]:
        return list(ast.walk(self.tree))

    @cached_property
    def names(self) -> set[str]:
        """Every variable and attribute that its code mentions. Comments and texts don't count."""
        return set(map(last_name, self.nodes))

    @cached_property
    def variables(self) -> list[str]:
        """The names of its global variables, which leaves out its functions and its imports."""
        shared = (node for node in self.nodes if isinstance(node, ast.Global))
        return list(dict.fromkeys([*assigned(self.tree), *(n for g in shared for n in g.names)]))

    @cached_property
    def imports(self) -> set[str]:
        """The packages that it imports."""
        names = [node.module or "" for node in self.nodes if isinstance(node, ast.ImportFrom)]
        names += [a.name for node in self.nodes if isinstance(node, ast.Import) for a in node.names]
        return {name.partition(".")[0] for name in names}

    @cached_property
    def is_notebook(self) -> bool:
        """Whether it has cells, or was plainly written in one."""
        is_written_for_one = "get_ipython" in self.names or self.imports & NOTEBOOK_PACKAGES
        return has_cells(self.source) or bool(is_written_for_one)

    def function_at(self, line: int) -> Function | None:
        """The innermost function whose text has this line."""
        around = [function for function in self.functions if is_around(function.node, line)]
        return around[-1] if around else None

    def statement_at(self, line: int) -> ast.stmt | None:
        """The innermost statement that has this line."""
        return self.statements_by_line.get(line)

    @cached_property
    def statements_by_line(self) -> dict[int, ast.stmt]:
        statements = (node for node in self.nodes if isinstance(node, ast.stmt))
        spans = ((node, range(node.lineno, (node.end_lineno or 0) + 1)) for node in statements)
        return {line: node for node, lines in spans for line in lines}  # Inner ones come later.

    def nodes_on(self, line: int) -> list[ast.AST]:
        """Those of the statement that has this line, without any block that it opens."""
        if not (statement := self.statement_at(line)):
            return []
        parts = (p for p in ast.iter_child_nodes(statement) if not isinstance(p, ast.stmt))
        return [statement, *(node for part in parts for node in ast.walk(part))]


def is_around(node: ast.stmt | ast.expr, line: int) -> bool:
    return node.lineno <= line <= (node.end_lineno or 0)


def assigned(scope: ast.AST) -> list[str]:
    """The variables that a statement or a module assigns to."""
    names = (node for node in own_nodes(scope) if isinstance(node, ast.Name))
    return [name.id for name in names if isinstance(name.ctx, ast.Store)]


def load(source: str) -> Program:
    """Raises SyntaxError."""
    flags = ast.PyCF_ALLOW_TOP_LEVEL_AWAIT if has_cells(source) else 0
    with warnings.catch_warnings(action="ignore"):
        whole = compile(source, FILENAME, "exec", flags, dont_inherit=True)  # For its errors.
        tree = ast.parse(source)
    # From Python 3.14 on, annotations are not evaluated. This makes older ones do the same.
    postponed = __future__.annotations.compiler_flag
    flags |= postponed if sys.version_info < (3, 14) else whole.co_flags & postponed
    return Program(source, tree, flags)


def has_cells(source: str) -> bool:
    return any(part.cell for part in parts_of(source))
