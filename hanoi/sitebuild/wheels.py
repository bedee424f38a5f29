"""The Python packages that are pinned in wheels.txt. pip fetches them once, and they are cached."""

import importlib.util
import subprocess
import sys
import tempfile
import venv
from pathlib import Path

from hanoi.sitebuild.cache import cached, contents
from hanoi.sitebuild.tools import BuildError
from hanoi.sitebuild.zips import unzipped, zipped

PINS = Path(__file__).with_name("wheels.txt")
PURE_PYTHON = ["--only-binary=:all:", "--platform=any", "--implementation=py"]


def python_with_pip(folder: Path) -> str:
    """This Python if it has pip, and otherwise a virtual environment that is made in `folder`."""
    if importlib.util.find_spec("pip"):
        return sys.executable
    if not importlib.util.find_spec("ensurepip"):
        raise BuildError("This Python has no pip. On Debian or Ubuntu, install python3-pip.")
    builder = venv.EnvBuilder(with_pip=True, symlinks=sys.platform != "win32")
    builder.create(folder)
    return str(builder.ensure_directories(folder).env_exe)


def download() -> bytes:
    """One zip with the files of every wheel."""
    print("Fetching the pinned Python packages", flush=True)
    with tempfile.TemporaryDirectory() as folder:
        pip = [python_with_pip(Path(folder, "venv")), "-m", "pip", "--disable-pip-version-check"]
        options = ["--quiet", "--no-deps", "--require-hashes", *PURE_PYTHON, "--dest", folder]
        if subprocess.run([*pip, "download", *options, "-r", PINS], check=False).returncode:
            raise BuildError("`pip download` failed; its own message is above.")
        wheels = map(unzipped, contents(*Path(folder).glob("*.whl")))
        return zipped({name: content for wheel in wheels for name, content in wheel.items()})


def wheel_files() -> dict[str, bytes]:
    return unzipped(cached("wheels", contents(PINS), download))


def wheel_sources() -> dict[str, bytes]:
    return {name: source for name, source in wheel_files().items() if name.endswith(".py")}
