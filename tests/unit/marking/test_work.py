"""From what a course system hands over to one row a student."""

import io
import json
import struct
import zipfile
import zlib
from functools import cache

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
from hanoi.marking.merging import Roster
from hanoi.marking.rows import SetWork, rows_of
from hanoi.marking.submissions import from_download, from_files

RIGHT = sheet("generator", "en").solution
WRONG = RIGHT.replace("source, spare)", "source, target)")


def zipped(files):
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return buffer.getvalue()


def work(files, name="class.zip"):
    data = files if isinstance(files, bytes) else zipped(files)
    return from_download(unpack((name,), io.BytesIO(data)))


@cache
def report_on(source, set_work):
    return judge(source, **set_work._asdict()).brief()


def marked(submissions, **set_work):
    set_work, entries = SetWork(**set_work), Roster.of([submissions]).entries()
    sources = {each.source for own in submissions for each in own.candidates if each.source}
    reports = {source: report_on(source, set_work) for source in sources}
    return [row for entry in entries for row in rows_of(entry, set_work, reports)]


def who(files, **options):
    entries = Roster.of([work(files, **options)]).entries()
    return [(each.student, each.submission.candidates[0].problem or None) for each in entries]


def verdicts(files, **set_work):
    return [(row.student, row.report.verdict) for row in marked(work(files), **set_work)]


def only_program(files):
    ((found,),) = (each.candidates for each in work(files))
    return found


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
    assert work(files)[3].candidates[0].address == folder


def test_moodles_groups_blind_marking_and_typed_text():
    files = {
        "Participant_11_assignsubmission_file/a.py": RIGHT,
        "Participant_12_assignsubmission_file/a.rar": b"Rar!",
        "Default group_assignsubmission_file/a.py": RIGHT,
        "Grupo A_7_assignsubmission_onlinetext/onlinetext.html": "<p>def hanoi</p>",
        "Eva_7_assignsubmission_onlinetext_onlinetext.html": "<p>Here it is</p>",
        "Eva_7_assignsubmission_file_a.py": WRONG,
    }
    assert verdicts(files) == [
        ("Participant (11)", "optimal"),
        ("Participant (12)", "error"),
        ("Default group", "optimal"),
        ("Grupo A", "unchecked"),
        ("Eva", "illegal"),
    ]


def test_canvas():
    files = {
        "perezana_LATE_101_5001_hanoi.py": RIGHT,
        "perezana_LATE_101_5009_hanoi-2.py": WRONG,
        "ruizluis_102_5002_main.py": "from helper import hanoi",
        "ruizluis_102_5003_helper-1.py": RIGHT,
        "sanzeva_103_5004_work.zip": zipped({"hanoi.ipynb": notebook(RIGHT)}),
        "anon_aB3xZ_5005_a.py": RIGHT,
        "LATE_anon_Qq7rT_5006_a.py": WRONG,
        "team_red_104_5007_a.py": RIGHT,
        "pazluis_105_text.html": "<p>def hanoi</p>",
        "soleva_LATE_106_link.html": "<a href=x>",
    }
    rows = marked(work(files), exercise="generator")
    assert [(r.student, r.submission.id, r.report.cause, len(r.others)) for r in rows] == [
        ("perezana", "101", "right", 1),
        ("ruizluis", "102", "right", 0),
        ("sanzeva", "103", "right", 0),
        ("anon (aB3xZ)", "aB3xZ", "right", 0),
        ("anon (Qq7rT)", "Qq7rT", "larger_on_smaller", 0),
        ("team_red", "104", "right", 0),
        ("pazluis", "105", "typed_text", 0),
        ("soleva", "106", "link", 0),
    ]


