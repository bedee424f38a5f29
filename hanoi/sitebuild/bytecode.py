"""Bytecode for the browser's Python. It comes from Pyodide, run under Node, and is cached."""

import json
import marshal
import tempfile
from pathlib import Path

from hanoi.sitebuild.cache import cached, contents, keep, recall
from hanoi.sitebuild.tools import PACKAGES, RUNTIME, digest, node
from hanoi.sitebuild.zips import unzipped, zipped

STOCK = PACKAGES / "pyodide" / "python_stdlib.zip"
SCRIPT = Path(__file__).with_name("in_pyodide.py")
METHODS = "precompiled.marshal"  # The file that patches/speed/precompiled.py reads.


def recipe() -> list[bytes]:
    return contents(STOCK, SCRIPT, RUNTIME / "build/pyodide.js")


def in_pyodide(task: str, given: bytes, stdlib: bytes) -> bytes:
    """What a task in SCRIPT makes of `given`."""
    with tempfile.TemporaryDirectory() as folder:
        library, source, result = (Path(folder, name) for name in ("library.zip", "in", "out"))
        library.write_bytes(stdlib)
        source.write_bytes(given)
        node("pyodide.js", library, SCRIPT, task, source, result)
        return result.read_bytes()


def standard_library() -> bytes:
    """A zip of the whole standard library, as sources and as bytecode."""

    def make() -> bytes:
        stock = STOCK.read_bytes()
        return zipped(unzipped(stock) | unzipped(in_pyodide("compile", stock, stock)))

    return cached("stdlib", recipe(), make)


def compiled(files: dict[str, bytes]) -> dict[str, bytes]:
    """The .pyc of each file. Only those that have changed are compiled."""
    common = digest(*recipe()).encode()
    last = {name: recall(f"{name}c", [source, common]) for name, source in files.items()}
    bytecode = {f"{name}c": code for name, code in last.items() if code}
    if changed := {name: files[name] for name, code in last.items() if not code}:
        bytecode |= unzipped(in_pyodide("compile", zipped(changed), standard_library()))
        for name, source in changed.items():
            keep(f"{name}c", [source, common], bytecode[f"{name}c"])
    return bytecode


def library_files(groups: list[set[str]]) -> list[set[str]]:
    """For each group of modules, the library's files that it and the earlier groups need."""
    asked = json.dumps([sorted(group) for group in groups]).encode()
    answer = cached(
        "needs", [asked, *recipe()], lambda: in_pyodide("needs", asked, standard_library())
    )
    return [set(files) for files in json.loads(answer)]


def written_methods(modules: list[str], library: dict[str, bytes]) -> bytes:
    """The content of METHODS: what is compiled as these modules of the library are imported."""
    bytecode = {name: content for name, content in library.items() if name.endswith(".pyc")}
    with_none_yet = zipped(bytecode | {METHODS: marshal.dumps({})})
    return in_pyodide("methods", json.dumps(modules).encode(), with_none_yet)
