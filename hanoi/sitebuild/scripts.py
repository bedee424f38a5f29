"""The JavaScript: each script bundled with all that it imports, so that none fetches another."""

import json
from typing import NamedTuple

from hanoi.sitebuild.tools import node


class Scripts(NamedTuple):
    files: dict[str, bytes]
    packages: list[str]  # folders of the npm packages inside them


def scripts() -> Scripts:
    bundled = json.loads(node("bundle.js"))
    files = {name: code.encode() for name, code in bundled["files"].items()}
    return Scripts(files, bundled["packages"])
