"""The readings: their files, their examples, and the view that shows them."""

import ast
import asyncio
import re
import subprocess
import sys

import pytest

from hanoi.app.model import steps
from hanoi.app.path.goal_pictures import PICTURES
from hanoi.exercises import EXERCISES
from hanoi.sitebuild import readings
from hanoi.sitebuild.tools import BuildError
from hanoi.text import LANGUAGES
from tests.unit.app.student import Student

SHOWS = {  # In any language.
    "idea": ["[(0, 2), (0, 1), (2, 1), (0, 2), (1, 0), (1, 2), (0, 2)]"],
    "sets": ["{1, 2, 3, 4, 5}", "{1}", ": 1\n"],
    "range": ["1023", "4095", "1048575", "range(0, 1000000000)\n0\n1\n2\n"],
    "generators": [],  # These three show only words. They are held against Python's own output.
    "positions": [],
    "beyond": [],
    "islice": ["(1, 0)\n(1, 0)\n[7, 6, 5, 2] [4, 1, 0] [3]"],
    "drawing": ["<img"],
    "interact": ['data-slider="0"', 'data-slider="1"', "<img"],
}


def reading(name, lang="en", store=None):
    return Student(f"path={name}&lang={lang}", store)


def edit(student, code):
    student.features.late.reader.edit(code)


def code(student):
    return student.features.late.reader.program.code


@pytest.mark.parametrize("lang", LANGUAGES)
@pytest.mark.parametrize("name", steps.READINGS)
def test_running_the_example_shows_what_python_does_and_earns_the_tick(name, lang):
    student = reading(name, lang)
    assert not student.state.path.done
    student.do("run-example")
    result = student.screen["example-result"]
    assert student.state.path.done == {name}
    assert [text for text in SHOWS[name] if text not in result] == []
    assert "<p " not in result  # No warning, and no remark.
    if "<img" not in result and name != "range":  # Its figures are above, and it takes a while.
        printed = subprocess.check_output([sys.executable, "-Xutf8", "-c", code(student)])
        assert student.state.reading.run.report.output.split() == printed.decode().split()


@pytest.mark.parametrize("name", steps.READINGS)
def test_the_languages_have_the_same_pictures_and_the_same_program(name):
    def outline(text):
        shape = [type(node) for node in ast.walk(ast.parse(text.example))]
        return shape, re.findall(r"\]\((.*?)\)", text.text), text.suggestions.count("\n- ")

    english, spanish = readings.read(name, "en"), readings.read(name, "es")
    assert english.text != spanish.text
    assert outline(english) == outline(spanish)


LAST = "print(next(colours))\nprint(next(colours))"
TRIED = [  # What a reading claims or suggests: the text to replace, its replacement and the result.
    ("idea", "hanoi_lista(3)", "hanoi_lista(0)", "\n[]<"),
    ("sets", "{1, 2, 5, 3, 2, 1, 4}", "{8, 1}", ">{8, 1}"),
    ("sets", "{0, 2}", "{1, 0}", "The third peg: 2"),
    ("sets", ", spare)", ", spare)\nprint(left)", "set()"),
    ("sets", "{1, 2, 5, 3, 2, 1, 4}", "{1, 2} == {2, 1}, [1, 2] == [2, 1]", "True False"),
    ("range", "len(hanoi_lista(20))", "2**64 - 1", "18446744073709551615"),
    ("generators", LAST, f"{LAST}\n{LAST}", 'red\n</pre><p class="warning">'),
    ("generators", LAST, f"{LAST}\nprint(list(colours))", "amber\n['red']"),
    ("generators", LAST, "", ">Nothing has run yet.\n</pre>"),
    ("generators", LAST, "len(colours)", "has no len()"),
    ("islice", "range(4)", "range(6)", ">(0, 2)"),
    ("islice", "4, None", "7, None", "StopIteration"),
    (
        "islice",
        "next(islice(hanoi(3), 4, None))",
        "list(islice(hanoi(3), 2, 5))",
        "[(2, 1), (0, 2), (1, 0)]",
    ),
    ("islice", "(20,", "(255,", "[] [] [7, 6, 5, 4, 3, 2, 1, 0]"),
    ("beyond", '"stop"', '"abc"', "\ncba"),
    ("beyond", "backwards(word[1:])", "backwards(word)", "RecursionError"),
]


@pytest.mark.parametrize(("name", "old", "new", "shown"), TRIED)
def test_what_a_reading_tells_her_to_try(name, old, new, shown):
    student = reading(name)
    assert old in code(student)
    edit(student, code(student).replace(old, new))
    student.do("run-example")
    assert shown in student.screen["example-result"]


@pytest.mark.parametrize("lang", LANGUAGES)
@pytest.mark.parametrize("name", steps.READINGS)
def test_a_reading_is_short_and_no_line_of_its_example_wraps_on_a_projector(name, lang):
    text = readings.read(name, lang)
    assert len(re.sub(r"!\[.*", "", text.text).split()) <= 180
    assert max(map(len, text.example.splitlines())) <= 54


