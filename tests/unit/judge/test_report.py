"""The page believes nothing in a report that it has not checked."""

import json
import re
import string
from dataclasses import replace
from pathlib import Path
from typing import get_args

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from hanoi.judge.diagnose import VERDICTS, unjudged
from hanoi.judge.report.facts import Blame, Report, Verdict, fact, to_json
from hanoi.judge.report.sentences import choice_label, explain, option_label
from hanoi.judge.service import judge
from hanoi.text import LANGUAGES, catalogue

PROGRAMS = Path(__file__).parents[2] / "programs"
RIGHT, ILLEGAL, WRONG_PEG, RAISES = REPORTS = [
    judge((PROGRAMS / f"{name}.py").read_text("utf-8"), show=2)
    for name in (
        "returns_pairs",
        "first_call_keeps_its_pegs",
        "middle_move_to_spare",
        "adds_none_to_a_list",
    )
]
WORDS = [key.partition(".")[2] for key in catalogue("en", "judge")]
VALUES = st.recursive(
    st.none()
    | st.booleans()
    | st.integers(-1, 7)
    | st.integers()
    | st.floats()
    | st.text()
    | st.sampled_from([*WORDS, "{0}", "\ud800"]),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.text(max_size=3), inner),
    max_leaves=4,
)


@pytest.mark.parametrize(
    "report",
    [
        *REPORTS,
        *(unjudged(fact(name)) for name in ("time", "memory", "overflow", "crash", "slow")),
        *(unjudged(fact(name)) for name in ("empty", "binary", "too_large", "unopened")),
    ],
)
def test_a_true_report_comes_through_and_is_explained_in_each_language(report):
    assert Report.from_json(to_json(report)) == report
    assert explain(report, "en").message != explain(report, "es").message


@pytest.mark.parametrize(
    "forged",
    [
        Report("optimal", fact("optimal")),
        replace(WRONG_PEG, verdict="optimal"),
        replace(ILLEGAL, verdict="optimal"),
        replace(ILLEGAL, blame=Blame(4, 9999, ())),
        replace(RIGHT, replay=replace(RIGHT.replay, moves=((1, 0),))),
        replace(RIGHT, replay=replace(RIGHT.replay, target=0)),
        replace(RIGHT, replay=None),
        replace(RIGHT, recording=replace(RIGHT.recording, steps=RIGHT.recording.steps[::-1])),
        replace(RIGHT, recording=replace(RIGHT.recording, nodes=RIGHT.recording.nodes[::-1])),
        replace(RIGHT, output="x" * 1_000_000),
        replace(RIGHT, line=True),
    ],
)
def test_a_report_that_disagrees_with_itself_is_refused(forged):
    with pytest.raises(ValueError):
        Report.from_json(to_json(forged))


@pytest.mark.parametrize("text", ["", "null", "[" * 100_000, '"\\' * 100_000, "9" * 9_999], ids=len)
def test_garbage_is_refused(text):
    with pytest.raises(ValueError):
        Report.from_json(text)


@settings(derandomize=True, max_examples=300, deadline=None)
@given(st.sampled_from(REPORTS), st.lists(st.integers(0, 99), min_size=1, max_size=4), VALUES)
def test_a_tampered_report_is_refused_or_can_be_shown(report, path, value):
    data = inner = json.loads(to_json(report))
    for turn in path:
        if inner and isinstance(inner, dict | list):
            holder = inner
            key = (list(holder) if isinstance(holder, dict) else range(len(holder)))[
                turn % len(holder)
            ]
            inner = holder[key]
    holder[key] = value
    try:
        accepted = Report.from_json(json.dumps(data))
    except ValueError:
        return
    for lang in LANGUAGES:
        assert explain(accepted, lang).message.encode()
        for choice in accepted.choices:
            assert isinstance(choice_label(choice.key, lang), str)
            assert isinstance(option_label(choice.key, choice.value, lang), str)


def test_the_catalogues_have_the_same_keys_and_blanks():
    def blanks(sentences):
        parse = string.Formatter().parse
        return {key: {part[1] for part in parse(text)} - {None} for key, text in sentences.items()}

    assert blanks(catalogue("en", "judge")) == blanks(catalogue("es", "judge"))


def test_every_verdict_has_a_title_and_every_sentence_a_use():
    assert {f"title.{verdict}" for verdict in get_args(Verdict)} <= catalogue("en", "judge").keys()
    files = [file for file in Path("hanoi").rglob("*.py") if "text" not in file.parts]
    source = "".join(file.read_text("utf-8") for file in files)
    for key in catalogue("en", "judge"):
        kind, _, name = re.sub(r"\.(0|1|terminal)$", "", key).partition(".")
        is_by_stage = re.search("park|move|bring", name) and kind == "blame"
        assert (
            kind in ("choice", "option", "column", "feedback")
            or name.startswith("task.")
            or is_by_stage
            or f'"{key}"' in source
            or '"{}"'.format(name.removeprefix("ours.")) in source
        ), key


def test_every_finding_that_has_a_verdict_has_a_sentence():
    assert {f"finding.{name}" for name in VERDICTS} <= catalogue("en", "judge").keys()


def test_an_illegal_move_is_explained_with_the_programs_own_names():
    words = explain(ILLEGAL, "en")
    assert words.message == (
        "It fails with 2 discs. Move 2, from peg A to peg C, puts a larger disc on a smaller one."
    )
    assert "`solve(n, from, to, spare)`" in words.reading
    assert "`solve(n, desde, hasta, auxiliar)`" in explain(ILLEGAL, "es").reading


@pytest.mark.parametrize(
    ("source", "heading"),
    [
        ("def hanoi(n):\n    hanoi(n - 1)\nhanoi(3)", "endless"),
        ("while True:\n    pass", "endless"),
        ("i = 0\nwhile i < 10**9:\n    i += 1", "runaway"),
        ("def down(n):\n    return n and down(n - 1)\ndown(5000)", "deep"),
        ("for i in range(10**9):\n    pass", "runaway"),
        ("while True:\n    print(1)", "endless"),
        ("def go(n=[]):\n    if n: exit()\nwhile True:\n    go()", "runaway"),
    ],
)
def test_only_what_goes_round_in_circles_is_called_endless(source, heading):
    assert judge(source).heading == heading
