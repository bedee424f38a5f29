"""The only change that a plain run makes to a program: it counts calls and passes of loops.

    def total(items):           def total(items):
        for item in items:          __count__(__counts__)
            ...                     for item in items:
                                        __count__(__counts__)
                                        ...

A program that never ends must do one of the two for ever, so the `Meter` can always stop it.
"""

import ast

from .hooks import Rewriter, at, hook, prepend

Block = ast.FunctionDef | ast.AsyncFunctionDef | ast.For | ast.AsyncFor | ast.While


def count(near: ast.AST) -> ast.expr:
    return hook("count", near, at(near, ast.Name("__counts__", ast.Load())))


class Counting(Rewriter):
    def count_in(self, node: Block) -> Block:
        self.generic_visit(node)
        prepend(node, count(node))
        return node

    def visit_FunctionDef(self, node: ast.FunctionDef | ast.AsyncFunctionDef) -> Block:
        return self.count_in(node)

    def visit_For(self, node: ast.For | ast.AsyncFor | ast.While) -> Block:
        return self.count_in(node)

    visit_AsyncFunctionDef = visit_FunctionDef
    visit_AsyncFor = visit_While = visit_For

    def visit_Lambda(self, node: ast.Lambda) -> ast.Lambda:
        self.generic_visit(node)
        node.body = at(node, ast.BoolOp(ast.And(), [count(node), node.body]))
        return node

    def visit_comprehension(self, node: ast.comprehension) -> ast.comprehension:
        self.generic_visit(node)
        node.ifs.insert(0, count(node.target))
        return node
