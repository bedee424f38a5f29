"""What a report holds beside its verdict, and how a student corrects a reading."""

import json
import sys
import time
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from hanoi.judge import limits
from hanoi.judge.report import Frame, Report
from hanoi.judge.service import answer, judge

PROGRAMS = Path(__file__).parents[2] / "programs"
PRINTS = """\
def hanoi(n, a, b, c):
    if n:
        hanoi(n - 1, a, c, b)
        print({})
        hanoi(n - 1, b, a, c)
hanoi(3, "A", "B", "C")
"""
TWO_NUMBERS = """\
def f(discs, k, a, b, c):
    k -= 1
    return f(discs, k, a, c, b) + [(a, c)] + f(discs, k, b, a, c) if k >= 0 else []
f(9, 2, 0, 1, 2)
"""


def sample(name):
    return (PROGRAMS / f"{name}.py").read_text("utf-8")


def lines_that_move(replay):
    made = [0, *(step.moves for step in replay.steps)]
    steps = zip(replay.steps, made, strict=False)
    return [step.line for step, before in steps for _ in range(step.moves - before)]


@pytest.mark.parametrize(
    ("name", "lines"),
    [
        ("english_spare_before_goal", [3, 6, 3]),
        ("helper_and_stray_none", [2, 2, 2]),
        ("yields_pairs", [5, 5, 5]),
        ("returns_pairs", [7, 7, 7]),
        ("triples_disc_first", [4, 4, 4]),
        ("lists_as_pegs", [4, 4, 4]),
    ],
)
def test_each_move_belongs_to_the_line_that_made_it(name, lines):
    assert lines_that_move(judge(sample(name), show=2).replay) == lines


def test_a_step_has_the_calls_under_way_outermost_first():
    steps = judge(sample("helper_and_stray_none"), show=2).replay.steps
    assert next(step for step in steps if step.moves).stack == (
        Frame("tower", "2, 'A', 'B', 'C'", 6),
        Frame("tower", "1, 'A', 'C', 'B'", 7),
        Frame("move", "'A', 'B'", 2),
    )


def test_the_replay_of_an_illegal_move_stops_at_its_line():
    replay = judge(sample("first_call_keeps_its_pegs")).replay
    assert (replay.moves, replay.illegal, replay.steps[-1].line) == (((0, 2),), (0, 2), 5)


@pytest.mark.parametrize(("show", "discs"), [(0, 1), (4, 4), (64, 6)])
def test_the_size_asked_for_is_replayed_with_its_output(show, discs):
    report = Report.from_json(answer(json.dumps({"source": PRINTS.format("a, c"), "show": show})))
    assert report.replay.discs == discs
    assert len(report.output.splitlines()) == len(report.replay.moves) == 2**discs - 1


def test_a_traceback_has_only_the_students_frames():
    source = "import json\ndef hanoi(n):\n    return json.loads('')\nhanoi(3)\n"
    report = judge(source)
    assert report.traceback.splitlines()[1:-1] == [
        '  File "program.py", line 4, in <module>',
        "    hanoi(3)",
        '  File "program.py", line 3, in hanoi',
        "    return json.loads('')",
    ]
    assert report.line == 3


def test_zero_discs_is_a_remark():
    assert "zero_discs" in judge(sample("english_spare_before_goal")).remarks
    assert "zero_discs" not in judge(sample("spanish_goal_before_spare")).remarks


@pytest.mark.parametrize(
    ("source", "overrides", "verdict"),
    [
        (sample("middle_move_to_spare"), {"goal": "1"}, "unfinished"),
        (sample("spanish_goal_before_spare"), {"goal": "C"}, "wrong_peg"),
        (PRINTS.format("a, c"), {"role:b": "target"}, "wrong_peg"),
        (PRINTS.format("a, c").replace("b", "goal"), {"role:c": "target"}, "optimal"),
        (PRINTS.format("c, a"), {"order": "backward"}, "optimal"),
        (PRINTS.format("'disc', n + 1, a, c"), {"numbering": "ignored"}, "optimal"),
        (sample("helper_and_stray_none"), {"function": "<program>"}, "optimal"),
        (TWO_NUMBERS, {"role:k": "size"}, "optimal"),
    ],
)
def test_a_student_can_correct_the_reading(source, overrides, verdict):
    before, after = judge(source), judge(source, overrides)
    assert after.verdict == verdict
    assert (before.verdict, before.sizes, before.discs) != (after.verdict, after.sizes, after.discs)
    assert overrides.items() <= {(choice.key, choice.value) for choice in after.choices}


def test_each_side_of_a_doubt_gives_the_verdict_it_promised():
    source = sample("lists_as_pegs").replace("[4, 3, 2, 1]", "[1, 2, 3, 4]")
    rivals = judge(source).rivals
    assert [rival.verdict for rival in rivals] == ["illegal", "optimal"]
    for rival in rivals:
        assert judge(source, {rival.key: rival.option}).verdict == rival.verdict


@pytest.mark.parametrize("name", ["debug_lines_among_moves", "prints_positions"])
def test_every_option_gives_a_report_that_holds(name):
    for choice in judge(sample(name)).choices:
        for option in choice.options:
            report = judge(sample(name), {choice.key: option})
            assert Report.from_json(report.to_json()) == report


def test_corrections_meant_for_another_program_are_ignored():
    stale = {"function": "gone", "goal": "Z", "role:x": "size", "moves": "lists"}
    assert judge(sample("returns_pairs"), stale) == judge(sample("returns_pairs"))


def test_a_run_puts_back_what_it_changed():
    def state():
        return sys.stdout, sys.stdin, time.sleep, sys.getrecursionlimit(), sys.modules["__main__"]

    before = state()
    judge("import sys\nsys.stdout = None\nsys.setrecursionlimit(10 ** 6)\nraise KeyboardInterrupt")
    assert state() == before


def test_a_flood_is_cut_short_in_the_report():
    assert len(judge("while True: print('x' * 999)").output) == limits.SHOWN_TEXT


PIECES = ["A", "B", "C", "a", "0", "1", "2", "3", "-1", " ", " ", "\n", "->", "<-", ", ", "[", "]"]
PIECES += ["(", ")", "[]", "disk ", "from ", "to ", ":", "9" * 30, "<b>", "²", "٣", "\ud800", "\0"]
OUTPUTS = st.lists(st.sampled_from(PIECES) | st.text(max_size=2), max_size=40).map("".join)


@settings(derandomize=True, max_examples=120, deadline=None)
@given(OUTPUTS, st.sampled_from(["print({})", "def hanoi(n, a, b): return {} * n"]))
def test_any_output_gives_a_report_that_the_rules_confirm(text, program):
    report = Report.from_json(judge(program.format(ascii(text))).to_json())
    assert report.verdict not in ("error", "runaway")
