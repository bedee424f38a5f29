"""What a report holds beside its verdict, and how a student corrects a reading."""

import json
import os
import sys
import time
import tracemalloc
from dataclasses import replace
from itertools import cycle
from pathlib import Path
from unittest.mock import Mock

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from hanoi.judge import limits
from hanoi.judge.report.facts import Report, to_json
from hanoi.judge.report.sentences import explain
from hanoi.judge.service import answer, judge
from hanoi.trace.run import Run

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


def lines_that_move(recording):
    made = [0, *(step.moves for step in recording.steps)]
    steps = zip(recording.steps, made, strict=False)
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
    assert lines_that_move(judge(sample(name), show=2).recording) == lines


def stack(recording, step):
    """(call, line) for each frame, outermost first."""
    node = recording.nodes[step.node]
    below = [] if step.under is None else stack(recording, recording.steps[step.under])
    return [*below, (f"{node.function}({node.arguments})", step.line)]


def test_a_step_has_the_calls_under_way():
    recording = judge(sample("helper_and_stray_none"), show=2).recording
    assert stack(recording, next(step for step in recording.steps if step.moves)) == [
        ("tower(2, 'A', 'B', 'C')", 6),
        ("tower(1, 'A', 'C', 'B')", 7),
        ("move('A', 'B')", 2),
    ]


def test_any_function_can_be_stepped_and_gets_no_hanoi_hint():
    report = judge("def f(n):\n    return n * f(n - 1) if n else 1\nprint(f(3))")
    assert (report.verdict, report.cause, report.output) == ("no_moves", "ran", "6\n")
    assert (report.hint, report.replay, report.reading, report.remarks) == (None, None, (), ())
    nodes = [(n.arguments, n.result, n.parent) for n in report.recording.nodes[1:]]
    assert nodes == [("3", "6", 0), ("2", "2", 1), ("1", "1", 2), ("0", "1", 3)]


def test_the_replay_of_an_illegal_move_stops_at_its_line():
    report = judge(sample("first_call_keeps_its_pegs"))
    replay, last = report.replay, report.recording.steps[-1]
    assert (replay.moves, replay.illegal, last.line) == (((0, 2),), (0, 2), 5)


@pytest.mark.parametrize(("show", "discs"), [(0, 1), (4, 4), (64, 6)])
def test_the_size_asked_for_is_replayed_and_the_output_stays_hers(show, discs):
    report = Report.from_json(answer(json.dumps({"source": PRINTS.format("a, c"), "show": show})))
    assert (report.replay.discs, len(report.replay.moves)) == (discs, 2**discs - 1)
    assert report.recording.steps[-1].moves == 2**discs - 1
    assert len(report.output.splitlines()) == 7


def test_she_can_change_an_answer_and_is_told_when_it_no_longer_applies():
    source = sample("asks_for_discs")
    first = judge(source)
    assert first.output.startswith("¿Cuántos discos hay? 3\ndisco1: 1 --> 3\n")
    hers = {first.answers[0].key: "2"}
    second = judge(f"# edited\n{source}", hers)
    assert "Total: 3 movimientos" in second.output
    assert (second.verdict, second.sizes, second.stale) == ("optimal", first.sizes, ())
    third = judge(source.replace("Cuántos", "Qué"), hers)
    assert (third.stale, third.remarks[0].name) == (tuple(hers), "stale_answer")


@pytest.mark.parametrize("name", ["initial_discs", "num_discos_final", "start_disks"])
def test_a_number_of_discs_is_not_taken_for_a_peg(name):
    assert judge(f"{name} = int(input('? '))").output == "? 3\n"


def test_a_crash_on_her_own_answer_is_hers_and_on_ours_is_not():
    source = "size = {'small': 2}[input('Which tower? ')]\n" + PRINTS.format("a, c")
    ours = judge(source)
    assert (ours.verdict, ours.cause) == ("ambiguous", "ours.answer")
    assert judge(source, {ours.answers[0].key: "huge"}).verdict == "error"
    assert judge(source, {ours.answers[0].key: "small"}).verdict == "optimal"


