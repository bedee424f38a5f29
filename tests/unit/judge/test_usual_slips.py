"""A beginner's slips in our own exercises: none is Solved, and each marks a line of hers."""

import re

import pytest

from hanoi.exercises.sheets import sheet
from hanoi.judge.report.sentences import explain
from hanoi.judge.service import judge

YIELD = "yield [list(tower) for tower in towers]"
MOVE = "towers[end].append(towers[start].pop())"


def changed(exercise, old, new):
    """Our solution with its last `old` replaced, and the lines that are new."""
    before, found, after = sheet(exercise, "en").solution.rpartition(old)
    assert found
    first = before.count("\n") + 1
    return before + new + after, range(first, first + new.count("\n") + 1)


@pytest.mark.parametrize(
    ("exercise", "old", "new"),
    [
        ("count", "return smaller + 1 + smaller", "print(smaller + 1 + smaller)"),
        ("count", "smaller = count_moves(n - 1)", "smaller = ..."),
        ("list", "hanoi(n - 1, spare, target)", "..."),
        ("list", "hanoi(n - 1, spare, target)", "[hanoi(n - 1, spare, target)]"),
        ("generator", "yield source, target", "yield from (source, target)"),
        ("generator", "yield from hanoi(n - 1, spare", "yield hanoi(n - 1, spare"),
        ("print", "hanoi(n - 1, source, spare, target)", "    hanoi(n - 1, source, spare, target)"),
        ("towers", ".pop())", ".pop(0))"),
        ("towers", f"{MOVE}\n        {YIELD}", f"{YIELD}\n        {MOVE}"),
        ("towers", MOVE, "towers[end].append(towers[start][-1])"),
        ("nth", "moves == n", "moves == n + 1"),
        ("nth", "moves == n", "moves + 1 == n"),
        ("svg", "centre - width / 2", "..."),
        ("merge_sort", "// 2", "/ 2"),
        ("flatten", "yield item", "return item"),
        ("sliders", "nth_position(n, discs))", "nth_position(n, str(discs)))"),
        ("sliders", "towers_svg(nth_position(n, discs))", "towers_svg(n)"),
    ],
)
def test_a_slip_marks_her_line(exercise, old, new):
    source, lines = changed(exercise, old, new)
    report = judge(source, exercise=exercise)
    assert report.verdict not in ("optimal", "ambiguous", "unchecked")
    assert (report.blame.line if report.blame else report.line) in lines


@pytest.mark.parametrize(
    ("exercise", "old", "new"),
    [
        ("svg", "160 - 20 * level", "40 - 20 * level"),
        ("svg", "160 - 20 * level", "140 - 20 * level"),
        ("sliders", "nth_position(n, discs))", "nth_position(discs, n))"),
        ("sliders", "nth_position(n, discs))", "nth_position(n + 1, discs))"),
        ("sliders", "nth_position(n, discs))", "list(positions(discs))[n + 300])"),
    ],
)
def test_a_picture_that_is_plainly_wrong_is_not_solved(exercise, old, new):
    source, _ = changed(exercise, old, new)
    assert judge(source, exercise=exercise).verdict in ("wrong_value", "error", "runaway")


def test_yielding_one_list_after_the_copied_start_earns_its_remark():
    report = judge(changed("towers", YIELD, "yield towers")[0], exercise="towers")
    assert (report.verdict, len(report.remarks)) == ("optimal", 1)


def test_a_forgotten_pop_is_not_asked_about_its_three_lists():
    source, _ = changed("towers", MOVE, "towers[end].append(towers[start][-1])")
    assert "different lists" not in explain(judge(source, exercise="towers"), "en").hint


@pytest.mark.parametrize(
    ("exercise", "old", "new"),
    [
        ("list", "hanoi(n - 1, spare, target)", "hanoi()"),
        ("print", "hanoi(n - 1, spare, target, source)", "hanoi(n - 1, spare, target)"),
        ("count", "smaller = count_moves(n - 1)", "smaller = ..."),
        ("count", "n == 0", "n = 0"),
        ("towers", MOVE, "end.append(start.pop())"),
        ("flatten", "isinstance(item,", "isinstance(items,"),
        ("sliders", "interact(show,", "interact(show(),"),
        ("nth", "return towers\n    return", "return next(iter([]))\n    return"),
    ],
)
def test_a_spanish_reader_gets_spanish(exercise, old, new):
    words = explain(judge(changed(exercise, old, new)[0], exercise=exercise), "es")
    said = re.sub("`.*?`", "", words.text("message", "blame", "hint"))
    assert not re.search("required|unsupported|ellipsis|argument:", said, re.IGNORECASE)
    assert words.hint or words.blame


def test_the_print_exercise_is_read_one_way_whatever_she_corrects():
    source, _ = changed("print", 'print(source, "->", target)', 'print(target, "->", source)')
    report = judge(source, exercise="print")
    assert report.verdict != "optimal" and not report.choices
    corrections = {choice.key: choice.options[-1] for choice in judge(source).choices}
    assert corrections and judge(source, corrections, exercise="print").verdict == report.verdict


def test_our_own_calls_add_nothing_to_her_output():
    source, _ = changed("count", "    if n == 0:", "    print('at', n)\n    if n == 0:")
    assert judge(source, exercise="count").output == "at 3\nat 2\nat 1\nat 0\n7\n"


def test_a_picture_that_no_browser_can_draw_says_why():
    shown = "from IPython.display import SVG\nSVG('<svg><rect x={}/></svg>')"
    assert [remark.name for remark in judge(shown.format("90")).remarks] == ["bad_svg"]
    assert judge(shown.format('"90"')).remarks == ()
