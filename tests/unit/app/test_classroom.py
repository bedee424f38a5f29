"""A class's table in storage."""

import io
import json
from pathlib import Path

from hanoi.app.classroom.panel import table
from hanoi.app.classroom.store import REPORT, Batch, ClassStore
from hanoi.app.model.link import pack
from hanoi.app.model.program import StudentProgram, TaskChoice
from hanoi.exercises.sheets import sheet
from hanoi.judge.service import judge
from hanoi.marking.archives import File, unpack
from hanoi.text import Words
from tests.unit.app.student import Student
from tests.unit.marking.test_work import zipped

COUNT, LIST = (sheet(name, "en").solution for name in ("count", "list"))
WORK = {"Ana/a.py": COUNT, "Ana/b.py": LIST, "Luis/a.py": COUNT, "Eva/photo.png": ""}
CLASS = Batch("class.zip", tuple(unpack(("class.zip",), io.BytesIO(zipped(WORK)))))


class Full(dict):
    is_full = True

    def __setitem__(self, key, text):
        if self.is_full:
            raise OSError(key)
        super().__setitem__(key, text)


def marked(store, exercise="count"):
    class_store = ClassStore(store)
    class_store.add(CLASS)
    class_store.set_task(TaskChoice.named(exercise))
    for source in class_store.class_results().waiting:
        class_store.record(source, judge(source, exercise=exercise))
    return class_store


def verdicts(class_store):
    return {
        row.submission.student: row.report and row.report.verdict
        for row in class_store.class_results().rows
    }


def test_the_table_comes_back_whole_until_it_is_cleared():
    class_store = marked(store := {"hanoi.1.lang": "es"})
    assert verdicts(class_store) == {"Ana": "optimal", "Luis": "optimal", "Eva": "error"}
    assert ClassStore(store).class_results().rows == class_store.class_results().rows
    class_store.clear()
    assert (ClassStore(store).class_results().rows, store["hanoi.1.lang"]) == ([], "es")


def test_another_exercise_chooses_among_her_files_anew():
    marked(store := {})
    assert verdicts(marked(store, "list")) == {"Ana": "optimal", "Luis": "missing", "Eva": "error"}


def test_a_report_that_cannot_be_read_is_only_judged_again():
    marked(store := {})
    store |= {key: pack('{"verdict": "new"}') for key in store if key.startswith(REPORT)}
    assert ClassStore(store).class_results().waiting == [COUNT]


def reports_in(store):
    return {key for key in store if key.startswith(REPORT)}


def test_a_new_judge_checks_the_class_again_and_keeps_no_old_report(monkeypatch):
    before = verdicts(marked(store := {}))
    old = reports_in(store)
    monkeypatch.setattr("hanoi.app.classroom.store.JUDGE_VERSION", "newer")
    teacher = Student("pane=class", store)
    teacher.do(lambda: teacher.marker.restore())
    assert (teacher.host.judged, verdicts(ClassStore(store))) == ([COUNT], before)
    assert len(reports_in(store)) == len(old) and not reports_in(store) & old


def test_the_same_judge_checks_nothing_again():
    marked(store := {})
    teacher = Student("pane=class", store)
    teacher.do(lambda: teacher.marker.restore())
    assert teacher.host.judged == []


def test_a_class_stored_with_no_version_opens_whole_and_is_checked_when_shown():
    """The file is the storage as release 37f694f left it."""
    stored = json.loads(Path(__file__).with_name("class_in_format_2.json").read_text("utf-8"))
    teacher = Student("view=write", store := dict(stored))
    teacher.do(lambda: teacher.marker.restore())
    assert teacher.work.class_results.task == TaskChoice.named("count", statement="¿Cuántos?")
    assert (len(teacher.work.class_results.waiting), teacher.host.judged) == (3, [])
    assert stored.keys() - store.keys() == reports_in(stored) != set()
    teacher.do("pane class")
    wanted = {"Ana": "optimal", "Íñigo": "wrong_value", "Luis": "optimal", "Eva": "error"}
    assert verdicts(ClassStore(store)) == wanted


def test_write_shows_no_report_from_another_judge(monkeypatch):
    student = Student("exercise=count")
    student.run(COUNT)
    assert student.reloaded().work.run
    monkeypatch.setattr("hanoi.app.write.bookmark.JUDGE_VERSION", "newer")
    again = student.reloaded()
    assert (again.work.run, again.open_program.program.code) == (None, COUNT)


def test_full_storage_is_admitted_and_loses_nothing():
    class_store = marked(store := Full())
    assert (class_store.class_results().saved, verdicts(class_store)["Ana"]) == (False, "optimal")
    store.is_full = False
    class_store.record(COUNT, judge(COUNT, exercise="count"))
    assert (class_store.class_results().saved, verdicts(ClassStore(store))) == (
        True,
        verdicts(class_store),
    )


def test_equal_loose_files_are_two_students():
    class_store = ClassStore({})
    for _ in range(2):
        class_store.add(Batch("", (File(("hanoi.py",), COUNT),)))
    assert (len(class_store.class_results().rows), class_store.class_results().waiting) == (
        2,
        [COUNT],
    )


def test_replaying_a_students_answer_does_not_solve_the_teachers_exercise():
    teacher = Student()
    state = teacher.state.with_work(class_results=marked({}).class_results())
    teacher.set_state(
        teacher.open_program.open_unsaved(
            state, StudentProgram("Ana", COUNT, TaskChoice.named("count"))
        )
    )
    assert (teacher.run().verdict, teacher.state.path.done) == ("optimal", frozenset())


def test_a_common_mistake_says_that_its_line_is_one_answers():
    work = {"Ana/a.py": "1 / 0", "Luis/a.py": "\n1 / 0"}
    class_store = ClassStore({})
    class_store.add(Batch("class.zip", tuple(unpack(("class.zip",), io.BytesIO(zipped(work))))))
    for source in class_store.class_results().waiting:
        class_store.record(source, judge(source))
    shown = table(class_store.class_results(), Words("en"))["class-mistakes"]
    assert "2 answers" in shown and "In one of them: The program stopped" in shown
