"""A teacher's task file: what is handed out, and how an answer is checked against it."""

import pytest

from hanoi.exercises import EXERCISES
from hanoi.exercises.markers import hand_out, marked_recursive, with_solutions_marked
from hanoi.exercises.sheets import task_sheet, task_text
from hanoi.exercises.source import BadTask
from hanoi.exercises.task import read_task
from hanoi.judge.report.facts import to_json
from hanoi.judge.service import judge
from hanoi.text import LANGUAGES

SHEET = '''\
"""Sheet 3: lists

Write both functions without a loop.
"""


def total(items):  # recursive
    """Return the sum of the items.

    >>> total([1, 2, 3])
    6

    ### BEGIN HIDDEN TESTS
    >>> total([4017, 1])
    4018

    ### END HIDDEN TESTS
    """
    ### BEGIN SOLUTION
    return items[0] + total(items[1:]) if items else 0
    ### END SOLUTION


def last(items):
    """
    >>> last([7, 8])
    8
    """
    if len(items) == 1:
        return items[0]
    return last(items[1:])  # SOLUTION: Ask the rest of the list.
'''
TOTAL = "def total(items):\n    return items[0] + total(items[1:]) if items else 0\n"
LAST = "def last(items):\n    return last(items[1:]) if items[1:] else items[0]\n"


def results(answer, task=SHEET):
    return {check.function: check.verdict for check in judge(answer, task=task).checks}


def test_the_hand_out_has_gaps_and_nothing_that_is_hidden():
    given = hand_out(SHEET)
    assert "    return ...\n" in given and "return ...  # Ask the rest of the list." in given
    assert not any(secret in given for secret in ("4017", "items[1:]", "SOLUTION", "HIDDEN"))
    assert hand_out(given) == given
    assert task_sheet(SHEET, "en")[:2] == ("Sheet 3: lists", "Write both functions without a loop.")


@pytest.mark.parametrize(
    ("body", "left"),
    [
        ("# BEGIN SOLUTION\nprint(n)\n# END SOLUTION", "..."),
        ("##### BEGIN SOLUTION\nx = n\nreturn x\n##### END SOLUTION", "return ..."),
        ("x = n + 1  # SOLUTION", "x = ..."),
        ("x = max(\n    n, 1\n)  # SOLUTION: At least 1.", "x = ...  # At least 1."),
        ("print('ñ', n)  # SOLUTION", "..."),
        ("if n > 1:  # SOLUTION\n    pass", "if ...:\n    pass"),
        ("return '# SOLUTION'", "return '# SOLUTION'"),
    ],
)
def test_each_marker_leaves_its_gap(body, left):
    def function(text):
        return "def f(n):\n" + "".join(f"    {line}\n" for line in text.split("\n"))

    assert hand_out(function(body)) == function(left)


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ("    ### END SOLUTION\n", "", "unpaired"),
        ("    ### BEGIN HIDDEN TESTS\n", "", "unpaired"),
        ("def last(items):", "def last(items):  # SOLUTION", "marker"),
        (">>> last([7, 8])", ">>> last([7, 8)", "example_syntax"),
    ],
)
def test_a_slip_in_the_file_is_refused(old, new, cause):
    with pytest.raises(BadTask) as refusal:
        read_task(SHEET.replace(old, new))
    assert refusal.value.cause == cause


def test_a_finished_file_can_have_its_solutions_marked():
    finished = f'"""\n>>> total([1]), last([2])\n(1, 2)\n"""\n{TOTAL}{LAST}'
    task = read_task(with_solutions_marked(finished, ["total", "last"]))
    assert task.solved == {"total", "last"}
    assert "items[" not in task.handed_out


