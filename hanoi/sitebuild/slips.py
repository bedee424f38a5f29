"""Slips in adding an exercise, a language or a control, which would only show in a browser."""

import re
from collections.abc import Iterator
from itertools import pairwise, product

from hanoi.app.model.state import VIEWS
from hanoi.app.prerender import STATIC, action_names, fixed_words
from hanoi.exercises import EXERCISES
from hanoi.sitebuild.tools import ROOT
from hanoi.text import DEFAULT, LANGUAGES, catalogue

CATALOGUES = ("page", "judge", "exercises")
HINTS = ("hint1", "hint2", "hint3")
FORMS_FOR_A_COUNT = (".0", ".1")  # A language may do without these.


def slips(template: str) -> list[str]:
    """A sentence for each one."""
    return [*_in_controls(template), *_in_exercises(), *_in_sentences()]


def _in_controls(template: str) -> Iterator[str]:
    actions = action_names()
    for action in re.findall(r'data-action="([^"]*)"', template):
        if action not in actions:
            yield f'The HTML has data-action="{action}", which no feature installs.'
    for views in re.findall(r'data-in="([^"]*)"', template):
        if not set(views.split()) <= set(VIEWS):
            yield f'The HTML has data-in="{views}", but the views are {", ".join(VIEWS)}.'
    for lang in LANGUAGES:
        for key in sorted(set(STATIC.findall(template)) - fixed_words(template, lang).keys()):
            yield f"The HTML uses {key}, which hanoi/text/{lang}/page lacks."


def _in_exercises() -> Iterator[str]:
    for first, second in pairwise(EXERCISES.values()):
        if first.place == second.place:
            yield f"The exercises {first.id} and {second.id} both have place={first.place}."
    for exercise, lang in product(EXERCISES, LANGUAGES):
        if not (ROOT / (file := f"hanoi/exercises/{exercise}/task.{lang}.py")).exists():
            yield f"{file} is missing."


def _in_sentences() -> Iterator[str]:
    for part in CATALOGUES:
        needed = {key for key in catalogue(DEFAULT, part) if not key.endswith(FORMS_FOR_A_COUNT)}
        if part == "exercises":
            needed |= {f"{exercise}.{entry}" for exercise in EXERCISES for entry in HINTS}
        for lang in LANGUAGES:
            if missing := needed - catalogue(lang, part).keys():
                yield f"hanoi/text/{lang}/{part} lacks {', '.join(sorted(missing))}."
