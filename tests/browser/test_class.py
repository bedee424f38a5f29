"""Marking a whole class in the page."""

import io
import json
import re
import zipfile
from pathlib import Path

import pytest
from playwright.sync_api import expect

from hanoi.exercises.heading import with_heading
from hanoi.exercises.sheets import sheet
from tests.browser import harness
from tests.browser.driving import RIGHT, clear_class, download, follow, spreadsheet, verdict
from tests.unit.marking.test_work import notebook, zipped

PROGRAMS = Path("tests/programs")
EXPECTED = json.loads((PROGRAMS / "expected.json").read_text(encoding="utf-8"))
GENERATOR = sheet("generator", "en").solution
SWAPPED = GENERATOR.replace("source, spare)", "source, target)")
MOODLE = zipped(
    {
        "Zoe Gil_1_assignsubmission_file/hanoi.py": SWAPPED,
        "Álvaro Ruiz_2_assignsubmission_file/mine.zip": zipped({"a/hanoi.py": SWAPPED + "\n"}),
        "Ana Paz_3_assignsubmission_file/hanoi.ipynb": notebook("%pip install x", GENERATOR),
        "Luis Mora_4_assignsubmission_file/photo.png": b"\x89PNG",
    }
)
# The next workers die as soon as they are asked anything.
DYING = """deaths => {
    const post = Worker.prototype.postMessage;
    Worker.prototype.postMessage = function (message) {
        if (typeof message === "string" && deaths-- > 0) this.dispatchEvent(new Event("error"));
        else post.call(this, message);
    };
}"""


@pytest.fixture
def page(visit_once):
    page = visit_once()
    clear_class(page)
    return page


def file(name, data):
    return {"name": name, "mimeType": "application/octet-stream", "buffer": data}


def wait_for(page, rows):
    expect(page.locator("#class-count")).to_have_text(f"{rows} of {rows} checked", timeout=240_000)


def judge_class(page, files, meanwhile=lambda: None):
    page.set_input_files("#class-files", files)
    meanwhile()
    wait_for(page, len(files))
    return spreadsheet(page)


def shown(page):
    return page.eval_on_selector_all(
        "#class-rows tr",
        "rows => rows.map(row => [row.cells[0].firstChild.textContent, row.dataset.verdict])",
    )


@pytest.mark.thorough
def test_every_sample_gets_its_verdict_through_the_page(page):
    def look_at_one():
        page.get_by_role("button", name="asks_for_discs", exact=True).click(timeout=60_000)
        page.get_by_role("button", name="5 discs").click()
        expect(page.locator("#total")).to_have_text("31", timeout=60_000)
        page.click("#pane-class")

    rows = judge_class(page, [PROGRAMS / name for name in EXPECTED], look_at_one)
    found = {row["File"]: row["Verdict id"] for row in rows}
    assert found == {name: facts["verdict"] for name, facts in EXPECTED.items()}
    page.get_by_role("button", name="first_call_keeps_its_pegs", exact=True).click()
    blamed = page.locator("#editor .fault")
    expect(blamed).to_contain_text("n - 1, source, target, spare", timeout=30_000)


@pytest.mark.parametrize("where", ["file", "offline"])
@pytest.mark.thorough
def test_files_from_windows_are_read_with_no_network(visit, where):
    page = visit(form=where, offline=where == "file")
    clear_class(page)
    program = RIGHT.replace("solve", "solución")  # Misread, that name would be a syntax error.
    names = ["cp1252", "utf-16", "utf-16-le", "utf-32", "utf-8"]
    saved = {f"{name}.py": f"# ¿{name}?\r\n{program}".encode(name) for name in names}
    page.set_input_files("#class-files", [file("class.zip", zipped(saved))])
    wait_for(page, len(saved))
    assert [row["Verdict id"] for row in spreadsheet(page)] == ["optimal"] * len(saved)


