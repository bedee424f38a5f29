"""`hanoi.check`: judge a function that is already defined, as in a notebook."""

import ast
import inspect
import textwrap
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, replace
from types import BuiltinFunctionType, FunctionType

from ..exercises import EXERCISES
from ..exercises.allowed import NEIGHBOURS, read_allowed
from ..text import LANGUAGES
from ..trace.program import Program, load
from . import limits
from .diagnose import diagnose
from .report.html import explanation_html, with_code
from .report.sentences import explain
from .service import under_exercise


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
    if not callable(function) or isinstance(function, type | BuiltinFunctionType):
        raise TypeError(f"function must be a function written in Python, not {function!r}")
    moves = NEIGHBOURS if allowed is None else read_allowed(allowed)
    name, program = program_for(function)
    chosen = replace(EXERCISES[exercise], names=(name,))
    if not program.functions and may_hide_recursion(function):
        chosen = replace(chosen, is_recursive=False)
    report = diagnose(*under_exercise(program, chosen, moves, {}, limits.USUAL_SIZE))
    words = explain(report, lang, in_terminal=True)
    # The lines are counted in a program that she has not seen, so the one meant is shown too.
    number = report.blame.line if report.blame else report.line
    code = [f"{number}: `{program.line(number)}`"] if number else []
    text = "\n".join([words.title, *(text for _, text in words.paragraphs()), *code])
    html = explanation_html(report, lang) + "".join(f"<p>{with_code(each)}</p>" for each in code)
    return Checked(report.verdict, words.text("message", "blame"), words.hint, text, html)


def name_of(function: FunctionType) -> str:
    return function.__code__.co_name


def undecorated(value: object) -> FunctionType | None:
    """The function that was written under any decorators. One may be known only by its closure."""
    inner = inspect.unwrap(value) if callable(value) else None
    if isinstance(inner, FunctionType):
        held = inspect.getclosurevars(inner).nonlocals.values()
    else:
        held = getattr(inner, "__dict__", {}).values()
    for each in held:
        if isinstance(each, FunctionType) and each.__globals__.get(name_of(each)) is value:
            return each
    return inner if isinstance(inner, FunctionType) else None


def program_for(function: Callable[..., object]) -> tuple[str, Program]:
    """Its name, and a program that defines it again. Without its source, no line can be blamed."""
    plain = undecorated(function)
    name = name_of(plain) if plain else type(function).__name__
    if plain and not str(plain.__module__).startswith("hanoi."):
        with suppress(OSError, SyntaxError, ValueError):
            source, values = program_around(plain)
            return name, replace(load(source), given=values)
    return name, replace(load("pass"), given={name: function})


def may_hide_recursion(function: Callable[..., object]) -> bool:
    """Whether it names itself under a decorator, which may remember what it once returned."""
    plain = undecorated(function)
    return plain is not None and plain is not function and name_of(plain) in plain.__code__.co_names


def has_decorators(source: str) -> bool:
    return bool(getattr(ast.parse(source).body[0], "decorator_list", ()))


def program_around(function: FunctionType) -> tuple[str, dict[str, object]]:
    """The source of a function and of her own functions that it uses, and their other values."""
    functions, values = {name_of(function): function}, {}
    sources = []
    for each in (found := [function]):  # The list grows as it is gone through.
        sources.append(source_of(each))
        around = each.__globals__ | dict(inspect.getclosurevars(each).nonlocals)
        names = {node.id for node in ast.walk(ast.parse(sources[-1])) if isinstance(node, ast.Name)}
        for name in sorted((names & around.keys()) - functions.keys()):
            inner = undecorated(around[name])
            is_hers = inner and inner.__globals__ is function.__globals__ and name_of(inner) == name
            if inner and is_hers and has_source(inner):
                functions[name] = inner
                found.append(inner)
            else:
                values[name] = around[name]
    # A decorator must be defined before it is used. Otherwise the order does not matter.
    return "\n".join(sorted(sources, key=has_decorators)), values


def has_source(function: FunctionType) -> bool:
    with suppress(OSError, SyntaxError):
        return bool(source_of(function))
    return False


def source_of(function: FunctionType) -> str:
    """Raises OSError if it is lost, and SyntaxError if it is not a `def` that can stand alone."""
    source = textwrap.dedent(inspect.getsource(function.__code__))
    definition = ast.parse(source).body[0]
    if not isinstance(definition, ast.FunctionDef) or definition.name != name_of(function):
        raise SyntaxError(source)
    return source
