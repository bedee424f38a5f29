"""A student's whole tree, its count, her long values, and output that follows the steps."""

import random
import re
import sys
from html import unescape
from itertools import combinations

import pytest

from hanoi.app.write.tidy import arranged
from tests.unit.app.student import Student

FIB = "def fib(n):\n    return n if n < 2 else fib(n - 1) + fib(n - 2)\n"
COUNTDOWN = """\
def down(n):
    if n:
        print("down", n)
        down(n - 1)
        print("up", n)
down(2)
"""
HANOI = """\
def solve(n, source, spare, target):
    if n > 0:
        solve(n - 1, source, target, spare)
        print(source, "->", target)
        solve(n - 1, spare, source, target)
"""


def ran(code):
    (student := Student()).run(code)
    student.act("last")
    return student


def text(markup):
    return unescape(re.sub("<[^>]*>", "", markup))


def boxes(student):
    return [unescape(label) for label in re.findall(r'title="(.*?)"', student.screen["calls"])]


def calls_python_makes(code):
    calls = []

    def profile(frame, event, _):
        if event == "call" and frame.f_code.co_filename == "her.py":
            calls.append(frame.f_code.co_name)

    compiled = compile(code, "her.py", "exec")
    sys.setprofile(profile)
    try:
        exec(compiled, {})
    finally:
        sys.setprofile(None)
    return sum(not name.startswith("<") for name in calls)


@pytest.mark.parametrize(
    "code",
    [
        f"{FIB}print(fib(5))",
        f"{FIB}print(fib(13))",
        f"{FIB}for n in range(3):\n    fib(n)\nprint(fib(24))",
        f"from functools import cache\n@cache\n{FIB}print(fib(24))",
        f"{FIB}print(sorted([fib(n) for n in range(14)], key=lambda n: -n))",
    ],
)
def test_the_count_is_pythons_own_even_where_the_recording_stops_early(code):
    student, made = ran(code), calls_python_makes(code)
    said, drawn = text(student.screen["calls-count"]), sum("(" in box for box in boxes(student))
    assert said == f"{made:,} calls" + (f" The first {drawn} are drawn." if drawn < made else "")


def test_a_run_that_was_stopped_claims_no_exact_count():
    assert text(ran("def f(n):\n    return f(n + 1)\nf(0)").screen["calls-count"]).startswith("At ")


def test_a_box_keeps_what_it_was_given_and_gave_whatever_happens_to_them_later():
    code = "def f(a):\n    a.append(len(a))\n    return a if len(a) > 1 else f(a)\nf([]).clear()"
    assert boxes(ran(code)) == ["f([]) ↑ [0, 1]", "f([0]) ↑ [0, 1]"]
    code = "def g(a):\n    for n in range(2):\n        a.append(n)\n        yield a\nlist(g([]))"
    student = ran(code)
    assert boxes(student) == ["g([]) ↑ [0], [0, 1]"]
    student.act("first")
    assert boxes(student) == ["g([])"]


def test_a_generator_that_is_left_is_paused_and_not_done():
    student = ran("def g():\n    yield 1\n    yield 2\nprint(next(g()))")
    assert text(student.screen["calls"]) == "g()↑ 1paused"


def statuses(student):
    return re.findall(r'class="node (\w+)"', student.screen["calls"])


def test_a_call_that_an_exception_ends_is_not_done():
    code = """\
def f(n):
    return 1 // n + f(n - 1)
def safe():
    try:
        return f(1)
    except ZeroDivisionError:
        return 0
print(safe())
"""
    student = ran(code)
    assert statuses(student) == ["done", "failed", "failed"]
    assert "exception" in student.screen["calls-key"]
    assert "exception" not in ran(f"{FIB}print(fib(3))").screen["calls-key"]
    assert statuses(ran("def f(n):\n    return 1 // n + f(n - 1)\nf(1)")) == ["waiting", "active"]


def test_a_linked_object_is_shown_by_its_own_data():
    code = """\
from dataclasses import dataclass
@dataclass
class Node:
    key: int
    left: object = None
    right: object = None
def size(t):
    return t and 1 + (size(t.left) or 0) + (size(t.right) or 0)
size(Node(4, Node(2), None))
"""
    calls = [box.split(" ↑")[0] for box in boxes(ran(code))]
    assert calls == ["size(Node(key=4, …))", "size(Node(key=2, …))", *["size(None)"] * 3]


def test_the_stack_says_how_deep_it_is():
    student, depths = ran(COUNTDOWN), []
    student.act("first")
    for _ in range(5):
        student.act("forward")
        depths += re.findall(r">depth (\d+)<", student.screen["run-stack"])
    assert depths == ["1", "2", "3", "3", "2"]