def test_moodles_zip_is_marked_kept_through_a_reload_and_returned(visit):
    page = visit()
    page.click("[data-opens=menu]")
    page.click("#class-open")
    expect(page.locator("#class-pick")).to_be_visible()
    page.set_input_files("#class-files", [file("class.zip", MOODLE)])
    wait_for(page, 4)
    table = [
        ["Álvaro Ruiz", "illegal"],
        ["Ana Paz", "optimal"],
        ["Luis Mora", "error"],
        ["Zoe Gil", "illegal"],
    ]
    assert shown(page) == table
    page.set_input_files("#class-files", [file("class (1).zip", MOODLE)])
    expect(page.locator("#note")).to_contain_text("Nothing was added")

    page.wait_for_function("() => location.hash.includes('pane=class')")
    page.reload()
    harness.wait_until_ready(page)
    assert shown(page) == table
    pages = zipfile.ZipFile(io.BytesIO(download(page, "#class-feedback")))
    assert len(pages.namelist()) == 4
    zoe = pages.read("Zoe Gil_1_assignsubmission_file/feedback.html")
    assert b"class=blamed" in zoe and b"data:image/svg+xml" in zoe

    expect(page.locator("#class-mistakes li")).to_contain_text(["2 answers"])
    page.click("#class-mistakes button")
    expect(page.locator("#editor .fault")).to_contain_text("source, target)", timeout=30_000)
    expect(page.locator("#editor-name")).to_have_text("A common mistake")


def test_a_class_that_an_earlier_judge_marked_is_checked_again(visit):
    stored = json.loads(Path("tests/unit/app/class_in_format_2.json").read_text("utf-8"))
    page = visit()
    page.evaluate("stored => Object.assign(localStorage, stored)", stored)
    page.click("[data-opens=menu]")
    page.click("#class-open")
    wait_for(page, 4)
    assert [verdict for _, verdict in shown(page)].count("optimal") == 2
    reports = [key for key in page.evaluate("Object.keys(localStorage)") if ".report." in key]
    assert len(reports) == 3
    assert all(
        re.fullmatch(r"hanoi\.3\.teacher\.work\.0\w+\.report\.[0-9a-f]{12}\.\w+", key)
        for key in reports
    )


def test_a_term_is_kept_apart_then_saved_erased_and_brought_back(visit):
    page = visit()
    page.click("[data-opens=menu]")
    page.click("#class-open")
    page.set_input_files("#class-files", [file("week 1.zip", MOODLE)])
    wait_for(page, 4)
    later = zipped({"gilana_1_101_a.py": GENERATOR, "pazeva_2_text.html": ""})
    page.set_input_files("#class-files", [file("week 2.zip", later)])
    expect(page.locator("#class-question")).to_contain_text("2 are added: gilana, pazeva.")
    page.click("#class-new")
    wait_for(page, 2)
    assert [(row["Id"], row["Solved"]) for row in spreadsheet(page)] == [("1", 1), ("2", None)]

    page.on("dialog", lambda dialog: dialog.accept())
    page.get_by_role("button", name="Remove: pazeva").click()
    wait_for(page, 1)
    page.click("#class-manage-open")
    saved = download(page, "#class-erase")
    expect(page.locator("#class-results")).to_be_hidden()
    assert not [key for key in page.evaluate("Object.keys(localStorage)") if "teacher" in key]
    assert "gilana" not in page.content()
    page.set_input_files("#class-files", [file("hanoi-tables.zip", saved)])
    wait_for(page, 1)
    page.select_option("#class-assignment", label="week 1")
    wait_for(page, 4)


def test_folders_added_one_at_a_time_keep_their_students(page, tmp_path):
    for count, name in enumerate(["Ana", "Luis"], 1):
        (folder := tmp_path / name).mkdir()
        (folder / "hanoi.py").write_text(RIGHT)
        page.set_input_files("#class-folder", folder)
        wait_for(page, count)
    assert shown(page) == [["Ana", "optimal"], ["Luis", "optimal"]]


def test_a_dropped_folder_loses_nobody(page, tmp_path):
    for name in ["Ana", "Luis"]:
        (tmp_path / "class" / name).mkdir(parents=True)
    (tmp_path / "class/Ana/work.zip").write_bytes(zipped({"hanoi.py": RIGHT}))
    browser = page.context.new_cdp_session(page)
    data = {"items": [], "files": [str(tmp_path / "class")], "dragOperationsMask": 1}
    for kind in ("dragEnter", "dragOver", "drop"):
        browser.send("Input.dispatchDragEvent", {"type": kind, "x": 400, "y": 300, "data": data})
    wait_for(page, 2)
    assert shown(page) == [["Ana", "optimal"], ["Luis", "error"]]


