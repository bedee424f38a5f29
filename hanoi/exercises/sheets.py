"""An exercise or a task as the student is given it: statement, example, hints and starter."""

import ast
import pkgutil
import re
import textwrap
from collections.abc import Mapping
from functools import cache
from typing import NamedTuple

from ..text import Words
from . import EXERCISES
from .allowed import NEIGHBOURS, fewest_moves
from .contract import Allowed
from .heading import LONGEST_NAME
from .markers import hand_out, unmarked
from .source import parse

ARROW = "\N{NO-BREAK SPACE}→\N{NO-BREAK SPACE}"
SETTINGS = ast.Import | ast.ImportFrom | ast.Assign | ast.AnnAssign
WRAPPED = re.compile(r"(?<=.{60})\n(?=[^\W\d]|`)")  # A long line, and a word that carries it on.


class Sheet(NamedTuple):
    title: str
    statement: str
    example: str
    hints: tuple[str, ...]
    starter: str
    solution: str


@cache
def task_text(exercise: str, lang: str) -> str:
    """An exercise's task file."""
    data = pkgutil.get_data(__package__, f"{exercise}/task.{lang}.py") or b""
    return data.decode().replace("\r\n", "\n")


def title_of(exercise: str, lang: str) -> str:
    """The first line of its file. For a list of them all, this is quicker than `sheet`."""
    return task_text(exercise, lang).partition("\n")[0].strip('"')


def task_sheet(text: str, lang: str) -> Sheet:
    """The title is the first line of the statement, or else the name of the first function."""
    given = hand_out(text)
    docstring = ast.get_docstring(parse(given)) or ""
    statement, prompt, example = docstring.partition(">>>")
    heading, _, rest = statement.strip().partition("\n")
    names = [node.name for node in parse(given).body if isinstance(node, ast.FunctionDef)]
    title = heading.replace("`", "") or next(iter(names), Words(lang)("tab.task"))
    title = textwrap.shorten(title, LONGEST_NAME, placeholder="…")
    is_apart = rest.startswith("\n") and not title.endswith("…")
    statement = WRAPPED.sub(" ", (rest if is_apart else statement).strip())
    return Sheet(title, statement, prompt + example, (), code_of(given), code_of(unmarked(text)))


def code_of(text: str) -> str:
    """A file without its docstring."""
    tree = parse(text)
    start = tree.body[0].end_lineno if ast.get_docstring(tree) is not None else 0
    return "\n".join(text.split("\n")[start:]).strip() + "\n"


@cache
def plain_sheet(exercise: str, lang: str, allowed: Allowed = NEIGHBOURS) -> Sheet:
    """With only the exercise's own code, and not the earlier functions that it builds on."""
    text = task_text(exercise, lang)
    if EXERCISES[exercise].takes_allowed:
        for usual, chosen in zip(spellings(NEIGHBOURS), spellings(allowed), strict=True):
            text = text.replace(usual, chosen)
    found = task_sheet(text, lang)
    say = Words(lang, "exercises")
    return found._replace(
        statement=found.statement.replace(" → ", ARROW),
        hints=tuple(say(f"{exercise}.hint{number}") for number in (1, 2, 3)),
        starter=found.starter.replace("...  # ", "")
        if EXERCISES[exercise].is_hunt
        else found.starter,
    )


def spellings(allowed: Allowed) -> list[str]:
    """How the allowed moves show in an example, in the statement and in the code."""
    arrows = ", ".join(f"{source} → {target}" for source, target in sorted(allowed))
    return [f"\n{list(fewest_moves(1, 0, 2, allowed))}\n", arrows, str(sorted(allowed))]


def sheet(
    exercise: str, lang: str, solved: Mapping[str, str] | None = None, allowed: Allowed = NEIGHBOURS
) -> Sheet:
    """`solved` has her programs for the exercises that she has solved."""
    found = plain_sheet(exercise, lang, allowed)
    if not (needs := EXERCISES[exercise].needs):
        return found

    def program(own: str, hers: Mapping[str, str]) -> str:
        """In a task file, our library stands in for the earlier functions. Here they come first."""
        earlier: dict[str, str] = {}
        for need in needs:
            earlier |= earlier_functions(need, lang, hers.get(need, ""))
        return "\n\n\n".join([*earlier.values(), without_library(own)]) + "\n"

    return found._replace(
        starter=program(found.starter, solved or {}), solution=program(found.solution, {})
    )


def earlier_functions(exercise: str, lang: str, her_answer: str) -> dict[str, str]:
    """Hers if she has solved that exercise, and otherwise ours."""
    ours = definitions(without_library(plain_sheet(exercise, lang).solution))
    hers, names = definitions(her_answer), EXERCISES[exercise].names
    if not (her_name := next((name for name in names if name in hers), None)):
        return ours
    our_name = next(name for name in names if name in ours)
    if her_name != our_name:  # She solved it in the other language.
        hers[our_name] = f"{our_name} = {her_name}"
    return hers


def without_library(code: str) -> str:
    imports = (node for node in parse(code).body if isinstance(node, ast.ImportFrom))
    ours = {node.lineno for node in imports if node.module == "hanoi"}
    kept = (line for number, line in enumerate(code.split("\n"), 1) if number not in ours)
    return re.sub(r"\n{4,}", "\n\n\n", "\n".join(kept)).strip()


def definitions(code: str) -> dict[str, str]:
    """A program's functions, imports and constants by name, without the lines that try them."""
    try:
        statements = ast.parse(code).body
    except (SyntaxError, ValueError, RecursionError):
        return {}
    lines, found = code.split("\n"), {}
    own = {each.name for each in statements if isinstance(each, ast.FunctionDef)}
    for statement in statements:
        decorators = getattr(statement, "decorator_list", [])
        start = min(node.lineno for node in [statement, *decorators])
        written = "\n".join(lines[start - 1 : statement.end_lineno])
        names = {node.id for node in ast.walk(statement) if isinstance(node, ast.Name)}
        if isinstance(statement, ast.FunctionDef | ast.ClassDef):
            found[statement.name] = written
        elif isinstance(statement, SETTINGS) and not names & {*own, "input"}:
            found[written] = written
    return found
