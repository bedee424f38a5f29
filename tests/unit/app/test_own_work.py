"""A student's programs: other people's links, corrected links, starting again and deleting."""

import pytest

from hanoi.app.model.program import TaskChoice
from hanoi.app.sharing import shared_fragment
from hanoi.app.write.link import to_task
from tests.unit.app.student import Student

TOTAL = '''"""Add up a list. Hand it in by Friday.

>>> total([1, 2])
3
>>> total([])
0
"""

def total(numbers):
    # Use recursion, and no loop.
    ...
'''
OTHER_SHEET = '''"""How much does the basket cost? Each item is a name and a price.

>>> total({"bread": 2, "milk": 1})
3
"""

def total(basket):
    ...
'''
COUNT = TaskChoice.named("count", statement="By Friday.")


def link(task, only=False):
    return to_task(TaskChoice.written(task) if isinstance(task, str) else task, "en", only=only)


def answering(task, code="# hers"):
    student = Student(link(task))
    student.type(code)
    return student


def code(student):
    return student.open_program.program.code


def answers(student):
    return [answer.code for answer in student.saving.work().answers()]


def classmates_link(task):
    his = Student(link(task))
    his.type("# his\n" + his.work.task.sheet("en").solution)
    return shared_fragment(his)


@pytest.mark.parametrize("task", [TaskChoice.named("count"), COUNT, TOTAL], ids=range(3))
def test_a_classmates_link_is_not_her_answer_however_she_runs_edits_and_reloads_it(task):
    student = answering(task)
    student.follow(classmates_link(task))
    student.run()
    student.run(code(student) + "# tried")
    student = student.reloaded()
    assert (code(student)[:5], student.screen["linked@hidden"]) == ("# his", False)
    assert (answers(student), student.state.path.done) == (["# hers"], set())
    assert code(Student(link(task), student.shared)) == "# hers"
    student.act("own-answer")
    assert (code(student), student.screen["linked@hidden"]) == ("# hers", True)


def test_she_can_choose_it_and_her_own_is_kept():
    student = answering(COUNT)
    student.follow(classmates_link(COUNT))
    student.act("adopt")
    student.run()
    assert (answers(student)[0][:5], student.state.path.done) == ("# his", {"count"})
    assert "# hers" in [each.code for each in student.open_program.drafts.all().values()]
    assert code(Student(link(COUNT), student.shared))[:5] == "# his"


def test_saving_says_when_her_only_program_for_a_task_is_from_a_link():
    student = Student(classmates_link(COUNT))
    student.do("save-work")
    assert (answers(student), student.state.notes[0].key) == ([], "note.linked_only")


def test_her_own_link_is_still_hers():
    student = answering(COUNT)
    student.follow(shared_fragment(student))
    assert (student.work.is_linked, len(student.work.drafts)) == (False, 1)


@pytest.mark.parametrize("only", [False, True])
@pytest.mark.parametrize(
    ("before", "after"),
    [
        (COUNT, COUNT._replace(statement="By Monday.")),
        (TaskChoice.named("count"), COUNT),
        (TOTAL, TOTAL.replace("Friday", "Monday")),
        (TOTAL, TOTAL.replace("Add up", "A whole paragraph of advice. " * 20)),
    ],
    ids=range(4),
)
def test_a_new_statement_keeps_her_one_answer(before, after, only):
    student = Student(link(after, only), answering(before).shared)
    assert student.work.task == (TaskChoice.written(after) if isinstance(after, str) else after)
    assert (code(student), answers(student), len(student.work.drafts)) == ("# hers", ["# hers"], 1)


@pytest.mark.parametrize(("old", "new"), [("[1, 2]", "[2, 1]"), ("no loop", "no `sum`")])
def test_corrected_code_gives_her_a_copy_and_says_so(old, new):
    student = Student(link(TOTAL.replace(old, new)), answering(TOTAL).shared)
    assert (code(student), student.state.notes[0].key) == ("# hers", "note.corrected")
    student.type("# changed")
    assert code(Student(link(TOTAL), student.shared)) == "# hers"


@pytest.mark.parametrize(
    ("before", "after"),
    [
        (TOTAL, OTHER_SHEET),
        (TOTAL, TOTAL.replace("total", "add")),
        (TaskChoice.named("restricted"), TaskChoice.named("restricted", "01,12,20")),
    ],
    ids=range(3),
)
def test_an_answer_to_a_similar_task_is_only_offered(before, after):
    student = Student(link(after, only=True), answering(before).shared)
    assert ("# hers" in code(student), student.screen["similar@hidden"]) == (False, False)
    student.act("take-offer")
    assert (code(student), student.screen["similar@hidden"]) == ("# hers", True)


@pytest.mark.parametrize("task", [COUNT, TOTAL], ids=range(2))
def test_starting_again_survives_reloads_and_keeps_the_old_answer(task):
    student = answering(task)
    student.act("start-again")
    starter = code(student)
    student = student.reloaded().reloaded()
    assert code(student) == starter != "# hers"
    assert answers(student) == ["# hers"]
    student.type("# anew")
    assert (code(student.reloaded()), answers(student)) == ("# anew", ["# anew"])


def test_a_deleted_answer_is_in_no_starter_zip_or_storage():
    student = Student("exercise=generator")
    student.run(student.work.task.sheet("en").solution.replace(":\n", ":  # secret\n", 1))
    student.type(code(student) + "# edited since")
    student.save()
    other_tab = Student("exercise=nth", student.shared)
    assert "secret" in code(other_tab)
    student.do("delete")
    student.save()
    student.act("go", "nth")
    everything = code(student), student.saving.work().files(), student.shared, student.tab
    assert "secret" not in f"{everything} {code(other_tab.reloaded())}"
    assert student.state.path.done == {"generator"}


def test_deleting_closes_it_in_her_other_tabs():
    one = answering(COUNT, "# secret")
    one.run()
    one.save()
    two = Student(link(COUNT), one.shared)
    two.do("delete")
    one.set_state(one.open_program.after_deleting_elsewhere(one.state, one.work.draft))
    assert "secret" not in f"{code(one)} {one.tab} {one.shared} {answers(one)}"


def test_a_tab_that_she_has_left_open_does_not_bring_back_her_older_answer():
    left_open = answering(COUNT, "# begun")
    Student(link(COUNT), left_open.shared).type("# finished")
    left_open.set_state(left_open.open_program.after_another_tab(left_open.state))
    tomorrow = Student("exercise=list", left_open.shared)
    assert answers(tomorrow) == ["# finished"]
    assert code(Student(link(COUNT), left_open.shared)) == "# finished"
    assert code(left_open.reloaded()) == "# begun"
    left_open.type("# begun again")
    assert code(Student(link(COUNT), left_open.shared)) == "# begun again"


def test_deleting_a_classmates_program_leaves_what_she_solved():
    student = Student("exercise=count")
    student.solve()
    solved = code(student)
    student.type("# spoiled")
    student.follow(classmates_link(TaskChoice.named("count")))
    student.do("delete")
    assert code(student) == "# spoiled"
    assert student.features.progress.solved(student.state) == {"count": solved}


def test_renaming_lasts_and_never_gives_two_programs_one_name():
    student = Student()
    for text in ("# one", "# two"):
        student.act("new-program")
        student.type(text)
        student.host.reply = " a\tmaze "
        student.do("rename")
    student.host.reply = ""
    student.do("rename")
    assert list(student.reloaded().work.drafts.values()) == ["a maze (2)", "a maze"]