def test_her_own_task_marks_what_is_already_in_the_table(page):
    code = b"def factorial(n):\n    return n * factorial(n - 1) if n else 1\n"
    assert judge_class(page, [file("Ana.py", code)])[0]["Verdict id"] == "no_moves"
    page.set_input_files("#class-task", [file("bad.py", b"x = 1")])
    expect(page.locator("#note")).to_contain_text("bad.py: ")
    page.set_input_files("#class-task", "hanoi/exercises/factorial/task.en.py")
    expect(page.locator("#class-solved")).to_have_text("1 solved", timeout=30_000)


def test_restricted_goes_by_each_files_moves_unless_she_types_hers(page):
    cyclic = frozenset({(0, 1), (1, 2), (2, 0)})
    code = with_heading(sheet("restricted", "en", {}, cyclic).solution, "restricted", cyclic)
    page.select_option("#class-exercise", "restricted")
    assert judge_class(page, [file("Rita.py", code.encode())])[0]["Verdict id"] == "optimal"
    page.fill("#class-allowed", "01,10,12,21")
    page.keyboard.press("Enter")
    row = page.locator("#class-rows tr")
    expect(row).to_have_attribute("data-verdict", "illegal", timeout=30_000)


@pytest.mark.parametrize(("deaths", "first"), [(1, "optimal"), (2, "unchecked")])
@pytest.mark.thorough
def test_a_worker_that_dies_is_never_the_students_fault(page, deaths, first):
    page.evaluate(DYING, deaths)
    assert judge_class(page, [file("Ana.py", RIGHT.encode())])[0]["Verdict id"] == first
    if first == "unchecked":
        page.get_by_role("button", name="Check again: Ana").click()
    expect(page.locator("#class-solved")).to_have_text("1 solved", timeout=30_000)


def test_bad_files_are_named_and_stop_nothing(page):
    files = [
        file("=cmd().py", b""),
        file("b<img src=x>.py", b"\x89PNG\x00\x01"),
        file("c.py", b"#" * 200_000),
        file("d.zip", MOODLE[:99]),
        file("e ñ.py", f"# año\n{RIGHT}".replace("\n", "\r\n").encode("cp1252")),
    ]
    rows = judge_class(page, files)
    assert [row["Verdict id"] for row in rows] == ["error", "error", "error", "error", "optimal"]
    assert len({row["Message"] for row in rows}) == 5
    expect(page.locator("#class-rows img")).to_have_count(0)


def test_a_notebook_opens_in_write_and_an_error_names_its_cell(page):
    follow(page, "exercise=none")
    book = notebook("## Title", "%%time\nx = 1", "print(y)")
    page.set_input_files("#program-file", [file("mine.ipynb", book.encode())])
    expect(page.locator(".cm-content")).to_contain_text("print(y)")
    page.click("#run")
    expect(verdict(page)).to_contain_text("cell 3", timeout=30_000)


def test_a_corrected_reading_reaches_the_table(page):
    judge_class(page, [file("two.py", f"def f(n):\n    return []\n\n{RIGHT}".encode())])
    page.get_by_role("button", name="two", exact=True).press("Enter")
    expect(page.locator("#sentence")).to_be_focused()
    page.click("#reading-open")
    page.select_option("#reading-choices [name=function]", "f")
    page.click("#correct")
    expect(verdict(page)).to_have_attribute("data-verdict", "no_moves", timeout=30_000)
    page.click("#pane-class")
    expect(page.locator("#class-rows tr")).to_have_attribute("data-verdict", "no_moves")


def test_code_that_misbehaves_gets_a_verdict_and_harms_no_other(page):
    endless = "def h(n):\n    return h(n - 1)\nh(3)"
    runaways = [
        "while True:\n    try:\n        while True: pass\n    except: pass",
        f"import functools\n@functools.cache\n{endless}",
        f"import sys\nsys.setrecursionlimit(10**6)\n{endless}",
        "while True: print('A -> C')",
        "hog = []\nwhile True: hog.append('x' * 10**7)",
    ]
    spoiler = f"import builtins, time\ninput()\ntime.sleep(99)\n{RIGHT}builtins.print = None"
    sources = [*runaways, spoiler, RIGHT]
    rows = judge_class(page, [file(f"{i}.py", code.encode()) for i, code in enumerate(sources)])
    assert [row["Verdict id"] for row in rows] == ["runaway"] * 5 + ["optimal"] * 2
