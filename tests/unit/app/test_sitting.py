"""A computer that students share."""

import pytest

from tests.unit.app.student import Student
from tests.unit.app.test_own_work import COUNT, classmates_link, code, link
from tests.unit.app.test_saved_work import opening, saved

NOT_A_STUDENTS = {
    "hanoi.1.theme": "dark",
    "hanoi.2.class.task": "{}",
    "hanoi.3.teacher.anything": "x",
    "another page's": "x",
}


def anew(store, fragment=None):
    """The page in a browser that has just been opened."""
    student = Student(None, store)
    student.host.sitting = False
    student.features.sitting.begin_if_sure()
    if fragment:
        student.follow(fragment)
    return student


def is_asked(student):
    return student.features.sitting.is_waiting and student.host.dialogs == ["whose"]


@pytest.fixture
def store():
    ana = anew({}, "exercise=count")
    ana.run("# by Ana\n" + ana.work.task.sheet("en").solution)
    saved(ana)
    ana.save()
    return ana.shared


@pytest.mark.parametrize(
    "deed",
    ["view write", "pane class", "go nth", "resume", "steps", "save-work", "save-and-erase"],
)
def test_nothing_of_hers_is_shown_or_saved_before_the_answer(store, deed):
    student = anew(store, "view=play")
    student.do("view understand", "view watch", "share")
    assert student.host.dialogs.pop() == "share"
    student.do(deed)
    assert (is_asked(student), student.state.view, student.host.saved) == (True, "watch", {})
    assert "Ana Gil" in student.host.painted["whose-work"]
    assert "by Ana" not in f"{student.screen} {student.host.painted}"


def test_a_link_waits_for_the_answer_and_then_goes_to_whoever_gave_it(store):
    before = dict(store)
    luis = anew(store, classmates_link(COUNT))
    assert (is_asked(luis), store) == (True, before)
    luis.act("student", "")
    assert (code(luis)[:5], len(luis.work.drafts), luis.host.reloads) == ("# his", 1, 0)
    assert before.items() <= store.items()


def test_going_on_shows_her_work_and_asks_no_more(store):
    ana = anew(store, "exercise=count")
    ana.act("student", ana.host.painted["whose-continue@data-value"])
    ana.do("view play", "view write")
    assert (code(ana)[:8], ana.host.dialogs) == ("# by Ana", ["whose"])


def test_starting_afresh_sets_her_work_aside_and_each_gets_their_own_back(store):
    luis = anew(store, "exercise=count")
    luis.act("student", "")
    assert ("Ana" in code(luis), luis.state.path.done) == (False, set())
    luis.type("# by Luis")
    assert "Ana" not in str(saved(luis, "Luis"))
    assert code(luis.reloaded()) == "# by Luis"

    ana = anew(store, link(COUNT))
    assert 'data-value="first"><b>Ana Gil' in ana.host.painted["whose-list"]
    ana.act("student", "first")
    assert (code(ana)[:8], ana.state.path.done) == ("# by Ana", {"count"})
    assert (len(ana.work.drafts), ana.saving.student()) == (1, "Ana Gil")
    ana.do("whose", f"student {luis.students.current}")
    assert (ana.host.reloads, code(ana.reloaded())) == (1, "# by Luis")


@pytest.mark.parametrize("deed", ["student", "erase"])
def test_a_tab_that_slept_through_a_change_of_student_wakes_as_the_new_one(store, deed):
    asleep = anew(store, "exercise=count")
    asleep.act("student", "first")
    asleep.run()
    asleep.save()
    Student("view=write", store).act(deed)
    woken = Student("exercise=count", store, tab=asleep.tab)
    assert "Ana" not in f"{code(woken)} {woken.tab}"


def test_if_she_stays_on_the_page_after_all_her_typing_is_still_hers(store):
    ana = Student("exercise=count", store)
    ana.do("whose", "student")  # With unsaved work, the browser lets her call off the reload.
    ana.type("# more by Ana")
    assert "Ana" not in code(Student("exercise=count", store))


def test_on_her_own_computer_she_is_not_asked_until_someone_else_uses_it(store):
    anew(store, "view=write").do("own-computer", "student first")
    ana = anew(store, "view=write")
    assert (code(ana)[:8], ana.host.dialogs) == ("# by Ana", [])
    ana.do("whose", "student")
    assert is_asked(anew(store, "view=write"))


def test_erasing_takes_all_that_is_hers_and_the_zip_brings_it_back(store):
    store |= NOT_A_STUDENTS
    ana = Student("view=play", store)
    ana.do("tap 0", "tap 1", "view write", "save-and-erase")
    files = saved(ana)
    assert ("by Ana" in str(store), ana.host.dialogs) == (True, ["erase"])
    ana.act("erase")
    ana.save()  # As the page does when it is left.
    assert store == NOT_A_STUDENTS | {"hanoi.3.current": store["hanoi.3.current"]}
    assert "Ana" not in str(ana.tab)
    assert code(opening(files, anew(store, "view=write")))[:8] == "# by Ana"


@pytest.mark.parametrize(("leaving", "staying"), [("Ana", "Luis"), ("Luis", "Ana")])
def test_erasing_leaves_the_work_that_is_set_aside(store, leaving, staying):
    student = anew(store, "view=write")
    student.act("student", "")
    student.type("# by Luis")
    if leaving == "Ana":
        student.do("whose", "student first")
        student = student.reloaded()
    student.act("erase")
    assert (leaving in str(store), f"# by {staying}" in str(store)) == (False, True)


def test_all_that_she_asked_for_meanwhile_follows_the_answer_in_her_language(store):
    luis = anew(store, "view=play&path=two")
    luis.do("lang", "view write")
    assert luis.host.painted["whose-title"] == "¿Es tuyo este trabajo?"
    luis.act("student", "")
    assert (luis.state.view, luis.state.path.latest) == ("write", "two")
    assert store["hanoi.2.path"] == "count"
