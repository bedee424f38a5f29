"""Sentences and numbers in the reader's language. Each folder here is a language.

A language has three catalogues of whole sentences: `page`, `judge` and `exercises`. They are apart
so that the page starts with only the first. A key that ends in .0 or .1 is the form of a sentence
for that `count`, and backticks mark code.
"""

import pkgutil
from collections.abc import Mapping
from functools import cache
from importlib import import_module
from typing import NamedTuple

DEFAULT = "en"
LANGUAGES = sorted(module.name for module in pkgutil.iter_modules(__path__))


class Habits(NamedTuple):
    """How a language writes numbers and orders names."""

    thousands: str  # What stands between groups of digits.
    grouped_from: int
    own_letters: str = ""  # Accented letters that come after their plain ones, and not with them.


@cache
def catalogue(lang: str, part: str = "page") -> dict[str, str]:
    sentences: dict[str, str] = import_module(f".{lang}.{part}", __name__).TEXT
    return sentences


@cache
def habits(lang: str) -> Habits:
    found: Habits = import_module(f".{lang}", __name__).HABITS
    return found


def following(lang: str) -> str:
    """The language that the page's button changes to."""
    return LANGUAGES[(LANGUAGES.index(lang) + 1) % len(LANGUAGES)]


class Words(NamedTuple):
    """Call it with a key and the sentence's values.

    >>> Words("en")("watch.total", count=1), Words("en")("watch.total", count=1023)
    ('1 move', '1,023 moves')
    """

    lang: str
    part: str = "page"

    def __call__(self, key: str, /, **values: object) -> str:
        if not values:
            return catalogue(*self)[key]
        written = {name: self.number(v) if isinstance(v, int) else v for name, v in values.items()}
        return self.fill(key, written)

    def knows(self, key: str) -> bool:
        return key in catalogue(*self)

    def fill(self, key: str, values: Mapping[str, object]) -> str:
        sentences = catalogue(*self)
        sentence = sentences.get(f"{key}.{values.get('count')}") or sentences[key]
        return sentence.format_map(values)

    def number(self, value: int) -> str:
        """A whole number, with its digits grouped."""
        thousands, grouped_from, _ = habits(self.lang)
        return f"{value:,}".replace(",", thousands) if value >= grouped_from else f"{value:d}"
