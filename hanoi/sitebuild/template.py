"""The HTML: site/index.html, with each part in place of the comment that names it."""

import re

from hanoi.sitebuild.tools import SITE

PART = re.compile(r"<!-- (html/[\w-]+\.html) -->")


def template(file: str = "index.html") -> str:
    """A part may name other parts."""
    return PART.sub(lambda part: template(part[1]).strip(), (SITE / file).read_text("utf-8"))
