"""Add calls through which a run can change a program's numbers, or decorate its functions.

size = 3                size = __number__(1, 7, 3)
def solve(n): ...       @__defined__(0)
                        def solve(n): ...
"""

import ast
from collections.abc import Sequence

from .hooks import Rewriter, at, hook, spot


class Steering(Rewriter):
    def __init__(self, functions: Sequence[ast.AST]) -> None:
        self.indices = {spot(node): index for index, node in enumerate(functions)}

    def visit_FunctionDef(self, node: ast.FunctionDef) -> ast.FunctionDef:
        self.generic_visit(node)
        if spot(node) in self.indices:
            node.decorator_list.append(hook("defined", node, self.indices[spot(node)]))
        return node

    def visit_Lambda(self, node: ast.Lambda) -> ast.expr:
        self.generic_visit(node)
        if spot(node) not in self.indices:
            return node
        return at(node, ast.Call(hook("defined", node, self.indices[spot(node)]), [node], []))

    def visit_Assign(self, node: ast.Assign | ast.AnnAssign) -> ast.stmt:
        if isinstance(node.value, ast.Tuple):
            node.value.elts = [number(self.visit(item)) for item in node.value.elts]
        elif node.value:
            node.value = number(self.visit(node.value))
        return node

    visit_AnnAssign = visit_Assign

    def visit_Call(self, node: ast.Call) -> ast.Call:
        self.generic_visit(node)
        node.args = [number(argument) for argument in node.args]
        for keyword in node.keywords:
            keyword.value = number(keyword.value)
        return node

    def visit_arguments(self, node: ast.arguments) -> ast.arguments:
        self.generic_visit(node)
        node.defaults = [number(value) for value in node.defaults]
        node.kw_defaults = [value and number(value) for value in node.kw_defaults]
        return node


def number(node: ast.expr) -> ast.expr:
    """An expression that a run may give another value, if it is a whole number."""
    is_number = isinstance(node, ast.Constant) and type(node.value) is int
    return hook("number", node, *spot(node), node) if is_number else node
