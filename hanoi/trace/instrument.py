"""Add calls to a program, so that it tells a `Recorder` what it does as it runs.

    def pairs(n):           def pairs(n):
        return [(n, n)]         __entered__(0)
                                __step__(2)
                                return __returned__([__made__((n, n))])

A trace function would be switched off by the first exception it raised, so a bare `except`
could outlive it. These calls, like the count that goes with them, outlive any `except`.
"""

import ast
from collections.abc import Sequence
from typing import Any

from .hooks import Rewriter, at, hook, is_text, prepend, spot


class Instrument(Rewriter):
    def __init__(self, functions: Sequence[ast.AST]) -> None:
        self.indices = {spot(node): index for index, node in enumerate(functions)}

    def visit(self, node: ast.AST) -> Any:
        changed: ast.AST = super().visit(node)
        if not isinstance(changed, ast.stmt):
            return changed
        is_future = isinstance(changed, ast.ImportFrom) and changed.module == "__future__"
        if is_future or is_text(changed) or isinstance(changed, ast.FunctionDef):
            return [changed]
        return [at(node, ast.Expr(hook("step", node, changed.lineno))), changed]

    def visit_FunctionDef(self, node: ast.FunctionDef) -> ast.FunctionDef:
        last = node.body[-1]
        self.generic_visit(node)
        prepend(node, hook("entered", node, self.indices[spot(node)]))
        if not isinstance(last, ast.Return):
            node.body.append(at(last, ast.Expr(hook("returned", last, None))))
        return node

    def visit_AsyncFunctionDef(self, node: ast.AsyncFunctionDef) -> ast.AsyncFunctionDef:
        return node  # It could only be run by an event loop, which a browser's worker lacks.

    def visit_AnnAssign(self, node: ast.AnnAssign) -> ast.AnnAssign:
        node.value = node.value and made(self.visit(node.value))
        return node

    def visit_Lambda(self, node: ast.Lambda) -> ast.expr:
        self.generic_visit(node)
        index, step = self.indices.get(spot(node)), hook("step", node, node.lineno)
        if index is None:
            node.body = at(node, ast.BoolOp(ast.And(), [step, node.body]))
            return node
        parts = [hook("entered", node, index), step, hook("returned", node, node.body)]
        node.body = at(node, ast.BoolOp(ast.And(), parts))
        return node

    def visit_comprehension(self, node: ast.comprehension) -> ast.comprehension:
        self.generic_visit(node)
        node.ifs.insert(0, hook("step", node.target, node.target.lineno))
        return node

    def visit_Return(self, node: ast.Return) -> ast.Return:
        self.generic_visit(node)
        node.value = hook("returned", node, node.value and made(node.value))
        return node

    def visit_Yield(self, node: ast.Yield) -> ast.expr:
        self.generic_visit(node)
        node.value = hook("yielded", node, node.value and made(node.value))
        return node

    def visit_YieldFrom(self, node: ast.YieldFrom) -> ast.expr:
        self.generic_visit(node)
        node.value = hook("relayed", node, node.value)
        return node

    # What follows finds the line that built a value which is only handed over much later.

    def visit_Assign(self, node: ast.Assign) -> ast.Assign:
        self.generic_visit(node)
        if isinstance(node.targets[0], ast.Name):
            node.value = made(node.value)
        return node

    def visit_List(self, node: ast.List | ast.Tuple) -> ast.expr:
        self.generic_visit(node)
        if isinstance(node.ctx, ast.Load):
            node.elts = [made(item) for item in node.elts]
        return node

    visit_Tuple = visit_List

    def visit_ListComp(self, node: ast.ListComp) -> ast.expr:
        self.generic_visit(node)
        node.elt = made(node.elt)
        return node

    def visit_Call(self, node: ast.Call) -> ast.expr:
        self.generic_visit(node)
        if isinstance(node.func, ast.Attribute) and node.func.attr in ("append", "insert"):
            node.args = [made(argument) for argument in node.args]
        return node

    def visit_JoinedStr(self, node: ast.JoinedStr) -> ast.expr:
        for part in node.values:
            if isinstance(part, ast.FormattedValue):
                part.value = self.visit(part.value)
        return made(node)


def made(node: ast.expr) -> ast.expr:
    """An expression that also reports its value, if it builds a new one."""
    builds = (ast.Tuple, ast.List, ast.Dict, ast.JoinedStr, ast.Call, ast.BinOp)
    return hook("made", node, node) if isinstance(node, builds) else node
