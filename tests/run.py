"""Run every check: lint, types, the build, unit tests and browser tests.

It needs only Python and Node, and installs the rest into .venv/ and site/node_modules/.
With --all, it adds the slow tests that are marked `thorough`.
With --quick, it leaves out the build, the browser and the slow unit tests.
Any other arguments go to pytest.
"""

import sys

if sys.hexversion < 0x030B0000:
    sys.exit(f"tests/run.py: Python 3.11 or later is needed, and this is {sys.version.split()[0]}.")

import os
import shutil
import subprocess
import time
import tomllib
import venv
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
VENV = ROOT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
# These take most of the unit tests' time.
SLOW_UNIT_TESTS = [
    "test_blame.py",
    "test_build.py",
    "test_cli.py",
    "test_fuzz.py",
    "test_mistakes.py",
    "test_mutations.py",
    "test_noise.py",
    "test_notebooks.py",
    "test_paths.py",
    "test_programs.py",
    "test_service.py",
]

sys.path.insert(0, str(ROOT))
from hanoi.sitebuild.tools import BuildError, install  # noqa: E402


def succeeds(*command: str | Path, quiet: bool = False) -> bool:
    return subprocess.run(command, cwd=ROOT, capture_output=quiet, check=False).returncode == 0


def make_venv() -> None:
    """Keep the one that is there, unless it was left half made or its Python has gone."""
    is_whole = PYTHON.exists() and (VENV / "pyvenv.cfg").exists()
    if is_whole and succeeds(PYTHON, "-c", "import pip.__main__, tomllib", quiet=True):
        return
    try:
        # A copy of some interpreters, such as uv's on macOS, can't find its own library.
        venv.create(VENV, clear=True, symlinks=os.name != "nt", with_pip=True)
    except (OSError, subprocess.CalledProcessError) as error:
        raise BuildError(f"{VENV} could not be made: {error}") from error


def install_tools() -> None:
    make_venv()
    pins = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["dependency-groups"]["test"]
    options = ["-q", "--disable-pip-version-check", "--no-compile"]
    if not succeeds(PYTHON, "-m", "pip", "install", *options, *pins):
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


def files_to_test(*, is_quick: bool) -> list[str]:
    """The slow ones first, so that no worker is left with one of them at the end."""
    browser = sorted(ROOT.glob("tests/browser/test_*.py"))
    unit = sorted(ROOT.glob("tests/unit/**/test_*.py"))
    slow = browser + [path for path in unit if path.name in SLOW_UNIT_TESTS]
    fast = [path for path in unit if path not in slow]
    return [path.relative_to(ROOT).as_posix() for path in (fast if is_quick else slow + fast)]


def pytest_command(arguments: list[str], *, is_quick: bool) -> list[str | Path]:
    workers = ["-n", str(min(os.cpu_count() or 1, 4)), "--dist=loadfile", "--no-loadscope-reorder"]
    files = " ".join(files_to_test(is_quick=is_quick))  # Unless the arguments name others.
    chosen = ["-o", f"testpaths={files}"]
    return [PYTHON, "-m", "pytest", "-q", *workers, *chosen, *arguments]


def main() -> None:
    is_quick = "--quick" in sys.argv
    arguments = [each for each in sys.argv[1:] if each not in ("--quick", "--all")]
    if "--all" not in sys.argv:
        arguments = ["-m", "not thorough", *arguments]
    try:
        install_tools()
        if not is_quick:
            install_chromium()
    except BuildError as error:
        sys.exit(f"tests/run.py: {error}")
    checks: dict[str, list[str | Path]] = {
        "lint": [PYTHON, "-m", "ruff", "check"],
        "format": [PYTHON, "-m", "ruff", "format", "--check"],
        "types": [PYTHON, "-m", "mypy"],
        "js and css": [shutil.which("npm") or "npm", "--prefix=site", "run", "-s", "check"],
        "build": [PYTHON, "build.py", "--out", os.environ.get("HANOI_SITE", "_site")],
        "tests": pytest_command(arguments, is_quick=is_quick),
    }
    if is_quick:
        del checks["build"]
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
