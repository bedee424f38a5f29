"""From the bytes of a file to its text."""

import math

from ..limits import SOURCE_BYTES
from .text import Unreadable, plain

ENCODINGS = ["utf_8", "utf_16", "utf_16_le", "utf_32", "cp1252"]


def decode(data: bytes) -> str:
    """The program in a file. Raises Unreadable."""
    if len(data) > SOURCE_BYTES:
        raise Unreadable("too_large")
    return text_of(data)


def text_of(data: bytes) -> str:
    """The text in a file of any size, however an editor saved it. Raises Unreadable."""
    from charset_normalizer import from_bytes  # Only here, so that nothing else needs it installed.

    # The library expects prose. With a threshold it would refuse code that is full of symbols, and
    # it would believe a "coding:" comment that the editor did not follow.
    matches = from_bytes(
        data, cp_isolation=ENCODINGS, threshold=math.inf, preemptive_behaviour=False
    )
    # It also ranks "â†’" above "→", so UTF-8 goes first. With zeros in it, that is really UTF-16.
    utf_8 = (each for each in matches if each.encoding == "utf_8" and b"\0" not in data)
    match = next(utf_8, matches.best())
    if match is None:
        raise Unreadable("binary")
    return plain(str(match))
