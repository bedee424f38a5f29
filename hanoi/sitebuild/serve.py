"""A small web server for one laptop or one classroom. It compresses, as GitHub Pages does."""

import functools
import gzip
import json
import threading
from contextlib import suppress
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from typing import Any

from hanoi.sitebuild.tools import run

# Said here because some systems register the wrong type for scripts.
TYPES = {".js": "text/javascript", ".mjs": "text/javascript", ".wasm": "application/wasm"}
PACKED = (".bin", ".png")  # These are compressed already.
# A class asks for the same files at once. One thread compresses each, and the rest find it cached.
COMPRESSING = threading.Lock()


@functools.lru_cache(maxsize=32)
def compressed(content: bytes) -> bytes:
    return gzip.compress(content, compresslevel=6)


class SiteHandler(SimpleHTTPRequestHandler):
    def do_GET(self) -> None:
        path = Path(self.translate_path(self.path))
        if self.path.partition("?")[0].endswith("/"):
            path /= "index.html"
        with suppress(ConnectionError):  # the visitor closed the tab
            if path.is_file():
                self.send_file(path)
            else:
                self.send_error(404)

    def send_file(self, path: Path) -> None:
        content = path.read_bytes()
        self.send_response(200)
        self.send_header("Content-Type", TYPES.get(path.suffix) or self.guess_type(path))
        forever = path.parent.name == "assets"
        self.send_header("Cache-Control", "max-age=31536000, immutable" if forever else "no-cache")
        if "gzip" in self.headers.get("Accept-Encoding", "") and path.suffix not in PACKED:
            with COMPRESSING:
                content = compressed(content)
            self.send_header("Content-Encoding", "gzip")
        self.send_header("Content-Length", str(len(content)))
        self.end_headers()
        self.wfile.write(content)

    def log_message(self, format: str, *args: Any) -> None:
        """Stay quiet, so that the address remains on the teacher's screen."""


class Server(ThreadingHTTPServer):
    request_queue_size = 256  # a whole class connects at once


def own_addresses() -> list[str]:
    """This machine's addresses on its networks. Node can list them, and Python cannot."""
    interfaces = json.loads(run("node", "-p", "JSON.stringify(os.networkInterfaces())"))
    every = (each for interface in interfaces.values() for each in interface)
    return [each["address"] for each in every if each["family"] == "IPv4" and not each["internal"]]


def serve(folder: Path, host: str, port: int) -> None:
    handler = functools.partial(SiteHandler, directory=str(folder))
    try:
        server = Server((host, port), handler)
    except (OSError, OverflowError) as error:
        raise OSError(f"cannot serve on {host}:{port} ({error}). Try another --port.") from error
    with server, suppress(KeyboardInterrupt):
        for name in (own_addresses() or ["127.0.0.1"]) if host == "0.0.0.0" else [host]:
            print(f"Open http://{name}:{server.server_port}/ (Ctrl+C stops the server)", flush=True)
        server.serve_forever()
