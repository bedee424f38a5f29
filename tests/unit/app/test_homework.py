import json
from itertools import combinations, pairwise
from pathlib import Path
from xml.etree import ElementTree

import pytest

from hanoi.app.drawing.tree_file import MOST_CALLS, picture
from hanoi.app.homework.entries import FormEntry
from hanoi.app.homework.form import OWN_FILE, Form, InvalidForm
from hanoi.app.model.link import pack
from hanoi.app.model.program import OWN, StudentProgram, TaskChoice
from hanoi.app.sharing import shared_fragment
from hanoi.app.shell.address import Address
from hanoi.app.write.link import to_task
from hanoi.exercises import EXERCISES
from hanoi.exercises.contract import ANY_MOVE
from hanoi.exercises.markers import hand_out
from hanoi.exercises.sheets import task_text
from hanoi.text import Words, catalogue
from tests.unit.app.student import Student, fragment_for, front

SAY = Words("en")
EXAMPLES = [
    Path(f"hanoi/exercises/{name}/task.{lang}.py")
    for name, exercise in EXERCISES.items()
    for lang in ("en", "es")
    if exercise.part == "beyond"
]
FACTORIAL = hand_out(task_text("factorial", "en"))
RIGHT = "def factorial(n):\n    return n * factorial(n - 1) if n else 1\n"
TASKS = [
    TaskChoice.written(FACTORIAL),
    TaskChoice.named("restricted", "01,12,20", "Ñ <b> & `x`\n#="),
]
SVG = "{http://www.w3.org/2000/svg}"


def given(task, store=None, only=False):
    return Student(to_task(task, "en", only=only), store)


def test_the_form_takes_the_18_sets_of_moves_that_join_every_peg():
    taken = set()
    for moves in (each for size in range(7) for each in combinations(ANY_MOVE, size)):
        try:
            taken.add(Form("restricted", moves=frozenset(moves)).task(SAY))
        except InvalidForm:
            assert Form("count", moves=frozenset(moves)).task(SAY) == TaskChoice.named("count")
    assert len(taken) == 18


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (" ", "Paste your task"),
        ("\ndef f(:", "not valid Python, at line 2"),
        ("\0", "not valid Python, at line 1"),
        ("-" * 50_000 + "1", "too long to read"),
        ('""">>> 1\n1"""\n' + "-" * 990 + "1", "too long to read"),
        ("def f(): ...", "no examples"),
        ('""">>> f(\n1"""', "line 1"),
        ("#" * 100_001, "larger than the limit"),
    ],
    ids=lambda text: repr(text[:12]),
)
def test_a_bad_task_is_refused_with_its_cause(text, cause):
    with pytest.raises(InvalidForm, match=cause):
        Form(OWN_FILE, FormEntry(text)).task(SAY)
    assert Student(f"task={pack(text)}").state.notes[0].key == "note.link"


@pytest.mark.parametrize("file", EXAMPLES, ids=lambda file: file.name)
def test_each_example_fits_a_qr_code_and_opens_unrun(file):
    task = TaskChoice.written(file.read_text(encoding="utf-8"))
    fragment = to_task(task, "en", only=True)
    assert Address("https://example.org/hanoi/", "example.org", fragment).advice == "scan"
    student = Student(fragment)
    assert task.text.startswith(f'"""{student.screen["task-title"]}\n')
    assert ("..." in student.open_program.program.code, student.work.run) == (True, None)


@pytest.mark.parametrize("task", TASKS, ids=["task", "statement"])
def test_a_draft_keeps_what_the_teacher_set(task):
    (student := given(task, store := {})).type("x = 1")
    rewritten = fragment_for(student.state)
    for fragment in ("view=write", rewritten, to_task(task, "es", only=True)):
        program = Student(fragment, store).open_program.program
        assert (program.task, program.code) == (task, "x = 1")
    assert Student(shared_fragment(student)).open_program.program.task == task


def test_a_statement_stays_text():
    assert given(TASKS[1]).screen["statement"] == "Ñ &lt;b> &amp; <code>x</code>\n#="


def test_a_setup_without_a_teacher_is_stored_as_it_always_was():
    Student("exercise=count", store := {}).type("x = 1")
    (setup,) = (json.loads(text) for key, text in store.items() if ".setup." in key)
    assert setup == {"exercise": "count", "allowed": "", "overrides": {}}


def test_a_task_is_judged_by_its_examples_and_is_no_step_of_the_path():
    student = given(TASKS[0])
    assert student.run("def factorial(n): return 1").verdict == "wrong_value"
    assert student.screen["hint-open@hidden"]
    assert student.run(RIGHT).verdict == "optimal"
    assert (student.state.path.done, student.screen["solved-next@hidden"]) == (set(), True)


@pytest.mark.parametrize(
    ("task", "heading"), [(TASKS[0], ""), (TASKS[1], "# exercise: restricted allowed: 01,12,20\n")]
)
def test_her_saved_file_opens_under_the_same_task(task, heading):
    student = given(task)
    student.set_state(
        student.open_program.open(
            student.state, StudentProgram.from_file("a.py", heading + "x = 1")
        )
    )
    assert student.work.task == task


