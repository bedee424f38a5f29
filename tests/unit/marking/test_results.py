"""What a teacher gets back: the commonest mistakes, a workbook and feedback."""

import ast
import io
import re
import zipfile
from dataclasses import replace
from html import unescape

import nbformat
import openpyxl

from hanoi.exercises.allowed import read_allowed
from hanoi.exercises.heading import heading_of, with_heading
from hanoi.exercises.sheets import sheet
from hanoi.marking.feedback import feedback_zip
from hanoi.marking.rows import UNCHECKED, SetWork, commonest_mistakes
from hanoi.marking.wording import remarks_on
from hanoi.marking.workbook import workbook
from tests.unit.marking.test_work import RIGHT, WRONG, marked, notebook, work, zipped

HOSTILE = "raise ValueError('x;=1+1\\x1b\\t<img src=//x>\\nimport os')  # <script>"
TASK = '''"""Two numbers.

>>> one()
1
>>> two()
2

### BEGIN HIDDEN TESTS
>>> one(7001)
1

### END HIDDEN TESTS
"""
def one(): ...
def two(): ...
'''


def sheets(files, lang="en", **set_work):
    content = workbook(marked(work(files), **set_work), SetWork(**set_work), lang)
    book = openpyxl.load_workbook(io.BytesIO(content))
    cells = [cell for each in book for line in each.rows for cell in line]
    assert not any(cell.data_type == "f" or cell.hyperlink for cell in cells)
    return {each.title: list(each.values) for each in book}


def feedback(files, **set_work):
    archive = zipfile.ZipFile(io.BytesIO(feedback_zip(marked(work(files), **set_work), "en")))
    return {name: archive.read(name) for name in archive.namelist()}


def test_alike_mistakes_are_counted_together_from_the_commonest():
    renamed = "\n" + WRONG.replace("spare", "other")
    files = {"a.py": RIGHT, "b.py": "x =", "c.py": WRONG, "d.py": renamed}
    rows = marked(work(files), exercise="generator")
    mistakes = commonest_mistakes([*rows, replace(rows[0], report=UNCHECKED)])
    assert [mistake.rows for mistake in mistakes] == [[2, 3], [1]]


def test_the_workbook_is_sorted_in_her_language_and_every_cell_is_inert():
    files = {"Zoe.py": HOSTILE, "=cmd().py": RIGHT, "Álvaro.py": WRONG}
    files |= {
        f"{n}.py": f"# student: {name}\n{RIGHT}"
        for n, name in enumerate(["http://a.b", "<r>a</r>"])
    }
    marks, details = sheets(files, "es", exercise="generator").values()
    title = sheet("generator", "es").title
    assert marks[0] == ("Estudiante", "Id.", title, "Aciertos")
    assert [line[0] for line in marks[1:]] == ["<r>a</r>", "=cmd()", "Álvaro", "http://a.b", "Zoe"]
    assert details[3][:5] == ("Álvaro", title, "Incumple las reglas", 0, 5)
    assert "x;=1+1 <img" in details[5][5]


def test_each_exercise_has_a_column_and_what_was_not_judged_is_blank():
    count = with_heading(sheet("count", "en").solution, "count")
    files = {
        "Ana_011_assignsubmission_file/a.py": count,
        "Ana_011_assignsubmission_file/b.py": with_heading(RIGHT, "generator"),
        "Bea_12_assignsubmission_file/a.py": with_heading("x = =", "count"),
        "Eva_13_assignsubmission_file/a.docx": "",
        "Pau_14_assignsubmission_onlinetext/onlinetext.html": "",
        "Uma_16_assignsubmission_file/a.py": f"{count}import numpy",
        "Zoe_15_assignsubmission_file/a.py": f"{count}1 / 0",
    }
    found = sheets(files)
    assert found["Marks"] == [
        ("Student", "Id", sheet("count", "en").title, sheet("generator", "en").title, "Right"),
        ("Ana", "011", 1, 1, 2),
        ("Bea", "12", 0, None, 0),
        ("Eva", "13", None, None, None),
        ("Pau", "14", None, None, None),
        ("Uma", "16", None, None, None),
        ("Zoe", "15", 0, None, 0),
    ]
    assert [line[3] for line in found["Details"]] == ["Solved", 1, 1, 0, None, None, None, 0]


def test_each_function_of_a_task_has_its_own_column():
    one, two = "def one(*_): return 1\n", "def two(): return 2\n"
    files = {"a.py": one + two, "b.py": two, "c.py": f"{one}{two}1 / 0", "d.py": f"{one}x = ="}
    marks, details = sheets(files, task=TASK).values()
    assert marks == [
        ("Student", "Id", "one", "two", "Right"),
        ("a", None, 1, 1, 2),
        ("b", None, 0, 1, 1),
        ("c", None, 1, 1, 2),
        ("d", None, 0, 0, 0),
    ]
    assert [(line[1], line[3]) for line in details[1:3]] == [
        ("Two numbers.", 1),
        ("Two numbers.", 0),
    ]


def test_feedback_explains_each_function_that_fails_and_shows_no_hidden_example():
    both = "def one(): return 11\ndef two(): return 22"
    spy = (
        "def one(*n):\n    if n: print(n)\n    assert not n, n\n    return 1\ndef two(): return 22"
    )
    files = {"both.py": both, "both_1_101_a.py": both, "spy.py": spy, "spy_2_102_a.py": spy}
    returned = {name: text.decode() for name, text in feedback(files, task=TASK).items()}
    assert len(returned) == 4
    for name, text in returned.items():
        assert "7001" not in text and ("A hidden example failed" in text) == ("spy" in name)
        wrong = re.findall(r"It gives: (?:`|<code>)(\d+)", text)
        assert wrong == (["22"] if "spy" in name else ["11", "22"])
    page = feedback({"a.py": "def one(): 1 / 0\ndef two(): [][0]"}, task=TASK)["class.html"]
    assert page.count(b"<li class=blamed>") == 2


