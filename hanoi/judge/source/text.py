"""Whether a text can be a program, and its plain form if so."""

import re

from ..limits import SOURCE_BYTES

CONTROL = re.compile("[\x00-\x08\x0e-\x19\x1c-\x1f]")
BYTE_ORDER_MARK = "\ufeff"
END_OF_FILE = "\x1a"  # Old Windows tools write this.


class Unreadable(ValueError):
    """A file that cannot be a program. `cause` names the finding that says why."""

    def __init__(self, cause: str) -> None:
        super().__init__(cause)
        self.cause = cause


def clean(text: str) -> str:
    r"""A program's text in its plain form. Raises Unreadable.

    >>> clean("\ufeffprint(1)\r\n")
    'print(1)\n'
    """
    data = text.encode(errors="replace")  # Half a surrogate pair becomes "?".
    if len(data) > SOURCE_BYTES:
        raise Unreadable("too_large")
    return plain(data.decode())


def plain(text: str) -> str:
    """A text of any length, with no marks around it and with Unix line ends. Raises Unreadable."""
    if CONTROL.search(text):
        raise Unreadable("binary")
    text = text.removeprefix(BYTE_ORDER_MARK).rstrip(END_OF_FILE)
    if not text.strip():
        raise Unreadable("empty")
    return text.replace("\r\n", "\n").replace("\r", "\n")
