"""The trace, held against what Python itself reports of the same program."""

import contextlib
import io
import sys

import pytest

from hanoi.trace.program import load
from hanoi.trace.record import Limits
from hanoi.trace.recorded import RecordedRun
from hanoi.trace.run import Run

LIMITS = Limits(count=30_000, seconds=60, lines=1_000, characters=10**6, described=2_000)

PROGRAMS = [
    "def fib(n):\n    return n if n < 2 else fib(n - 1) + fib(n - 2)\nprint(fib(6))",
    """
def orders(text):
    if not text:
        yield ""
    for i, letter in enumerate(text):
        for rest in orders(text[:i] + text[i + 1 :]):
            yield letter + rest
print(*orders("abc"))
""",
    """
def echo():
    heard = yield "ready"
    return heard * 2
def outer():
    print((yield from echo()))
    yield "done"
g = outer()
print(next(g), g.send(21))
""",
    """
'''The docstring.'''
from dataclasses import dataclass
@dataclass
class Pile:
    items: list[int]
    def total(self, start=0):
        try:
            return self.items[start] + self.total(start + 1)
        except IndexError:
            return 0
'another text'
match Pile([1, 2]):
    case Pile([1, *_]) as pile:
        print(f"{pile.total():>4} {pile!r}", __doc__, [x for x in range(3) if x])
""",
]


def really(source):
    """The output, and each call of its functions in the order they begin, by a trace function."""
    frames, calls, output = [], [], io.StringIO()

    def note(frame, event, _):
        code = frame.f_code
        is_function = (
            code.co_filename == "real" and code.co_name.islower() and code.co_name.isidentifier()
        )
        if is_function and frame not in frames:
            frames.append(frame)
            calls.append((code.co_name, frame.f_back.f_lineno))

    with contextlib.redirect_stdout(output):
        sys.settrace(note)
        try:
            exec(compile(source, "real", "exec"), {"__name__": "__main__"})
        finally:
            sys.settrace(None)
    return output.getvalue(), calls


@pytest.mark.parametrize("source", PROGRAMS)
def test_output_and_calls_are_those_of_a_real_run(source):
    trace = RecordedRun(load(source)).top_level(LIMITS)
    calls = [(call.function.short_name, call.line) for call in trace.calls]
    assert (trace.failure, trace.text(), calls) == (None, *really(source))


def test_a_step_has_its_variables_its_value_and_its_caller():
    source = """\
def down(n):
    half = n // 2
    if n:
        yield from down(half)
    yield n
list(down(1))
"""
    steps = RecordedRun(load(source)).top_level(LIMITS).steps
    yields = [step for step in steps if step.event == "yield"]
    assert [(step.line, step.variables, step.value) for step in yields] == [
        (5, {"n": "0", "half": "0"}, "0"),
        (4, {"n": "1", "half": "0"}, "0"),
        (5, {"n": "1", "half": "0"}, "1"),
    ]
    assert [steps[step.under].line for step in yields] == [4, 6, 6]


@pytest.mark.parametrize(
    ("source", "cause"),
    [
        ("while True:\n    try:\n        while True: pass\n    except: pass", "loop"),
        ("while True: print()", "output"),
        ("def f(): f()\nf()", "recursion"),
        ("def f(): yield from f()\nlist(f())", "recursion"),
    ],
)
@pytest.mark.parametrize("kind", [Run, RecordedRun])
def test_a_runaway_is_ended(source, cause, kind):
    assert kind(load(source)).top_level(LIMITS).failure.cause == cause


def test_describing_a_value_runs_none_of_the_programs_code():
    source = "class Loud(list):\n    __iter__ = __repr__ = lambda _: print('!')\nx = Loud([1])\nx"
    trace = RecordedRun(load(source)).top_level(LIMITS)
    assert (trace.text(), trace.steps[-1].variables) == ("", {"x": "[1]"})


def test_a_function_reached_without_its_name_is_still_defined():
    source = "def hidden(): print('here')\nglobals()['hid' + 'den']()"
    assert RecordedRun(load(source)).top_level(LIMITS).text() == "here\n"


def test_a_question_with_no_answer_ends_the_program_without_fault():
    answers = iter(["4", None])
    trace = Run(load("while True: print(input('? '))"), lambda _: next(answers)).top_level(LIMITS)
    assert (trace.text(), trace.failure, trace.was_ended) == ("? 4\n4\n? ", None, True)
