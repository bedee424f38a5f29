"""Every program in tests/programs gets its verdict, and a report that the page accepts."""

import json
import re
from pathlib import Path

import pytest

from hanoi.judge.report import Report
from hanoi.judge.service import answer
from hanoi.judge.wording import explain

PROGRAMS = Path(__file__).parents[2] / "programs"


def samples():
    for name, facts in json.loads((PROGRAMS / "expected.json").read_text()).items():
        yield pytest.param((PROGRAMS / name).read_text("utf-8"), facts, id=name)


def collections():
    for path in sorted(PROGRAMS.glob("*.txt")):
        for section in re.split(r"^=== ", path.read_text("utf-8"), flags=re.MULTILINE)[1:]:
            heading, source = section.split("\n", 1)
            name, expected = heading.split(": ")
            verdict, *facts = expected.split()
            facts = dict(fact.split("=") for fact in facts)
            yield pytest.param(source, {"verdict": verdict, **facts}, id=name)


def spelled(value):
    return ",".join(map(str, value)) if isinstance(value, tuple) else str(value)


@pytest.mark.parametrize(("source", "facts"), [*samples(), *collections()])
def test_verdict(source, facts):
    report = Report.from_json(answer(json.dumps({"source": source})))
    found = {key: spelled(getattr(report, key)) for key in facts}
    assert found == {key: str(value) for key, value in facts.items()}, explain(report, "en")
    if report.verdict == "optimal" and "sizes" not in facts:
        assert report.sizes == (1, 2, 3, 4, 5, 6)
