"""Every program in tests/programs gets its verdict, and a report that the page accepts."""

import json
import re
from pathlib import Path

import pytest

from hanoi.judge.report.facts import Report
from hanoi.judge.report.sentences import explain
from hanoi.judge.service import answer
from hanoi.text import LANGUAGES, catalogue

PROGRAMS = Path(__file__).parents[2] / "programs"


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
    }


@pytest.mark.parametrize(("source", "facts"), [*samples(), *collections()])
def test_verdict(source, facts):
    facts = dict(facts)
    asked = {key: facts.pop(key, "") for key in ("exercise", "allowed")}
    report = Report.from_json(answer(json.dumps({"source": source, **asked})))
    words, found = explain(report, "en"), facts_of(report)
    assert facts.pop("says", "") in words.message
    for key, value in facts.items():
        assert str(found[key]) in str(value).split("|"), (key, words)
    if report.verdict == "optimal" and "sizes" not in facts and not asked["exercise"]:
        assert report.sizes == (1, 2, 3, 4, 5, 6)
    assert_every_fact_is_told(report)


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
