"""Things that go wrong between a server and a classroom, and later versions of the site."""

import gzip
import json
import re
import shutil
import threading
from pathlib import Path

from hanoi.sitebuild.assets import asset
from hanoi.sitebuild.python import unzipped, zipped
from hanoi.sitebuild.serve import Handler
from tests.browser.harness import SITE

RELEASE = re.compile(r'(?<=id="release">).*?(?=</script>)')


def reply(handler: Handler, body: bytes, length: int | None = None) -> None:
    handler.send_response(200)
    handler.send_header("Content-Type", "text/html")
    handler.send_header("Cache-Control", "max-age=600")
    handler.send_header("Content-Length", str(length or len(body)))
    handler.end_headers()
    handler.wfile.write(body)


def wanted(handler: Handler) -> bytes:
    path = Path(handler.translate_path(handler.path))
    return (path / "index.html" if path.is_dir() else path).read_bytes()


def dropped(handler: Handler) -> None:
    content = wanted(handler)
    reply(handler, content[: len(content) // 2], len(content))


def missing(handler: Handler) -> None:
    handler.send_error(404)


def portal(handler: Handler) -> None:
    reply(handler, b"<!doctype html><html><h1>Sign in to the school's wifi</h1></html>")


def corrupted(handler: Handler) -> None:
    reply(handler, wanted(handler)[::-1])


class Stall:
    """Sends half of a file, and the rest once it is released."""

    def __init__(self) -> None:
        self.released = threading.Event()

    def __call__(self, handler: Handler) -> None:
        content = wanted(handler)
        dropped(handler)
        if self.released.wait(60):
            handler.wfile.write(content[len(content) // 2 :])


def release_of(site: Path = SITE) -> dict:
    return json.loads(RELEASE.findall((site / "index.html").read_text("utf-8"))[0])


def package_with(sources: dict[str, str]) -> bytes:
    """The built Python package, with these files in place of its own."""
    files = unzipped(
        gzip.decompress((SITE / release_of()["assets"]["hanoi.gzip"]["url"]).read_bytes())
    )
    for name, source in sources.items():
        files.pop(name + "c", None)
        files[name] = source.encode()
    return gzip.compress(zipped(files))


def redeploy(folder: Path, version: str, changed: dict[str, bytes]) -> Path:
    """A copy of the hosted site as another version, with some assets replaced."""
    shutil.copytree(SITE, folder, ignore=shutil.ignore_patterns("hanoi-offline.html"))
    release = release_of() | {"version": version}
    for name, content in changed.items():
        (folder / release["assets"][name]["url"]).unlink()
        release["assets"][name] = asset(name, content)._asdict()
        (folder / release["assets"][name]["url"]).write_bytes(content)
    index = folder / "index.html"
    index.write_bytes(RELEASE.sub(json.dumps(release), index.read_text("utf-8")).encode())
    return folder