def test_students_of_one_name_are_told_apart_by_their_files():
    files = {"a.py": f"# student: Ana\n{RIGHT}", "b.py": f"# student: Ana\n{WRONG}"}
    assert sheets(files, exercise="generator")["Marks"][1:] == [
        ("Ana", None, 1, 1, "class.zip/a.py"),
        ("Ana", None, 0, 0, "class.zip/b.py"),
    ]


def test_what_she_gave_and_what_was_wanted_do_not_run_together():
    details = sheets({"a.py": "def count_moves(n): return 7"}, exercise="count")["Details"]
    assert "It gives: 7. Wanted: 0." in details[1][5]


def test_a_file_that_has_no_row_is_named_in_the_row_that_imports_it():
    files = {"A/ana.py": "from solver import hanoi", "A/solver.py": RIGHT, "B/eva.py": RIGHT}
    remarks = [remarks_on(row, "en") for row in marked(work(files), exercise="generator")]
    assert remarks == [["Checked together with what it imports: solver.py."], []]


def test_each_row_says_which_moves_were_used_unless_she_set_them():
    cyclic = read_allowed("01,12,20")
    code = sheet("restricted", "en", {}, cyclic).solution
    found = work({"a.py": with_heading(code, "restricted", cyclic), "b.py": code})
    own, usual = (
        remarks_on(row, "en")[0].split(":")[1] for row in marked(found, exercise="restricted")
    )
    assert (re.findall(r"\d", own), re.findall(r"\d", usual)) == (list("011220"), list("01101221"))
    rows = marked(found, exercise="restricted", allowed="01,12,20")
    assert [(row.is_right, remarks_on(row, "en")) for row in rows] == [(True, [])] * 2


def test_a_page_has_her_code_the_line_the_picture_and_the_first_hint():
    files = {
        "Ana_1_assignsubmission_file_/a.py": WRONG,
        "Ana_1_assignsubmission_file_/b.py": "not_her_best = 1",
        "x.py": f"# student: ../../C:/<b>\n{HOSTILE}",
        "y.py": f"# student: eva\n{RIGHT}",
        "z.py": f"# student: Eva\n{RIGHT}",
    }
    pages = feedback(files, exercise="generator")
    ana, other, *alike = pages
    assert ana == "Ana_1_assignsubmission_file_/feedback.html"
    assert (other, alike) == ("C_/_b_.html", ["eva.html", "Eva (2).html"])
    page = pages[ana].decode()
    assert re.search(r"<li class=blamed> *yield from hanoi\(n - 1, source, target\)", page)
    assert 'src="data:image/svg+xml' in page and "not_her_best" not in page
    assert sheet("generator", "en").hints[0].partition("`")[0] in unescape(page)
    assert not re.search("<(script|b>|img src)", pages[other].decode())


def test_a_student_with_two_rows_gets_a_page_for_each():
    files = {f"A_1_assignsubmission_file/{id}.py": with_heading("", id) for id in ("count", "nth")}
    names = [name.rpartition("/")[2] for name in feedback(files)]
    assert names == ["feedback-count.html", "feedback-nth.html"]


def test_the_line_that_is_named_is_the_line_that_is_marked():
    files = {
        "ana.ipynb": notebook("## Title", "x = 1\n\nx = 2", "## More", "z = 1\nprint(y)\nz = 2"),
        "eva/main.py": "x = 1\nimport helper",
        "eva/helper.py": "z = 1\nprint(y)",
    }
    pages = feedback(files)
    for name, said, heading in [("ana", "cell 4", "Cell 4"), ("eva", "<code>helper", "helper.py")]:
        page = pages[f"{name}.html"].decode()
        assert f"line 2 of {said}" in page and page.count("<li class=blamed>") == 1
        assert f"<h3>{heading}</h3><ol><li>z = 1</li><li class=blamed>print(y)</li>" in page


def test_canvas_gets_each_students_own_kind_of_file_under_its_own_name():
    wrong = with_heading(WRONG, "generator")
    files = {
        "ana_1_101_a.py": wrong,
        "bea_LATE_2_102_a.ipynb": notebook("## Title", WRONG),
        "eva_3_103_a.zip": zipped({"a.py": WRONG}),
        "ivo_4_104_a.py": HOSTILE,
        "leo_5_105_main.py": "from solver import hanoi",
        "leo_5_106_solver.py": RIGHT,
        "pau_6_107_a.pdf": "",
        "zoe_7_text.html": "",
    }
    returned = feedback(files, exercise="generator")
    assert returned.keys() == {*list(files)[:5], "pau.html", "zoe.html"}
    for name in ("ana_1_101_a.py", "ivo_4_104_a.py", "leo_5_105_main.py"):
        text = returned[name].decode()
        assert ast.dump(ast.parse(text)) == ast.dump(ast.parse(files[name]))
        assert "# FEEDBACK: " in text.partition(files[name])[0]
    text = returned["ana_1_101_a.py"].decode()
    assert heading_of(text)[0] == "generator"
    assert "hanoi(n - 1, source, target)" in text.partition(wrong)[0].replace("\n# ", " ")
    book = nbformat.reads(returned["bea_LATE_2_102_a.ipynb"].decode(), as_version=4)
    nbformat.validate(book)
    assert "Illegal move" in book.cells[0].source and book.cells[1].source.startswith(WRONG.strip())
    assert zipfile.ZipFile(io.BytesIO(returned["eva_3_103_a.zip"])).namelist() == ["eva.html"]
