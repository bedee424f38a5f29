"""What a teacher hides in a task reaches no student, whose answer still belongs to the task."""

import io
import json
import zipfile
from pathlib import Path

import pytest

from hanoi.app.model.link import Link, pack, unpack
from hanoi.app.model.program import TaskChoice
from hanoi.app.shell import links
from hanoi.app.write.reopening import read_zip
from hanoi.marking.archives import File, zipped
from tests.unit.app.student import Student
from tests.unit.app.test_classroom import Teacher
from tests.unit.app.test_own_work import answers, code
from tests.unit.app.test_saved_work import opening, saved

WHOLE = '''"""Sheet 3: lists

Hand it in by Friday.
"""


def total(items):
    """Add them up, with no loop.

    >>> total([1, 2])
    3

    ### BEGIN HIDDEN TESTS
    >>> total([424242, -1])
    424241

    ### END HIDDEN TESTS
    """
    ### BEGIN SOLUTION
    teachers_rest = items[1:]
    return items[0] + total(teachers_rest) if items else 0
    ### END SOLUTION
'''
SECRETS = ("42424", "teachers_rest")
RIGHT = "def total(items):\n    return sum(items[:1]) + total(items[1:]) if items else 0\n"
ONLY_FOR_THE_SHOWN = {
    "returns": RIGHT.replace("sum(items[:1])", "abs(items[0])"),
    "prints": "def total(items):\n    print(items)\n    return 3\n",
    "raises": "def total(items):\n    assert items == [1, 2], items\n    return 3\n",
    "recurses": "def total(items):\n    return 3 if items == [1, 2] else total(items)\n",
}
SAMPLES = json.loads((Path(__file__).parent / "samples_in_format_2.json").read_text("utf-8"))


def secrets_in(*things):
    return [secret for secret in SECRETS if secret in str(things)]


def unpacked(link):
    values = Link(link).values
    assert "task" in values
    return [unpack(values[key]) for key in ("task", "code", "overrides") if key in values]


def unzipped(data):
    archive = zipfile.ZipFile(io.BytesIO(data))
    return [archive.read(name).decode() for name in archive.namelist()]


def all_that_comes_out(page):
    """The address, a shared link, a saved file and a zip."""
    page.do("share", "save-program", "save-work")
    files = [unzipped(x) if isinstance(x, bytes) else x for x in page.host.saved.values()]
    assert any("sum(items[:1])" in str(file) for file in files)
    return unpacked(links.write(page.views, page.state)), unpacked(page.host.copied[-1]), files


def handing_out(text=WHOLE):
    teacher, drawn = Teacher(), []

    async def qr_code(link):
        drawn.append(link)
        return "<svg/>"

    teacher.do("homework", "homework-choice file", f"homework-text {text}")
    teacher.host.qr_code = qr_code
    teacher.do("homework-qr", "homework-copy embed", "homework-copy link")
    embedded, link = teacher.host.copied
    assert link in drawn
    assert link.replace("&", "&amp;") in embedded
    return link, [unpacked(each) for each in drawn], embedded


def marking(files, text=WHOLE, name="class.zip"):
    teacher = Teacher()
    teacher.do(lambda: teacher.assignments.open_task(File(("task.py",), text)))
    teacher.drop(files, name)
    return teacher


def test_the_link_the_qr_code_and_the_embed_code_carry_only_the_hand_out():
    link, *others = handing_out()
    student = Student(link)
    assert "return ..." in code(student)
    student.run(RIGHT)
    assert not secrets_in(others, all_that_comes_out(student), student.shared, student.screen)


def test_a_whole_task_in_a_link_or_in_an_older_draft_goes_no_further():
    draft = {"name": "total", "code": RIGHT, "time": 1}
    setup = {"task": WHOLE, "overrides": {}}
    older = {"hanoi.1.draft.a": json.dumps(draft), "hanoi.2.setup.a": json.dumps(setup)}
    for student in (Student(f"task={pack(WHOLE)}"), Student(store=older)):
        student.type(RIGHT)
        assert not secrets_in(all_that_comes_out(student), student.open_program.program)


@pytest.mark.parametrize("then", [[], ["start-again"]], ids=len)
def test_a_teacher_can_send_a_students_program_back_to_her(then):
    teacher = marking({"Ana/a.py": RIGHT})
    teacher.do("replay 0", *then)
    teacher.type(f"{RIGHT}# Well done.")
    assert not secrets_in(all_that_comes_out(teacher))


def test_going_back_to_a_students_program_finds_it_under_the_whole_task():
    teacher = marking({"Ana/a.py": RIGHT})
    teacher.do("replay 0")
    program, address = teacher.open_program.program, links.write(teacher.views, teacher.state)
    teacher.act("pane", "class")
    teacher.go_back(address)
    assert (teacher.open_program.program, program.task.text) == (program, WHOLE)


@pytest.mark.parametrize("path", ["{}/a.py", "{}_1_101_a.py"])
def test_feedback_shows_no_hidden_example_however_it_fails(path):
    teacher = marking({path.format(name): text for name, text in ONLY_FOR_THE_SHOWN.items()})
    assert len(teacher.verdicts) == len(ONLY_FOR_THE_SHOWN)
    assert "optimal" not in teacher.verdicts.values()
    teacher.do("save-feedback")
    assert not secrets_in(*map(unzipped, teacher.host.saved.values()))


@pytest.mark.parametrize("name", ["Ana Gil", ""])
@pytest.mark.parametrize(
    "corrected",
    [WHOLE, WHOLE.replace("Sheet 3", "Sheet 4"), WHOLE.replace("no loop", "no `for`")],
    ids=["as it was", "another title", "another docstring"],
)
@pytest.mark.parametrize(
    ("answer", "is_right"),
    [(RIGHT, True), (ONLY_FOR_THE_SHOWN["returns"], False)],
    ids=["right", "wrong"],
)
def test_her_answer_to_the_hand_out_is_marked_by_the_whole_task(answer, is_right, corrected, name):
    student = Student(handing_out()[0])
    assert student.run(answer).verdict == "optimal"
    before = saved(student, name)
    student.follow(handing_out(corrected)[0])
    assert code(student) == answer
    for files in (before, saved(student)):
        [row] = marking(files, corrected, "hanoi-my-work.zip").results.rows
        assert (row.is_right, row.report.verdict) == (
            is_right,
            "optimal" if is_right else "wrong_value",
        )


@pytest.mark.parametrize("sample", SAMPLES["links"])
def test_a_sample_tasks_link_from_format_2_opens_her_answer(sample):
    student = Student(SAMPLES["links"][sample], dict(SAMPLES["storage"]))
    assert (code(student), student.state.notes) == (f"# her {sample}", ())
    assert f"# her {sample}" in answers(opening(saved(student)))

    exercise, _ = sample.split(".")
    student.follow(f"exercise={exercise}")
    student.act("take-offer")
    assert code(student).startswith(f"# her {exercise}")
    assert student.work.task == TaskChoice.named(exercise)


@pytest.mark.parametrize("sample", SAMPLES["links"])
def test_her_zip_of_the_sample_tasks_from_format_2_is_offered_at_their_links(sample):
    student = Student()
    student.saving.open_work(read_zip("a.zip", io.BytesIO(zipped(SAMPLES["zip"]))))
    student.follow(SAMPLES["links"][sample])
    student.act("take-offer")
    assert f"# her {sample.partition('.')[0]}" in code(student)
