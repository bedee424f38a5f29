"""The CSS: every style sheet, in the order of their index."""

import re
from pathlib import Path

from hanoi.sitebuild.tools import BuildError

INDEX = "index.css"


def styles(folder: Path) -> str:
    listed = re.findall(r'^@import "(.+)";', (folder / INDEX).read_text("utf-8"), re.MULTILINE)
    present = {path.name for path in folder.glob("[!.]*.css")} - {INDEX}
    if unlisted := present.difference(listed):
        raise BuildError(f"{folder / INDEX} does not import {', '.join(sorted(unlisted))}")
    return "\n".join((folder / name).read_text("utf-8") for name in listed)
