"""Cold start and bytes, against a stock PyScript hello page on the same runtime.

Build first, then: python -m tests.bench.start [rounds]
"""

import shutil
import statistics
import sys
import tempfile
from pathlib import Path

from hanoi.sitebuild.tools import PACKAGES
from tests.browser import harness

STOCK = """<!doctype html>
<link rel="stylesheet" href="pyscript/core.css">
<script type="module" src="pyscript/core.js"></script>
<script type="py" config='{"interpreter": "./pyodide/pyodide.mjs"}'>
from pyscript import display, document
display("Hello")
document.documentElement.setAttribute("data-ready", "")
</script>
"""
NOTE_THE_MOMENT = """window.ready = new Promise(done =>
    new MutationObserver(() => done(window.readyAt ??= performance.now()))
        .observe(document, {subtree: true, attributeFilter: ["data-ready"]}))"""
# Spares the stock page the crash that site/runtime/patches/one-stack.js describes.
ONE_STACK = "delete WebAssembly.Suspending; delete WebAssembly.promising"
BYTES_UNTIL_THEN = """performance.getEntries()
    .filter((entry) => entry.name.startsWith("http") && entry.startTime < readyAt)
    .reduce((sum, entry) => sum + entry.encodedBodySize, 0)"""


def cold_start(url: str) -> tuple[float, int]:
    """Seconds and gzipped bytes until Python answers, in a browser that has just started."""
    with harness.chromium() as browser:
        page = browser.new_page()
        page.add_init_script(NOTE_THE_MOMENT)
        page.add_init_script(ONE_STACK)
        page.goto(url)
        # Waiting for a selector would run Playwright's own scripts in the page as it starts.
        measured = page.evaluate("ready") / 1000, page.evaluate(BYTES_UNTIL_THEN)
        if page.query_selector("#board"):  # and a control does answer
            page.keyboard.press("End")
            page.wait_for_selector("#board [data-disc='1'][data-peg='2']", state="attached")
        return measured


def main(rounds: int = 7) -> None:
    one_file = harness.SITE / "hanoi-offline.html"
    with tempfile.TemporaryDirectory() as folder, harness.serve() as host:
        stock = host.folders["/stock/"] = Path(folder)
        (stock / "index.html").write_text(STOCK)
        shutil.copytree(PACKAGES / "pyodide", stock / "pyodide")
        shutil.copytree(PACKAGES / "@pyscript/core/dist", stock / "pyscript")
        urls = {"stock": f"{host.origin}/stock/", "hosted": host.url, "one file": one_file.as_uri()}
        # The first round, in which the server compresses its files, does not count.
        _, *runs = ({name: cold_start(urls[name]) for name in urls} for _ in range(rounds + 1))

    size = {name: runs[0][name][1] for name in urls} | {"one file": one_file.stat().st_size}
    for name in urls:
        seconds = statistics.median(run[name][0] for run in runs)
        print(f"{name:9} {seconds:5.2f} s  {size[name] / 1e6:5.2f} MB")
    for ours, base, target in [("hosted", "stock", 0.4), ("one file", "hosted", 1.5)]:
        ratios = [run[ours][0] / run[base][0] for run in runs]
        print(
            f"time, {ours} ÷ {base}: median {statistics.median(ratios):.2f}, "
            f"from {min(ratios):.2f} to {max(ratios):.2f} (target ≤ {target})"
        )
    print(f"bytes, hosted: {size['hosted'] / 1e6:.2f} MB (target ≤ 5.1)")


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
