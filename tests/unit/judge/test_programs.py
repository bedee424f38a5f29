"""Every program in tests/programs gets its verdict, Python's own output, and a sound report."""

import json
import os
import re
import subprocess
import sys
from pathlib import Path
from subprocess import DEVNULL, PIPE, STDOUT

import pytest

from hanoi.judge import limits
from hanoi.judge.report.facts import Report
from hanoi.judge.report.sentences import explain
from hanoi.judge.running.output import COLOUR
from hanoi.judge.service import answer
from hanoi.text import LANGUAGES, catalogue

PROGRAMS = Path(__file__).parents[2] / "programs"
OUR_HELP = {"cut", "input_answered", "enter_pressed", "argument_given", "turtle", "library"}
UNREPEATABLE = re.compile(
    r"(import|from) (time|random|unittest$|IPython|ipywidgets|tkinter)| at 0x", re.M
)


def samples():
    for name, facts in json.loads((PROGRAMS / "expected.json").read_text()).items():
        yield pytest.param((PROGRAMS / name).read_text("utf-8"), facts, id=name)


def collections():
    for path in sorted(PROGRAMS.glob("*.txt")):
        for section in re.split(r"^=== ", path.read_text("utf-8"), flags=re.MULTILINE)[1:]:
            heading, source = section.split("\n", 1)
            name, expected = heading.rsplit(": ", 1)
            verdict, *facts = expected.split()
            facts = dict(fact.split("=") for fact in facts)
            yield pytest.param(source, {"verdict": verdict, **facts}, id=name)


def facts_of(report):
    return {
        **{key: getattr(report, key) for key in ("verdict", "discs", "move", "line", "cause")},
        "sizes": ",".join(map(str, report.sizes)),
        "hint": report.hint and report.hint.name,
        "blame": report.blame and report.blame.line,
        "remarks": ",".join(remark.name for remark in report.remarks),
        "checks": ",".join(check.verdict for check in report.checks),
        "marks": report.blame.line if report.blame else report.line,
        "remark": "yes" if report.remarks else "no",
    }


@pytest.mark.parametrize(("source", "facts"), [*samples(), *collections()])
def test_verdict(source, facts, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)  # Some of them write files.
    facts = dict(facts)
    asked = {key: facts.pop(key, "") for key in ("exercise", "allowed")}
    asked["task"], _, source = source.rpartition("--- answer\n")
    report = Report.from_json(answer(json.dumps({"source": source, **asked})))
    words, found = explain(report, "en"), facts_of(report)
    assert facts.pop("says", "") in words.message
    is_like_python = facts.pop("python", "") != "differs"
    if facts.get("hint") == "yes":
        found["hint"] = "yes" if report.hint else "no"
    if ":" in facts.get("checks", ""):
        found["checks"] = ",".join(f"{each.function}:{each.verdict}" for each in report.checks)
    for key, value in facts.items():
        assert str(found[key]) in str(value).split("|"), (key, words)
    if report.verdict == "optimal" and "sizes" not in facts and not any(asked.values()):
        assert report.sizes == (1, 2, 3, 4, 5, 6)
    assert_every_fact_is_told(report)
    assert len(goals_named(report)) <= 1
    if is_like_python and can_be_compared(source, report):
        assert_runs_as_in_python(source, report, tmp_path / "python")


def test_a_trial_that_makes_no_sense_is_not_shown():
    sources = {each.id: each.values[0] for each in collections()}
    source = sources["finds a late move, under its own name"]
    report = Report.from_json(answer(json.dumps({"source": source})))
    assert report.traceback == ""
    calls = [node for node in report.recording.nodes if node.function]
    assert [call.result for call in calls] == ["(1, 0)"] * 3


def goals_named(report):
    facts = [report.finding] if report.verdict in ("too_long", "wrong_peg", "unfinished") else []
    jobs = [fact for fact in (report.blame.facts if report.blame else ()) if fact.name == "job"]
    whole = [job for job in jobs if job.values["count"] == str(report.discs)]
    return {fact.values.get("target") for fact in (*facts, *report.reading, *whole)} - {None}


def can_be_compared(source, report):
    """Whether Python by itself would end, with no help, and print the same every time."""
    is_helped = {remark.name for remark in report.remarks} & OUR_HELP
    is_stopped = report.verdict == "runaway" or report.cause in ("stack", "newer_syntax")
    is_stopped |= any(remark.name == "also_runs_away" for remark in report.remarks)
    return not (is_helped or is_stopped or UNREPEATABLE.search(source + report.output))


def assert_runs_as_in_python(source, report, folder):
    folder.mkdir()
    (folder / "program.py").write_text(source, "utf-8")
    command = [sys.executable, "-u", "-X", "utf8", "-W", "ignore", "program.py"]
    real = subprocess.run(
        command, cwd=folder, stdout=PIPE, stderr=STDOUT, stdin=DEVNULL, timeout=300
    )
    text = COLOUR.sub("", real.stdout.decode(errors="replace")).replace(os.linesep, "\n")
    printed, *traceback = re.split(r'Traceback \(most recent call last|  File "', text, maxsplit=1)
    assert report.output[: limits.SHOWN_TEXT - 1] == printed[: limits.SHOWN_TEXT - 1]
    if traceback:  # If not, the report may still have one from a call of ours.
        assert text.splitlines()[-1].startswith(report.traceback.splitlines()[-1])


def assert_every_fact_is_told(report):
    """Each has a sentence in each language, and a value for each of its blanks."""
    kinds = {
        "finding": [report.finding],
        "hint": filter(None, [report.hint]),
        "blame": report.blame.facts if report.blame else (),
        "remark": report.remarks,
        "reading": report.reading,
    }
    for kind, facts in kinds.items():
        for fact in facts:
            for sentences in (catalogue(lang, "judge") for lang in LANGUAGES):
                blanks = set(re.findall(r"\{(\w+)\}", sentences[f"{kind}.{fact.name}"]))
                assert blanks <= {*fact.values, "megabytes", "kilobytes"}
