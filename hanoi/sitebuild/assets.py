"""Files named after their content, so that no cache can mix two versions."""

from pathlib import PurePath
from typing import NamedTuple

from hanoi.sitebuild.tools import digest


class Asset(NamedTuple):
    url: str
    size: int
    sha256: str


def asset(name: str, content: bytes) -> Asset:
    path, sha256 = PurePath(name), digest(content)
    return Asset(f"assets/{path.stem}-{sha256[:10]}{path.suffix}", len(content), sha256)
