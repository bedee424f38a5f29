"""Writing the site: the folder is the old build or the new one, never a part of either."""

import tempfile
from pathlib import Path

from hanoi.sitebuild.tools import BuildError


def publish(files: dict[str, bytes], out: Path) -> None:
    out = out.resolve()
    if out.exists() and any(out.iterdir()) and not (out / "hanoi-offline.html").exists():
        raise BuildError(f"{out} is not an earlier build, so it is left alone. Use another --out.")
    out.parent.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(prefix=".site-", dir=out.parent) as folder:
        new, old = Path(folder, "new"), Path(folder, "old")
        for name, content in files.items():
            (new / name).parent.mkdir(parents=True, exist_ok=True)
            (new / name).write_bytes(content)
        if out.exists():
            out.rename(old)
        try:
            new.rename(out)
        finally:
            if old.exists() and not out.exists():
                old.rename(out)
