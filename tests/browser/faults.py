"""Things that go wrong between a server and a classroom, and later versions of the site."""

import gzip
import json
import mimetypes
import re
import shutil
import threading
from pathlib import Path

from hanoi.sitebuild.assets import asset
from hanoi.sitebuild.serve import SiteHandler
from hanoi.sitebuild.zips import in_parts, unzipped
from tests.browser.harness import SITE

RELEASE = re.compile(r'(?<=id="release">).*?(?=</script>)')


def reply(handler: SiteHandler, body: bytes, length: int = 0, kind: str = "text/html") -> None:
    handler.send_response(200)
    handler.send_header("Content-Type", kind)
    handler.send_header("Cache-Control", "max-age=600")
    handler.send_header("Content-Length", str(length or len(body)))
    handler.end_headers()
    handler.wfile.write(body)


def wanted(handler: SiteHandler) -> bytes:
    path = Path(handler.translate_path(handler.path))
    return (path / "index.html" if path.is_dir() else path).read_bytes()


def dropped(handler: SiteHandler) -> None:
    content = wanted(handler)
    reply(handler, content[: len(content) // 2], len(content))


def missing(handler: SiteHandler) -> None:
    handler.send_error(404)


def portal(handler: SiteHandler) -> None:
    reply(handler, b"<!doctype html><html><h1>Sign in to the school's wifi</h1></html>")


def corrupted(handler: SiteHandler) -> None:
    reply(handler, wanted(handler)[::-1])


def plain(handler: SiteHandler) -> None:
    """A host that compresses nothing, has no directory index, and knows only common endings."""
    if handler.path.endswith((".bin", ".html", ".js", ".json", ".png", ".txt")):
        reply(handler, wanted(handler), kind=mimetypes.guess_type(handler.path)[0])
    else:
        handler.send_error(403)


class Stall:
    """Sends half of a file, and the rest once it is released."""

    def __init__(self) -> None:
        self.released = threading.Event()

    def __call__(self, handler: SiteHandler) -> None:
        content = wanted(handler)
        dropped(handler)
        if self.released.wait(60):
            handler.wfile.write(content[len(content) // 2 :])


def release_of(site: Path = SITE) -> dict:
    return json.loads(RELEASE.findall((site / "index.html").read_text("utf-8"))[0])


def package_with(sources: dict[str, str]) -> dict[str, bytes]:
    """The parts of the built library, with these files in place of its own."""
    whole, parts, seen = b"", {}, set()
    for part in ("first.zip", "rest.zip", "students.zip", "workbook.zip"):
        whole += gzip.decompress((SITE / release_of()["assets"][part]["url"]).read_bytes())
        files = parts[part] = {
            name: data for name, data in unzipped(whole).items() if name not in seen
        }
        seen.update(files)
        for name, source in sources.items():
            if files.pop(name + "c", None):
                files[name] = source.encode()
    return in_parts(parts)


def redeploy(folder: Path, version: str, changed: dict[str, bytes]) -> Path:
    """A copy of the hosted site as another version, with some assets replaced."""
    shutil.copytree(SITE, folder, ignore=shutil.ignore_patterns("hanoi-offline.html"))
    release = release_of() | {"version": version}
    for name, plain_content in changed.items():
        content = gzip.compress(plain_content, compresslevel=1)
        (folder / release["assets"][name]["url"]).unlink()
        release["assets"][name] = asset(name, content)._asdict()
        (folder / release["assets"][name]["url"]).write_bytes(content)
    index = folder / "index.html"
    index.write_bytes(RELEASE.sub(json.dumps(release), index.read_text("utf-8")).encode())
    return folder
