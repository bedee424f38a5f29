"""The zip from Save my work: what it holds, and opening it again."""

import io
import json
import time
import zipfile

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from hanoi.app.model.program import StudentProgram, TaskChoice
from hanoi.app.write.reopening import read_zip
from hanoi.app.write.saved_work import RECORD, bare
from hanoi.judge.source.text import Unreadable
from hanoi.marking.archives import zipped
from tests.unit.app.student import Student
from tests.unit.app.test_own_work import COUNT, TOTAL, answering, classmates_link, code, link

OLDER_ZIP = {  # As it was saved with storage format 2.
    "count.py": "# exercise: count\n# año\n",
    "restricted-01,12,20.py": "# exercise: restricted allowed: 01,12,20\n# round\n",
    "total.py": "# task: total\n# sum\n",
}


def saved(student, name="Ana Gil"):
    student.host.reply = name
    student.do("save-work")
    archive = zipfile.ZipFile(io.BytesIO(list(student.host.saved.values())[-1]))
    return {name: archive.read(name).decode() for name in archive.namelist()}


def read(files, name="Archive.zip"):
    return read_zip(name, io.BytesIO(zipped(files)))


def opening(files, student=None):
    student = student or Student()
    student.saving.open_work(read(files))
    return student


def drafts(student):
    return student.open_program.drafts.stored().values()


def busy_student():
    student = Student("path=one", {"hanoi.3.example.sets.en": "{1, 2}"})
    student.do("tap 0", "tap 2", "view write")
    student.type("maze = 'ñ'")
    student.host.reply = "Maze"
    student.do("rename")
    student.follow(link(TOTAL))
    student.type("# sum")
    student.follow(classmates_link(TaskChoice.named("nth")))
    student.follow(link(COUNT))
    student.type("# first try")
    student.act("start-again")
    student.solve()
    return student


def test_each_file_bears_her_name_which_is_asked_for_once():
    student = answering(TaskChoice.named("count"))
    files = saved(student)
    student.do("save-program", "save-work")
    text = "# exercise: count\n# student: Ana Gil\n# hers"
    assert (list(files), files["count-Ana-Gil.py"]) == (["count-Ana-Gil.py", RECORD], text)
    assert list(student.host.saved) == ["hanoi-my-work-Ana-Gil.zip", "count-Ana-Gil.py"]
    assert len(student.host.prompts) == 1


def test_she_may_skip_her_name_and_give_it_later():
    student = answering(TaskChoice.named("restricted", "01,12,20"))
    assert "restricted-01,12,20.py" in saved(student, "")
    assert "restricted-01,12,20.py" in saved(student, "not asked again")
    student.act("student-name", "../Íñigo\nimport os")
    (name, text), _ = saved(student).items()
    assert name == "restricted-01,12,20-Íñigo-import-os.py"
    assert text.splitlines()[1:] == ["# student: ../Íñigo import os", "# hers"]
    assert StudentProgram.from_file(name, text).task == student.work.task


def test_the_top_has_her_answers_and_own_programs_but_nothing_from_a_link():
    texts = [text for name, text in saved(busy_student()).items() if name != RECORD]
    assert len(texts) == 3
    assert "# student: Ana Gil\nmaze = 'ñ'" in texts
    assert not any("# his" in text or "first try" in text for text in texts)


def test_a_classmates_answer_is_nowhere_in_her_zip_unless_she_has_worked_on_it():
    student = answering(COUNT)
    student.follow(classmates_link(COUNT))
    student.run()
    assert "# his" not in str(saved(student))
    student.type(f"{code(student)}# tried")
    elsewhere = opening(saved(student), Student(link(COUNT)))
    assert code(elsewhere) == "# hers"
    assert [each.is_linked for each in drafts(elsewhere) if "# tried" in each.program.code] == [1]


def test_what_the_editor_shows_is_saved_even_after_the_storage_has_been_cleared():
    student = answering(COUNT)
    student.shared.clear()
    assert saved(student, "")["count.py"].endswith("# hers")


def by_finder(files, folder=""):
    """As macOS zips a folder, or the files that show in it."""
    shown = {name: text for name, text in files.items() if folder or name != RECORD}
    forks = {f"__MACOSX/{folder}._{name}": "\0\5" for name in shown}
    return {f"{folder}.DS_Store": "\0"} | forks | {folder + n: text for n, text in shown.items()}


def by_powershell(files, folder):
    return {(folder + n).replace("/", "\\"): t for n, t in (files | {"desktop.ini": "x"}).items()}


@pytest.mark.parametrize(
    ("pack", "folder"),
    [(by_finder, ""), (by_finder, "hanoi-my-work 2/"), (by_powershell, "a/hanoi-mi-trabajo/")],
)
@pytest.mark.parametrize("is_older", [False, True])
def test_her_zip_opens_after_another_system_has_packed_it_again(pack, folder, is_older):
    files = OLDER_ZIP if is_older else saved(busy_student())
    programs = opening(pack(files, folder)).open_program.drafts.all().values()
    wanted = [bare(text) for name, text in files.items() if name != RECORD]
    assert {bare(program.code) for program in programs} >= set(wanted)