@pytest.mark.parametrize(
    ("names", "students"),
    [
        ("ana/hanoi.py luis/hanoi.py eva.docx pau.rar", "ana luis eva pau"),
        ("1A/ana/src/hanoi.py 1A/luis/hanoi.py 1A/eva/", "ana luis eva"),
        ("A/ana/a.py A/luis/a.py B/ana/a.py B/eva/a.py", "A/ana A/luis B/ana B/eva"),
        ("A/ana.py A/bea.py A/eva.pdf A/eva.png A/ana.png B/", "A/ana A/bea A/eva B"),
        ("ana/recursivo/a.py ana/capturas/a.png luis/a.py", "ana luis"),
        ("ana/hanoi.py ana/notes.txt ana/__init__.py luis.py", "ana luis"),
        ("ana/hanoi.py luis/work.docx", "ana luis"),
        ("ana/hanoi.py luis.docx", "ana luis"),
        ("ana.py luis.7z", "ana luis"),
        ("ana.py ana.pyw J.R./a.py", "ana.py ana.pyw J.R."),
        ("hanoi.py notes.txt", "class"),
        ("ana/src/hanoi.py", "class/ana/src"),
        ("count.py count(1).py count(2).py", "count count(1) count(2)"),
        ("ana_2026_1015_hanoi.py bea_2026_1015_hanoi.py", "ana bea"),
        ("hw_2026_1015_ana.py hw_2026_1015_bea.py", "hw_2026_1015_ana hw_2026_1015_bea"),
        (
            "hw_1_101_ana.py hw_1_101_bea.py hw_1_102_eva.py hw_1_103_pau.py",
            "hw_1_101_ana hw_1_101_bea hw_1_102_eva hw_1_103_pau",
        ),
        ("A/a_1_101_x.py A/a_1_102_y.py B/b.py", "A/a_1_101_x A/a_1_102_y B"),
        ("S/ana/T/V1/a.py S/ana/T/V2/a.py S/eva/T/V2/a.py", "ana/T/V1 ana/T/V2 eva"),
        (r"../../ana/hanoi.py /luis\hanoi.py", "ana luis"),
        ("ana/hanoi.py ana/test.py luis/hanoi.py.txt", "ana/hanoi ana/test luis"),
    ],
)
def test_elsewhere_a_student_is_the_shortest_start_of_a_path(names, students):
    empty = ("/", "notes.txt", "__init__.py")
    files = {name: "" if name.endswith(empty) else RIGHT for name in names.split()}
    assert [each.student for each in work(files)] == students.split()


def test_a_class_whose_zip_is_named_like_a_canvas_file_is_still_a_class():
    found = who({"ana.py": RIGHT, "eva.py": RIGHT}, name="week_1_2026_hanoi.zip")
    assert found == [("ana", None), ("eva", None)]


def test_a_file_with_no_extension_is_a_program_if_it_defines_a_function():
    files = {"ana/torres": RIGHT, "ana/LICENSE": "MIT", "Eva J. Sol": WRONG, "pau/core": b"\0\1"}
    assert verdicts(files) == [("ana", "optimal"), ("Eva J. Sol", "illegal"), ("pau", "error")]


def test_an_empty_folder_beside_a_document_does_not_hide_it():
    files = {"ana/attachments/": "", "ana/comments.pdf": "", "eva/": "", "pau/a.py": RIGHT}
    assert who(files) == [("ana", "no_program"), ("eva", "nothing_handed"), ("pau", None)]


def test_a_download_names_namesakes_as_the_table_does():
    roster = Roster.of([work({"Participant_1_assignsubmission_file/a.py": WRONG})])
    later = {f"Participant_{id}_assignsubmission_file/a.py": RIGHT for id in (1, 2)}
    assert roster.add(work(later)) == (["Participant (2)"], ["Participant (1)"], [])


def test_a_student_line_gives_the_name_and_joins_nothing():
    signed = f"# student: Ana Gil\n{RIGHT}"
    files = {"count.py": signed, "count(1).py": signed, "count(2).py": RIGHT}
    assert [each.student for each in work(files)] == ["Ana Gil", "Ana Gil", "count(2)"]


