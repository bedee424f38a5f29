"""Reports on the page: real ones, and ones that a student's code has tampered with."""

import json
import random
import re
from pathlib import Path

import pytest

from hanoi.app.drawing.markup import Html
from hanoi.app.model.class_results import ClassResults
from hanoi.app.model.run import JudgedRun
from hanoi.app.sharing import shared_fragment
from hanoi.app.write.stepping import marked_line
from hanoi.judge.diagnose import unjudged
from hanoi.judge.report.facts import Report, fact, to_json
from hanoi.judge.service import answer
from hanoi.marking.merging import Entry
from hanoi.marking.submissions import CandidateFile, Submission
from tests.unit.app.student import Student

HOSTILE = "`<iframe src=x>{0}"
FACTORIAL = "def f(n):\n    return n * f(n - 1) if n else 1\n\nprint(f(3))\n"
ASKS = 'name = input("Name? ")\nprint("Hello,", name)\n'
PRINTS_BACKWARDS = """\
def moves(n, a, c, b):
    return moves(n - 1, a, b, c) + [(a, c)] + moves(n - 1, b, c, a) if n else []

for x, y in moves(3, "A", "C", "B"):
    print("Move from", y, "to", x)
"""
OTHER_RECURSIONS = {
    "deep": "def f(n):\n    return n and f(n - 1)\nf(150)",
    "wide": "def f(n):\n    return n\nfor i in range(300):\n    f(i)",
    "bushy": "def f(n):\n    return f(n - 1) + f(n - 2) if n > 1 else n\nf(14)",
    "lazy": "def f(n):\n    if n:\n        yield from f(n - 1)\n        yield n\nprint(*f(4))",
}


def sample(name):
    return Path(f"tests/programs/{name}.py").read_text(encoding="utf-8")


def sentences(student):
    """What is said at each press of the step button, from the start to the end."""
    student.act("first")
    said = [student.screen["sentence"]]
    while not student.work.timeline.is_at_end(student.work.unit):
        student.act("forward")
        said.append(student.screen["sentence"])
    return [re.sub("</?code>", "", sentence) for sentence in said]


def places(value):
    """Every (container, key) inside a JSON value, but for the middle of long lists."""
    keys = list(value) if isinstance(value, dict) else range(len(value))[:3]
    for key in keys:
        yield value, key
        if isinstance(value[key], dict | list):
            yield from places(value[key])


@pytest.mark.parametrize(
    ("code", "exercise"),
    [
        (sample("yields_pairs"), ""),
        (sample("first_call_keeps_its_pegs"), ""),
        (sample("missing_colon"), ""),
        (ASKS + FACTORIAL, ""),
        ("def nth_position(n, discs=8):\n    return [[], [], [0]]", "nth"),
    ],
    ids=["right", "wrong", "broken", "asks", "slides"],
)
def test_a_tampered_report_is_refused_or_shown_safely(code, exercise):
    rng, text = random.Random(8), answer(json.dumps({"source": code, "exercise": exercise}))
    student, shown = Student(), 0
    actions = "first, unit line, forward, tab tree, unit call, forward, last, blame, tab pictures"
    for _ in range(250):
        data = json.loads(text)
        container, key = rng.choice(list(places(data)))
        container[key] = rng.choice([-1, 0, 2, 99, 10**30, None, HOSTILE, [], "optimal"])
        try:
            report = Report.from_json(json.dumps(data))
        except ValueError:
            continue
        shown += 1
        student.receive(json.dumps(data))
        entry = Entry(Submission(HOSTILE, (CandidateFile(HOSTILE, HOSTILE),) * 2), HOSTILE)
        results = ClassResults(entries=(entry,), reports={HOSTILE: report})
        student.set_state(student.state.with_work(class_results=results))
        for action in ["pane class", "pane program", *actions.split(", ")]:
            student.act(*action.split())
            marked_line(student.work)
            markup = [part for part in student.screen.values() if isinstance(part, Html)]
            assert not any("<iframe" in part for part in markup)
    assert shown > 15


def test_a_mistake_opens_at_its_call_with_its_line_marked_until_the_code_changes():
    code = sample("first_call_keeps_its_pegs")
    report = (student := Student()).run(code)
    assert (student.work.timeline.step, student.state.playing) == (report.blame.step, False)
    assert marked_line(student.work) == (4, "fault")
    assert "goes wrong at line 4" in student.screen["sentence"]
    student.act("first")
    assert marked_line(student.work)[1] == "running"
    student.act("blame")
    student.type(f"\n{code}")
    assert marked_line(student.work) == (0, "")
    student.type(code)
    assert marked_line(student.work) == (4, "fault")


def test_any_function_is_stepped_with_its_locals_and_its_values_coming_back():
    (student := Student()).run(FACTORIAL)
    assert (student.work.tab, student.screen["run-output"]) == ("tree", "6\n")
    returns = [sentence for sentence in sentences(student) if "returns" in sentence]
    assert returns == [f"f({n}) returns {value}." for n, value in enumerate([1, 1, 2, 6])]
    student.act("step", str(student.work.run.report.recording.nodes[-1].last_step))
    assert re.findall(r"n = (\d)", student.screen["run-stack"]) == list("3210")
    assert all("↑ 1" in student.screen[part] for part in ("run-stack", "calls"))


