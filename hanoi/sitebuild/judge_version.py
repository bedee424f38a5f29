"""The judge's version: a hash of all that could change a verdict, so that nobody has to bump it."""

from hanoi.sitebuild.cache import contents, key
from hanoi.sitebuild.tools import LOCK, RUNTIME

MODULE = "hanoi/app/judge_version.py"
LENGTH = 12


def only_shows(file: str) -> bool:
    """Whether a Python file belongs to the page, and so has no part in a verdict."""
    return file.startswith("hanoi/app/") or "/page/" in file


def with_judge_version(files: dict[str, bytes]) -> dict[str, bytes]:
    """The browser's Python files, with the version written into MODULE.

    The lock file pins the interpreter, and the runtime's scripts start it and enforce its limits.
    """
    python = [source for name, source in sorted(files.items()) if not only_shows(name)]
    runtime = contents(LOCK, *sorted(RUNTIME.rglob("[!.]*.js"), key=lambda path: path.parts))
    version = key([*python, *runtime]).decode()[:LENGTH]
    return files | {MODULE: f'JUDGE_VERSION = "{version}"\n'.encode()}
