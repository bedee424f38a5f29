"""Run what a task file defines, apart from the student's program but under the same limits."""

import ast
import warnings
from collections.abc import Collection
from copy import deepcopy
from functools import lru_cache, partial
from types import CodeType
from typing import Any, Literal

from ...exercises.source import bound_by, names_in, parse
from ...trace.counting import Counting
from ...trace.hooks import is_text
from ...trace.program import Program
from ...trace.run import Run
from ...trace.stand_ins import stand_in_modules
from ..running import budgets

Names = dict[str, Any]


@lru_cache(1024)
def counted(statement: ast.stmt, mode: Literal["exec", "single"], flags: int) -> CodeType:
    """In "single" mode, the value of an expression is displayed."""
    body = [Counting([]).visit(deepcopy(statement))]
    tree = ast.Module(body, []) if mode == "exec" else ast.Interactive(body)
    with warnings.catch_warnings(action="ignore"):
        code: CodeType = compile(tree, "<task>", mode, flags, dont_inherit=True)
    return code


def provide_stand_ins(run: Run, trees: Collection[ast.AST]) -> None:
    """For packages such as `turtle`, which the task may import though the student does not."""
    nodes = [node for tree in trees for node in ast.walk(tree)]
    imports = [node for node in nodes if isinstance(node, ast.Import | ast.ImportFrom)]
    packages = Program("", ast.Module([*imports], []), 0).imports - run.program.imports
    run.modules = stand_in_modules(packages, run) | run.modules


def teachers_names(run: Run, text: str, hers: Collection[str] = ()) -> Names:
    """The variables of a task file, with those that are `hers` taken from the student's program.

    A statement that fails is passed over. An example that needs it will show that.
    """
    students = run.everything()
    names: Names = {"__name__": "__task__"}
    names |= {name: students[name] for name in hers if name in students}
    run.meter.serve(names)
    for statement in parse(text).body:
        bound = bound_by(statement)
        if is_shared(statement, run.program) and all(name in students for name in bound):
            names |= {name: students[name] for name in bound}
        elif is_preparation(statement, hers) and not any(name in hers for name in bound):
            run.call(partial(execute, run, statement, names), budgets.PLAIN)
    return names


def execute(run: Run, statement: ast.stmt, names: Names) -> None:
    exec(counted(statement, "exec", run.program.flags), names)


def is_preparation(statement: ast.stmt, hers: Collection[str]) -> bool:
    """Whether a statement sets something up, and does not ask a question or try the program out."""
    if isinstance(statement, ast.FunctionDef | ast.ClassDef):
        return True
    names = names_in(statement)
    is_trial = not isinstance(statement, ast.Assign) and not names.isdisjoint({*hers, "print"})
    return not (is_trial or "input" in names)


def is_shared(statement: ast.stmt, program: Program) -> bool:
    """Whether the examples must use the very class or variable that her functions use.

    An instance of one `Node` is none of another, and a memo that she fills is in her variable. So
    hers is taken, as long as she has left the teacher's code for it as it was.
    """
    if isinstance(statement, ast.ClassDef):
        classes = [each for each in program.tree.body if bound_by(each) == [statement.name]]
        return bool(classes) and members(statement) <= members(classes[-1])
    if isinstance(statement, ast.Assign | ast.AnnAssign):
        bound = set(bound_by(statement))
        is_used = any(bound & names_in(function.node) for function in program.functions)
        setting = [each for each in program.tree.body if bound.intersection(bound_by(each))]
        return is_used and list(map(ast.dump, setting)) == [ast.dump(statement)]
    return False


def members(definition: ast.stmt) -> set[str]:
    """Of a class. If a name is defined twice, the last one counts."""
    body = definition.body if isinstance(definition, ast.ClassDef) else []
    named = {tuple(bound_by(each)): each for each in body if not is_text(each)}
    return {ast.dump(each) for each in named.values() if not isinstance(each, ast.Pass)}