@pytest.mark.parametrize(
    ("code", "shown"),
    [
        (
            "def f(grid, r):\n    grid[r][r] = 1\n    if r < 1: f(grid, r + 1)\nf(GRID, 0)",
            ["f(r=0)", "f(r=1)"],
        ),
        (
            "def f(grid):\n  if not grid[8][8]:\n    grid[8][8] = 7\n    f(grid)\nf(GRID)",
            ["f(grid)", "f(grid[8][8]=7)"],
        ),
        (
            "def f(a, x, low):\n    if low < 1: f(a, x, low + 1)\nf(list(range(50)), 7, 0)",
            ["f(low=0)", "f(low=1)"],
        ),
        ("def f(*items):\n    if items: f(*items[1:])\nf(1)", ["f((1,))", "f(())"]),
    ],
)
def test_a_box_shows_the_arguments_that_tell_it_from_its_neighbours(code, shown):
    assert boxes(ran(code.replace("GRID", "[[0] * 9 for _ in range(9)]"))) == shown


@pytest.mark.parametrize("smaller", ["a[1:]", "a[:-1]", "a[:20] + a[21:]"])
@pytest.mark.parametrize("value", ["list(range(48))", "bytes(range(65, 113)).decode()"])
def test_long_arguments_differ_wherever_they_differ(value, smaller):
    shown = boxes(ran(f"def f(a):\n    if len(a) > 44: f({smaller})\nf({value})"))
    assert len(set(shown)) == 5
    assert max(map(len, shown)) < 60


def test_a_long_list_opens_as_it_is_at_that_step():
    student = ran("def f(a):\n    a[40] = 'x'\n    return a\nf(list(range(50))).clear()")
    before = list(range(50))
    student.do("first", "forward")
    assert str(before) not in text(student.screen["run-stack"])
    student.act(*re.search(r'"(unfold)" data-value="(.*?)"', student.screen["run-stack"]).groups())
    assert f"a = {before}" in text(student.screen["run-stack"])
    student.act("forward")
    assert f"a = {[*before[:40], 'x', *before[41:]]}" in text(student.screen["run-stack"])


def printed_at_each_step(student, box):
    student.act("first")
    seen = []
    while True:
        printed, _, rest = student.screen[box].partition('<span class="unprinted">')
        assert text(printed + rest) == student.work.run.report.output
        seen.append(text(printed).splitlines())
        if student.timeline.is_at_end(student.work.unit):
            return seen
        student.act("forward")


def test_a_countdown_shows_the_way_back_up():
    seen = printed_at_each_step(ran(COUNTDOWN), "step-output")
    assert [len(lines) for lines in seen] == [0, 0, 1, 2, 2, 3, 4]


def test_the_output_keeps_pace_with_the_board():
    seen = printed_at_each_step(ran(HANOI + "solve(3, 'A', 'B', 'C')"), "run-output")
    assert [len(lines) for lines in seen] == list(range(8))


def test_steps_of_another_size_have_their_own_output():
    screen = ran(HANOI + "solve(5, 'A', 'B', 'C')").screen
    assert [text(screen[box]).count("->") for box in ("step-output", "run-output")] == [7, 31]


def test_a_result_that_comes_after_the_recorded_steps_is_still_shown():
    assert text(ran(f"{FIB}print(fib(24))").screen["step-output"]) == "46368\n"


@pytest.mark.parametrize("seed", range(20))
def test_no_two_boxes_overlap_and_calls_keep_their_order(seed):
    rng = random.Random(seed)
    parents = [None, *(rng.randrange(box) for box in range(1, 40))]
    places = arranged(parents, [(rng.uniform(1, 12), rng.uniform(1, 4)) for _ in parents])
    assert min(each.middle - each.width / 2 for each in places) == pytest.approx(0)
    for (i, a), (j, b) in combinations(enumerate(places), 2):
        if a.top == b.top:
            assert abs(a.middle - b.middle) > (a.width + b.width) / 2
        if parents[i] == parents[j]:
            assert a.middle < b.middle
        if parents[j] == i:
            assert a.top + a.height < b.top


@pytest.mark.parametrize(("exercise", "is_said"), [("gather", True), ("generator", False)])
def test_a_board_that_counts_discs_from_zero_says_so(exercise, is_said):
    (student := Student(f"exercise={exercise}")).solve()
    student.act("first")
    assert ("count the discs from 0" in student.screen["sentence"]) == is_said


def test_a_vast_tree_is_counted_whole_and_drawn_in_part():
    fib = "def fib(n):\n    return n if n < 2 else fib(n - 1) + fib(n - 2)\nfib(25)"
    recording = Student().run(fib).recording
    assert (recording.calls, len(recording.steps)) == (242_785, 600)
