"""The JavaScript: each script bundled with all that it imports, so that none fetches another."""

import json
from typing import NamedTuple

from hanoi.sitebuild.cache import cached, contents
from hanoi.sitebuild.tools import LOCK, RUNTIME, SITE, Variant, node


class Scripts(NamedTuple):
    files: dict[str, bytes]
    packages: list[str]  # folders of the npm packages inside them


def scripts(variant: Variant) -> Scripts:
    paths = sorted([*RUNTIME.rglob("[!.]*.js"), *SITE.glob("js/**/[!.]*.js")])
    inputs = [*map(bytes, paths), *contents(LOCK, *paths)]
    bundled = json.loads(cached(f"{variant}/scripts", inputs, lambda: node("bundle.js", variant)))
    files = {name: code.encode() for name, code in bundled["files"].items()}
    return Scripts(files, bundled["packages"])