@pytest.mark.parametrize("link", ["exercise=count", "view=play", "path=one", "view=understand"])
def test_only_refuses_every_way_out(link):
    student = Student(f"{link}&only=1")
    before = student.state
    for action in ("view", "pane", "go", "resume", "turn", "new-program", "hint", "finish"):
        student.act(action, {"view": "watch", "go": "towers", "turn": "1"}.get(action, "class"))
    assert student.state == before
    assert student.screen["lesson@hidden"]
    assert Student(fragment_for(student.state)).state.only


def test_only_offers_no_draft_or_starter_of_another_exercise():
    Student("exercise=towers", store := {}).type("x = 1")
    student = Student("exercise=generator&only=1", store)
    assert list(student.work.drafts) == [""]
    student.set_state(
        student.open_program.open(
            student.state, StudentProgram.from_file("a", "# exercise: towers")
        )
    )
    assert student.work.task == TaskChoice.named("generator")
    assert Student("view=write&only=1", store).work.task == OWN


def test_a_reload_comes_back_to_the_class_unless_only_is_set():
    (teacher := Student("exercise=count")).act("pane", "class")
    fragment = fragment_for(teacher.state)
    assert Student(fragment).work.pane == Student("pane=class").work.pane == "class"
    assert Student(f"{fragment}&only=1").work.pane == "program"


def drawn(student, blank=False):
    return ElementTree.fromstring(picture(student.view.tree(student.state), SAY, blank=blank))


def labels(svg):
    return [text.text for text in svg.iter(f"{SVG}text")]


def boxes(svg):
    """The left, top and width of each, without the background."""
    rectangles = svg.findall(f"{SVG}rect[@x]")
    return [tuple(float(each.get(key)) for key in ("x", "y", "width")) for each in rectangles]


def test_a_blank_tree_has_the_same_boxes_and_only_its_first_call():
    (student := given(TASKS[0])).run(RIGHT)
    filled, blank = drawn(student), drawn(student, blank=True)
    assert "↑ 3628800" in labels(filled)
    assert boxes(blank) == boxes(filled)
    assert len(labels(blank)) == 1


@pytest.mark.parametrize(
    ("ending", "named"),
    [("print(fib(5))", ["fib(5)"]), ("def main():\n    fib(5)\nmain()", ["main()", "fib(5)"])],
)
def test_a_blank_tree_names_the_call_that_begins_the_recursion(ending, named):
    fib = "def fib(n):\n    return n if n < 2 else fib(n - 1) + fib(n - 2)\n"
    (student := Student()).run(fib + ending)
    calls = [label.replace("n=", "") for label in labels(drawn(student, blank=True))]
    assert sorted(call for call in calls if "(" in call) == sorted(named)


@pytest.mark.parametrize(("discs", "listed", "is_cut"), [(4, 15, 0), (7, 127, 0), (64, 127, 1)])
def test_paper_has_every_move_or_a_note_of_the_cut(discs, listed, is_cut):
    printed = Student(f"discs={discs}&move=9").screen["printed-moves"]
    assert (printed.count("<li>"), printed.count("the first 127 of")) == (listed, is_cut)


@pytest.mark.parametrize(("python", "first"), [(0, 1), (1, 0)])
def test_a_saved_picture_numbers_its_discs_as_the_screen_does(python, first):
    student = Student(f"discs=8&move=20&python={python}")
    student.do("save-picture svg")
    discs = ElementTree.fromstring(student.host.saved["hanoi-8-20.svg"]).findall("*[@data-disc]")
    assert sorted(int("".join(disc.itertext())) for disc in discs) == list(range(first, first + 8))


@pytest.mark.parametrize("discs", [1, 4, 64])
def test_no_two_boxes_of_a_tree_overlap_and_a_huge_one_is_cut(discs):
    svg = drawn(Student(f"view=understand&discs={discs}"))
    found = sorted(boxes(svg), key=lambda box: (box[1], box[0]))
    for (x, y, width), (next_x, next_y, _) in pairwise(found):
        assert y < next_y or x + width < next_x
    assert len(found) == 2**discs - 1 or (len(found) <= MOST_CALLS and "⋮" in labels(svg))


def test_whatever_a_program_holds_its_tree_is_plain_svg():
    code = "class A:\n def __repr__(self): return '</text>\\0]]>&'\ndef f(a): return a\nf(A())"
    (student := Student()).run(code + "\nf('</text>]]>&')")
    assert any("</text>]]>&" in label for label in labels(drawn(student)))


@pytest.mark.parametrize("link", ["view=play", "exercise=count"])
def test_there_is_no_tree_in_play_or_before_a_run(link):
    state = Student(link).state
    assert front(state).tree(state) is None


@pytest.mark.parametrize(("lang", "guide"), [("en", "homework.md"), ("es", "homework.es.md")])
def test_the_guide_has_real_button_names_and_a_real_task(lang, guide):
    text = Path("docs", guide).read_text(encoding="utf-8")
    assert set(text.split("**")[1::2]) <= set(catalogue(lang).values())
    assert TaskChoice.written(text.split("```")[1].removeprefix("python"))