def test_with_no_record_and_no_name_her_zip_is_known_by_its_own_name():
    files = by_finder(saved(busy_student(), ""))
    assert (read(files), len(read(files, "hanoi-my-work (1).zip").drafts)) == (None, 3)


def test_two_programs_never_share_a_file_even_where_capitals_are_ignored():
    student = answering(COUNT)
    student.act("new-program")
    student.type("# her own")
    student.host.reply = "Count.py"
    student.do("rename")
    assert list(saved(student, "")) == ["count.py", "Count (2).py", RECORD]


@pytest.mark.parametrize("folder", ["", "hanoi-my-work/"])
def test_another_computer_gets_every_draft_her_progress_and_her_name(folder):
    before = busy_student()
    files = {folder + name: text for name, text in saved(before).items()}
    after = opening(files).reloaded()
    assert list(drafts(after)) == [draft for draft in drafts(before) if not draft.is_untouched]
    assert after.state.path.done == {"one", "count"}
    assert (code(after), after.saving.student()) == (code(before), "Ana Gil")
    assert after.shared["hanoi.3.example.sets.en"] == "{1, 2}"
    assert after.saving.work().proofs == before.saving.work().proofs
    assert len(drafts(opening(files, after))) == len(drafts(before)) - 1


def test_between_home_and_school_the_newer_answer_is_hers_and_neither_is_lost():
    school = answering(COUNT, "# begun")
    home = opening(first := saved(school))
    home.type("# finished")
    assert code(opening(first, home)) == "# finished"
    assert home.state.notes[-1].key == "note.answer_stays"
    opening(saved(home), school)
    assert (code(school), school.state.notes[-1].key) == ("# finished", "note.work_opened")
    assert [draft.program.code for draft in drafts(school)] == ["# finished", "# begun"]


def test_a_fast_clock_does_not_outrank_what_she_writes_next(monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr(time, "time", lambda: 4e9)
        files = saved(answering(COUNT))
    student = opening(files)
    student.act("start-again")
    student.type("# later")
    assert next(iter(drafts(student))).program.code == "# later"


def test_a_file_that_she_changed_in_the_zip_is_her_answer():
    files = saved(answering(COUNT))
    files["count-Ana-Gil.py"] += "\r\n# in Notepad"
    student = opening(files)
    assert (code(student)[-12:], len(drafts(student))) == ("# in Notepad", 2)


def test_someone_elses_zip_is_added_only_if_she_agrees():
    files, student = saved(answering(COUNT, "# his"), "Luis"), answering(COUNT)
    saved(student)
    student.host.agrees, before = False, dict(student.shared)
    assert opening(files, student).shared == before


def test_an_older_zip_opens_and_replaces_no_answer():
    student = opening(OLDER_ZIP, answering(COUNT))
    assert (code(student), len(drafts(student))) == ("# hers", 4)
    student.follow("exercise=restricted&allowed=01,12,20")
    assert code(student).endswith("# round\n")
    student.follow(link(TOTAL))
    student.act("take-offer")
    assert code(student).endswith("# sum\n")
    assert code(opening(OLDER_ZIP, Student(link(TOTAL)))).endswith("# sum\n")


@pytest.mark.parametrize(
    "names",
    [
        ["count.py", "count(1).py"],
        ["Ana Gil/count.py"],
        ["gilana_101_5678_count.py"],
        ["Ana/count.py", f"Ana/{RECORD}", "Luis/count.py"],
        ["Ana/count.py", f"Ana/{RECORD}", "Luis/count.py", f"Luis/{RECORD}"],
        ["hanoi-tables.json"],
        [],
    ],
)
def test_a_class_is_not_taken_for_her_work(names):
    assert read(dict.fromkeys(names, OLDER_ZIP["count.py"])) is None
    assert read(dict.fromkeys(["ana.py", "luis.py"], OLDER_ZIP["total.py"])) is None
    assert read({f"{name}.py": f"# student: {name}\n" for name in ("Ana", "Luis")}) is None


def test_a_zip_that_was_cut_short_is_refused():
    with pytest.raises(Unreadable):
        read_zip("cut.zip", io.BytesIO(zipped(OLDER_ZIP)[:-30]))


VALUES = st.sampled_from([None, True, -1, 1e999, 10**400, "", "count", "\ud800<b>", [], {"a": 1}])
FIELDS = ["name", "code", "time", "linked", "exercise", "allowed", "overrides", "task", "statement"]


@settings(derandomize=True, deadline=None, max_examples=40, database=None)
@given(st.sampled_from(["student", "path", "done", "drafts", "examples", *FIELDS]), VALUES)
def test_a_damaged_record_still_gives_her_answer(field, value):
    files = saved(answering(COUNT))
    record = json.loads(files[RECORD])
    (record["drafts"][0] if field in FIELDS else record)[field] = value
    student = opening(files | {RECORD: json.dumps(record)})
    assert student.screen
    assert any("# hers" in draft.program.code for draft in drafts(student))
