"""Add calls to a program, so that it tells a `Recorder` what it does as it runs.

    def hanoi(n):           @__defined__(0)
        return [(0, 2)]     def hanoi(n):
                                __entered__(0)
                                __step__(2)
                                return [__made__((0, 2))]

A trace function would be switched off by the first exception it raised, so a bare `except`
could outlive it. These calls go on raising until the program has ended.
"""

import ast
from collections.abc import Sequence
from typing import Any, TypeVar

Node = TypeVar("Node", bound=ast.AST)


def hook(name: str, near: ast.AST, *arguments: ast.expr | int) -> ast.expr:
    """A call of `__name__`, on the same line as `near`."""
    values = [at(near, ast.Constant(a)) if isinstance(a, int) else a for a in arguments]
    return at(near, ast.Call(at(near, ast.Name(f"__{name}__", ast.Load())), values, []))


def at(near: ast.AST, node: Node) -> Node:
    return ast.copy_location(node, near)


class Instrument(ast.NodeTransformer):
    """`functions` and `numbers` are nodes, which the hooks will know by their index."""

    def __init__(self, functions: Sequence[ast.AST], numbers: Sequence[ast.AST]) -> None:
        self.functions = {node: index for index, node in enumerate(functions)}
        self.numbers = {node: index for index, node in enumerate(numbers)}

    def visit_Module(self, node: ast.Module) -> ast.Module:
        body: list[ast.stmt] = []
        for statement in node.body:
            if isinstance(statement, ast.ImportFrom) and statement.module == "__future__":
                body.append(statement)
            elif not is_text(statement):
                guard = ast.withitem(hook("statement", statement), None)
                body.append(at(statement, ast.With([guard], self.visit(statement))))
        return ast.Module(body, [])

    def visit(self, node: ast.AST) -> Any:
        if isinstance(node, ast.pattern):
            return node
        changed: ast.AST = super().visit(node)
        if isinstance(changed, ast.stmt) and not is_text(changed):
            return [at(node, ast.Expr(hook("step", node, changed.lineno))), changed]
        return changed

    def visit_FunctionDef(self, node: ast.FunctionDef) -> ast.FunctionDef:
        self.generic_visit(node)
        index = self.functions[node]
        node.body.insert(is_text(node.body[0]), at(node, ast.Expr(hook("entered", node, index))))
        node.decorator_list.append(hook("defined", node, index))
        return node

    def visit_Lambda(self, node: ast.Lambda) -> ast.expr:
        self.generic_visit(node)
        index = self.functions.get(node)
        entered = [] if index is None else [hook("entered", node, index)]
        step = hook("step", node, node.lineno)
        node.body = at(node, ast.BoolOp(ast.And(), [*entered, step, node.body]))
        return (
            node if index is None else at(node, ast.Call(hook("defined", node, index), [node], []))
        )

    def visit_comprehension(self, node: ast.comprehension) -> ast.comprehension:
        self.generic_visit(node)
        node.ifs.insert(0, hook("step", node.target, node.target.lineno))
        return node

    def visit_Constant(self, node: ast.Constant) -> ast.expr:
        return hook("number", node, self.numbers[node], node) if node in self.numbers else node

    # What follows finds the line where a move was made that is only returned much later.

    def visit_Assign(self, node: ast.Assign) -> ast.Assign:
        self.generic_visit(node)
        if isinstance(node.targets[0], ast.Name) and isinstance(node.value, ast.Tuple | ast.Dict):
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

    def visit_Yield(self, node: ast.Yield) -> ast.expr:
        self.generic_visit(node)
        node.value = node.value and made(node.value)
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
    builds = ast.Tuple | ast.List | ast.Dict | ast.JoinedStr | ast.Call | ast.BinOp
    return hook("made", node, node) if isinstance(node, builds) else node


def is_text(node: ast.stmt) -> bool:
    """Whether a statement is only a string, as a docstring is."""
    match node:
        case ast.Expr(ast.Constant(str())):
            return True
    return False
