"""What a run printed and displayed, as far as a report has room for it."""

import re

from ...trace.record import Trace
from .. import limits
from ..report import pictures

COLOUR = re.compile(r"\x1b\[[0-9;]*[A-Za-z]")


def shown_text(trace: Trace) -> str:
    return shortened(COLOUR.sub("", trace.text()))


def shortened(text: str) -> str:
    return text if len(text) <= limits.SHOWN_TEXT else text[: limits.SHOWN_TEXT - 1] + "…"


def is_well_formed(picture: str) -> bool:
    """A browser draws nothing at all of one that is not."""
    from xml.parsers import expat  # Only here, because XML is slow to import in a browser.

    try:
        expat.ParserCreate().Parse(pictures.marked(picture) or "<svg/>", True)
    except (expat.ExpatError, ValueError):
        return False
    return True


def shown_pictures(trace: Trace) -> tuple[str, ...]:
    return tuple(filter(None, map(pictures.marked, trace.pictures[: limits.SHOWN_PICTURES])))
