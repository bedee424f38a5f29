"""The places in a program that are still to be written."""

import ast
from collections.abc import Iterator

from ..trace.functions import last_name
from ..trace.hooks import is_text

TYPES = ("annotation", "returns")


def has_gap(statement: ast.stmt) -> bool:
    """`...`, `pass`, `raise NotImplementedError`, or a function with no body but text."""
    match statement:
        case ast.FunctionDef(body=[only]) if is_text(only):
            return True
        case ast.ClassDef(bases=[_, *_], body=[ast.Pass()]):  # As a kind of error is declared.
            return False
        case ast.Pass():
            return True
        case ast.Raise(ast.expr() as raised):
            return "NotImplementedError" in map(last_name, ast.walk(raised))
    return has_dots(statement) or any(map(has_gap, inner_statements(statement)))


def has_dots(node: ast.AST) -> bool:
    """Whether a statement has `...` itself, outside the blocks that it opens and its types."""
    if isinstance(node, ast.Constant):
        return node.value is ...
    values = (value for field, value in ast.iter_fields(node) if field not in TYPES)
    parts = (part for value in values for part in (value if isinstance(value, list) else [value]))
    return any(has_dots(p) for p in parts if isinstance(p, ast.AST) and not isinstance(p, ast.stmt))


def inner_statements(statement: ast.stmt) -> Iterator[ast.stmt]:
    """Not those that handle an error, where `pass` is the whole job."""
    for part in ast.iter_child_nodes(statement):
        if isinstance(part, ast.stmt):
            yield part
        elif isinstance(part, ast.match_case):
            yield from part.body