def test_a_long_file_of_unused_functions_is_judged():
    unused = "".join(f"def unused{i}(a, b):\n    return [a + b * {i}]\n" for i in range(1900))
    assert judge(unused + PRINTS.format("a, c")).verdict == "optimal"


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


def test_zero_discs_is_a_remark_and_only_for_an_exercises_function():
    assert judge(sample("english_spare_before_goal")).remarks == ()
    source = sample("returns_pairs").replace("not ndiscos", "ndiscos == 1")
    report = judge(source.replace("return []", "return [(desde, hasta)]"))
    assert (report.verdict, [each.name for each in report.remarks]) == ("optimal", ["zero_discs"])


@pytest.mark.parametrize(
    ("source", "overrides", "verdict"),
    [
        (sample("middle_move_to_spare").replace("hanoi", "f"), {"goal": "1"}, "unfinished"),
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
    source = PRINTS.format("c, 'bekommt', a")
    doubt = judge(source).finding.values
    assert (doubt["first_verdict"], doubt["second_verdict"]) == ("illegal", "optimal")
    for side in ("first", "second"):
        assert judge(source, {doubt["choice"]: doubt[side]}).verdict == doubt[f"{side}_verdict"]


@pytest.mark.parametrize("name", ["debug_lines_among_moves", "prints_positions"])
def test_every_option_gives_a_report_that_holds(name):
    for choice in judge(sample(name)).choices:
        for option in choice.options:
            report = judge(sample(name), {choice.key: option})
            assert Report.from_json(to_json(report)) == report


def test_corrections_meant_for_another_program_are_ignored_and_named():
    stale = {"function": "gone", "goal": "Z", "role:x": "size", "moves": "lists"}
    report = judge(sample("yields_pairs"), stale)
    assert report.stale == tuple(stale)
    assert replace(report, stale=(), remarks=()) == judge(sample("yields_pairs"))


def test_a_run_puts_back_what_it_changed():
    def state():
        return sys.stdout, sys.stdin, time.sleep, sys.getrecursionlimit(), sys.modules["__main__"]

    before = state()
    judge("import sys\nsys.stdout = None\nsys.setrecursionlimit(10 ** 6)\nraise KeyboardInterrupt")
    assert state() == before


def test_a_value_that_was_cut_short_is_never_printed_as_an_older_one():
    fib = "def fib(n):\n    return n if n < 2 else fib(n - 1) + fib(n - 2)\n"
    report = judge(fib + "x = 0\nx = fib(60)\nprint(x)\nprint('end')")
    assert (report.output, report.remarks[0].name) == ("end\n", "cut")


@pytest.fixture
def counted(monkeypatch):
    """The calls and passes of every statement and call that is run."""
    counts = []

    def attempt(run, action, attempt=Run._attempt):
        failure = attempt(run, action)
        counts.append(run.meter.count)
        return failure

    monkeypatch.setattr(Run, "_attempt", attempt)
    return counts


STUCK = "def hanoi(n, a=0, b=2):\n    while n:\n        a, b = b, a\n    return []\nhanoi(3)\n"


@pytest.mark.parametrize(
    ("source", "settings", "line"),
    [
        (STUCK, {}, 2),
        (STUCK, {"exercise": "list"}, 2),
        (STUCK, {"task": '"""Hanoi.\n\n>>> hanoi(1)\n[]\n"""\ndef hanoi(n): ...'}, 2),
        ("discs = 3\nmade = 0\nwhile made < 2**discs - 1:\n    done = made + 1", {}, 3),
    ],
    ids=["guessed", "exercise", "task", "script"],
)
def test_an_endless_loop_is_sat_out_only_once(counted, source, settings, line):
    report = judge(source, **settings)
    assert (report.verdict, report.line) == ("runaway", line)
    assert sum(counted) < 1.25 * limits.COUNT


@pytest.mark.parametrize("pegs", ['"ABC"', '"ABC" if n % 2 else "ACB"'])
def test_a_loop_that_is_only_long_is_not_blamed_with_fewer_discs(pegs):
    report = judge(f"""\
def hanoi(n):
    pegs = {pegs}
    for move in range(1, 2**n):
        for _ in range(9000): pass
        print(pegs[(move & move - 1) % 3], "->", pegs[((move | move - 1) + 1) % 3])
hanoi(10)
""")
    assert (report.verdict, report.discs, report.hint.name) == ("runaway", None, "long_loop")


LEFTOVER = """
def hanoi(n, a, b, c):
    if n:
        hanoi(n - 1, a, c, b)
        print(a, "->", c)
        hanoi(n - 1, b, a, c)
def unfinished(n):
    import os; os.tries.append(n)
    while n > 0:
        pass
hanoi(3, "A", "B", "C")
"""


def test_a_leftover_function_is_run_only_if_she_chooses_it(monkeypatch):
    monkeypatch.setattr(os, "tries", tries := [], raising=False)
    report = judge(LEFTOVER)
    assert (report.verdict, tries) == ("optimal", [])
    assert "unfinished" in report.choices[0].options
    assert judge(LEFTOVER, {"function": "unfinished"}).verdict == "runaway"
    assert tries


def test_a_tower_that_could_never_be_finished_is_not_waited_for(counted):
    report = judge(PRINTS.format("a, c").replace("hanoi(3", "hanoi(64"))
    assert (report.verdict, report.remarks[0].name) == ("optimal", "cut")
    assert sum(counted) < limits.COUNT / 100


def test_a_comment_changes_no_report():
    comments = ["time(s)", "split(',')", "sys.argv[2]", "import turtle, random", "raise", "xcor()"]
    for name in ("asks_for_discs", "silent_endless_loop", "lists_as_pegs"):
        lines = sample(name).split("\n")
        commented = [f"{line}  # {comment}" for line, comment in zip(lines, cycle(comments))]
        assert judge("\n".join(commented)) == judge(sample(name))


def test_a_result_that_rests_on_a_stand_in_cannot_be_checked():
    task = '"""\n>>> side(5)\n5\n"""\ndef side(length): ...'
    source = "from turtle import *\ndef side(length):\n    fd(length)\n    return int(xcor())"
    report = judge(source, task=task)
    assert report.verdict == "ambiguous"
    assert "can't be checked here" in explain(report, "en").message
    assert judge(source.replace("int(xcor())", "length"), task=task).verdict == "optimal"


def test_a_remark_counts_its_line_from_the_top_of_its_cell():
    call = PRINTS.format("a, c").replace("hanoi(3", "# --- cell 4 ---\nhanoi(64")
    report = judge(f"# --- cell 1 ---\n{call}")
    assert explain(report, "en").remarks[0].startswith("Line 1 of cell 4 asks")
    assert explain(report, "es").remarks[0].startswith("La línea 1 de la celda 4 pide")


def test_an_example_has_the_budget_of_a_statement():
    task = '"""\n>>> fib(27)\n196418\n"""\ndef fib(n): ...'
    source = "def fib(n):\n    return n if n < 2 else fib(n - 1) + fib(n - 2)"
    assert judge(source, task=task).verdict == "optimal"


def test_the_lessons_cells_run_to_their_end_when_pasted_whole():
    report = judge((PROGRAMS / "lesson/cells.py").read_text("utf-8"))
    assert (report.verdict, report.traceback, len(report.panels)) == ("optimal", "", 1)
    assert report.output == "1023 4095 1048575\n(0, 1) (0, 2)\n[7, 6, 5, 2] [4, 1, 0] [3]\n"


def test_the_limit_that_is_stated_is_the_one_that_was_met():
    assert "5,000,000 calls and passes" in explain(judge("while True: pass"), "en").message


def test_a_program_that_never_ends_still_shows_its_mistake_with_fewer_discs():
    report = judge(STUCK.replace("while n:", "while n > 2:").replace("[]", "[(a, b)] * n"))
    assert (report.verdict, report.discs, report.move) == ("illegal", 2, 2)


def test_the_runs_of_a_program_do_not_all_keep_its_large_variables():
    size = 20 * 2**20
    tracemalloc.start()
    try:
        report = judge(f"large = bytes({size})\n" + PRINTS.format("a, c"))
        _, peak = tracemalloc.get_traced_memory()
    finally:
        tracemalloc.stop()
    assert report.verdict == "optimal"
    assert peak < 3 * size  # Her own run's, and that of the latest of ours.


def test_memory_that_runs_out_only_in_our_own_runs_is_not_held_against_her(monkeypatch):
    monkeypatch.setattr(sys, "room", [1], raising=False)
    crowded = (
        "import sys\ndef f():\n    if not sys.room: raise MemoryError\nf()\nsys.room.clear()\n"
    )
    report = judge(crowded + PRINTS.format("a, c"))
    assert (report.verdict, report.cause) == ("optimal", "optimal")


@pytest.mark.parametrize("fault", [ZeroDivisionError, MemoryError, RecursionError])
def test_a_fault_of_the_judge_is_not_held_against_the_program(monkeypatch, fault):
    monkeypatch.setattr("hanoi.judge.service.guess", Mock(side_effect=fault))
    assert judge("print(1)").verdict == "unchecked"


def test_a_flood_is_cut_short_in_the_report():
    assert len(judge("while True: print('x' * 999)").output) == limits.SHOWN_TEXT


PIECES = ["A", "B", "C", "a", "0", "1", "2", "3", "-1", " ", " ", "\n", "->", "<-", ", ", "[", "]"]
PIECES += ["(", ")", "[]", "disk ", "from ", "to ", ":", "9" * 30, "<b>", "²", "٣", "\ud800", "\0"]
OUTPUTS = st.lists(st.sampled_from(PIECES) | st.text(max_size=2), max_size=40).map("".join)


@settings(derandomize=True, max_examples=120, deadline=None)
@given(OUTPUTS, st.sampled_from(["print({})", "def hanoi(n, a, b): return {} * n"]))
def test_any_output_gives_a_report_that_the_rules_confirm(text, program):
    report = Report.from_json(to_json(judge(program.format(ascii(text)))))
    assert report.verdict not in ("error", "runaway")


def test_a_generator_that_never_ends_is_not_said_to_print():
    source = "def hanoi(n, source=0, target=2):\n    while n:\n        yield source, target"
    report = judge(source, exercise="generator")
    assert "kept giving more values" in explain(report, "en").message
    assert report.comparison.given.text == "[" + "(0, 2), " * 6 + "…]"


@pytest.mark.parametrize(
    ("source", "output", "value"),
    [
        ("{0, 1, 2} - {0, 2}", "", "{1}"),
        ("print(1)\n'a' + 'b'", "1\n", "'ab'"),
        ("2 + 2\nprint(1)", "1\n", ""),
        ("class A:\n    def __repr__(self):\n        while True: print(1)\nA()", "", ""),
    ],
)
def test_the_last_expression_has_its_value_beside_pythons_own_output(source, output, value):
    report = judge(source)
    assert (report.cause, report.output, report.value) == ("ran", output, value)


@pytest.mark.parametrize(
    ("asking", "answer"),
    [
        ('nombre = input("¿Cómo te llamas? ")', "Ana"),
        ('text = input("Type a word: ")', "Ana"),
        ('n = input("Nombre de disques ? ")', "3"),
        ('n = int(input("Nombre : "))', "3"),
    ],
)
def test_a_question_that_asks_for_a_text_gets_one(asking, answer):
    assert judge(asking).answers[0].text == answer
