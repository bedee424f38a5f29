"""From what a course system hands over to one row a student."""

import io
import json
import struct
import zipfile
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from hanoi.exercises.heading import with_heading, with_task
from hanoi.exercises.sheets import sheet
from hanoi.judge.report.sentences import explain
from hanoi.judge.service import judge
from hanoi.judge.source.text import Unreadable
from hanoi.marking import archives
from hanoi.marking.archives import File, unpack
from hanoi.marking.rows import added
from hanoi.marking.submissions import from_class, from_files

RIGHT = sheet("generator", "en").solution


def zipped(files):
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return buffer.getvalue()


def work(files, name="class.zip", exercise=""):
    data = files if isinstance(files, bytes) else zipped(files)
    return from_class(unpack((name,), io.BytesIO(data)), exercise)


def who(files, **options):
    return [(each.student, each.problem and each.problem.name) for each in work(files, **options)]


def notebook(*cells):
    kinds = ["markdown" if cell.startswith("## ") else "code" for cell in cells]
    listed = [
        {"cell_type": k, "source": c.splitlines(True)} for k, c in zip(kinds, cells, strict=True)
    ]
    return json.dumps({"cells": listed, "metadata": {"nothing": None}})


@pytest.mark.parametrize("joint", ["_/", "/", "_"])
def test_moodle(joint):
    inner = zipped({"tarea/hanoi.py": RIGHT, "__MACOSX/tarea/._hanoi.py": b"\0\5"})
    files = {
        f"Ana Pérez_11_assignsubmission_file{joint}hanoi.py": RIGHT,
        f"Ana Pérez_11_assignsubmission_file{joint}captura.png": b"\x89PNG",
        f"Ana Pérez_12_assignsubmission_file{joint}hanoi.py": RIGHT,
        f"Íñigo_Ruiz_13_assignsubmission_file{joint}entrega.zip": inner,
        f"Luis_14_assignsubmission_file{joint}memoria.pdf": b"%PDF",
        f"Eva_15_assignsubmission_file{joint}a.zip": inner[:40],
        ".DS_Store": b"\0",
    }
    assert who(files) == [
        ("Ana Pérez (11)", None),
        ("Ana Pérez (12)", None),
        ("Íñigo_Ruiz", None),
        ("Luis", "no_program"),
        ("Eva", "zip_damaged"),
    ]
    folder = "Luis_14_assignsubmission_file" + ("" if joint == "/" else "_")
    assert work(files)[3].feedback == f"{folder}/feedback.html"


def test_canvas():
    found = work(
        {
            "perezana_101_5001_hanoi.py": "old = 1",
            "perezana_LATE_101_5009_hanoi-1.py": RIGHT,
            "ruizluis_102_5002_main.py": "from helper import hanoi",
            "ruizluis_102_5003_helper.py": RIGHT,
            "sanzeva_LATE_103_5004_work.zip": zipped({"hanoi.ipynb": notebook(RIGHT)}),
        }
    )
    assert [each.student for each in found] == ["perezana", "ruizluis", "sanzeva"]
    assert {judge(each.source, exercise="generator").verdict for each in found} == {"optimal"}


@pytest.mark.parametrize(
    ("names", "students"),
    [
        (["ana/hanoi.py", "luis/hanoi.py", "statement.pdf"], ["ana", "luis"]),
        (["1A/ana/src/hanoi.py", "1A/luis/hanoi.py", "1A/eva/"], ["ana", "luis", "eva"]),
        (["A/ana/a.py", "A/luis/a.py", "B/ana/a.py", "B/eva/a.py"], ["ana", "luis", "ana", "eva"]),
        (["1A/ana.py", "1A/luis.py", "1A/eva.pdf", "1A/ana.png"], ["ana", "luis", "eva"]),
        (
            ["G1/ana/a.py", "G1/bea/a.py", "G2/luis/a.py", "G2/pau/a.pdf"],
            ["ana", "bea", "luis", "pau"],
        ),
        (["A/Ana Gil/a.py", "B/Ana Gil/a.py", "B/Pau/a.pdf"], ["Ana Gil", "Ana Gil", "Pau"]),
        (["Ana Gil.py", "Luis Mora.pdf"], ["Ana Gil", "Luis Mora"]),
        (["ana/recursivo/a.py", "ana/capturas/a.png", "luis/a.py"], ["ana", "luis"]),
        (["ana/hanoi.py", "ana/notes.txt"], ["ana"]),
        (["ana/practica1/hanoi.py"], ["ana"]),
        (["ana/hanoi.py", "luis.py"], ["ana", "luis"]),
        (["ana/hanoi.py", "luis/work.docx"], ["ana", "luis"]),
        (["s01/hanoi.py", "s02/hanoi.py"], ["s01", "s02"]),
        (["1/hanoi.py", "2/hanoi.py"], ["1", "2"]),
        (["p1.py", "p2.py", "p3.py"], ["class"] * 3),
        (["../../ana/hanoi.py", "/luis\\hanoi.py"], ["ana", "luis"]),
        (["ana/hanoi.py", "ana/test_hanoi.py", "luis/hanoi.py.txt"], ["ana", "luis"]),
    ],
)
def test_plain_folders(names, students):
    files = {name: "" if name.endswith(("/", "notes.txt")) else RIGHT for name in names}
    assert [each.student for each in work(files)] == students


