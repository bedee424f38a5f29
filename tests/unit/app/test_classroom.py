"""A teacher's term: her assignments, what she adds and removes, and what is stored."""

import io
import json
import re
from pathlib import Path

import pytest

from hanoi.app.classroom.downloads import Batch
from hanoi.app.classroom.packed import PackedStorage
from hanoi.app.model.link import pack
from hanoi.app.model.program import TaskChoice
from hanoi.app.shell.storage import CLASS, TEACHER
from hanoi.exercises.heading import with_heading
from hanoi.exercises.sheets import sheet
from hanoi.marking.archives import TABLES, File, unpack
from hanoi.marking.rows import UNCHECKED
from tests.unit.app.student import Student
from tests.unit.marking.test_results import TASK
from tests.unit.marking.test_work import notebook, zipped

COUNT, LIST = (sheet(name, "en").solution for name in ("count", "list"))
WORK = {"Ana/a.py": COUNT, "Luis/a.py": f"{COUNT}# Luis", "Eva/photo.png": ""}
MARKED = {"Ana": "optimal", "Luis": "optimal", "Eva": "error"}
CANVAS = {"ana_1_101_a.py": "ana_old = 1", "eva_2_102_a.py": COUNT}
LATER = {"ana_LATE_1_103_a-1.py": f"{COUNT}# Ana", "eva_2_102_a.py": COUNT, "zoe_3_104_a.py": LIST}


class Teacher(Student):
    def __init__(self, store=None, fragment="pane=class"):
        super().__init__(fragment, store)
        self.do(self.assignments.marker.restore)

    def drop(self, files, name="class.zip"):
        data = files if isinstance(files, bytes) else zipped(files)
        self.add(Batch(name, tuple(unpack((name,), io.BytesIO(data)))))

    def add(self, batch):
        async def batches():
            yield batch

        self.do(lambda: self.start(self.assignments.add(batches())))

    @property
    def results(self):
        return self.work.class_results

    @property
    def verdicts(self):
        return {row.student: row.report and row.report.verdict for row in self.results.rows}

    @property
    def stored(self):
        """All that is in storage, unpacked."""
        storage = PackedStorage(self.shared)
        return str({key: storage.read(key) or storage.get(key) for key in storage}) + str(self.tab)

    def row(self, student):
        return [row.student for row in self.results.rows].index(student)


def marked(store=None, files=WORK):
    teacher = Teacher(store)
    teacher.do("class-exercise count")
    teacher.drop(files)
    return teacher


class Full(dict):
    is_full = True

    def __setitem__(self, key, text):
        if self.is_full:
            raise OSError(key)
        super().__setitem__(key, text)


def test_the_table_comes_back_whole_and_is_not_checked_again():
    teacher = marked()
    again = Teacher(teacher.shared)
    assert teacher.verdicts == MARKED
    assert (again.results.rows, again.host.judged) == (teacher.results.rows, [])


def test_week_twos_exercise_leaves_week_one_as_it_was():
    teacher = marked()
    first = teacher.results.assignment
    teacher.do("class-exercise list")
    assert (teacher.host.dialogs, teacher.results.assignment) == (["class-question"], first)
    teacher.do("class-answer new")
    teacher.drop({"Ana/a.py": LIST, "Pau/a.py": COUNT}, "week 2.zip")
    assert teacher.verdicts == {"Ana": "optimal", "Pau": "missing"}
    teacher.do(f"class-assignment {first.id}", "class-name Week 1")
    again = Teacher(teacher.shared)
    assert (again.verdicts, again.host.judged) == (MARKED, [])
    named = [(each.name, each.task.exercise) for each in again.results.assignments]
    assert named == [("Week 1", "count"), ("week 2", "list")]


def test_she_may_mark_the_same_work_by_another_exercise():
    teacher = marked()
    teacher.do("class-exercise list", "class-answer here")
    assert (teacher.verdicts["Ana"], len(teacher.results.assignments)) == ("missing", 1)


