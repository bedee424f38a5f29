"""Run every check: lint, types, the build, unit tests and browser tests.

It needs only Python and Node, and installs the rest into .venv/ and site/node_modules/.
Any arguments go to pytest.
"""

import os
import shutil
import subprocess
import sys
import time
import tomllib
import venv
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
VENV = ROOT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")

sys.path.insert(0, str(ROOT))
from hanoi.sitebuild.tools import BuildError, install  # noqa: E402


def succeeds(*command: str | Path, quiet: bool = False) -> bool:
    return subprocess.run(command, cwd=ROOT, capture_output=quiet, check=False).returncode == 0


def install_tools() -> None:
    pins = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["dependency-groups"]["test"]
    if not PYTHON.exists():
        venv.create(VENV, with_pip=True)
    if not succeeds(PYTHON, "-m", "pip", "install", "-q", "--disable-pip-version-check", *pins):
        raise BuildError("pip could not install the test tools.")
    install(dev=True)


def install_chromium() -> None:
    """Use the Chromium that is there. Failing that, get Debian's if allowed, or Playwright's."""

    def starts() -> bool:
        code = "from tests.browser.harness import chromium\nwith chromium(): pass"
        return succeeds(PYTHON, "-c", code, quiet=True)

    if starts():
        return
    if Path("/etc/debian_version").exists() and os.geteuid() == 0 and shutil.which("apt-get"):
        succeeds("apt-get", "update", "-qq")
        succeeds("apt-get", "install", "-y", "-qq", "chromium", quiet=True)
    if not starts():
        succeeds(PYTHON, "-m", "playwright", "install", "chromium")
    if not starts():
        raise BuildError("Chromium does not start. Install it, or set CHROMIUM to its path.")


def main() -> None:
    try:
        install_tools()
        install_chromium()
    except BuildError as error:
        sys.exit(f"tests/run.py: {error}")
    workers = str(min(os.cpu_count() or 1, 4))
    checks: dict[str, list[str | Path]] = {
        "lint": [PYTHON, "-m", "ruff", "check"],
        "format": [PYTHON, "-m", "ruff", "format", "--check"],
        "types": [PYTHON, "-m", "mypy"],
        "js and css": [shutil.which("npm") or "npm", "--prefix=site", "run", "-s", "check"],
        "build": [PYTHON, "build.py", "--out", os.environ.get("HANOI_SITE", "_site")],
        "tests": [PYTHON, "-m", "pytest", "-q", "-n", workers, "--dist=loadfile", *sys.argv[1:]],
    }
    failed = []
    for name, command in checks.items():
        if "build" in failed:
            break
        print(f"\n== {name}", flush=True)
        start = time.monotonic()
        if not succeeds(*command):
            failed.append(name)
        print(f"({time.monotonic() - start:.0f} s)", flush=True)
    if failed:
        sys.exit(f"\nFailed: {', '.join(failed)}")
    print("\nAll checks passed.")


if __name__ == "__main__":
    main()
