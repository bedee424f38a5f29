"""The shape of the project: imports point one way, and the documents' examples run."""

import ast
import doctest
import graphlib
import importlib.util
import re
import subprocess
import sys
from collections import Counter
from pathlib import Path

import pytest

from hanoi.judge import guess

LAYERS = [
    "hanoi",
    "hanoi.trace",
    "hanoi.exercises",
    "hanoi.judge",
    "hanoi.marking",
    "hanoi.app",
    "hanoi.app.browser",
    "hanoi.sitebuild",
]
ABOVE_THE_JUDGE = [Path("hanoi/cli.py"), Path("hanoi/checking.py")]
# Inside the app. Whatever is not listed is a feature, or installs features.
APP_LAYERS = {"judge_version": 0, "model": 0, "drawing": 1, "shell": 2, "browser": 4}
FEATURES = 3
BROWSER = {"js", "pyodide", "pyscript", "host"}
# Each dependency, and the one file that imports it.
DEPENDENCIES = {
    "charset_normalizer": Path("hanoi/judge/source/decoding.py"),
    "xlsxwriter": Path("hanoi/marking/workbook.py"),
}


def layer(module):
    return max(i for i, name in enumerate(LAYERS) if f"{module}.".startswith(f"{name}."))


def imports(file):
    for node in ast.walk(ast.parse(file.read_text(encoding="utf-8"))):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            name = "." * node.level + (node.module or "")
            module = importlib.util.resolve_name(name, ".".join(file.parent.parts))
            yield from (f"{module}.{alias.name}" for alias in node.names)


def test_imports_point_one_way_and_stay_in_the_standard_library():
    for file in Path("hanoi").rglob("*.py"):
        if file.match("task.*.py"):  # A student's program, which may import IPython.
            continue
        own = "hanoi.marking" if file in ABOVE_THE_JUDGE else ".".join(file.parent.parts)
        for module in imports(file):
            top = module.partition(".")[0]
            if top == "hanoi":
                assert layer(module) <= layer(own), f"{file} imports {module}"
            elif top in DEPENDENCIES:
                assert file == DEPENDENCIES[top], f"{file} imports {module}"
            elif top not in {*sys.stdlib_module_names, "annotationlib"}:  # That is new in 3.14.
                assert (LAYERS[layer(own)], top in BROWSER) == ("hanoi.app.browser", True), file


def module_of(file):
    return ".".join(file.with_suffix("").parts).removesuffix(".__init__")


def import_graph():
    """Each of our modules, and those that it imports: in functions and for types too."""
    files = {module_of(file): file for file in Path("hanoi").rglob("*.py")}
    graph = {}
    for module, file in files.items():
        imported = {name if name in files else name.rpartition(".")[0] for name in imports(file)}
        graph[module] = imported & files.keys()
    return graph


def test_no_file_is_in_a_circle_of_imports():
    graphlib.TopologicalSorter(import_graph()).prepare()  # Its CycleError lists the circle.


def test_imports_point_one_way_inside_the_app():
    def app_layer(module):
        return APP_LAYERS.get(module.split(".")[2], FEATURES)

    for module, imported in import_graph().items():
        for other in imported:
            if module.startswith("hanoi.app.") and other.startswith("hanoi.app."):
                assert app_layer(other) <= app_layer(module), f"{module} imports {other}"


def test_the_library_the_judge_and_the_build_need_no_package_installed():
    code = """
import build, hanoi, hanoi.marking.child
hanoi.check(lambda n: [], "count")
hanoi.marking.child.answer('{"source": "print(1)"}')
"""
    subprocess.run([sys.executable, "-S", "-c", code], check=True)  # -S hides what is installed.


def test_the_trace_knows_nothing_of_hanoi():
    for file in Path("hanoi/trace").glob("*.py"):
        ours = [module for module in imports(file) if module.startswith("hanoi")]
        assert all(module.startswith("hanoi.trace.") for module in ours), file
        text = file.read_text(encoding="utf-8").replace("hanoi.trace", "")
        assert not re.search(r"\b(hanoi|discs?|pegs?|towers?)\b", text, re.IGNORECASE), file


def test_nothing_depends_on_the_insides_of_the_guess():
    outside = [file for file in Path("hanoi").rglob("*.py") if file.parent.name != "guess"]
    used = {name for file in outside for name in imports(file) if ".judge.guess." in name}
    assert used == {f"hanoi.judge.guess.{name}" for name in guess.__all__}


def test_only_diagnose_makes_a_verdict():
    """Nothing else builds a report or a check, or gives anything a verdict."""
    for file in set(Path("hanoi").rglob("*.py")) - {Path("hanoi/judge/diagnose.py")}:
        for node in ast.walk(ast.parse(file.read_text(encoding="utf-8"))):
            if isinstance(node, ast.Call):
                assert ast.unparse(node.func).rpartition(".")[2] not in ("Report", "Check"), file
                assert "verdict" not in [keyword.arg for keyword in node.keywords], file


def test_no_stage_before_diagnose_reads_a_verdict():
    for folder in ("source", "running", "moves", "checking", "guess"):
        for file in Path("hanoi/judge", folder).rglob("*.py"):
            names = {name.rpartition(".")[2] for name in imports(file)}
            assert names.isdisjoint({"Report", "Verdict", "diagnose", "verdict_of"}), file


def test_no_two_classes_share_a_name():
    trees = (ast.parse(file.read_text(encoding="utf-8")) for file in Path("hanoi").rglob("*.py"))
    nodes = (node for tree in trees for node in ast.walk(tree))
    names = Counter(node.name for node in nodes if isinstance(node, ast.ClassDef))
    assert [name for name, count in names.items() if count > 1] == []


@pytest.mark.parametrize("document", ["README.md", "docs/api.md"])
def test_the_examples_in_the_documents(document):
    text = Path(document).read_text(encoding="utf-8").replace("```", "")
    test = doctest.DocTestParser().get_doctest(text, {}, document, document, 0)
    failed, tried = doctest.DocTestRunner(optionflags=doctest.ELLIPSIS).run(test)
    assert (failed, tried > 0) == (0, True)


WITH_EXAMPLES = [
    module_of(file)
    for file in sorted(Path("hanoi").rglob("*.py"))
    if re.search(r"^ +>>> ", file.read_text(encoding="utf-8"), re.MULTILINE)
]


@pytest.mark.parametrize("module", WITH_EXAMPLES)
def test_the_examples_in_the_source(module):
    failed, tried = doctest.testmod(importlib.import_module(module))
    assert (failed, tried > 0) == (0, True)
