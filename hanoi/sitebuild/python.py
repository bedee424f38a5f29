"""Python for the browser: the interpreter, our package and two standard libraries.

Compiling the library is most of a stock start. So the page gets only the files it needs, as
bytecode, and the students' worker fetches the rest later.
"""

import io
import json
import tempfile
import zipfile
from pathlib import Path

from hanoi.sitebuild.tools import PACKAGES, cached, gzipped, node

PYODIDE = PACKAGES / "pyodide"
BYTECODE = Path(__file__).with_name("bytecode.py")


def in_pyodide(task: str, stdlib: Path) -> bytes:
    """The zip that a task in bytecode.py writes."""
    with tempfile.TemporaryDirectory() as folder:
        out = Path(folder, "out.zip")
        node("pyodide.js", stdlib, BYTECODE, task, out)
        return out.read_bytes()


def unzipped(data: bytes) -> dict[str, bytes]:
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        return {name: archive.read(name) for name in archive.namelist()}


def zipped(files: dict[str, bytes], start: bytes = b"") -> bytes:
    """A zip with no trace of when or where it was made.

    Given another zip as `start`, the result is a continuation: the two joined hold all the files.
    """
    buffer = io.BytesIO()
    buffer.write(start)
    with zipfile.ZipFile(buffer, "w") as archive:
        if start:
            archive.filelist += zipfile.ZipFile(io.BytesIO(start)).filelist
        for name, content in sorted(files.items()):
            entry = zipfile.ZipInfo(name)
            entry.create_system = 3
            archive.writestr(entry, content, zipfile.ZIP_DEFLATED if start else zipfile.ZIP_STORED)
    return buffer.getvalue()[len(start) :]


def python_files() -> dict[str, bytes]:
    stock = PYODIDE / "python_stdlib.zip"
    recipe = stock.read_bytes() + BYTECODE.read_bytes()
    compiled = cached("stdlib.zip", recipe, lambda: in_pyodide("stdlib", stock))
    library = unzipped(compiled.read_bytes())
    package = unzipped(in_pyodide("package", compiled))
    needs = json.loads(package.pop("needs.json"))
    page, worker = set(needs["page"]), set(needs["worker"])
    sources = {name for name in library if not name.endswith(".pyc") and name + "c" not in worker}
    start = zipped({name: library[name] for name in page})
    return {
        "pyodide.wasm": (PYODIDE / "pyodide.asm.wasm").read_bytes(),
        # The browser inflates these two whole, faster than Python would file by file.
        "hanoi.gzip": gzipped(zipped(package)),
        "stdlib.gzip": gzipped(start),
        "stdlib-rest.bin": zipped({name: library[name] for name in worker - page | sources}, start),
    }
