"""What every step needs: the project's folders, Node and the npm packages."""

import hashlib
import json
import shutil
import subprocess
from pathlib import Path
from typing import Literal

ROOT = Path(__file__).resolve().parents[2]
SITE = ROOT / "site"
RUNTIME = SITE / "runtime"
PACKAGES = SITE / "node_modules"
LOCK = SITE / "package-lock.json"
SPEED_PATCHES = RUNTIME / "patches" / "speed"

Variant = Literal["fast", "stock"]  # With the speed patches, or without them.


class BuildError(Exception):
    """The build cannot go on. The message says what to do."""


def digest(*parts: bytes) -> str:
    """The SHA-256 of the parts, in hexadecimal."""
    return hashlib.sha256(b"".join(parts)).hexdigest()


def require(*programs: str) -> None:
    if missing := [name for name in programs if not shutil.which(name)]:
        raise BuildError(
            f"{' and '.join(missing)} not found. Install Node.js 20 or later, which includes npm."
        )


def run(program: str, *arguments: str | Path) -> bytes:
    """The output of a program, run in site/."""
    command = [shutil.which(program) or program, *map(str, arguments)]
    done = subprocess.run(command, cwd=SITE, stdout=subprocess.PIPE, check=False)
    if done.returncode:
        raise BuildError(f"`{program} {arguments[0]}` failed; its own message is above.")
    return done.stdout


def node(script: str, *arguments: str | Path) -> bytes:
    """The output of one of the scripts in site/runtime/build/."""
    return run("node", RUNTIME / "build" / script, *arguments)


def versions(lock: Path, *, dev: bool) -> set[tuple[str, str]]:
    """The packages in one of npm's lock files, but for those that depend on the platform."""
    packages = json.loads(lock.read_bytes())["packages"] if lock.exists() else {}
    return {
        (name, about["version"])
        for name, about in packages.items()
        if name and not about.get("optional") and (dev or not about.get("dev"))
    }


def install(*, dev: bool = False) -> None:
    """Install the pinned npm packages, unless they are there. Only the tests need `dev`."""
    require("node", "npm")
    pinned = versions(LOCK, dev=dev)
    if not pinned <= versions(PACKAGES / ".package-lock.json", dev=dev):
        print("Installing the pinned npm packages", flush=True)
        run("npm", "ci", "--include=dev" if dev else "--omit=dev")
