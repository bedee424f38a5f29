"""A notebook prints here what it prints in a real Jupyter kernel."""

import json
import re

import nbformat
import pytest
from nbclient import NotebookClient

from hanoi.judge.report.sentences import explain
from hanoi.judge.service import judge
from hanoi.judge.source.decoding import Unreadable
from hanoi.judge.source.notebooks import program_of
from hanoi.trace.parts import parts_of

SOLVER = """def hanoi(n, a, c, b):
    if n:
        hanoi(n - 1, a, b, c)
        print(a, "->", c)
        hanoi(n - 1, b, c, a)"""
WIDGETS = "import ipywidgets as w"
NOTEBOOKS = {
    "time": ["%time x = 6 * 7", "y = %time x + 1\nprint(x, y)", "time print(y)"],
    "time in a block": ["for i in range(2):\n    %time print(i)\n    !true"],
    "timeit": ["%timeit -q -n 1 -r1 print(3)", "t = %timeit -q -o -n1 -r 1 print(4) # once"],
    "timeit of a loop": ["t = %timeit -q -o -n1 -r1 for i in []: pass\nprint(1)"],
    "timed cells": ["\n%%time\n  x = 1\n  print(x)", "%%timeit -q -n1 -r1 k = 2\nprint(k)"],
    "two cell magics": ["%%capture\n%%time\nx = 5", "print(x)"],
    "capture": ["%%capture out\nx = 2\n!true", "print(x)"],
    "shell": ["x = !ls\nx = !echo it's (\nprint(1)", "!true \\\n  --a \\\n  (b\nprint(2)"],
    "no percent": [
        "pwd",
        "cd .",
        "mkdir -p .",
        "cd ./",
        "run = print",
        "run (3)",
        "time = 2",
        "print(time)",
    ],
    "help": ["def f(): pass", "??f", "f?", "?f", "f??\nprint(1)", "str.*find*?", "%time?"],
    "indented": ["    x = 1\n    if x:\n        print(x)"],
    "future": ["x = 1", "from __future__ import (\n  annotations)\ndef f(a: Later): ...\nprint(x)"],
    "prompts": [">>> for i in (1,\n...           2):\n...     print(i)", "In [1]: print(3)"],
    "doctest": ['def f():\n    """\n    >>> f()\n    ... 1\n    """\nprint(f.__doc__.split())'],
    "not commands": [
        'print("""\n%time a\n!ls\nf?\n""", 7\n%2, 1\n!= 2)  # why?',
        "x = 7 \\\n  % 4\ns = '(' # \"\"\"\n!true\nprint(x, s, dict(a='!'), f'{x=!r}')",
    ],
    "marks of her own": [
        "# --- file a.py ---\nprint(1)",
        'print("""\n# --- file b.py ---\n""")\nprint(2)',
    ],
    "other languages": ["%%html\n<b>it's</b>", "%%bash\ntrue", "print(1)"],
    "import": [
        "%%writefile one.py\nnot ( python",
        "%%writefile one.py\nfrom __future__ import annotations\nx = 1\nprint(__name__)",
        "%%writefile -a one.py\ny = 2",
        "x = 5\nimport one\nprint(x, one.x, one.y)",
    ],
    "never imported": ["%%writefile two.py\nprint(", "print(1)"],
    "run": [
        "%%writefile three.py\ndef f(): return 3\nif __name__ == '__main__': print('main')",
        "print('before')",
        "%run three.py\nprint(f())",
    ],
    "data": ["%%writefile data.txt\na'\nb", "print(open('data.txt').readlines())"],
    "built in": [
        "print(callable(display), get_ipython() is not None)\nget_ipython().system('true')"
    ],
    "display": [
        "from IPython.core.display import HTML\nfrom IPython.display import *",
        "h = display(Image(url='a.png'), display_id=True)\nprint(HTML('<b>').data)",
        "for i in ProgressBar(2): print(i)",
    ],
    "values": [
        WIDGETS,
        "s = w.IntSlider(3, max=5)\ns.value += 9\nprint(s.value, w.IntSlider(min=2).value)",
        "d = w.Dropdown(options=[('a', 1), ('b', 2)])\nprint(d.value, w.Dropdown().value)",
        "print(w.FloatSlider(1).value, w.Text().value, w.Checkbox().value, w.Label('a').value)",
        "box = w.VBox([s, d], layout=w.Layout(width='5'))\ndisplay(box)\nprint(len(box.children))",
    ],
    "events": [
        WIDGETS,
        "s, t, b = w.IntSlider(), w.IntText(), w.Button()\nw.link((s, 'value'), (t, 'value'))",
        "s.observe(lambda c: print(c.old, c['new']), names='value')\ns.value = 4\nt.value = 6",
        "b.on_click(lambda _: print(t.value))\nb.click()",
    ],
    "interactive": [
        WIDGETS,
        "def f(n, k=7, *, on=True, **rest): pass\ndef g(n): pass",
        "print(w.interactive(f, n=(0, 5), k=(0, 9), c={'a': 1}, z=w.fixed(2)).kwargs)",
        "w.interact(g, n=4, continuous_update=False)\nprint(g.widget.children[0].max)",
    ],
}
CHATTER = re.compile(r"^(CPU times:|Wall time:|Writing|Overwriting|Appending|/).*\n", re.MULTILINE)


