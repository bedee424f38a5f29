"""What the rewritings of a program's syntax tree share. A hook is a call that one of them adds."""

import ast
from typing import Any, TypeVar

Node = TypeVar("Node", bound=ast.AST)
Spot = tuple[int, int]

UNTOUCHED = (ast.Name, ast.Constant, ast.pattern, ast.arg, ast.expr_context, ast.operator)


class Rewriter(ast.NodeTransformer):
    """Leaves annotations and patterns as they are, and wastes no time on the leaves."""

    def visit(self, node: ast.AST) -> Any:
        if isinstance(node, UNTOUCHED):
            return node
        if not isinstance(node, ast.FunctionDef):
            return super().visit(node)
        annotation, node.returns = node.returns, None
        changed = super().visit(node)
        node.returns = annotation
        return changed


def hook(name: str, near: ast.AST, *arguments: ast.expr | int | None) -> ast.expr:
    """A call of `__name__`, on the same line as `near`."""
    values = [a if isinstance(a, ast.expr) else at(near, ast.Constant(a)) for a in arguments]
    return at(near, ast.Call(at(near, ast.Name(f"__{name}__", ast.Load())), values, []))


def prepend(block: Any, call: ast.expr) -> None:
    """Make `call` the first thing that a function or a loop does. A docstring keeps its place."""
    block.body.insert(1 if is_text(block.body[0]) else 0, at(block, ast.Expr(call)))


def spot(node: Any) -> Spot:
    """Where a node is in the text, which is the same in every parse of it."""
    return node.lineno, node.col_offset


def at(near: Any, node: Node) -> Node:
    """`node`, placed where `near` begins."""
    line, column = spot(near)
    vars(node).update(lineno=line, end_lineno=line, col_offset=column, end_col_offset=column)
    return node


def is_text(node: ast.stmt) -> bool:
    """Whether a statement is only a string, as a docstring is."""
    match node:
        case ast.Expr(ast.Constant(str())):
            return True
    return False
