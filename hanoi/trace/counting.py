"""The only change that a plain run makes to a program: it counts calls and passes of loops.

    def total(items):           def total(items):
        for item in items:          __count__(__calls__)
            ...                     for item in items:
                                        __count__(__counts__)
                                        ...

A program that never ends must do one of the two for ever, so the `Meter` can always stop it.
"""

import ast
from collections.abc import Sequence

from .hooks import Rewriter, at, hook, prepend, spot

Block = ast.FunctionDef | ast.AsyncFunctionDef | ast.For | ast.AsyncFor | ast.While


class Counting(Rewriter):
    def __init__(self, functions: Sequence[ast.AST]) -> None:
        self.functions = set(map(spot, functions))

    def count(self, node: ast.AST) -> ast.expr:
        is_call = isinstance(node, ast.FunctionDef | ast.Lambda) and spot(node) in self.functions
        counts = ast.Name("__calls__" if is_call else "__counts__", ast.Load())
        return hook("count", node, at(node, counts))

    def count_in(self, node: Block) -> Block:
        self.generic_visit(node)
        prepend(node, self.count(node))
        return node

    def visit_FunctionDef(self, node: ast.FunctionDef | ast.AsyncFunctionDef) -> Block:
        return self.count_in(node)

    def visit_For(self, node: ast.For | ast.AsyncFor | ast.While) -> Block:
        return self.count_in(node)

    visit_AsyncFunctionDef = visit_FunctionDef
    visit_AsyncFor = visit_While = visit_For

    def visit_Lambda(self, node: ast.Lambda) -> ast.Lambda:
        self.generic_visit(node)
        node.body = at(node, ast.BoolOp(ast.And(), [self.count(node), node.body]))
        return node

    def visit_comprehension(self, node: ast.comprehension) -> ast.comprehension:
        self.generic_visit(node)
        node.ifs.insert(0, self.count(node.target))
        return node
