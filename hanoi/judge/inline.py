"""`hanoi.check`: judge a function that is already defined, as in a notebook."""

import ast
import inspect
import textwrap
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, replace
from types import FunctionType

from ..exercises import EXERCISES
from ..exercises.allowed import NEIGHBOURS, read_allowed
from ..text import LANGUAGES
from ..trace.program import Program, load
from .report.html import explanation_html, with_code
from .report.sentences import explain
from .service import judge_program


@dataclass(frozen=True, repr=False)
class Checked:
    """The result of `check`. It is true if the function is right, and a notebook shows it."""

    verdict: str
    message: str
    hint: str
    _text: str
    _html: str

    def __bool__(self) -> bool:
        return self.verdict == "optimal"

    def __repr__(self) -> str:
        return self._text

    def _repr_html_(self) -> str:
        return self._html


def check(
    function: Callable[..., object], exercise: str, allowed: str | None, lang: str
) -> Checked:
    with_function = [each.id for each in EXERCISES.values() if each.gives != "sliders"]
    if exercise not in with_function:
        raise ValueError(f"exercise must be one of {', '.join(with_function)}, not {exercise!r}")
    if lang not in LANGUAGES:
        raise ValueError(f"lang must be one of {', '.join(LANGUAGES)}, not {lang!r}")
    if not isinstance(plain := inspect.unwrap(function), FunctionType):
        raise TypeError(f"function must be a function written in Python, not {function!r}")
    moves = NEIGHBOURS if allowed is None else read_allowed(allowed)
    program = program_for(function, plain)
    chosen = replace(EXERCISES[exercise], names=(name_of(plain),))
    report = judge_program(program, chosen, moves, {}, show=3)
    words = explain(report, lang, in_terminal=True)
    message = " ".join(filter(None, [words.message, words.blame]))
    # The lines are counted in a program that she has not seen, so the one meant is shown too.
    number = report.blame.line if report.blame else report.line
    code = f"{number}: `{program.line(number)}`" if number else ""
    lines = [words.title, words.message, *words.comparison, words.blame, code, words.hint]
    html = explanation_html(report, lang) + (f"<p>{with_code(code)}</p>" if code else "")
    text = "\n".join(filter(None, [*lines, *words.remarks]))
    return Checked(report.verdict, message, words.hint, text, html)


def name_of(function: FunctionType) -> str:
    return function.__code__.co_name


def program_for(function: Callable[..., object], plain: FunctionType) -> Program:
    """A program that defines the function again. Without its source, there is no line to blame."""
    name = name_of(plain)
    if not plain.__module__ or not plain.__module__.startswith("hanoi."):
        with suppress(OSError, SyntaxError):
            source, values = program_around(plain)
            return replace(load(source), given=values)
    return replace(load("pass"), given={name: function}, unhooked=plain.__globals__)


def program_around(function: FunctionType) -> tuple[str, dict[str, object]]:
    """The source of a function and of her own functions that it uses, and their other values."""
    functions, values = {name_of(function): function}, {}
    sources = []
    for each in (found := [function]):  # The list grows as it is gone through.
        sources.append(source_of(each))
        around = each.__globals__ | dict(inspect.getclosurevars(each).nonlocals)
        names = {node.id for node in ast.walk(ast.parse(sources[-1])) if isinstance(node, ast.Name)}
        for name in sorted((names & around.keys()) - functions.keys()):
            value = around[name]
            inner = inspect.unwrap(value) if callable(value) else value
            is_students = (
                isinstance(inner, FunctionType) and inner.__globals__ is function.__globals__
            )
            if is_students and name_of(inner) == name:
                functions[name] = inner
                found.append(inner)
            else:
                values[name] = value
    return "\n".join(sources), values


def source_of(function: FunctionType) -> str:
    """Raises OSError if it is lost, and SyntaxError if it is not a `def` that can stand alone."""
    source = textwrap.dedent(inspect.getsource(function))
    definition = ast.parse(source).body[0]
    if not isinstance(definition, ast.FunctionDef) or definition.name != name_of(function):
        raise SyntaxError(source)
    return source
