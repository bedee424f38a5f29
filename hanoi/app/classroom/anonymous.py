"""A student's program, fit to be projected."""

import io
import tokenize
from contextlib import suppress
from itertools import pairwise

from ...trace.parts import parts_of

NOT_CODE = (tokenize.COMMENT, tokenize.NL, tokenize.STRING, tokenize.NEWLINE)


def without_names(source: str) -> str:
    """Without the comments and the docstring at the top of each of its files, where names are.

    >>> without_names('# Ana Gil\\n"Group A"\\n\\nx = 1  # One.')
    'x = 1  # One.'
    """
    lines, parts = source.split("\n"), parts_of(source)
    tops = [part.line for part in parts if part.module or part.line == 1]
    kept = []
    for start, end in pairwise([0, *tops, len(lines) + 1]):
        own = lines[start : end - 1]
        kept += lines[start - 1 : start] if start else []
        kept += own[first_statement("\n".join(own)) - 1 :]
    return "\n".join(kept)


def first_statement(code: str) -> int:
    """The number of its line, or of the first that can't be read."""
    line = 1
    with suppress(tokenize.TokenError, SyntaxError, ValueError):
        for token in tokenize.generate_tokens(io.StringIO(code).readline):
            if token.type not in NOT_CODE:
                break
            if token.type in (tokenize.NL, tokenize.NEWLINE):
                line = token.end[0] + 1
    return line
