import codecs
import sys

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from hanoi.judge.limits import SOURCE_BYTES
from hanoi.judge.report.sentences import explain
from hanoi.judge.service import judge
from hanoi.judge.source.decoding import decode
from hanoi.judge.source.pasting import repair
from hanoi.judge.source.text import Unreadable, clean

TEXT = '# ¿Cuántos discos?\nprint("Hanói")\n'


@pytest.mark.parametrize("newline", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize(
    ("mark", "encoding"),
    [
        (b"", "utf-8"),
        (codecs.BOM_UTF8, "utf-8"),
        (b"", "cp1252"),
        (codecs.BOM_UTF16_LE, "utf-16-le"),
        (codecs.BOM_UTF16_BE, "utf-16-be"),
        (b"", "utf-16-le"),
        (codecs.BOM_UTF32_LE, "utf-32-le"),
    ],
)
def test_every_way_of_saving_gives_the_same_text(mark, encoding, newline):
    assert decode(mark + TEXT.replace("\n", newline).encode(encoding)) == TEXT


@pytest.mark.parametrize("symbols", ["→", "€", "ÁÉÍÓÚ", "🗼" * 9, "┌█┐" * 9, "汉诺塔", "=*" * 60])
@pytest.mark.parametrize("program", ["# {}\n", 'print("{}")', "# coding: cp1252\n# {}\n" + TEXT])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_program_that_is_no_prose_is_read_rightly(symbols, program, encoding):
    text = program.replace("{}", symbols, 1)
    assert decode(text.encode(encoding)) == text


@settings(derandomize=True)
@given(st.text(st.characters(codec="utf-8", exclude_categories=["Cc"])))
def test_utf_8_is_never_misread_or_refused(comment):
    assert decode(f"#{comment}".encode()) == f"#{comment}"


def test_text_is_measured_in_bytes_and_loses_half_a_surrogate_pair():
    assert clean("# \ud83d") == "# ?"
    with pytest.raises(Unreadable, match="too_large"):
        clean("ñ" * SOURCE_BYTES)


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"", "empty"),
        (codecs.BOM_UTF8 + b" \r\n\t", "empty"),
        (b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR", "binary"),
        (b"PK\x03\x04\x14\0", "binary"),
        (bytes(64), "binary"),
        (b"#" * (SOURCE_BYTES + 1), "too_large"),
    ],
    ids=lambda value: str(value)[:12],
)
def test_what_is_no_program_names_its_cause(data, cause):
    with pytest.raises(Unreadable) as caught:
        decode(data)
    assert caught.value.cause == cause


@settings(derandomize=True)
@given(st.binary())
def test_any_bytes_are_text_or_unreadable(data):
    try:
        text = decode(data)
    except Unreadable as error:
        assert error.cause in ("empty", "binary")
    else:
        assert text.strip() and "\r" not in text and "\0" not in text


@pytest.mark.parametrize(
    ("typed", "repaired"),
    [
        ("print(“a”, ‘b’)", "print(\"a\", 'b')"),
        ("print(“it’s”)", 'print("it’s")'),
        ('print(“a")', 'print("a")'),
        ("if n ≥ 1:\n\N{NO-BREAK SPACE}f(n – 1)", "if n >= 1:\n f(n - 1)"),
        ('print("“a” – b")  # “c”', 'print("“a” – b")  # “c”'),
    ],
)
def test_repair_changes_code_but_not_strings_or_comments(typed, repaired):
    assert repair(typed) == repaired


def test_the_offered_repair_makes_the_program_run():
    source = (
        "def h(n, a, b, c):\n  if n:\n    h(n – 1, a, c, b); print(a, “->”, c); h(n – 1, b, a, c)"
    )
    assert judge(source).repairable
    assert judge(repair(source)).verdict == "optimal"


def test_spaces_pasted_from_a_web_page_are_offered_the_repair():
    report = judge("def\N{NO-BREAK SPACE}hanoi(n):\n    return []")
    assert (report.verdict, report.line, report.repairable) == ("error", 1, True)


def test_no_repair_is_offered_for_another_mistake():
    assert not judge('print("“Hanói”"\n').repairable


PROGRAM = (
    "def h(n, a, b, c):\n    if n:\n        h(n - 1, a, c, b); print(a, c); h(n - 1, b, a, c)\n"
)


@pytest.mark.parametrize(
    ("pasted", "hint"),
    [
        (f"Here it is:\n```python\n{PROGRAM}```\nThat's all!", "fences"),
        (f"```\n{PROGRAM}", "fences"),
        (f"{PROGRAM}```\n", "fences"),
        (f"%matplotlib inline\n!pip install x\n{PROGRAM}", "notebook_commands"),
        (">>> " + PROGRAM.replace("\n", "\n... ") + "\n>>> h(1, *'ABC')\nA C\n", "prompts"),
        (f">>> {PROGRAM}\n>>> h(1, *'ABC')\nA C\n", "prompts"),
    ],
)
def test_prompts_and_fences_get_a_hint_and_a_repair(pasted, hint):
    report = judge(pasted)
    assert (report.verdict, report.hint.name, report.repairable) == ("error", hint, True)
    assert judge(repair(pasted)).verdict == "optimal"


def test_prompts_and_fences_inside_a_string_are_left_alone():
    source = '"""\n```\n>>> h(1)\n```\n"""\nif True\n'
    assert (repair(source), judge(source).hint.name) == (source, "missing_colon")


def test_tabs_are_named():
    assert "tabs" in explain(judge("if 1:\n\tx = 1\n        y = 2\n"), "en").hint


@pytest.mark.parametrize(
    "line", ['print(f"{"-".join("ab")}")', "type Peg = int", "def first[T](items): pass"]
)
def test_newer_syntax_is_run_or_said_to_be_newer(line):
    report = judge(f"{PROGRAM}{line}\n")
    if sys.version_info >= (3, 12):
        assert report.verdict == "optimal"
    else:
        assert report.verdict == "unchecked" and "3.14" in explain(report, "en").message


@pytest.mark.parametrize("line", ['print(f"{n}" "x)', 'print(f"{a} to {b}"', "type(x) = 3"])
def test_an_ordinary_slip_is_not_taken_for_newer_syntax(line):
    assert judge(line).verdict == "error"
