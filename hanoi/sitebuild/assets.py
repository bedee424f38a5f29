"""Files named after their content, so that no cache can mix two versions."""

import gzip
from pathlib import PurePath
from typing import NamedTuple

from hanoi.sitebuild.cache import cached
from hanoi.sitebuild.tools import digest

# We gzip these ourselves, since some hosts do not. They are then served as .bin, an ending that
# hosts accept, and that tells no server or proxy to unpack the file, convert it or optimise it.
GZIPPED = (".js", ".wasm", ".zip")


class Asset(NamedTuple):
    url: str
    size: int
    sha256: str


def asset(name: str, content: bytes) -> Asset:
    path, sha256 = PurePath(name), digest(content)
    suffix = ".bin" if path.suffix in GZIPPED else path.suffix
    return Asset(f"assets/{path.stem}-{sha256[:10]}{suffix}", len(content), sha256)


def gzipped(name: str, content: bytes) -> bytes:
    """Compressed, with no date and (in byte 9) no name of an operating system."""
    packed = cached(f"{name}.gz", [content], lambda: gzip.compress(content, mtime=0))
    return packed[:9] + b"\xff" + packed[10:]