def test_saved_work_has_a_row_for_each_exercise_or_for_the_one_that_was_set():
    saved = {
        f"{id}.py": with_heading(sheet(id, "es").solution, id) for id in ("count", "list", "nth")
    }
    files = {"ana.zip": zipped(saved), "luis.zip": zipped(saved)}
    assert [each.student for each in work(files)] == ["ana"] * 3 + ["luis"] * 3
    assert [each.file for each in work(files, exercise="list")] == [
        "class.zip/ana.zip/list.py",
        "class.zip/luis.zip/list.py",
    ]
    assert who(saved, name="ana.zip") == [("ana", None)] * 3


def test_saved_answers_to_tasks_are_one_students_and_the_right_one_is_marked():
    saved = {
        f"{name}.py": with_task(f"def {name}(n): ...", name) for name in ("factorial", "digits")
    }
    assert who(saved, name="Berta.zip") == [("Berta", None)] * 2
    assert judge(saved["digits.py"]).remarks[0].name == "answers_task"
    files = unpack(("Berta.zip",), io.BytesIO(zipped(saved)))
    for name in ("factorial", "digits"):
        (found,) = from_class(files, task=f"def {name}(n): ...")
        assert found.file == f"Berta.zip/{name}.py"


@pytest.mark.parametrize(
    ("folder", "sources", "remark"),
    [
        ("Ana_1_assignsubmission_file", ["new"], "replaces"),
        ("ana", ["old", "new"], "other_version"),
    ],
)
def test_work_that_is_handed_in_again(folder, sources, remark):
    old, new = (work({f"{folder}/hanoi.py": text}) for text in ("old", "new"))
    rows = added(added([], old), new)
    assert [row.submission.source for row in rows] == sources
    assert rows[-1].submission.remarks[0].name == remark


def test_the_same_zip_adds_nothing_and_namesakes_are_never_merged():
    files = {"ana/hanoi.py": RIGHT, "luis/hanoi.py": RIGHT, "eva/a.pdf": ""}
    rows = added([], work(files))
    assert len(added(rows, work(files, name="class (1).zip"))) == len(rows) == 3
    assert len(added(rows, work({"hanoi.py": RIGHT}, name="zoe.zip"))) == 4
    loose = from_files([File(("hanoi.py",), RIGHT)])
    assert len(added(added([], loose), loose)) == 2


def test_her_files_import_each_other_and_an_error_names_its_file():
    files = {
        "ana/main.py": "import hanoi\nhanoi.solve(3, 'A', 'C', 'B')\n",
        "ana/hanoi.py": "from __future__ import annotations\nfrom say import say\n"
        "def solve(n, a, c, b):\n    if n:\n"
        "        solve(n - 1, a, b, c); say(a, c); solve(n - 1, b, c, a)\n"
        "if __name__ == '__main__':\n    1 / 0\n",
        "ana/say.py": "def say(a, c):\n    print(a, '->', c)\n",
    }
    (found,) = work(files)
    report = judge(found.source)
    assert (report.verdict, report.remarks) == ("optimal", ())
    broken = judge(found.source.replace("print(a", "prnt(a"))
    assert "line 2 of `say.py`" in explain(broken, "en").message


def test_a_notebook_runs_its_code_cells_and_an_error_names_its_cell():
    cells = ["## Title", "%matplotlib inline\n!pip install x", f"%%time\n{RIGHT}", "%%bash\nls -l"]
    (found,) = work({"ana.ipynb": notebook(*cells)})
    assert judge(found.source).verdict == "optimal"
    (found,) = work({"ana.ipynb": notebook(*cells, "x = 1\nprint(y)")})
    assert "line 2 of cell 5" in explain(judge(found.source), "en").message
    assert who({"ana/a.ipynb": notebook(RIGHT)[:-9]}) == [("ana", "bad_notebook")]


