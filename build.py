"""Build the site into _site/. With `serve`, also serve it until Ctrl+C."""

import argparse
import sys
from pathlib import Path

if sys.hexversion < 0x030B0000:
    sys.exit(f"build.py: Python 3.11 or later is needed, and this is {sys.version.split()[0]}.")

from hanoi.sitebuild.assemble import build
from hanoi.sitebuild.serve import serve
from hanoi.sitebuild.tools import ROOT, BuildError
from hanoi.sitebuild.watch import Watcher

SOURCES = [ROOT / name for name in ("hanoi", "site", "docs", "pyproject.toml")]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("command", nargs="?", choices=["serve"], help="serve after building")
    parser.add_argument("--out", type=Path, default=ROOT / "_site", help="default: _site")
    parser.add_argument("--host", default="127.0.0.1", help="0.0.0.0 serves the whole classroom")
    parser.add_argument("--port", type=int, default=8000, help="default: 8000")
    parser.add_argument("--watch", action="store_true", help="build again when a file is saved")
    parser.add_argument("--stock", action="store_true", help="leave out the speed patches")
    options = parser.parse_args()
    if options.watch and options.command != "serve":
        parser.error("--watch goes with serve")
    # Each later build is a new process, since this one has already imported the old code.
    stock = ["--stock"] if options.stock else []
    watcher = Watcher(SOURCES, [sys.executable, __file__, "--out", options.out, *stock])
    try:
        version = build(options.out, "stock" if options.stock else "fast")
        print(f"Built version {version} in {options.out}", flush=True)
        if options.watch:
            watcher.start()
            print("After each new build, reload the page and press Update at its top.", flush=True)
        if options.command == "serve":
            serve(options.out, options.host, options.port)
    except (BuildError, OSError) as error:
        sys.exit(f"build.py: {error}")


if __name__ == "__main__":
    main()