def test_homework_that_she_sets_is_there_to_choose_with_its_moves():
    teacher, cyclic = Teacher(), TaskChoice.named("restricted", "01,12,20")
    for task in (cyclic._replace(statement="By Friday"), TaskChoice.written(TASK), cyclic):
        for listener in teacher.features.late.homework.listeners:
            listener(task)
    teacher = Teacher(teacher.shared)
    assert [each.task for each in teacher.results.homework.values()] == [
        cyclic,
        TaskChoice(text=TASK),
    ]
    key = next(iter(teacher.results.homework))
    assert f'value="{key}"' in teacher.screen["class-exercise"]
    teacher.do(f"class-exercise {key}")
    usual = with_heading(sheet("restricted", "en").solution, "restricted")
    teacher.drop({"Ana.py": cyclic.sheet("en").solution, "Eva.py": usual})
    assert teacher.verdicts == {"Ana": "optimal", "Eva": "illegal"}
    assert teacher.screen["class-exercise.value"] == key


def test_a_second_zip_waits_for_her_answer_and_is_accounted_for():
    teacher = marked(files=CANVAS)
    teacher.drop(LATER, "later.zip")
    assert teacher.verdicts == {"ana": "missing", "eva": "optimal"}
    assert "added: zoe.</li><li>1 is replaced: ana." in teacher.host.painted["class-question-text"]
    teacher.do("class-answer here")
    assert teacher.verdicts == {"ana": "optimal", "eva": "optimal", "zoe": "missing"}
    told = ["1 was added: zoe.", "1 was replaced: ana.", "1 was in the table already."]
    assert re.findall("<li>(.*?)</li>", teacher.screen["class-account"]) == told
    assert (
        re.findall(r"(\S+) › ", teacher.screen["class-rows"].replace(">", " ")) == ["later.zip"] * 2
    )
    teacher.drop(LATER, "again.zip")
    assert [note.key for note in teacher.state.notes] == ["note.nothing_new"]
    teacher.do(f"replay {teacher.row('ana')}.1")
    assert teacher.open_program.program.code == "ana_old = 1"


def test_a_second_zip_may_be_a_new_assignment():
    teacher = marked(files=CANVAS)
    teacher.drop(LATER, "class.zip")
    teacher.do("class-answer new")
    assert [each.name for each in teacher.results.assignments] == ["class", "class (2)"]
    assert list(teacher.verdicts) == ["ana", "eva", "zoe"]


def test_removing_a_zip_brings_back_what_it_replaced():
    teacher = marked(files=CANVAS)
    teacher.drop(LATER, "later.zip")
    teacher.do("class-answer here")
    teacher.do(f"remove-download {list(teacher.results.downloads)[1]}")
    assert teacher.verdicts == {"ana": "missing", "eva": "optimal"}
    assert "zoe" not in teacher.stored and teacher.stored.count('"verdict"') == 4


@pytest.mark.parametrize(("student", "trace"), [("ana", "ana"), ("eva", "eva_2")])
def test_a_row_is_removed_from_every_zip(student, trace):
    teacher = marked(files=CANVAS)
    teacher.drop(LATER, "later.zip")
    teacher.do("class-answer here")
    others = {name: verdict for name, verdict in teacher.verdicts.items() if name != student}
    teacher.do(f"remove-row {teacher.row(student)}")
    assert teacher.verdicts == Teacher(teacher.shared).verdicts == others
    assert trace not in teacher.stored.lower().replace("hanoi", "")


def test_removing_one_of_her_rows_or_one_of_two_equal_files_leaves_the_other():
    teacher = Teacher()
    teacher.drop({"A_1_assignsubmission_file/a.py": COUNT, "A_1_assignsubmission_file/b.py": LIST})
    for _ in range(2):
        teacher.add(Batch("", (File(("hanoi.py",), COUNT),)))
    teacher.do("remove-row 3", "remove-row 0")
    assert [row.answer.name for row in Teacher(teacher.shared).results.rows] == ["b.py", "hanoi.py"]


def test_nothing_is_removed_unless_she_agrees():
    teacher = marked()
    teacher.host.agrees, before = False, dict(teacher.shared)
    key = next(iter(teacher.results.downloads))
    teacher.do("remove-row 0", f"remove-download {key}", "clear-class", "erase-tables")
    assert teacher.shared == before


