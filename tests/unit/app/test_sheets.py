"""A sheet of several functions: the form that sets it, and a student who works through it."""

import pytest

from hanoi.exercises.task import read_task
from hanoi.marking.pages import page
from hanoi.marking.table import marks_sheet
from hanoi.marking.wording import remarks_on
from tests.unit.app.student import Student
from tests.unit.app.test_hand_outs import marking
from tests.unit.judge.test_tasks import LAST, SHEET, TOTAL

FINISHED = (
    f'"""\n>>> total([1, 2])\n3\n>>> last([7])\n7\n"""\n{TOTAL}def last(x):\n    return x[-1]\n'
)


def setting(text, store=None):
    teacher = Student("", store)
    teacher.do("homework", "homework-choice file", f"homework-text {text}")
    return teacher


def handed_out(teacher):
    teacher.do("homework-copy link")
    return Student(teacher.host.copied[-1]).work.task.text


def test_a_function_must_be_recursive_if_hers_is_until_she_unticks_it():
    teacher = setting(SHEET.replace("  # recursive", ""), store := {})
    assert read_task(handed_out(teacher)).recursive == {"total", "last"}
    teacher.do("homework-recursive last")
    (again := Student("", store)).do("homework")
    assert read_task(handed_out(again)).recursive == {"total"}
    again.do("homework-recursive last", "homework-save")
    [saved] = again.host.saved.values()
    assert read_task(saved).recursive == read_task(saved).solved == {"total", "last"}
    assert "4017" in saved


@pytest.mark.parametrize(
    ("old", "new", "part", "said"),
    [
        ("    4018", "    9", "fault", "<code>total([4017, 1])</code> gives <code>4018</code>"),
        ("last([7, 8])", "last([n for n in range(10**9) if n < 0])", "functions", "our limits"),
        ("last([7, 8])", "last([7, 8)", "problem", "at line 26"),
    ],
)
def test_the_form_names_an_example_that_is_at_fault(old, new, part, said):
    assert said in setting(SHEET.replace(old, new)).host.painted[f"homework-{part}"]


def test_a_file_with_nothing_left_to_write_is_handed_out_only_once_she_has_answered():
    teacher = setting(FINISHED)
    teacher.do("homework-copy link", "homework-copy embed", "homework-qr", "homework-close")
    assert not (teacher.host.copied or teacher.host.saved or teacher.work.class_results.homework)
    teacher.do("homework-approve")
    assert "x[-1]" in handed_out(teacher)
    teacher.do("homework-hide")
    assert read_task(handed_out(teacher)).unwritten == {"total", "last"}


def test_erasing_her_tables_erases_the_text_in_the_form():
    teacher = setting(f"{SHEET}(", store := {})
    teacher.do("homework-close", "pane class")
    teacher.do("erase-tables", "homework")
    assert "4017" not in str([store, teacher.host.painted])


def test_she_can_work_on_any_function_of_a_sheet():
    student = Student(None)
    student.follow(setting(SHEET).host.painted["homework-link.value"])
    assert student.screen["task-title"] == "Sheet 3: lists"
    student.run(TOTAL.replace("+", "-") + LAST.replace("else items[0]", "else 0"))
    assert student.screen["functions"].count('data-result="wrong"') == 2
    assert "total([1, 2, 3])" in student.screen["verdict"]
    student.do("function last")
    assert "last([7, 8])" in student.screen["verdict"]
    student.run(TOTAL.replace("+", "-") + LAST)
    assert student.screen["functions"].count('data-result="right"') == 1


def test_she_is_asked_about_one_function_that_has_no_marker_and_told_of_a_helper():
    teacher = setting(SHEET.replace("# SOLUTION", "# solution") + "def spare():\n    return 1\n")
    painted = teacher.host.painted
    assert painted["homework-result@hidden"] and "<code>last</code>" in painted["homework-given"]
    teacher.do("homework-hide")
    assert read_task(handed_out(teacher)).unwritten == {"total", "last"}
    assert "<code>spare</code>" in painted["homework-helpers"]


def test_a_function_in_another_of_her_files_is_marked_there():
    folder = "Ana_1_assignsubmission_file"
    teacher = marking({f"{folder}/a.py": TOTAL, f"{folder}/b.py": LAST}, SHEET)
    rows, set_work = teacher.results.rows, teacher.results.assignment.set_work
    assert marks_sheet(rows, set_work, "en")[1] == ["Ana", "1", 1, 1, 2]
    assert "<code>last</code> (Solved)" in page(rows[0], "en")


def test_only_the_teacher_is_told_which_hidden_example_failed():
    answer = "def total(items):\n    return 6 if items[1:] else total([0, 0])\n"
    [row] = marking({"a.py": answer + LAST}, SHEET).results.rows
    assert "line 14 of the task" in " ".join(remarks_on(row, "en"))
    assert "line 14" not in page(row, "en")
