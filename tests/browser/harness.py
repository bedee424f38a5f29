"""Chromium and a web server on loopback, for the browser tests and the benchmarks."""

import functools
import os
import shutil
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from playwright.sync_api import Browser, Page, sync_playwright

from hanoi.sitebuild.serve import Server, SiteHandler
from hanoi.sitebuild.tools import ROOT

SITE = Path(os.environ.get("HANOI_SITE", ROOT / "_site")).resolve()
PREFIX = "/some/class/"
BOOT_MS = 60_000


def system_chromium() -> str | None:
    """$CHROMIUM, or one on the PATH. Without either, Playwright uses its own."""
    names = [os.environ.get("CHROMIUM", "chromium"), "chromium-browser", "google-chrome"]
    return next(filter(None, map(shutil.which, names)), None)


@contextmanager
def chromium(*args: str) -> Iterator[Browser]:
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=system_chromium(), args=args)


class Host(Server):
    """Serves folders under sub-paths, notes what is asked for, and misbehaves on request."""

    def __init__(self, folder: Path) -> None:
        super().__init__(("127.0.0.1", 0), HostHandler)
        self.folders = {PREFIX: folder}
        # A part of a path → the function that answers such requests instead.
        self.faults: dict[str, Callable[[SiteHandler], None]] = {}
        self.requests: list[str] = []
        self.origin = f"http://127.0.0.1:{self.server_port}"
        self.url = self.origin + PREFIX
        threading.Thread(target=functools.partial(self.serve_forever, 0.02), daemon=True).start()

    def stop(self) -> None:
        self.shutdown()
        self.server_close()


class HostHandler(SiteHandler):
    server: Host

    def translate_path(self, path: str) -> str:
        for prefix, folder in sorted(self.server.folders.items(), reverse=True):
            if path.startswith(prefix):
                self.directory = str(folder)
                return super().translate_path(path[len(prefix) - 1 :])
        return os.devnull

    def do_GET(self) -> None:
        self.server.requests.append(self.path)
        for part, fault in list(self.server.faults.items()):
            if part in self.path:
                with suppress(ConnectionError):
                    fault(self)
                return
        super().do_GET()


@contextmanager
def serve(folder: Path = SITE) -> Iterator[Host]:
    """A server with the folder at its `.url`."""
    host = Host(folder)
    try:
        yield host
    finally:
        host.stop()


def wait_until_ready(page: Page, attribute: str = "data-ready") -> None:
    """Wait for an attribute on <html>, but fail at once if the page says that it can't start."""
    page.wait_for_selector(
        f"html[{attribute}], #boot[data-failed]", state="attached", timeout=BOOT_MS
    )
    assert not page.query_selector("#boot[data-failed]"), page.text_content("#boot-text")


def clear_http_cache(page: Page) -> None:
    page.context.new_cdp_session(page).send("Network.clearBrowserCache")