@pytest.mark.parametrize("exercise", ["generator", ""])
@pytest.mark.parametrize("name", ["hanoi.py", "test.py", "a.txt", "zz.py"])
def test_a_right_answer_loses_to_nothing(name, exercise):
    others = {
        "hanoi_old.py": WRONG,
        "generator.py": with_heading(sheet("generator", "en").starter, "generator"),
        "notes.txt": "My notes:\ndef hanoi(n) is recursive",
    }
    files = {f"Ana_1_assignsubmission_file/{n}": s for n, s in (others | {name: RIGHT}).items()}
    (row,) = marked(work(files), exercise=exercise)
    assert (row.answer.name, row.report.verdict) == (name, "optimal")
    assert sorted(other.name for other, _ in row.others) == sorted(others)


def test_her_own_attempt_comes_before_an_untouched_starter_and_another_exercises():
    files = {
        "a.py": sheet("generator", "en").starter,
        "b.py": "def hanoi(:",
        "c.py": with_heading(RIGHT, "nth"),
    }
    files = {f"Ana_1_assignsubmission_file/{name}": text for name, text in files.items()}
    (row,) = marked(work(files), exercise="generator")
    assert [each.name for each in row.programs] == ["b.py", "a.py", "c.py"]


@pytest.mark.parametrize("folder", ["ana", "ana_1_assignsubmission_file"])
def test_her_tests_never_spoil_what_they_test(folder):
    tests = "import pytest, not_installed\nfrom solver import hanoi"
    files = {f"{folder}/solver.py": RIGHT, f"{folder}/checks.py": tests, "eva.py": WRONG}
    assert verdicts(files) == [("ana", "optimal"), ("eva", "illegal")]


def test_saved_work_has_a_row_for_each_exercise_or_for_the_one_that_was_set():
    saved = {
        f"{id}.py": with_heading(sheet(id, "es").solution, id) for id in ("count", "list", "nth")
    }
    newer = saved | {"mine.py": "print(1)", ".hanoi/work.json": "{}"}
    files = {"ana.zip": zipped(saved), "luis.zip": zipped(newer)}
    assert verdicts(files) == [("ana", "optimal")] * 3 + [("luis", "optimal")] * 3
    rows = marked(work(files), exercise="list")
    assert [(row.answer.file, len(row.others)) for row in rows] == [
        ("class.zip/ana.zip/list.py", 2),
        ("class.zip/luis.zip/list.py", 3),
    ]
    assert who(saved, name="ana.zip") == who(newer, name="ana.zip") == [("ana", None)]


def test_two_students_who_answer_different_exercises_are_not_saved_work():
    files = {"Ana.py": with_heading(RIGHT, "generator"), "Eva.py": with_heading(RIGHT, "count")}
    assert verdicts(files, exercise="generator") == [("Ana", "optimal"), ("Eva", "optimal")]


def test_saved_answers_to_tasks_are_one_students_and_the_right_one_is_marked():
    saved = {f"{name}.py": with_task(f"def {name}(): return 1", name) for name in ("one", "uno")}
    found = work(saved, name="Berta.zip")
    assert [row.student for row in marked(found)] == ["Berta"] * 2
    for name in ("one", "uno"):
        (row,) = marked(found, task=f'"""\n>>> {name}()\n1\n"""\ndef {name}(): ...')
        assert (row.answer.file, row.report.verdict) == (f"Berta.zip/{name}.py", "optimal")


