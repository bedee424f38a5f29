"""Python for the browser: the interpreter, and one zip with our package and the standard library.

Compiling the library is most of a stock start, so all that we import is bytecode. The zip comes in
four parts, each fetched when it is needed:

    first.zip     what the page starts on
    rest.zip      what else the page can import: Write, the exercises, marking, and their wheels
    students.zip  what only the worker runs, and the sources of the other standard modules
    workbook.zip  XlsxWriter and all that it imports, which only a teacher's spreadsheet needs
"""

from pathlib import Path, PurePath

from hanoi.sitebuild.bytecode import (
    METHODS,
    compiled,
    library_files,
    recipe,
    standard_library,
    written_methods,
)
from hanoi.sitebuild.cache import cached, contents
from hanoi.sitebuild.imports import module_of, reachable
from hanoi.sitebuild.judge_version import with_judge_version
from hanoi.sitebuild.tools import LOCK, PACKAGES, ROOT, RUNTIME, SPEED_PATCHES, Variant, node
from hanoi.sitebuild.wheels import wheel_sources
from hanoi.sitebuild.zips import in_parts, unzipped, zipped

HERE = Path(__file__).resolve().parent

# Imports are followed from these files. Catalogues and exercises are imported by their names, and
# PyScript's `when` imports pyscript.web.
FIRST = [
    "hanoi/app/browser/main.py",
    "hanoi/text/*/page/*.py",
    "pyscript/web.py",
    "sitecustomize.py",
]
REST = ("hanoi/app/", "hanoi/text/", "hanoi/exercises/", "pyscript/")
TASK_FILES = "hanoi/exercises/*/task.*.py"  # These are read, and never imported.
BROWSER = "hanoi/app/browser/"  # The build can't import this, as it has no page.
# These are slow to import. asyncio tries to at the start, and does without them.
OPTIONAL = {"ssl.pyc", "_ssl.pyc"}
# The library's `check` imports the whole judge when it is called, and the page never calls it.
CHECK = "hanoi/checking.py"
WORKBOOK = "hanoi/marking/workbook.py"
# Students may import anything. These are precompiled, so they cost none of the time limit.
POPULAR = "argparse copy dataclasses datetime doctest logging pprint queue random timeit unittest"


def package(root: Path, name: str) -> dict[str, bytes]:
    return {
        path.relative_to(root).as_posix(): path.read_bytes()
        for path in sorted((root / name).rglob("[!.]*.py"))
        if HERE not in path.parents
    }


def sources(variant: Variant = "fast") -> dict[str, bytes]:
    return {
        **package(ROOT, "hanoi"),
        **package(PACKAGES / "@pyscript/core/src/stdlib", "pyscript"),
        **(package(SPEED_PATCHES, ".") if variant == "fast" else {}),
        **wheel_sources(),
    }


def modules_by_part(files: dict[str, bytes]) -> list[set[str]]:
    first = [name for name in files if any(map(PurePath(name).match, FIRST))]
    rest = [name for name in files if name.startswith(REST)]
    for_worker = {name: source for name, source in files.items() if name != WORKBOOK}
    for_page = {name: source for name, source in for_worker.items() if name != CHECK}
    ours = files.keys() - wheel_sources().keys()  # Of a wheel, we ship only what is imported.
    return [
        reachable(first, files, in_functions=False) | {"traceback"},
        reachable(rest, for_page, in_functions=True),
        reachable(ours, for_worker, in_functions=True) | set(POPULAR.split()),
        reachable([WORKBOOK], files, in_functions=True),
    ]


def library(files: dict[str, bytes], variant: Variant) -> dict[str, bytes]:
    standard = unzipped(standard_library())
    tasks = {name: text for name, text in files.items() if PurePath(name).match(TASK_FILES)}
    files = {name: source for name, source in files.items() if name not in tasks}
    everything = standard | compiled(files) | tasks
    groups = modules_by_part(files)
    not_ours = [{name for name in group if not name.startswith("hanoi")} for group in groups]
    first, rest, students, workbook = (
        needed | {name + "c" for name in files if module_of(name) in group}
        for group, needed in zip(groups, library_files(not_ours), strict=True)
    )
    first -= OPTIONAL
    rest |= tasks.keys()
    if variant == "fast":
        ours = [name for name in files if name.startswith("hanoi/") and BROWSER not in name]
        at_start = sorted(groups[0].intersection(map(module_of, ours)))
        everything[METHODS] = written_methods(at_start, everything)
        first.add(METHODS)
    students |= {name for name in standard if not (name.endswith(".pyc") or name + "c" in students)}
    parts = {"first.zip": first, "rest.zip": rest - first, "students.zip": students - rest - first}
    parts["workbook.zip"] = workbook - students - rest - first
    return in_parts({part: {name: everything[name] for name in parts[part]} for part in parts})


def python_files(variant: Variant) -> dict[str, bytes]:
    files = with_judge_version(sources(variant))
    steps = [*recipe(), *contents(*sorted(HERE.glob("*.py")))]
    inputs = [*map(str.encode, files), *files.values(), *steps]
    parts = unzipped(cached(f"{variant}/library", inputs, lambda: zipped(library(files, variant))))
    slimming = contents(LOCK, *sorted(RUNTIME.rglob("[!.]*.js")))
    wasm = cached(f"{variant}/module", slimming, lambda: node("slim.js", variant))
    return {"pyodide.wasm": wasm} | parts
