"""The notebooks in docs/, made of the readings and the exercises.

After a change to either, write them again with `python -m hanoi.sitebuild.notebooks`.
"""

import ast
import json
import re
from pathlib import Path

from hanoi.app.model.steps import READINGS, order
from hanoi.exercises import EXERCISES
from hanoi.exercises.sheets import plain_sheet
from hanoi.sitebuild.markdown import text_of, translation
from hanoi.sitebuild.readings import FOLDER
from hanoi.text import DEFAULT, LANGUAGES

SLOT = "<!-- readings -->"
PYTHON = re.compile(r"^```python *\n(.*?)\n```", re.DOTALL | re.MULTILINE)
PICTURE = re.compile(r"(?<=\]\()(?=[^):]+\.(?:svg|png|jpg)\))")
KERNEL = {"display_name": "Python 3", "language": "python", "name": "python3"}


def path_of(lang: str) -> Path:
    return FOLDER.with_name("lesson.ipynb" if lang == DEFAULT else f"lesson.{lang}.ipynb")


def notebook(lang: str) -> str:
    """notebook.md, with the readings in its slot and the exercises at its end."""

    def text(name: str) -> str:
        return text_of(translation(FOLDER / f"{name}.md", lang))

    readings = "\n".join("#" + text(name).lstrip() for name in READINGS)  # One level down.
    exercises = [_exercise(step, lang) for step in order() if step in EXERCISES]
    whole = "\n".join([text("notebook").replace(SLOT, readings), *exercises])
    pieces = PYTHON.split(PICTURE.sub(f"{FOLDER.name}/", whole))  # Text and code take turns.
    cells = [_cell(number, piece.strip()) for number, piece in enumerate(pieces) if piece.strip()]
    book = {"cells": cells, "metadata": {"kernelspec": KERNEL}, "nbformat": 4, "nbformat_minor": 5}
    return json.dumps(book, indent=1, ensure_ascii=False) + "\n"


def with_check(code: str, exercise: str, lang: str) -> str:
    """A program, with `check` in place of the lines that try its function."""
    if EXERCISES[exercise].gives == "sliders":  # Sliders are tried by dragging them.
        return code.strip()
    functions = [node for node in ast.parse(code).body if isinstance(node, ast.FunctionDef)]
    asked = next(node.name for node in functions if node.name in EXERCISES[exercise].names)
    lines = code.split("\n")[: functions[-1].end_lineno]
    return "\n".join([*lines, "", "", f'check({asked}, "{exercise}", lang="{lang}")'])


def _exercise(name: str, lang: str) -> str:
    """An exercise in Markdown."""
    sheet = plain_sheet(name, lang)
    code = with_check(sheet.starter, name, lang)
    example = f"```text\n{sheet.example}\n```\n" if sheet.example else ""
    return f"### {sheet.title}\n\n{sheet.statement}\n\n{example}```python\n{code}\n```\n"


def _cell(number: int, source: str) -> dict[str, object]:
    is_code = number % 2 == 1
    return {
        "cell_type": "code" if is_code else "markdown",
        "id": f"cell-{number}",
        "metadata": {},
        "source": source.splitlines(keepends=True),
        **({"execution_count": None, "outputs": []} if is_code else {}),
    }


if __name__ == "__main__":
    for language in LANGUAGES:
        path_of(language).write_text(notebook(language), "utf-8", newline="\n")