@pytest.mark.parametrize(
    ("first", "second", "sources", "changes"),
    [
        ("a_1_assignsubmission_file/x.py", "a_1_assignsubmission_file/y.py", ["new"], "replaced"),
        ("a_1_101_x.py", "a_LATE_1_102_x-1.py", ["new"], "replaced"),
        ("a_1_101_x.py", "a_2_102_x.py", ["old", "new"], "added"),
        ("a/x.py", "a/x.py", ["old", "new"], "added"),
    ],
)
def test_work_that_is_handed_in_again(first, second, sources, changes):
    roster = Roster.of([work({first: "old", "eva/x.py": "same"})])
    told = roster.add(work({second: "new", "eva/x.py": "same"}, name="later.zip"))._asdict()
    name = "a (2)" if second.startswith("a_2") else "a"
    assert told == {"added": [], "replaced": [], "unchanged": ["eva"], changes: [name]}
    hers = [each for each in roster.entries() if each.student != "eva"]
    assert [each.submission.candidates[0].source for each in hers] == sources
    assert [each.source for each in hers[0].replaced] == ["old"] * (changes == "replaced")


def test_the_same_zip_adds_nothing_and_equal_files_of_other_students_are_kept():
    flat = {"count.py": RIGHT, "count(1).py": RIGHT, "eva.pdf": ""}
    roster = Roster.of([work(flat, name="A.zip")])
    assert roster.add(work(flat, name="A (1).zip")).added == []
    assert len(roster.add(work(flat, name="B.zip")).added) == 3
    for name in ("ana", "zoe"):
        assert roster.add(work({"src/a.py": RIGHT}, name=f"{name}.zip")).added == [f"{name}/src"]
    loose = from_files([File(("hanoi.py",), RIGHT)])
    assert roster.add(loose).added == roster.add(loose).added == ["hanoi"]


@pytest.mark.parametrize(
    "find", [work, lambda files: from_files(File((n,), files[n]) for n in files)]
)
def test_nothing_is_imported_at_the_top_of_a_class(find):
    files = {"solver.py": RIGHT, "ana.py": "from solver import *", "eva.py": "import solver"}
    assert [each.candidates[0].source for each in find(files)] == list(files.values())
    del files["eva.py"]
    assert RIGHT in find(files)[-1].candidates[0].source


def test_a_file_that_another_student_has_signed_is_never_imported():
    files = {"A/solver.py": f"# student: Eva\n{RIGHT}", "A/a.py": "# student: Ana\nimport solver"}
    assert [each.student for each in work(files | {"B/b.py": RIGHT})] == ["Eva", "Ana", "B"]


@pytest.mark.parametrize(
    ("main", "is_imported"),
    [
        ("import os, solver as s", True),
        ("if True: from solver import (\n    hanoi,\n)", True),
        ("x = = 1\nimport solver", True),
        ('"""\nimport solver\n"""', False),
        ("# import solver", False),
        (f"import solver as {'-' * 9000}1", False),
    ],
    ids=lambda value: str(value)[:14],
)
def test_only_code_imports(main, is_imported):
    assert len(work({"main.py": main, "solver.py": RIGHT})) == (1 if is_imported else 2)


@pytest.mark.parametrize("folder", ["ana", "ana_1_assignsubmission_file"])
def test_an_answer_that_a_later_answer_imports_keeps_its_row(folder):
    files = {
        f"{folder}/a.py": with_heading(sheet("count", "en").solution, "count"),
        f"{folder}/b.py": with_heading(f"import a\n{RIGHT}", "generator"),
    }
    assert verdicts(files | {"eva.py": WRONG})[:2] == [("ana", "optimal")] * 2


def test_folders_thousands_deep_cost_nobody_a_row():
    deep = "a/" * 5000
    assert len(work({f"{deep}x.py": RIGHT, f"{deep}y.py": RIGHT, "eva.py": RIGHT})) == 3


def test_files_that_only_import_each_other_are_judged():
    files = {"ana/a.py": "import b", "ana/b.py": "import a", "ana/c.py": RIGHT, "eva.py": RIGHT}
    assert [each.student for each in work(files)] == ["ana/a", "ana/c", "eva"]