def test_an_assignment_that_is_removed_leaves_no_trace_even_of_what_she_replayed():
    before = dict(Teacher().shared)
    teacher = marked()
    teacher.do(f"replay {teacher.row('Luis')}")
    teacher.run(f"{COUNT}# Luis, mended")
    teacher.do("pane class", "clear-class")
    assert (teacher.shared, teacher.state.path.done) == (before, frozenset())
    assert "Luis" not in teacher.stored + str(teacher.open_program.program) + str(teacher.screen)


def test_saved_tables_are_erased_and_come_back_on_any_computer():
    teacher = marked({"hanoi.1.theme": "dark", f"{CLASS}batch.1": "unreadable"})
    teacher.assignments.remember(TaskChoice.written(TASK))
    teacher.do("class-assignment new")
    teacher.drop(CANVAS, "week 2.zip")
    before = dict(teacher.shared)
    teacher.do("erase-tables")
    assert not [key for key in teacher.shared if key.startswith((TEACHER, CLASS))]
    assert (teacher.shared["hanoi.1.theme"], teacher.results.has_work) == ("dark", False)
    other = marked({"hanoi.1.theme": "dark"}, {"Pau.py": LIST, "Zoe.py": LIST})
    own = dict(other.shared)
    other.drop(teacher.host.saved["hanoi-tables.zip"], "hanoi-tables.zip")
    assert other.shared == before | own
    assert other.screen["note-text"] == "<p>2 assignments were brought back.</p>"


@pytest.mark.parametrize("text", ["{", "[]", '{"hanoi.1.lang": "es", "hanoi.3.teacher.x": 1}'])
def test_a_file_that_is_no_saved_tables_changes_nothing(text):
    teacher = marked()
    before = dict(teacher.shared)
    teacher.drop({TABLES: text})
    assert teacher.shared == before and teacher.state.notes


def test_another_tab_is_followed():
    first = marked()
    second = Teacher(first.shared)
    second.do("replay 0")
    first.do("clear-class")
    second.do(lambda: second.assignments.marker.after_another_tab(f"{TEACHER}assignment.1"))
    assert (second.results.rows, second.work.is_visit) == ([], False)


def reports_in(store):
    return {key for key in store if ".report." in key}


def test_a_report_that_cannot_be_read_is_only_judged_again():
    store = marked().shared
    store |= dict.fromkeys(reports_in(store), pack('{"verdict": "new"}'))
    assert Teacher(store).verdicts == MARKED


def test_a_new_judge_checks_the_class_again_and_keeps_no_old_report(monkeypatch):
    old = reports_in(store := marked().shared)
    monkeypatch.setattr("hanoi.app.classroom.table.JUDGE_VERSION", "newer")
    teacher = Teacher(store)
    assert (len(teacher.host.judged), teacher.verdicts) == (2, MARKED)
    assert len(reports_in(store)) == len(old) and not reports_in(store) & old


def in_format_2():
    """The storage as release 37f694f left it."""
    return json.loads(Path(__file__).with_name("class_in_format_2.json").read_text("utf-8"))


IN_FORMAT_2 = {"Ana": "optimal", "Íñigo": "wrong_value", "Luis": "optimal", "Eva": "error"}


def test_the_table_of_format_2_becomes_her_first_assignment_and_is_checked_when_shown():
    teacher = Teacher(store := in_format_2(), "view=write")
    (assignment,) = teacher.results.assignments
    assert assignment.task == TaskChoice.named("count", statement="¿Cuántos?")
    assert (len(teacher.results.waiting), teacher.host.judged) == (3, [])
    teacher.do("pane class")
    assert Teacher(store).verdicts == IN_FORMAT_2
    assert not [key for key in store if key.startswith(CLASS)]


def test_first_assignments_from_two_computers_stay_apart():
    other = {
        f"{CLASS}batch.1": pack(json.dumps(["b.zip", [[["b.zip", "Uma.py"], COUNT, None]], ""]))
    }
    school, home = Teacher(other), Teacher(in_format_2())
    home.drop({TABLES: school.assignments.marker.store.as_text()})
    assert len(home.results.assignments) == 2 and home.verdicts == IN_FORMAT_2