def program(*cells):
    book = {"cells": [{"cell_type": "code", "source": cell} for cell in cells]}
    return program_of(json.dumps(book).encode())


@pytest.fixture(scope="module")
def printed_by_jupyter(tmp_path_factory):
    """One kernel runs them all, and fails if any cell does."""
    book, owners = nbformat.v4.new_notebook(), []
    for name, cells in NOTEBOOKS.items():
        book.cells += map(nbformat.v4.new_code_cell, ["%reset -f", *cells])
        owners += [name] * (len(cells) + 1)
    folder = str(tmp_path_factory.mktemp("kernel"))
    NotebookClient(book, timeout=60, resources={"metadata": {"path": folder}}).execute()
    printed = dict.fromkeys(NOTEBOOKS, "")
    for name, cell in zip(owners, book.cells, strict=True):
        printed[name] += "".join(out.text for out in cell.outputs if out.get("name") == "stdout")
    return {name: CHATTER.sub("", text) for name, text in printed.items()}


@pytest.mark.parametrize("name", NOTEBOOKS)
def test_it_prints_what_jupyter_prints(name, printed_by_jupyter, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    report = judge(program(*NOTEBOOKS[name]))
    assert (report.output, report.line) == (printed_by_jupyter[name], None)


@pytest.mark.parametrize(
    "cells",
    [
        ["pip install x", "conda install -y x", "%pip install x", "ls -l", SOLVER],
        [SOLVER, "%time hanoi(3, 'A', 'C', 'B')"],
        [f"%%writefile mine.py\n{SOLVER}", "from mine import hanoi\nhanoi(3, 'A', 'C', 'B')"],
        [f"%%writefile mine.py\n{SOLVER}\nhanoi(3, 'A', 'C', 'B')", "!python mine.py"],
    ],
)
def test_a_right_answer_is_solved(cells):
    assert judge(program(*cells)).verdict == "optimal"


@pytest.mark.parametrize(
    ("cells", "place"),
    [
        (["x = 1", "\n%%time\n!a \\\n b\nx = !ls\n%time print(y)"], "line 6 of cell 2"),
        (["%%writefile a.py\nx = 1\nprint(y)", "import a"], "line 2 of `a.py`"),
        (["%%writefile a.py\nx = 1\nprint(y)", "%run a.py"], "line 3 of cell 1"),
        (["x = 1", "!ls\nprint((x)\n", "print(2)"], "line 2 of cell 2"),
    ],
)
def test_an_error_keeps_its_line(cells, place):
    assert place in explain(judge(program(*cells)), "en").message


@pytest.mark.parametrize(
    "cell",
    [
        *("%", "%%", "!", "x = %", "x = !\\", "%time", "%%writefile", "\\", "'''", ")", "\0\ud800"),
        *("(" * 9_000, "(\n" * 9_000, "%time " * 3_000, "%%time\n" * 3_000, "%timeit" + " -n" * 99),
    ],
    ids=lambda cell: ascii(cell[:12]),
)
def test_an_odd_cell_is_read_and_keeps_its_lines(cell):
    assert program(cell).count("\n") == cell.rstrip().count("\n") + 2


def test_a_script_that_is_run_very_often_is_too_large():
    with pytest.raises(Unreadable, match="too_large"):
        program("%%writefile a.py\n" + "x = 1\n" * 7_000, "%run a.py\n" * 5_000)


def test_a_mark_inside_a_string_begins_no_part():
    source = (
        '# --- cell 1 ---\nx = f"""\n# --- cell 2 ---\n"""\n# --- cell 3 ---\n(\n# --- cell 4 ---'
    )
    assert [part.cell for part in parts_of(source)] == [1, 3, 4]