def test_her_files_import_each_other_and_an_error_names_its_file():
    files = {
        "ana/main.py": "import hanoi\nhanoi.solve(3, 'A', 'C', 'B')\n",
        "ana/hanoi.py": "from __future__ import annotations\nfrom say import say\n"
        "def solve(n, a, c, b):\n    if n:\n"
        "        solve(n - 1, a, b, c); say(a, c); solve(n - 1, b, c, a)\n"
        "if __name__ == '__main__':\n    1 / 0\n",
        "ana/say.py": "def say(a, c):\n    print(a, '->', c)\n",
    }
    found = only_program(files)
    report = judge(found.source)
    assert (report.verdict, report.remarks) == ("optimal", ())
    broken = judge(found.source.replace("print(a", "prnt(a"))
    assert "line 2 of `say.py`" in explain(broken, "en").message


def test_a_notebook_runs_its_code_cells_and_an_error_names_its_cell():
    cells = ["## Title", "%matplotlib inline\n!pip install x", f"%%time\n{RIGHT}", "%%bash\nls -l"]
    found = only_program({"ana.ipynb": notebook(*cells)})
    assert judge(found.source).verdict == "optimal"
    found = only_program({"ana.ipynb": notebook(*cells, "x = 1\nprint(y)")})
    assert "line 2 of cell 5" in explain(judge(found.source), "en").message
    assert who({"ana/a.ipynb": notebook(RIGHT)[:-9]}) == [("class/ana", "bad_notebook")]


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
    assert who(patched(data, 5, "<B", archives.WINDOWS)) == [("class/Íñigo", None)]


@pytest.mark.parametrize("has_unicode", [True, False])
def test_names_from_7_zip_are_read_and_never_merge(has_unicode):
    names, buffer = {"Álvaro": b"\xb5lvaro", "Анна": b"\x80\xad", "Инна": b"\x88\xad"}, io.BytesIO()
    blanks = {
        str(index) * len(raw) + "/a.py": raw + b"/a.py" for index, raw in enumerate(names.values())
    }
    with zipfile.ZipFile(buffer, "w") as archive:
        for name, (blank, raw) in zip(names, blanks.items(), strict=True):
            entry, field = zipfile.ZipInfo(blank), f"{name}/a.py".encode()
            if has_unicode:
                entry.extra = (
                    struct.pack("<HHBI", 0x7075, len(field) + 5, 1, zlib.crc32(raw)) + field
                )
            archive.writestr(entry, RIGHT)
    data = buffer.getvalue()
    for blank, raw in blanks.items():
        data = data.replace(blank.encode(), raw)
    students = [each.student for each in work(data)]
    assert students == list(names) if has_unicode else len(set(students)) == 3


@settings(derandomize=True, max_examples=200, deadline=None)
@given(st.integers(0, len(ONE) - 1), st.integers(0, 255))
def test_a_zip_with_any_byte_changed_is_read_or_refused(place, byte):
    try:
        found = work(ONE[:place] + bytes([byte]) + ONE[place + 1 :])
    except Unreadable as refusal:
        assert refusal.cause.startswith("zip_")
    else:
        assert all(c.source == RIGHT or c.problem for each in found for c in each.candidates)


NAMES = st.sampled_from(["ana", "luis", "src", "hanoi", "1", "Eva_1_assignsubmission_file_"])


@settings(derandomize=True, max_examples=300, deadline=None)
@given(st.sets(st.lists(NAMES, min_size=1, max_size=4).map("/".join), min_size=1, max_size=6))
def test_no_program_is_ever_dropped(paths):
    files = {f"{path}.py": f"def f{number}(): pass" for number, path in enumerate(paths)}
    assert sorted(c.source for each in work(files) for c in each.candidates) == sorted(
        files.values()
    )


def test_a_task_may_expect_an_error_and_never_hangs():
    task = '"""\n>>> f(-1)\nTraceback (most recent call last):\nValueError: no\n"""'
    assert judge("def f(n): raise ValueError('no')", task=task).verdict == "optimal"
    assert judge("def f(n): raise KeyError('no')", task=task).verdict == "error"
    assert judge("def f(n):\n    while n: pass", task=task).verdict == "runaway"