def test_saved_tables_bring_late_work_to_an_assignment_that_is_here():
    school = marked(store := {}, CANVAS)
    home = Teacher(dict(store))
    school.drop(LATER, "later.zip")
    school.do("class-answer here")
    home.drop({TABLES: school.assignments.marker.store.as_text()})
    assert home.verdicts == school.verdicts
    assert list(home.state.notes) == [("note.tables_restored", {"count": 1})]


def test_a_stored_task_that_is_no_longer_valid_keeps_its_table():
    task = f"{TASK}# begin solution here"
    teacher = Teacher(in_format_2() | {f"{CLASS}task": pack(json.dumps({"text": task}))})
    teacher.do("save-class", "save-feedback", f"replay {teacher.row('Ana')}")
    assert teacher.results.assignment.task.text == task and teacher.work.run
    assert {row.report.cause for row in teacher.results.rows if row.answer.source} == {
        "task.unpaired"
    }


def test_with_no_room_the_table_of_format_2_is_shown_and_stays_where_it_is():
    store = Full(in_format_2())
    assert Teacher(store).verdicts == IN_FORMAT_2
    store.is_full = False
    assert Teacher(store).verdicts == IN_FORMAT_2


def test_write_shows_no_report_from_another_judge(monkeypatch):
    student = Student("exercise=count")
    student.run(COUNT)
    assert student.reloaded().work.run
    monkeypatch.setattr("hanoi.app.write.bookmark.JUDGE_VERSION", "newer")
    again = student.reloaded()
    assert (again.work.run, again.open_program.program.code) == (None, COUNT)


def test_full_storage_is_admitted_and_loses_nothing():
    teacher = marked(store := Full())
    assert (teacher.results.saved, teacher.verdicts) == (False, MARKED)
    store.is_full = False
    teacher.do("class-name Week 1")
    assert (teacher.results.saved, Teacher(store).verdicts) == (True, MARKED)


def test_check_again_is_offered_only_where_it_could_change_something():
    teacher = marked()
    assert "recheck" not in teacher.screen["class-rows"]
    teacher.assignments.marker.store.table.record(COUNT, UNCHECKED)
    teacher.assignments.marker.show()
    assert teacher.screen["class-rows"].count('"recheck"') == 1
    teacher.do(f"recheck {teacher.row('Ana')}")
    assert teacher.verdicts == MARKED


def test_a_reading_that_she_corrects_stays_corrected(monkeypatch):
    teacher = Teacher()
    two = "def f(n):\n    return []\n\n" + sheet("print", "en").solution.replace("hanoi", "solve")
    teacher.add(Batch("", (File(("Ana.py",), two),)))
    teacher.do("replay 0")
    teacher.do(lambda: teacher.runner.correct({"function": "f"}))
    teacher.do("pane class", "replay 0")
    monkeypatch.setattr("hanoi.app.classroom.table.JUDGE_VERSION", "newer")
    assert teacher.verdicts == Teacher(teacher.shared).verdicts == {"Ana": "no_moves"}


@pytest.mark.parametrize(
    "files",
    [
        {"a.py": "# exercise: count\n# student: Ana\n\n'''\nAna Gil\n'''\n1 / 0"},
        {"a.ipynb": notebook("# Ana Gil\n1 / 0")},
        {"a.py": "# Ana Gil\nimport b", "b.py": "# Ana Gil\n1 / 0"},
    ],
)
def test_a_common_mistake_is_replayed_without_names(files):
    teacher = marked(files={f"{who}/{name}": files[name] for who in "AB" for name in files})
    shown = teacher.screen["class-mistakes"]
    assert "2 answers" in shown and "In one of them: The program stopped" in shown
    teacher.do("project 0")
    program = teacher.open_program.program
    assert "Ana" not in str(program) and program.task.exercise == "count"
    assert "ZeroDivisionError" in teacher.work.run.report.traceback