def test_her_own_program_is_no_fault_and_is_named_in_the_language_of_the_page():
    (student := Student(lang="es")).run(FACTORIAL)
    student.act("lang")
    assert student.screen["editor-name"] == "My own program"
    assert student.screen["verdict@data-neutral"]


def test_without_moves_nothing_on_the_stage_speaks_of_them():
    (student := Student()).run(FACTORIAL)
    screen = student.screen
    assert all(screen[f"{part}@hidden"] for part in ("fit", "tab-board", "counter", "unit-move"))
    said = " ".join([*sentences(student), screen["scrub@aria-valuetext"]])
    assert not re.search("move|disc|peg", said, re.IGNORECASE)
    student.act("scrub", "2")
    assert student.work.timeline.step == 2


@pytest.mark.parametrize("code", OTHER_RECURSIONS.values(), ids=OTHER_RECURSIONS)
def test_the_tree_always_shows_the_active_call_and_the_stack_stays_small(code):
    (student := Student()).run(code)
    for step in range(0, len(student.work.run.steps), 7):
        student.act("step", str(step))
        screen = student.screen
        is_in_a_call = student.work.run.steps[step].node > 0
        assert is_in_a_call <= screen["calls"].count('class="node active"') <= 1
        assert screen["run-stack"].count("<li") <= 11


def test_an_answer_stays_with_her_program_through_edits_reloads_and_links():
    student = Student(store=(store := {}))
    (asked,) = student.run(ASKS).answers
    student.set_state(student.open_program.correct(student.state, {asked.key: "Bea"}))
    student.type(f"# An edit\n{ASKS}")
    for again in (Student(store=store), Student(shared_fragment(student))):
        again.run()
        assert again.screen["run-output"] == "Name? Bea\nHello, Bea\n"
        assert 'value="Bea"' in again.screen["reading-choices"]


def test_an_answer_that_stops_applying_is_reported_and_can_be_forgotten():
    student = Student()
    (asked,) = student.run(ASKS).answers
    student.set_state(student.open_program.correct(student.state, {asked.key: "Bea"}))
    assert student.run(FACTORIAL).stale == (asked.key,)
    with_remark = student.screen["verdict"]
    assert not (student.screen["reading-open@hidden"] or student.screen["forget@hidden"])
    student.set_state(student.open_program.forget_corrections(student.state))
    student.run()
    assert len(student.screen["verdict"]) < len(with_remark)


def test_a_verdict_that_cannot_tell_leads_to_the_form_that_settles_it():
    report = (student := Student()).run(PRINTS_BACKWARDS)
    screen = student.screen
    assert (report.verdict, bool(report.choices)) == ("ambiguous", True)
    assert (screen["reading-open@hidden"], screen["reading-open@class"]) == (False, "strong")
    assert all(f'name="{choice.key}"' in screen["reading-choices"] for choice in report.choices)


def test_only_what_she_changes_is_a_correction_and_an_impossible_one_is_reported():
    student = Student()
    student.run(sample("first_call_keeps_its_pegs"))
    form = student.work.run.assumed | {"role:n": "spare"}
    student.set_state(student.open_program.correct(student.state, form))
    assert student.open_program.program.overrides == {"role:n": "spare"}
    assert student.run().stale == ("role:n",)


def test_a_late_report_is_not_shown_beside_another_program():
    student = Student()
    late = JudgedRun(student.open_program.program, unjudged(fact("time")), student.work.opening)
    student.act("go", "count")
    assert student.open_program.finish(student.state, late).work.run is None


def stacks_of(code):
    student = Student()
    student.run(code)
    run = student.work.run
    return [run.stack(step) for step in range(len(run.steps))]


def test_a_waiting_call_shows_what_an_inner_call_has_done_to_its_list():
    code = "def fill(n, seen):\n    if n:\n        seen.append(n)\n        fill(n - 1, seen)\n"
    stacks = stacks_of(code + "seen = []\nfill(3, seen)")
    values = [{frame.variables.get("seen") for frame in stack} for stack in stacks]
    assert {"[3, 2, 1]"} in values and all(len(each) == 1 for each in values)


def test_a_loop_waits_for_its_generator_at_its_for_with_its_latest_value():
    stacks = stacks_of("def two():\n    yield 1\n    yield 2\nfor x in two():\n    print(x)")
    waiting = [(top.line, top.variables.get("x")) for top, *inner in stacks if inner]
    assert list(dict.fromkeys(waiting)) == [(4, None), (4, "1"), (4, "2")]


def test_a_run_stored_before_waiting_calls_had_changes_still_opens():
    report = json.loads(answer(json.dumps({"source": "def f(): pass\nf()"})))
    del report["recording"]["changes"]
    assert Report.from_json(json.dumps(report)).recording.changes == ()


def test_a_run_that_the_host_ends_does_not_claim_that_nothing_was_printed():
    student = Student()
    student.receive(to_json(unjudged(fact("time"))))
    assert student.screen["run-output"] == "If it printed anything, that was lost."