def patched(data, offset, layout, value):
    """A zip of one file, with a field of its entry in the central directory changed."""
    start = data.rindex(b"PK\1\2") + offset
    return data[:start] + struct.pack(layout, value) + data[start + struct.calcsize(layout) :]


ONE = zipped({"ana.py": RIGHT})


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (ONE[:-30], "zip_damaged"),
        (b"", "zip_damaged"),
        (patched(ONE, 8, "<H", 1), "zip_encrypted"),
        (patched(ONE, 24, "<I", 4_100_000_000), "zip_size"),
        (ONE[:-12] + struct.pack("<H", 40_000) + ONE[-10:], "zip_entries"),
    ],
    ids=lambda value: str(value)[:14],
)
def test_a_bad_archive_is_refused_with_its_cause(data, cause):
    with pytest.raises(Unreadable) as refusal:
        work(data)
    assert refusal.value.cause == cause


def test_one_students_bad_zip_costs_nobody_else_a_row():
    nested = ONE
    for _ in range(archives.MOST_NESTING):
        nested = zipped({"again.zip": nested})
    files = {"ana.zip": nested, "eva.zip": patched(ONE, 8, "<H", 1), "luis.py": RIGHT}
    assert dict(who(files)) == {"ana": "zip_nested", "eva": "zip_encrypted", "luis": None}


@pytest.mark.parametrize("encoding", ["utf-8", "cp850"])
def test_names_without_the_mark_of_utf8_are_read_as_people_zip_them(encoding):
    name = "Íñigo/a.py".encode(encoding)
    data = zipped({"x" * len(name): RIGHT}).replace(b"x" * len(name), name)
    assert who(patched(data, 5, "<B", archives.WINDOWS)) == [("Íñigo", None)]


@settings(derandomize=True, max_examples=200, deadline=None)
@given(st.integers(0, len(ONE) - 1), st.integers(0, 255))
def test_a_zip_with_any_byte_changed_is_read_or_refused(place, byte):
    try:
        found = work(ONE[:place] + bytes([byte]) + ONE[place + 1 :])
    except Unreadable as refusal:
        assert refusal.cause.startswith("zip_")
    else:
        assert all(each.source == RIGHT or each.problem for each in found)


NAMES = st.sampled_from(["ana", "luis", "src", "hanoi", "1", "Eva_1_assignsubmission_file_"])


@settings(derandomize=True, max_examples=300, deadline=None)
@given(st.sets(st.lists(NAMES, min_size=1, max_size=4).map("/".join), min_size=1, max_size=6))
def test_no_program_is_ever_dropped(paths):
    files = {f"{path}.py": f"def f{number}(): pass" for number, path in enumerate(paths)}
    assert sorted(each.source for each in work(files)) == sorted(files.values())


@pytest.mark.parametrize(
    "task", sorted(Path("docs/tasks").glob("*.py")), ids=lambda path: path.name
)
def test_each_example_task_fails_as_it_is_and_passes_once_written(task):
    keys = {
        "factorial.py": "n * factorial(n - 1)",
        "fibonacci.py": "fibonacci(n - 1) + fibonacci(n - 2)",
        "permutations.py": "yield from (letter + other for other in permutations(rest))",
        "permutations.es.py": "yield from (letra + otra for otra in permutaciones(resto))",
        "merge_sort.py": "merge(merge_sort(items[:middle]), merge_sort(items[middle:]))",
        "merge_sort.es.py": "mezclar(*map(ordenar_por_mezcla, [lista[:mitad], lista[mitad:]]))",
    }
    text = task.read_text("utf-8")
    report = judge(text, task=text)
    assert (report.verdict, report.hint.name, report.replay) == ("wrong_value", "gaps", None)
    key = keys.get(task.name) or keys[task.name.replace(".es", "")]
    report = judge(text.replace("...  #", f"{key}  #"), task=text)
    assert report.verdict == "optimal" and len(report.recording.nodes) > 3
    assert judge("def other(): pass", task=text).verdict == "missing"


def test_a_task_may_expect_an_error_and_never_hangs():
    task = '"""\n>>> f(-1)\nTraceback (most recent call last):\nValueError: no\n"""'
    assert judge("def f(n): raise ValueError('no')", task=task).verdict == "optimal"
    assert judge("def f(n): raise KeyError('no')", task=task).verdict == "error"
    assert judge("def f(n):\n    while n: pass", task=task).verdict == "runaway"
