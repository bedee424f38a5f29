"""The stand-ins have the names of the real packages, and own up to what they make up."""

import ast
import importlib
import importlib.util
import pkgutil
import sys
from pathlib import Path
from types import ModuleType
from unittest.mock import Mock, patch

import pytest

from hanoi.trace.stand_ins import Frontend, notebook_names, stand_in_modules

PACKAGES = ["IPython", "ipywidgets", "turtle"]
OPENING = "import turtle, IPython, ipywidgets as w\nfrom IPython.display import *\n"


def run(source):
    """The frontend, after a program has run."""
    frontend = Mock(spec=Frontend)
    with patch.dict(sys.modules):
        for name in [name for name in sys.modules if name.partition(".")[0] in PACKAGES]:
            del sys.modules[name]
        sys.modules.update(stand_in_modules(PACKAGES, frontend))
        exec(OPENING + source, notebook_names(frontend))
    return frontend


def pretended(source):
    return {call.args[0] for call in run(source).pretend.call_args_list}


def test_a_program_that_imports_none_gets_none():
    assert stand_in_modules({"math"}, Mock()) == {}


@pytest.mark.parametrize(
    "name",
    ["IPython", "IPython.display", "IPython.core.display", "IPython.core.magic", "ipywidgets"],
)
def test_every_real_name_can_be_imported(name):
    public = [
        key
        for key, value in vars(importlib.import_module(name)).items()
        if key[0] != "_" and (not isinstance(value, ModuleType) or name in value.__name__)
    ]
    assert pretended(f"from {name} import {', '.join(public)}") == set()


@pytest.mark.parametrize(
    "name",
    ["IPython.core", "IPython.lib", "IPython.utils", "IPython.terminal", "ipywidgets.widgets"],
)
def test_every_real_module_can_be_imported(name):
    found = [each.name for each in pkgutil.iter_modules(importlib.import_module(name).__path__)]
    run("\n".join(f"import {name}.{each}" for each in found if each[0] != "_" and each != "tests"))


def test_every_name_of_turtle_is_there():
    """Its lists are read from its source, as importing it needs tkinter."""
    tree = ast.parse(Path(importlib.util.find_spec("turtle").origin).read_text(encoding="utf-8"))
    lists = {
        node.targets[0].id: ast.literal_eval(node.value)
        for node in tree.body
        if isinstance(node, ast.Assign) and ast.unparse(node).startswith("_tg_")
    }
    lines = ["from turtle import *", "Terminator"]
    lines += [name for names in lists.values() for name in names]
    lines += [f"Turtle().{name}" for name in lists["_tg_turtle_functions"]]
    lines += [f"Screen().{name}" for name in lists["_tg_screen_functions"]]
    assert pretended("\n".join(lines)) == set()


@pytest.mark.parametrize(
    ("source", "error"),
    [
        ("from IPython.display import dispaly", ImportError),
        ("import IPython.dispaly", ImportError),
        ("from ipywidgets import interakt", ImportError),
        ("turtle.Turtle().foward(1)", AttributeError),
        ("turtle.Screen().forward(1)", AttributeError),
        ("w.interact(lambda n: n, m=(0, 5))", ValueError),
    ],
)
def test_a_misspelt_name_is_an_error(source, error):
    with pytest.raises(error):
        run(source)


@pytest.mark.parametrize(
    "source",
    [
        "t = turtle.RawTurtle(turtle.Screen()); t.color('red'); t.clone().fd(1); t.screen.update()",
        "class D(turtle.Turtle):\n  def fd(self): super().fd(1)\nD(shape='square').fd()",
        "turtle.clearstamp(turtle.stamp())\nwith turtle.fill(): turtle.done()",
        "v = turtle.Vec2D(3, 4); assert (abs(v), v + v, 2 * v, v * v) == (5, (6, 8), (6, 8), 25)",
        "display(Markdown('a'), w.VBox([w.Button()]), YouTubeVideo('a', width=3)); clear_output()",
        "s = w.IntSlider(value=3); s.layout.width = '5em'; s.observe(print); assert s.value == 3",
        "out = w.Output()\nwith out: out.clear_output(wait=True)\nw.Tab().set_title(0, 'a')",
        "g = w.GridspecLayout(2, 2); g[0, 0] = w.Label(); w.jslink((g, 'a'), (g, 'b'))",
        "unused = get_ipython().getoutput('ls'); get_ipython().system('pip install x')",
        "get_ipython().run_line_magic('matplotlib', 'inline')",
        "from IPython.core.interactiveshell import InteractiveShell as S; S.setting = 'all'",
    ],
)
def test_drawing_and_laying_out_make_nothing_up(source):
    assert pretended(source) == set()


@pytest.mark.parametrize(
    ("source", "name"),
    [
        ("while turtle.xcor() < 100: turtle.fd(1)", "turtle.xcor"),
        ("while round(turtle.ycor()) != 9 or turtle.ycor() > 0: pass", "turtle.ycor"),
        ("while not turtle.isdown(): pass", "turtle.isdown"),
        ("x, y = turtle.pos(); f'{x:.1f} {abs(turtle.pos() - (1, 2))}'", "turtle.pos"),
        ("range(-turtle.window_width() // 2); '%d' % turtle.window_width()", "turtle.window_width"),
        ("turtle.pensize(turtle.pensize() + 1)", "turtle.pensize"),
        ("x = get_ipython().getoutput('ls'); len(x), 'a' in x, 'a' + x[0].strip(), [*x]", "!ls"),
        ("1 / get_ipython().run_line_magic('timeit', '').average", "%timeit"),
        ("get_ipython().run_line_magic('run', 'other.ipynb')", "%run"),
        ("print(w.DatePicker().value)", "ipywidgets.DatePicker.value"),
        ("class M(IPython.core.magic.Magics): pass\nM(1)", "IPython.core.magic.Magics"),
        ("with IPython.utils.io.capture_output(): pass", "IPython.utils.io.capture_output"),
    ],
)
def test_a_made_up_value_is_reported_and_breaks_nothing(source, name):
    assert pretended(source) == {name}


def test_a_picture_may_come_from_a_file(tmp_path):
    (file := tmp_path / "a.svg").write_text("<svg/>")
    run(f"display(SVG(filename={str(file)!r}))").show.assert_called_once_with("<svg/>")


def test_pictures_are_shown():
    source = "display(SVG('<svg/>'), HTML('<svg/>'), '<svg/>'); display_svg('<svg/>', raw=True)"
    assert run(source).show.call_count == 3


@pytest.mark.parametrize(
    "source",
    [
        "w.interact(f, n=(1, 3), continuous_update=False)",
        "w.interact_manual(n=w.IntSlider(2, 1, 3))(f)",
        "w.interact.options(manual=True)(f, n=(1, 3))",
        "w.interactive(f, {'manual': True}, n=(1, 3))",
        "w.interactive_output(f, {'n': w.Dropdown(options={'a': 1, 'b': 2, 'c': 3}, value=2)})",
    ],
)
def test_each_way_to_tie_a_slider_to_a_function(source):
    (interaction,) = run(f"def f(n): pass\n{source}").interact.call_args.args
    assert (interaction.options, interaction.chosen) == ({"n": [1, 2, 3]}, {"n": 1})
