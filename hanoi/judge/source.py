"""From the bytes of a file to the text of a program."""

import codecs
import re
from typing import Literal

MAX_BYTES = 100_000

Problem = Literal["empty", "binary", "too_large"]

CONTROL = re.compile("[\x00-\x08\x0e-\x19\x1c-\x1f]")

# What word processors and web pages put in the place of what was typed.
PLAIN = {
    **dict.fromkeys("“”„«»″", '"'),
    **dict.fromkeys("‘’‚′´", "'"),  # noqa: RUF001
    **dict.fromkeys("–—−", "-"),
    **dict.fromkeys("\u00a0\u2002\u2003\u2009\u202f\u3000", " "),
    **dict.fromkeys("\u200b\u2060\ufeff", ""),
    **{"≤": "<=", "≥": ">=", "≠": "!=", "×": "*", "…": "..."},
}
PIECE = re.compile(
    r"""
      (?P<sound> \#.* | \"\"\"[\s\S]*?\"\"\" | '''[\s\S]*?'''
               | "(?:\\.|[^"\\\n])*+" | '(?:\\.|[^'\\\n])*+' )
    | [“”„"] (?P<double> [^“”"\n]*+ ) [“”"]
    | [‘’'] (?P<single> [^‘’'\n]*+ ) [‘’']
    | [^\x00-\x7f]
    """,
    re.VERBOSE,
)


class Unreadable(ValueError):
    """A file that cannot be a program. `cause` says why."""

    def __init__(self, cause: Problem) -> None:
        super().__init__(cause)
        self.cause = cause


def decode(data: bytes) -> str:
    """The text in a file, however an editor saved it, with plain line ends."""
    if len(data) > MAX_BYTES:
        raise Unreadable("too_large")
    try:
        text = data.decode(encoding(data))
    except UnicodeDecodeError:
        text = data.removeprefix(codecs.BOM_UTF8).decode("cp1252", errors="replace")
    if CONTROL.search(text):
        raise Unreadable("binary")
    text = text.rstrip("\x1a")  # The end-of-file mark of old Windows tools.
    if not text.strip():
        raise Unreadable("empty")
    return text.replace("\r\n", "\n").replace("\r", "\n")


def encoding(data: bytes) -> str:
    """The Unicode encoding that the first bytes point to."""
    if data.startswith((codecs.BOM_UTF32_LE, codecs.BOM_UTF32_BE)):
        return "utf-32"
    if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        return "utf-16"
    if data[1:8:2] == bytes(4):
        return "utf-16-le"
    if data[0:8:2] == bytes(4):
        return "utf-16-be"
    return "utf-8-sig"


def repair(source: str) -> str:
    """The program with typographic marks made plain, except inside strings and comments.

    >>> print(repair('print(n – 1, “a”, "“b”")'))
    print(n - 1, "a", "“b”")
    """

    def plain(piece: re.Match[str]) -> str:
        match piece.lastgroup:
            case "double":
                return f'"{piece["double"]}"'
            case "single":
                return f"'{piece['single']}'"
        return PLAIN.get(piece[0], piece[0])

    return PIECE.sub(plain, source)
