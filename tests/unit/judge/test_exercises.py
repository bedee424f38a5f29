"""Each exercise's own solution, starter and example, and what a failure or a slider shows."""

import doctest
import json
from collections import deque
from itertools import combinations
from xml.etree import ElementTree

import pytest

from hanoi import IllegalMove, Position
from hanoi.exercises import EXERCISES
from hanoi.exercises.allowed import fewest_moves, read_allowed, spell_allowed
from hanoi.exercises.contract import ANY_MOVE
from hanoi.exercises.heading import with_heading
from hanoi.exercises.sheets import sheet
from hanoi.judge.report.facts import Display, Report
from hanoi.judge.service import answer, judge
from hanoi.text import LANGUAGES, catalogue


def every_allowed_set():
    for size in range(7):
        for moves in combinations(sorted(ANY_MOVE), size):
            try:
                yield read_allowed(spell_allowed(moves))
            except ValueError:
                continue


def searched(discs, source, target, allowed):
    """The fewest moves, by breadth-first search."""
    start = Position.tower(discs, source)
    distances, waiting = {start: 0}, deque([start])
    while waiting:
        position = waiting.popleft()
        for move in allowed:
            try:
                after = position.move(*move)
            except IllegalMove:
                continue
            if after not in distances:
                distances[after] = distances[position] + 1
                waiting.append(after)
    return distances[Position.tower(discs, target)]


def test_the_fewest_allowed_moves_are_those_that_a_search_finds():
    sets = list(every_allowed_set())
    assert len(sets) == 18
    for allowed in sets:
        for pegs in ANY_MOVE:
            assert len(list(fewest_moves(4, *pegs, allowed))) == searched(4, *pegs, allowed)


def test_the_released_ones_are_there_with_the_same_sentences_in_each_language():
    released = "count print list generator towers nth svg sliders restricted gather kth"
    assert set(released.split()) <= EXERCISES.keys()
    assert list(catalogue("en", "exercises")) == list(catalogue("es", "exercises"))


@pytest.mark.parametrize("lang", LANGUAGES)
@pytest.mark.parametrize("exercise", EXERCISES)
def test_the_solution_is_right_and_the_starter_is_not(exercise, lang):
    given = sheet(exercise, lang)
    report = judge(with_heading(given.solution, exercise))
    assert (report.verdict, report.remarks) == ("optimal", ())
    assert [check.exercise for check in report.checks] == [exercise]
    report = judge(given.starter, exercise=exercise)
    assert report.verdict not in ("optimal", "ambiguous", "runaway")
    assert bool(report.hint or report.verdict == "missing") == (exercise != "bug")
    if given.example.startswith(">>>"):
        exec(given.solution, names := {})
        test = doctest.DocTestParser().get_doctest(given.example, names, exercise, None, 0)
        assert doctest.DocTestRunner().run(test).failed == 0


def test_a_starter_builds_on_her_own_functions_even_from_the_other_language():
    hers = "WIDE = 1\n" + sheet("towers", "es").solution.replace("origen", "mine")
    starter = sheet("nth", "en", {"towers": hers}).starter
    assert "for mine, destino in" in starter and "WIDE = 1" in starter
    assert "for torres in" not in starter
    finished = starter.replace("if ...", "if moves == n").replace("return ...", "return towers")
    assert judge(finished, exercise="nth").verdict == "optimal"


def outlines(picture):
    return sum(
        bool(each.get("stroke-dasharray")) for each in ElementTree.fromstring(picture).iter()
    )


def test_an_impossible_position_is_drawn_with_its_difference_marked():
    upside_down = sheet("towers", "en").solution.replace("range(n - 1, -1, -1)", "range(n)")
    compared = judge(upside_down, exercise="towers").comparison
    assert compared.call == "positions(2, 0, 2)"
    assert (compared.given.text, compared.wanted.text) == ("[[0, 1], [], []]", "[[1, 0], [], []]")
    assert outlines(compared.given.picture) == outlines(compared.wanted.picture) == 2


@pytest.mark.parametrize(
    ("old", "new", "verdict", "said"),
    [
        ("160 - 20", "180 - 20", "wrong_value", "out_of_sight"),
        ("30 + 20", "50 + 50", "optimal", "cramped"),
        ("30 + 20 * disc\n", "30 + 20 * disc\n", "optimal", "right"),
        ("160 - 20 * level", "...", "wrong_value", "not_a_number"),
    ],
)
def test_discs_that_do_not_fit_in_the_picture(old, new, verdict, said):
    report = judge(sheet("svg", "en").solution.replace(old, new), exercise="svg")
    assert (report.verdict, (*report.remarks, report.finding)[0].name) == (verdict, said)


def test_a_wrong_picture_is_shown_with_the_disc_marked():
    lopsided = sheet("svg", "en").solution.replace("centre - width / 2", "centre")
    report = judge(lopsided, exercise="svg")
    assert outlines(report.comparison.given.picture) == 1
    assert len(report.pictures) == 1  # The program's last expression.


def slide(*chosen):
    return Display.from_json(answer(json.dumps({"panel": 0, "chosen": chosen})))


def test_sliders_call_her_function_and_outlive_its_errors():
    source = (
        "from ipywidgets import interact\n"
        "def f(a, b=7):\n    while a == 1: pass\n    print(b // a)\n"
        "interact(f, a=(0, 4), b=(6, 12, 3))"
    )
    (panel,) = Report.from_json(answer(json.dumps({"source": source}))).panels
    sliders = [(each.name, each.options[each.chosen]) for each in panel.sliders]
    assert (sliders, panel.display.output) == ([("a", "2"), ("b", "7")], "3\n")
    assert ("ZeroDivisionError" in slide(0, 0).error.values["error"], slide(0, 0).line) == (True, 4)
    assert slide(1, 0).error.name == "loop"
    assert slide(4, 3) == Display("3\n")


@pytest.mark.parametrize(
    ("exercise", "place", "text"),
    [("nth", 20, "[[7, 6, 5, 2], [4, 1, 0], [3]]"), ("kth", 15, "kth_move(16, 5) → (0, 2)")],
)
def test_nth_and_kth_have_a_slider(exercise, place, text):
    assert len(judge(sheet(exercise, "en").solution, exercise=exercise).panels) == 1
    assert text in slide(place).output and len(slide(place).pictures) == 1
