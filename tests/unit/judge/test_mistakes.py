"""How often the line of a mistake is named, in any recursive function. `-s` prints the figures."""

from collections import Counter

import pytest

from hanoi.judge.report.sentences import explain
from hanoi.judge.service import judge
from hanoi.text import LANGUAGES
from tests.unit.judge.breaking import CLASSIC, OTHER, broken, styles


def outcomes(changes, *, with_solution):
    """Of the changes that make an example fail: which line is marked, if any."""
    found = Counter()
    for answer, line, task, solved_task in broken(changes):
        report = judge(answer, task=solved_task if with_solution else task)
        if report.verdict != "optimal":
            marked = report.blame and report.blame.line
            found["none" if not marked else "named" if marked == line else "innocent"] += 1
    print(f"\n{dict(found)} of {found.total()}")
    return {name: found[name] / found.total() for name in ("named", "innocent")}


def test_every_style_is_right_before_it_is_broken():
    for _, given, function, task, solved_task in styles():
        for each in (task, solved_task):
            assert judge(given + function, task=each).verdict == "optimal", function


@pytest.mark.parametrize(
    ("changes", "with_solution", "least_named", "most_innocent"),
    [
        pytest.param(CLASSIC, False, 0.95, 0, id="classic, no solution"),
        pytest.param(CLASSIC, True, 0.95, 0.02, id="classic, solution", marks=pytest.mark.thorough),
        pytest.param(OTHER, False, 0.25, 0.04, id="other, no solution", marks=pytest.mark.thorough),
        pytest.param(OTHER, True, 0.8, 0.1, id="other, solution"),
    ],
)
def test_the_broken_line_is_named(changes, with_solution, least_named, most_innocent):
    shares = outcomes(changes, with_solution=with_solution)
    assert shares["named"] >= least_named
    assert shares["innocent"] <= most_innocent


def test_each_classic_mistake_has_a_hint_in_each_language():
    for answer, _, task, _ in broken(CLASSIC):
        if (report := judge(answer, task=task)).blame:
            words = (explain(report, lang) for lang in LANGUAGES)
            told = {each.hint or each.blame for each in words}
            assert len(told - {""}) == len(LANGUAGES), answer


def test_a_solution_says_what_the_call_was_given_got_back_and_returned():
    _, _, function, _, task = next(each for each in styles() if each[0] == "factorial")
    report = judge(function.replace("n * ", "n + "), task=task)
    words = explain(report, "en")
    assert report.blame.line == 4
    assert all(part in words.blame for part in ("`factorial(1)`", "`factorial(0)`", "`1`", "`2`"))
    assert "n * " not in words.blame + words.hint
