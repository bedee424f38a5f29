"""The actions that take a while, with a stand-in for the browser."""

import re
from pathlib import Path

from hanoi.app.classroom.downloads import Batch
from hanoi.app.shell.host import Unavailable
from hanoi.marking.archives import File
from hanoi.sitebuild.template import template
from tests.unit.app.student import Student


def notes(student):
    return [note.key for note in student.state.notes]


def test_every_control_has_an_action_and_every_action_a_use():
    page = template()
    source = "".join(file.read_text("utf-8") for file in Path("hanoi/app").rglob("*.py"))
    used = set(re.findall(r'data-action="([^"]+)"', page))
    used |= set(
        re.findall(r'(?:\bbutton\(\s*f?"[^"]*",\s*|\.act\(|data_action=)"([\w-]+)"', source)
    )
    assert used == Student().actions.keys()


def test_run_gives_a_verdict_and_a_second_press_stops_it():
    student = Student("exercise=count")
    student.type(student.work.task.sheet("en").solution)
    student.do("run", "run")
    assert (student.work.run, notes(student)) == (None, ["note.stopped"])
    student.do("run")
    assert (student.work.run.report.verdict, student.work.running) == ("optimal", frozenset())


def test_repair_mends_the_text_and_runs_it():
    student = Student()
    student.run("```python\nprint(1)\n```")
    student.do("repair")
    assert (student.work.run.report.output, student.work.repairs) == ("1\n", 1)


def test_delete_waits_for_a_yes():
    student = Student()
    student.type("# mine")
    for agrees in (False, True):
        student.host.agrees = agrees
        student.do("delete")
        assert (student.open_program.program.code == "# mine") != agrees


def test_a_dragged_slider_asks_only_for_its_latest_value_and_stop_ends_the_worker():
    student = Student("exercise=nth")
    student.solve()
    student.do(*(lambda n=n: student.runner.slider_calls.move(0, n) for n in range(1, 9)))
    assert (len(student.host.judged), student.work.sliders.displayed[0]) == (1, 8)
    student.do("stop-sliders")
    assert student.host.released == [student.open_program.program]


def test_a_program_too_large_for_a_link_is_refused_when_sharing():
    student = Student()
    student.type("#" * 144_000)
    student.do("share")
    assert (notes(student), student.host.copied) == (["note.too_large_to_share"], [])


def test_a_failed_download_says_so():
    student = Student("")
    student.host.is_online = False
    student.do("download")
    assert notes(student) == ["note.download_failed"]


def test_write_waits_for_its_python_and_says_if_it_does_not_come():
    async def fail():
        raise Unavailable

    student = Student("", is_loaded=False)
    student.host.fetch_rest = fail
    student.do("view play", "view write")
    assert (student.state.view, notes(student)) == ("play", ["note.unavailable"])
    del student.host.fetch_rest
    student.do("view write")
    assert student.state.view == "write"


def test_a_view_that_she_chooses_while_write_is_on_its_way_stays():
    student = Student("", is_loaded=False)
    student.do("view write", "view play")
    assert student.state.view == "play"


def test_a_class_is_marked_and_saved():
    async def batches():
        yield Batch("", (File(("ana.py",), "print(1)"), File(("luis.py",), "1 / 0")))

    student = Student()
    student.do(lambda: student.start(student.assignments.add(batches())))
    assert [row.report.verdict for row in student.work.class_results.rows] == ["no_moves", "error"]
    student.do("save-class", "save-feedback")
    assert list(student.host.saved) == ["Assignment 1 - marks.xlsx", "Assignment 1 - feedback.zip"]


def test_the_homework_form_keeps_her_text_under_each_choice():
    teacher = Student("")
    teacher.do(
        "homework", "homework-choice count", "homework-text Count them.", "homework-choice nth"
    )
    assert teacher.host.painted["homework-statement.value"] == ""
    teacher.do("homework-choice count", "homework-copy link")
    assert Student(teacher.host.copied[0]).work.task.statement == "Count them."
