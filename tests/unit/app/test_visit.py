"""A student's program in a teacher's editor."""

from hanoi.app.model.program import StudentProgram, TaskChoice
from hanoi.app.model.run import JudgedRun
from hanoi.judge.service import judge
from tests.unit.app.student import Student

COUNT = TaskChoice.named("count")
ANAS = StudentProgram("Ana Gil", "# Ana Gil\n" + COUNT.sheet("en").solution, COUNT)


def visiting():
    teacher = Student("exercise=list")
    teacher.run("# her own")
    teacher.save()
    before = dict(teacher.shared)
    teacher.set_state(teacher.open_program.visit(teacher.state, ANAS))
    return teacher, before


def test_running_and_editing_it_leaves_no_trace():
    teacher, before = visiting()
    assert teacher.run().verdict == teacher.run(f"{ANAS.code}# mended").verdict == "optimal"
    assert teacher.open_program.program.code.endswith("# mended")
    teacher.save()
    assert (teacher.shared, teacher.state.path.done) == (before, frozenset())
    assert "Ana" not in str(teacher.tab)


def test_a_report_that_comes_after_the_visit_earns_no_tick():
    teacher, _ = visiting()
    late = JudgedRun(ANAS, judge(ANAS.code, exercise="count"), teacher.work.opening)
    teacher.act("go", "list")
    assert teacher.open_program.finish(teacher.state, late).path.done == frozenset()


def test_going_to_the_same_exercise_opens_her_own_work_but_going_back_does_not():
    teacher, _ = visiting()
    teacher.go_back("view=write&exercise=count&pane=class")
    assert teacher.open_program.program == ANAS
    teacher.act("go", "count")
    assert "Ana" not in teacher.open_program.program.code
    teacher.solve()
    assert teacher.state.path.done == {"count"}


def test_ending_the_visit_brings_her_own_program_back():
    teacher, _ = visiting()
    teacher.act("pane", "class")
    teacher.set_state(teacher.open_program.end_visit(teacher.state))
    assert (teacher.open_program.program.code, teacher.work.pane) == (
        "# her own",
        "class",
    )