@pytest.mark.parametrize(
    ("answer", "total", "last"),
    [
        (TOTAL + LAST, "optimal", "optimal"),
        (LAST, "missing", "optimal"),
        ("total = sum\n" + LAST, "unmet", "optimal"),
        ("def total(items):\n    return sum(items)\n" + LAST, "unmet", "optimal"),
        (TOTAL + "def last(items):\n    return items[-1]\n", "optimal", "optimal"),
        (TOTAL + "def last(items):\n    print(items[-1])\n", "optimal", "wrong_value"),
        (TOTAL + "def last(items):\n    return 8.0\n", "optimal", "wrong_value"),
        ("def total(items):\n    while True: pass\n" + LAST, "runaway", "optimal"),
        ("def total(items):\n    return 1 / 0\n" + LAST, "error", "optimal"),
    ],
)
def test_each_function_has_its_own_result(answer, total, last):
    assert results(answer) == {"total": total, "last": last}


@pytest.mark.parametrize("leak", ["", "print(items); ", "assert items[:1] != [4017], items; "])
def test_a_report_says_only_that_a_hidden_example_failed(leak):
    answer = f"def total(items):\n    {leak}return 6 if items[1:] else total([0, 0])\n{LAST}"
    report = judge(answer, task=SHEET)
    assert (report.verdict, report.cause) == ("wrong_value", "hidden")
    assert "4017" not in to_json(report).replace(answer, "").replace("[4017], items", "")


def test_an_example_that_her_own_solution_fails_is_not_held_against_a_student():
    report = judge(TOTAL + LAST, task=SHEET.replace("    6\n", "    7\n"))
    assert (report.verdict, report.cause) == ("unchecked", "task.solution_fails")


def test_a_file_that_answers_a_task_is_unchecked_without_it():
    assert judge(f"# task: Sheet 3: lists\n{TOTAL}").verdict == "unchecked"


def test_standard_error_never_counts():
    task = '"""\n>>> greet()\nhello\n"""\ndef greet():\n    ...\n'
    answer = "import sys\ndef greet():\n    print('here', file=sys.stderr)\n    print('hello ')\n"
    assert results(answer, task) == {"greet": "optimal"}


@pytest.mark.parametrize("lang", LANGUAGES)
@pytest.mark.parametrize("id", EXERCISES)
def test_our_files_mark_what_must_be_recursive(id, lang):
    exercise, marked = EXERCISES[id], marked_recursive(task_text(id, lang))
    assert bool(marked) == (exercise.is_recursive or exercise.gives == "examples")


@pytest.mark.parametrize(
    "answer",
    [
        "from math import factorial",
        "def factorial(n):\n    print(n * factorial(n - 1) if n else 1)",
        "def factorial(n):\n    return {0: 1, 1: 1, 4: 24, 10: 3628800}[n]",
    ],
)
def test_the_factorial_is_not_solved_by_a_trick(answer):
    for asked in ({"exercise": "factorial"}, {"task": task_text("factorial", "en")}):
        assert judge(answer, **asked).verdict in ("unmet", "wrong_value", "error")


@pytest.mark.parametrize(
    ("old", "new"),
    [("HIDDEN TESTS", "HIDDEN EXAMPLES"), ("HIDDEN TESTS", "hidden"), ("SOLUTION", "SOLUCIÓN")],
)
def test_a_marker_in_other_words_still_hides(old, new):
    assert hand_out(SHEET.replace(old, new)) == hand_out(SHEET)


COUNTDOWN = '"""\n>>> down(2)\n2\n1\nGo\n"""\ndef down(n):\n    ...\n'


def test_a_function_that_is_to_print_is_never_told_to_return():
    answer = "def down(n):\n    if n:\n        print(n)\n        down(n - 1)\n    print('Go')\n"
    report = judge(answer, task=COUNTDOWN)
    assert (report.verdict, report.blame, report.hint) == ("wrong_value", None, None)
    answer = answer.replace("down(n - 1)", "print(down(n - 1))\n        return")
    report = judge(answer, task=COUNTDOWN)
    assert (report.blame.line, report.hint.name) == (4, "prints_none")
