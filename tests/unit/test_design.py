"""The shape of the project: imports point one way, and the documents' examples run."""

import ast
import doctest
import importlib.util
import sys
from pathlib import Path

import nbformat
import pytest
from nbclient import NotebookClient

from hanoi import torres_hanoi_nth

LAYERS = ["hanoi", "hanoi.judge", "hanoi.app", "hanoi.app.browser", "hanoi.sitebuild"]
BROWSER = {"js", "pyodide", "pyscript", "host"}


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
        # The command is the one part of the top level that stands above the judge.
        own = "hanoi.judge" if file == Path("hanoi/cli.py") else ".".join(file.parent.parts)
        for module in imports(file):
            top = module.partition(".")[0]
            if top == "hanoi":
                assert layer(module) <= layer(own), f"{file} imports {module}"
            elif top not in sys.stdlib_module_names:
                assert (own, top in BROWSER) == ("hanoi.app.browser", True), f"{file}: {module}"


@pytest.mark.parametrize("document", ["README.md", "docs/api.md"])
def test_the_examples_in_the_documents(document):
    text = Path(document).read_text(encoding="utf-8").replace("```", "")
    test = doctest.DocTestParser().get_doctest(text, {}, document, document, 0)
    failed, tried = doctest.DocTestRunner(optionflags=doctest.ELLIPSIS).run(test)
    assert (failed, tried > 0) == (0, True)


@pytest.mark.parametrize("module", ["rules", "solver", "paths"])
def test_the_examples_in_the_source(module):
    failed, tried = doctest.testmod(importlib.import_module(f"hanoi.{module}"))
    assert (failed, tried > 0) == (0, True)


def test_the_notebook_runs_and_its_sliders_drive_the_picture():
    notebook = nbformat.read("docs/lesson.ipynb", as_version=4)
    slide = "step, discs, _ = sliders.widget.children\ndiscs.value, step.value = 4, 400"
    notebook.cells.append(nbformat.v4.new_code_cell(slide))
    NotebookClient(notebook, timeout=120, resources={"metadata": {"path": "."}}).execute()
    widgets = notebook.metadata.widgets["application/vnd.jupyter.widget-state+json"]["state"]
    (output,) = [w["state"] for w in widgets.values() if w["model_name"] == "OutputModel"]
    assert output["outputs"][-1]["data"]["image/svg+xml"] == torres_hanoi_nth(15, 4)._repr_svg_()
