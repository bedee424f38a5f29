"""After a reload, Back or a second tab, every view is as she left it."""

import json

import pytest

from hanoi import solve
from hanoi.app.model.state import VIEWS
from hanoi.app.play.earlier import MOST_GAMES
from tests.unit.app.student import Student, fragment_for, render, tick, timeline


def play(student, moves):
    for move in moves:
        for peg in move:
            student.act("tap", str(peg))


def busy():
    """A student with something under way in every view."""
    student = Student("view=play&discs=4")
    play(student, solve(4)[:5])
    student.follow("view=understand&discs=8&move=20&version=list&show=tree&by=call")
    student.do("predict", "answer 0", "forward", "answer 1", "back", "forward")
    student.do("view watch", "python", "go print", "next-hint")
    student.run(
        student.open_program.program.code.replace("...", "hanoi(n - 1, source, target, spare)")
    )
    student.do("unit line", "back", "tab tree", "lang")
    return student


def every_view(student):
    return [render(student.state.showing(view)) for view in VIEWS]


@pytest.mark.parametrize("view", VIEWS)
def test_a_reload_in_any_view_keeps_them_all(view):
    student = busy()
    student.act("view", view)
    again = student.reloaded()
    assert (again.state.view, again.state.study.score) == (view, student.state.study.score)
    again.act("view", "write")
    assert every_view(again) == every_view(student)


def test_a_second_tab_finds_watch_understand_and_play_as_they_were():
    student = busy()
    student.save()
    second = Student("", student.shared, "es")
    assert second.state.view == "watch"
    assert every_view(second)[:3] == every_view(student)[:3]


def test_a_reload_keeps_an_open_question_and_an_answered_one():
    student = Student("view=understand")
    for action in ("predict", "answer 0", "over", "answer"):
        student.do(action)
        assert student.reloaded().screen == student.screen


def test_she_is_told_when_another_tab_makes_hers_a_copy():
    (one := Student("exercise=count", store := {})).type("X")
    Student("exercise=count", store).type("Y")
    one.act("lang")
    one.set_state(one.open_program.after_another_tab(one.state))
    assert [note.key for note in one.state.notes] == ["note.copy_made"]
    assert one.screen["editor-name"] == "Contar los movimientos (2)"


def test_a_reload_during_playback_is_not_behind():
    student = Student("discs=10&speed=100")
    student.act("toggle")
    student.set_state(tick(student.state, 2.5))
    assert student.reloaded().timeline.move == student.timeline.move > 200


def test_back_changes_its_own_view_and_neither_the_others_nor_the_language():
    student = Student("discs=8&move=20")
    entry = fragment_for(student.state)
    student.do("view understand", "version list", "view play", "discs 2", "lang")
    student.go_back(entry)
    state = student.state
    assert (state.view, timeline(state).move, state.puzzle.discs) == ("watch", 20, 8)
    assert (state.lang, state.study.version, state.game.goal.discs) == ("es", "list", 2)


def test_back_leads_from_an_exercise_to_her_own_program():
    student = Student()
    student.type("# mine")
    entry = fragment_for(student.state)
    student.act("go", "count")
    student.go_back(entry)
    assert student.open_program.program.code == "# mine"


def test_understand_follows_watch_but_not_to_the_end():
    student = Student("discs=4&move=5")
    student.act("view", "understand")
    assert student.timeline.move == 5
    student.do("view watch", "last", "view understand")
    for state in (student.state, student.reloaded().state):
        assert (timeline(state).step, state.solution.move) == (0, 15)


@pytest.mark.parametrize("action", ["again", "tower", "shuffle", "challenge", "discs 5"])
def test_a_new_game_is_empty_and_the_last_can_be_had_back(action):
    student = Student("view=play&start=0120&goal=2201")
    play(student, ["01", "12"])
    game = student.state.game
    student.do(action)
    student = student.reloaded()
    assert (student.timeline.route.total, student.screen["row1@hidden"]) == (0, True)
    assert "Go back to your game of 2 moves" in student.screen["advice"]
    student.act("earlier", "0")
    assert student.state.game == student.reloaded().state.game == game