def test_an_example_touches_no_answer():
    student = Student("exercise=list", store := {})
    student.type("mine = 1\n")
    drafts = {key: text for key, text in store.items() if ".draft." in key}
    student.do("go sets")
    edit(student, "def f(n):\n    return n\n\nf(6 * 7)\n")
    student.do("run-example")
    assert ">42<" in student.screen["example-result"]
    student.do("step-through-example")
    assert (student.state.view, student.work.run.report.value) == ("write", "42")
    student.do("go list")
    assert student.open_program.program.code == "mine = 1\n"
    assert drafts.items() <= store.items()


def test_her_changes_are_kept_for_each_reading_and_language_until_she_undoes_them():
    student = reading("sets", store=(store := {}))
    given = code(student)
    edit(student, "print(1)")
    assert code(reading("sets", "es", store)) == readings.read("sets", "es").example
    assert code(reading("range", "en", store)) == readings.read("range", "en").example
    again = student.reloaded()
    assert (code(again), again.screen["example-restore@hidden"]) == ("print(1)", False)
    again.do("restore-example")
    assert (code(again), again.screen["example-restore@hidden"]) == (given, True)
    assert not any("example" in key for key in store)


@pytest.mark.parametrize(
    ("changed", "said"),
    [
        ("print('<b>')\nnext(iter([]))", ["&lt;b>", "StopIteration", "line 2"]),
        ("print(1", ["SyntaxError", "line 1"]),
        ("def f():\n    f()\nf()", ["RecursionError"]),
        ("", ["empty"]),
        ("x = 1", ["Nothing was printed"]),
        ("print(input())", ["We answered"]),
    ],
)
def test_a_changed_example_says_what_went_wrong(changed, said):
    student = reading("sets")
    edit(student, changed)
    student.do("run-example")
    assert [text for text in said if text not in student.screen["example-result"]] == []


def test_a_result_is_marked_once_the_example_has_changed():
    student = reading("sets")
    student.do("run-example")
    assert not student.screen["example-result@data-stale"]
    edit(student, "pass")
    assert student.screen["example-result@data-stale"]


@pytest.mark.parametrize("leaving", ["run-example", "go range", "view watch", "lang"])
def test_a_run_that_is_stopped_or_left_shows_nowhere(leaving):
    student = reading("sets")

    async def leave():
        await asyncio.sleep(0)
        student.act(*leaving.split())

    student.do(lambda: student.start(leave()), "run-example")
    assert (student.state.reading.run, student.state.reading.is_running) == (None, False)
    assert not student.state.path.done


def test_the_sliders_call_her_function():
    student = reading("interact")
    student.do("run-example")
    student.do(lambda: student.features.late.reader.slide(0, 13))
    assert 'width="33"' in student.state.reading.sliders.display.pictures[0]


@pytest.mark.parametrize("lang", LANGUAGES)
@pytest.mark.parametrize("exercise", EXERCISES)
def test_an_exercise_shows_its_goal_and_its_reading_but_no_line_of_its_answer(exercise, lang):
    student = Student(f"exercise={exercise}&lang={lang}")
    screen, sheet = student.screen, student.work.task.sheet(lang)
    assert screen["aim@hidden"] == (exercise not in PICTURES)
    text = readings.read(steps.reading_for(exercise), lang)
    assert text.text in screen["basis"]
    shown = text.text + text.example + screen.get("aim-frames", "") + screen.get("aim-caption", "")
    lines = {line.strip() for line in sheet.solution.splitlines()}
    hers = [line for line in lines if line not in sheet.starter and len(line) > len("return 0")]
    assert [line for line in hers if line in shown] == []


def test_each_exercise_rests_on_the_reading_that_explains_it():
    rests = {"base": "idea", "list": "sets", "generator": "generators", "towers": "positions"}
    rests |= {"nth": "islice", "svg": "drawing", "sliders": "interact", "flatten": "beyond"}
    assert {exercise: steps.reading_for(exercise) for exercise in rests} == rests
    assert PICTURES.keys() <= EXERCISES.keys()


@pytest.fixture
def folder(tmp_path, monkeypatch):
    monkeypatch.setattr(readings, "FOLDER", tmp_path)
    monkeypatch.setattr(readings, "READINGS", ["one"])
    return tmp_path


FILE = "# Año\n\nText.\n\n```python\nfirst\n```\n\n```python\nx = 1\n```\n\n- Try.\n"


@pytest.mark.parametrize("saved", [FILE, "\ufeff" + FILE, FILE.replace("\n", "\r\n"), "\n" + FILE])
def test_a_reading_as_teachers_save_it(folder, saved):
    (folder / "one.md").write_bytes(saved.encode())
    text = "Text.\n\n```python\nfirst\n```"
    assert readings.read("one", "es") == ("Año", text, "x = 1", "- Try.")


@pytest.mark.parametrize(
    ("saved", "message"),
    [
        (FILE.encode("cp1252"), "one.md is not in UTF-8"),
        (b"# Title\n\nNo example.", "one.md must begin"),
        (FILE.replace("Text.", "![A peg](peg.png)").encode(), "shows peg.png"),
    ],
)
def test_a_damaged_reading_stops_the_build_and_is_named(folder, saved, message):
    (folder / "one.md").write_bytes(saved)
    with pytest.raises(BuildError, match=message):
        readings.readings_script()
