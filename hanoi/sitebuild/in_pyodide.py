"""The part of the build that runs inside Pyodide, the only Python that writes its bytecode.

Each task reads /in and writes /out.
"""

import ast
import importlib
import importlib.util
import json
import marshal
import re
import sys
import zipfile
from collections.abc import Iterable, Iterator
from contextlib import suppress
from pathlib import Path

IN, OUT = Path("/in"), Path("/out")
STDLIB = "/lib/python{}{}.zip".format(*sys.version_info)
COMMAND_LINE = re.compile("main|test|parse_args")  # In the names of functions that we never call.


def described(tree: ast.Module) -> ast.Module:
    """With a `__doc__` in each dataclass. One that has none takes time to make up its own."""
    for node in (node for node in ast.walk(tree) if isinstance(node, ast.ClassDef)):
        if any("dataclass" in ast.unparse(decorator) for decorator in node.decorator_list):
            node.body += ast.parse(f"__doc__ = {node.name!r}").body
    return tree


def pyc(name: str, source: bytes) -> bytes:
    """A .pyc with no docstrings. It is never checked against its source, and so holds no date."""
    tree = described(ast.parse(source, name))
    code = compile(tree, name, "exec", dont_inherit=True, optimize=2)
    unchecked = (1).to_bytes(4, "little")
    header = importlib.util.MAGIC_NUMBER + unchecked + importlib.util.source_hash(source)
    return header + marshal.dumps(code)


def compile_all() -> None:
    """A zip of sources → a zip of bytecode."""
    with zipfile.ZipFile(IN) as sources, zipfile.ZipFile(OUT, "w") as out:
        for name in sources.namelist():
            if name.endswith(".py"):
                out.writestr(name + "c", pyc(name, sources.read(name)))


def file_of(module: str) -> str | None:
    """A loaded module's .pyc in the library. Built-in and frozen modules have none."""
    file = getattr(sys.modules.get(module), "__file__", None) or ""
    return file.removeprefix(STDLIB + "/") if file.endswith(".pyc") else None


def load(modules: Iterable[str]) -> None:
    """Import the standard modules among these."""
    for module in sorted(modules):
        if module.partition(".")[0] in {*sys.stdlib_module_names, "pyodide"}:
            with suppress(ImportError):  # a name within a module, or not on this platform
                importlib.import_module(module)


def late_imports(module: str, source: bytes) -> Iterator[str]:
    """What a standard module imports only once one of its functions is called."""
    for part in ast.parse(source).body:
        if isinstance(part, ast.FunctionDef | ast.ClassDef) and not COMMAND_LINE.search(part.name):
            for node in ast.walk(part):
                match node:
                    case ast.Import(names):
                        yield from (alias.name for alias in names)
                    case ast.ImportFrom(name, _, level):
                        relative = "." * level + (name or "")
                        yield importlib.util.resolve_name(relative, sys.modules[module].__package__)


def library_files() -> None:
    """Groups of modules → for each, the library files that it and the earlier groups need."""
    needed = []
    with zipfile.ZipFile(STDLIB) as library:
        for modules in json.loads(IN.read_bytes()):
            load(modules)
            files = {module: file for module in modules if (file := file_of(module))}
            for module, file in files.items():
                load(late_imports(module, library.read(file.removesuffix("c"))))
            needed.append(sorted(set(filter(None, map(file_of, list(sys.modules))))))
    OUT.write_text(json.dumps(needed))


def written_methods() -> None:
    """Our modules → the code that `precompiled` has remembered once they are imported."""
    for module in json.loads(IN.read_bytes()):
        importlib.import_module(module)
    OUT.write_bytes(marshal.dumps(sys.modules["precompiled"].CODE))


if __name__ == "__main__":
    {"compile": compile_all, "needs": library_files, "methods": written_methods}[sys.argv[1]]()
