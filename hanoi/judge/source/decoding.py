"""From the bytes of a file to the text of a program."""

import codecs
import re

MAX_BYTES = 100_000

CONTROL = re.compile("[\x00-\x08\x0e-\x19\x1c-\x1f]")


class Unreadable(ValueError):
    """A file that cannot be a program. `cause` names the finding that says why."""

    def __init__(self, cause: str) -> None:
        super().__init__(cause)
        self.cause = cause


def decode(data: bytes) -> str:
    """The text in a file, however an editor saved it, with plain line ends."""
    if len(data) > MAX_BYTES:
        raise Unreadable("too_large")
    return text_of(data)


def text_of(data: bytes) -> str:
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
