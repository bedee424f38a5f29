"""Break right solvers on a known line, in every way listed here, and see which line is blamed."""

import re
from collections import Counter
from itertools import combinations
from pathlib import Path

import pytest

from hanoi.judge.report.sentences import explain
from hanoi.judge.service import judge

SOLVERS = Path(__file__).parents[2] / "programs/blame/solvers.txt"
REWRITES = [
    ("n - 1", "n"),
    ("n - 1", "n - 2"),
    ("n == 0", "n == 1"),
    ("n == 0", "n < 0"),
    ("n == 1", "n == 0"),
    ("n == 1", "n <= 2"),
    ("n > 0", "n > 1"),
    ("n > 0", "n >= 0"),
    ("3 - ", "2 - "),
    ("6 - ", "3 - "),
    ("yield from ", ""),
    ("yield from ", "yield "),
    ("yield from ", "return "),
    (r"yield (?!from)", ""),
    (r"yield (?!from)", "return "),
    (r"return \[\]", "return"),
    (r"return (?=\w+ \+)", ""),
    (r"moves \+= ", ""),
    (r" \+ (despues|last)$", ""),
    (r"(antes|first) \+ ", ""),
    (r" \+ (middle|\[.*\]) \+ ", " + "),
    (r"(\w+)( \+ .* \+ )(\w+)$", r"\3\2\1"),
]


def solvers():
    for section in re.split(r"^=== ", SOLVERS.read_text("utf-8"), flags=re.MULTILINE)[1:]:
        heading, source = section.split("\n", 1)
        yield heading.split(": ")[1].split(), source.strip().split("\n")


def ways_to_break(line, pegs):
    """Other texts for one line."""
    indent = re.match(" *", line)[0]
    for pattern, replacement in REWRITES:
        yield re.sub(pattern, replacement, line, count=1)
    if " = " not in line or "(" in line:
        for a, b in combinations(pegs, 2):
            yield re.sub(rf"\b({a}|{b})\b(?![ \w]*\")", lambda m: b if m[0] == a else a, line)  # noqa: B023
            yield re.sub(rf"\b{b}\b(?![ \w]*\")", a, line)
    is_deed = "(" in line or "yield" in line
    if is_deed and not line.endswith(":") and " = " not in line and "return" not in line:
        yield f"{indent}pass"
        yield f"{indent}return{' moves' * ('moves +=' in line)}\n{line}"


def mutants():
    for pegs, lines in solvers():
        for number, line in enumerate(lines, 1):
            is_inside = line.startswith(" ") and not re.search(r'def |self.log =|"A"|\(1, 3', line)
            for other in dict.fromkeys(ways_to_break(line, pegs) if is_inside else ()):
                if other != line:
                    yield "\n".join([*lines[: number - 1], other, *lines[number:]]), number


@pytest.mark.parametrize("every", [7, pytest.param(1, marks=pytest.mark.thorough)])
def test_the_broken_line_is_blamed(every):
    tally, misses = Counter(), []
    for source, line in list(mutants())[::every]:
        report = judge(source)
        if report.verdict == "optimal":  # Swapping the spare of a single disc breaks nothing.
            continue
        blamed = report.blame and report.blame.line
        tally["named" if blamed == line else "innocent" if blamed else "none"] += 1
        if blamed != line:
            misses.append(f"{source}\nline {line}, blamed {blamed}: {report.verdict}")
    print(dict(tally), *misses, sep="\n\n")
    assert tally.total() > 400 // every
    assert tally["named"] >= 0.95 * tally.total()
    assert tally["innocent"] <= 0.01 * tally.total()


PRINTS = """\
def hanoi(n, source, target, spare):
    if n == 0:
        return
    hanoi(n - 1, source, spare, target)
    print(source, "->", target)
    hanoi(n - 1, spare, target, source)
hanoi(3, "A", "C", "B")
"""


def test_the_call_is_opened_and_its_job_told_without_the_corrected_line():
    report = judge(PRINTS.replace("source, spare, target)", "source, target, spare)"))
    assert (report.line, report.blame.line) == (5, 4)
    assert explain(report, "en").blame == (
        "The job of `hanoi(2, 'A', 'C', 'B')` is to take 2 discs from peg A to peg C. "
        "It calls `hanoi(1, 'A', 'C', 'B')`, which parks the smaller discs on peg C. "
        "That is where the largest has to go. Look at line 4."
    )
    step = report.recording.steps[report.blame.step]
    assert (step.line, step.variables["n"], step.under) == (4, "2", None)


@pytest.mark.parametrize(
    ("deleted", "line", "fact"), [(4, 4, "no_park"), (5, 5, "no_move"), (6, 5, "no_bring")]
)
def test_a_line_that_is_left_out_is_looked_for_where_it_belongs(deleted, line, fact):
    lines = PRINTS.split("\n")
    blame = judge("\n".join(lines[: deleted - 1] + lines[deleted:])).blame
    assert (blame.line, blame.facts[-1].name) == (line, fact)


def test_a_wrong_argument_from_an_earlier_line_is_shown_with_its_value():
    source = PRINTS.replace("n - 1", "fewer").replace("return\n", "return\n    fewer = n - 2\n")
    report = judge(source.replace("== 0", "<= 0"))
    assert report.blame.line == 4
    assert "`fewer`, which line 4 sets to `0`" in explain(report, "en").blame


def test_a_leftover_gap_does_not_hide_the_hint():
    wrong = PRINTS.replace("source, spare, target)", "source, target, spare)\n    ...")
    assert (judge(wrong).hint.name, judge(wrong).blame.line) == ("pegs_swapped", 4)


def test_with_no_inner_call_she_is_told_that_there_can_be_one():
    report = judge(re.sub(r"hanoi\(n - 1.*", "...", PRINTS))
    assert report.blame is None
    assert "can call itself" in explain(report, "en").hint


@pytest.mark.parametrize("name", ["always_through_the_middle", "loop_ignores_parity"])
def test_another_plan_gets_no_blame(name):
    assert judge((SOLVERS.parents[1] / f"{name}.py").read_text("utf-8")).blame is None
