"""The finding on a program that does not compile. It has no syntax tree, so its tokens are read."""

import io
import sys
import tokenize
from contextlib import suppress
from itertools import pairwise

from ...trace.program import FILENAME
from ..report.facts import Blame, fact
from ..report.findings import Finding
from .pasting import paste_in

PAGE_PYTHON = (3, 14)
LONGEST = 200
"""Characters of a line or of a message."""


def syntax_finding(source: str, error: SyntaxError) -> Finding:
    text = (error.text or "").rstrip()[:LONGEST]
    caret = " " * (min(error.offset or 1, LONGEST) - 1) + "^"
    message = f"{type(error).__name__}: {error.msg}"[:LONGEST]
    place = f'  File "{FILENAME}", line {error.lineno}\n    {text}\n    {caret}\n' if text else ""
    line = "".join(source.split("\n")[(error.lineno or 1) - 1 :][:1])
    pasted = paste_in(source, line)
    if sys.version_info < PAGE_PYTHON and is_newer_syntax(line) and not pasted:
        versions = {"ours": "{}.{}".format(*sys.version_info), "page": "{}.{}".format(*PAGE_PYTHON)}
        return Finding(fact("newer_syntax", **versions), line=error.lineno)
    hint = pasted or syntax_hint(error, source)
    return Finding(
        fact("syntax", error=message),
        line=error.lineno,
        blame=Blame(error.lineno, None, ()) if error.lineno else None,
        hint=fact(hint) if hint else None,
        traceback=place + message,
        repairable=bool(pasted),
    )


def syntax_hint(error: SyntaxError, source: str) -> str | None:
    if isinstance(error, IndentationError):
        indents = "".join(line.removesuffix(line.lstrip()) for line in source.split("\n"))
        mixes_tabs = "\t" in indents and " " in indents
        return "tabs" if isinstance(error, TabError) or mixes_tabs else "indentation"
    if "expected ':'" in error.msg:
        return "missing_colon"
    if "meant '=='" in error.msg:
        return "equals"
    return "old_print" if "call to 'print'" in error.msg else None


def is_newer_syntax(line: str) -> bool:
    """Whether a line has one of the common things that Python has learned since 3.11."""
    tokens = tokens_of(line)
    match [token.string for token in tokens]:
        case ["type", name, "=" | "[", *_] | ["def" | "class", name, "[", *_]:
            return name.isidentifier()
        case ["except", _, ",", *rest]:
            return "as" not in rest
    strings = [token.string for token in tokens if token.type == tokenize.STRING]
    has_template = any(
        a.string.lower() in ("t", "tr", "rt") and b.type == tokenize.STRING and a.end == b.start
        for a, b in pairwise(tokens)
    )
    return has_template or has_newer_field(strings)


def has_newer_field(strings: list[str]) -> bool:
    """Whether an f-string has, in a field, a backslash or its own kind of quotes."""
    for index, text in enumerate(strings):
        if text.lower().startswith(("f", "rf")):
            fields = [part.partition("}")[0] for part in text.split("{")[1:]]
            is_cut_off = text.count("{") > text.count("}")
            goes_on = any("}" in later for later in strings[index + 1 :])
            if (is_cut_off and goes_on) or any("\\" in field for field in fields):
                return True
    return False


def tokens_of(line: str) -> list[tokenize.TokenInfo]:
    """As far as they can be read."""
    tokens = []
    with suppress(tokenize.TokenError, SyntaxError):
        for token in tokenize.generate_tokens(io.StringIO(line.strip()).readline):
            tokens.append(token)
    return tokens
