"""The text of a task file as Python reads it. Nothing in it is run."""

import ast
import io
import tokenize
import warnings
from contextlib import suppress
from functools import lru_cache
from typing import NamedTuple

from ..trace.hooks import is_text

MOST_TOKENS = 1_000
"""In one statement. The page parses a task itself, and a longer one could overflow its stack."""
MOST_LEVELS = 200
"""Of a syntax tree, so that any function may walk it by recursion."""

Documented = ast.Module | ast.FunctionDef | ast.ClassDef


class BadTask(ValueError):
    """A file that can't be a task. `cause` names the sentence that says why."""

    def __init__(self, cause: str, line: int | None = None) -> None:
        super().__init__(cause, line)
        self.cause, self.line = cause, line


class Comment(NamedTuple):
    line: int
    column: int
    """In bytes, as in a syntax tree."""
    text: str


@lru_cache(512)
def parse(code: str) -> ast.Module:
    """The tree is shared, so it must not be changed."""
    if max(longest_statement(code), code.count("elif")) > MOST_TOKENS:
        raise BadTask("long")
    try:
        with warnings.catch_warnings(action="ignore"):
            tree = ast.parse(code)
    except (SyntaxError, ValueError, RecursionError, MemoryError) as error:
        raise BadTask("syntax", getattr(error, "lineno", None) or 1) from error
    if levels_in(tree) > MOST_LEVELS:
        raise BadTask("long")
    return tree


def levels_in(tree: ast.AST) -> int:
    levels, nodes = 0, [tree]
    while nodes:
        levels, nodes = levels + 1, [part for node in nodes for part in ast.iter_child_nodes(node)]
    return levels


@lru_cache(16)
def tokens_of(code: str) -> list[tokenize.TokenInfo]:
    """As far as the first mistake."""
    tokens: list[tokenize.TokenInfo] = []
    with suppress(tokenize.TokenError, SyntaxError, ValueError):
        tokens.extend(tokenize.generate_tokens(io.StringIO(code).readline))
    return tokens


def longest_statement(code: str) -> int:
    longest = length = 0
    for token in tokens_of(code):
        length = 0 if token.type == tokenize.NEWLINE else length + 1
        longest = max(longest, length)
    return longest


def comments_in(code: str) -> list[Comment]:
    lines, comments = code.split("\n"), []
    for token in tokens_of(code):
        if token.type == tokenize.COMMENT:
            line, column = token.start
            before = lines[line - 1][:column].encode(errors="replace")
            comments.append(Comment(line, len(before), token.string))
    return comments


def documented(tree: ast.AST) -> list[Documented]:
    """The module, the functions and the classes that have a docstring, from the top down."""
    found = (node for node in ast.walk(tree) if isinstance(node, Documented))
    return sorted((n for n in found if n.body and is_text(n.body[0])), key=docstring_start)


def docstring_start(owner: Documented) -> int:
    return owner.body[0].lineno


def docstring_lines(tree: ast.Module) -> list[range]:
    return [lines_of(owner.body[0]) for owner in documented(tree)]


def lines_of(node: ast.stmt) -> range:
    return range(node.lineno, (node.end_lineno or 0) + 1)


def names_in(node: ast.AST) -> set[str]:
    return {part.id for part in ast.walk(node) if isinstance(part, ast.Name)}


def bound_by(statement: ast.AST) -> list[str]:
    """The names that a statement defines, imports or assigns to."""
    match statement:
        case ast.FunctionDef(name) | ast.AsyncFunctionDef(name) | ast.ClassDef(name):
            return [name]
        case ast.Name(name, ast.Store()):
            return [name]
        case ast.alias(name, alias):
            return [alias or name.partition(".")[0]]
    return [name for part in ast.iter_child_nodes(statement) for name in bound_by(part)]