@pytest.mark.parametrize("begun", [0, 5])
def test_the_longer_game_outlives_a_shorter_one_in_another_tab(begun):
    one = Student("view=play&discs=5", store := {})
    play(one, solve(5)[:begun])
    two = Student("view=play&discs=5", store)
    play(one, solve(5)[begun:20])
    play(two, solve(5)[begun : begun + 1])
    reopened = Student("view=play", store)
    assert "Go back to your game of 20 moves" in reopened.screen["advice"]
    reopened.act("earlier", "0")
    assert reopened.timeline.position == solve(5).position(20)


def test_the_shelf_stays_small_and_lets_won_games_go_first():
    student = Student("view=play&discs=2")
    play(student, ["01"])
    student.act("discs", "1")
    for detours in range(2 * MOST_GAMES):
        play(student, [*["01", "10"] * detours, "02"])
        student.act("again")
    earlier = student.state.earlier
    assert len(earlier) == MOST_GAMES
    assert [game.discs for game in earlier if not game.is_won] == [2]


@pytest.mark.parametrize("deeds", [["tap 0", "tap 2"], ["tap 0", "tap 1"], ["finish"]])
def test_moves_that_are_played_over_become_an_earlier_game(deeds):
    student = Student("view=play&discs=5")
    play(student, solve(5)[:12])
    student.do("first", *deeds)
    student = student.reloaded()
    assert ">5 discs, at move 12<" in student.screen["earlier-list"]
    student.act("earlier", "0")
    assert student.timeline.position == solve(5).position(12)


def test_a_correction_and_the_moves_of_the_page_make_no_earlier_game():
    student = Student("view=play&discs=5")
    play(student, ["02", "01"])
    student.do("back", "tap 2", "tap 1", "finish", "forward", "finish", "forward")
    play(student, ["12"])
    student.do("finish", "list-earlier")
    assert student.state.earlier == ()


@pytest.mark.parametrize(
    ("link", "moves", "deeds", "label"),
    [
        ("start=00000&goal=21000", [], [], "Challenge with 5 discs, not begun"),
        ("start=00&goal=21", ["01"], [], "Challenge with 2 discs, at move 1"),
        ("start=10", ["02"], [], "2 discs from a random position, at move 1"),
        ("discs=2", solve(2), ["first"], "2 discs, solved at move 3"),
        ("discs=2", ["01"], ["finish"], "2 discs, finished for you at move 3"),
    ],
)
def test_an_earlier_game_has_a_true_label(link, moves, deeds, label):
    student = Student(f"view=play&{link}")
    play(student, moves)
    student.do(*deeds, "discs 7")
    assert f">{label}<" in student.screen["earlier-list"]


def test_a_won_game_that_an_older_release_stored_as_not_won_is_solved():
    stored = json.dumps(["0-2", 1, False, '{"legs":[[0,1,0,2,1]],"move":0}'])
    student = Student("view=play&discs=4", {"hanoi.2.earlier.1": stored})
    assert ">1 disc, solved at move 1<" in student.screen["earlier-list"]


@pytest.mark.parametrize("before", ["", "discs=5&move=3", "path=recursion", "view=play"])
@pytest.mark.parametrize("reloads", [False, True])
def test_the_score_outlives_back_and_forward(before, reloads):
    student = Student(before)
    first = fragment_for(student.state)
    student.follow("path=predict")
    student.do(*["forward", "answer"] * 4)
    score = student.state.study.score
    for entry in (first, fragment_for(student.state)):
        student.go_back(entry)
        student = student.reloaded() if reloads else student
    assert student.state.study.score == score != {}
    while not student.timeline.is_at_end("call"):
        student.do("forward", "answer")
    assert student.screen["sentence"].endswith("0 of 12 right.")
    student.follow("path=predict")
    assert student.reloaded().state.study.score == {}
