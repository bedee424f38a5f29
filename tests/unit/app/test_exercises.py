"""The exercises in Write: sheets, drafts, links, pictures, sliders and saved files."""

import base64
import json
import re

import pytest

from hanoi.app.model.link import pack
from hanoi.app.model.program import StudentProgram, TaskChoice
from hanoi.app.sharing import shared_fragment
from hanoi.app.write.exports import file_name
from hanoi.exercises import EXERCISES
from hanoi.judge.report.facts import Display
from hanoi.judge.service import answer
from hanoi.text import LANGUAGES
from tests.unit.app.student import Student, render

SLIDES = """\
from IPython.display import SVG
from ipywidgets import interact

def show(n=1):
    print(6 // n)
    return SVG(f'<svg xmlns="http://www.w3.org/2000/svg"><text>{n}</text></svg>')

interact(show, n=(0, 3))
"""


@pytest.mark.parametrize("lang", LANGUAGES)
@pytest.mark.parametrize("exercise", EXERCISES)
def test_a_starter_fails_and_a_solution_leads_on(exercise, lang):
    student = Student(f"exercise={exercise}", lang=lang)
    program = student.open_program.program
    assert student.screen["statement"]
    assert ("..." in program.code.splitlines()[program.first_gap - 1]) == (exercise != "bug")
    assert student.run().verdict != "optimal"
    assert (student.screen["hint-open@hidden"], student.screen["solved-next@hidden"]) == (
        False,
        True,
    )
    assert student.solve().verdict == "optimal"
    assert (student.screen["hint-open@hidden"], student.screen["solved-next@hidden"]) == (
        True,
        False,
    )
    assert student.state.path.done == {exercise}
    for tab in student.work.tabs:
        for action in [f"tab {tab}", "first", "forward", "unit line", "forward", "last"]:
            student.act(*action.split())
            assert student.screen["sentence"]


def test_hints_come_one_at_a_time():
    student, counts = Student("exercise=count"), []
    for _ in range(5):
        counts.append(student.screen["hints"].count("<li>"))
        student.act("next-hint")
    assert counts == [0, 1, 2, 3, 3]
    student.act("turn", "1")
    assert student.screen["hints"] == ""


def test_each_exercise_keeps_its_own_draft():
    student = Student("exercise=count", store := {})
    student.type("# counting")
    student.act("go", "list")
    student.type("# listing")
    student.act("start-again")
    assert "..." in student.open_program.program.code
    assert Student("exercise=count", store).open_program.program.code == "# counting"
    assert Student("exercise=list", store).open_program.program.code == "# listing"
    assert Student("exercise=none", store).work.task == TaskChoice()


def test_a_link_with_code_leaves_her_own_draft_whole():
    student = Student("exercise=count")
    student.type("# mine")
    student.follow(f"exercise=count&code={pack('# theirs')}")
    codes = [program.code for program in student.open_program.drafts.all().values()]
    assert (student.work.task.exercise, codes) == ("count", ["# theirs", "# mine"])


def test_a_starter_holds_the_function_that_she_solved_even_if_she_broke_it_since():
    student = Student("exercise=generator", store := {})
    solution = student.work.task.sheet("en").solution.replace("spare", "my_own_name")
    assert student.run(solution).verdict == "optimal"
    student.type("broken")
    assert "my_own_name" in Student("exercise=towers", store).open_program.program.code


def test_an_untouched_starter_follows_the_language_and_is_shared_by_name():
    student = Student("exercise=print")
    student.act("lang")
    assert "desde" in student.open_program.program.code
    assert "code=" not in shared_fragment(student)
    student.type("# mío")
    student.act("lang")
    assert student.open_program.to_share.code == "# mío"


def test_the_board_shows_the_allowed_moves():
    student = Student("exercise=restricted&allowed=01,12,20")
    assert re.findall(r'data-move="(\d+)"', student.screen["lanes"]) == ["01", "12", "20"]
    assert not student.screen["fit@hidden"]
    assert student.solve().verdict == "optimal"
    assert (render(student.state)[0].allowed, student.work.timeline.route.total) == (
        {(0, 1), (1, 2), (2, 0)},
        21,
    )


def test_a_wrong_position_is_drawn_beside_the_right_one():
    student = Student("exercise=nth")
    report = student.run("def nth_position(n, discs=8):\n    return [[], [], list(range(discs))]")
    assert student.work.tab == "pictures"
    assert student.screen["exhibits"].count("<img") == 2
    for text in (report.comparison.call, report.comparison.given.text):
        assert text in student.screen["verdict"]


def test_each_function_of_a_pasted_notebook_has_its_result():
    count, nth = (TaskChoice.named(name).sheet("en").solution for name in ("count", "nth"))
    report = (student := Student()).run(count + nth)
    assert student.screen["verdict"].count('<li data-verdict="optimal"') == len(report.checks) > 2


def test_sliders_ask_only_for_their_latest_values_and_outlive_an_error():
    (student := Student()).run(SLIDES)

    def slide(*options):
        sliders = student.work.sliders
        for option in options:
            sliders = sliders.moved(0, option)
        assert json.loads(sliders.request())["chosen"] == [options[-1]]
        sliders = sliders.answered(sliders, Display.from_json(answer(sliders.request())))
        student.set_state(student.state.with_work(sliders=sliders))
        assert not sliders.is_behind
        return student.screen

    assert "ZeroDivisionError" in slide(2, 1, 0)["display"]
    screen = slide(3)
    picture = base64.b64decode(screen["display-picture@src"].partition(",")[2])
    assert (b">3<" in picture, screen["display"]) == (True, "<pre>2\n</pre>")
    student.act("stop-sliders")
    assert not student.work.sliders.moved(0, 1).is_behind
    assert student.screen["slider-rows@disabled"]


def test_a_saved_program_keeps_the_dots_in_its_name():
    assert file_name(StudentProgram("tarea.v2.py", "")) == "tarea.v2.py"
