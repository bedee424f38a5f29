"""Sentences and numbers in the reader's language."""

from typing import NamedTuple

from .text import en, es

CATALOGUES = {"en": en.TEXT, "es": es.TEXT}


class Words(NamedTuple):
    """Call it with a key and the sentence's values. A `count` of 0 or 1 may have its own form."""

    lang: str

    def __call__(self, key: str, /, **values: object) -> str:
        catalogue = CATALOGUES[self.lang]
        sentence = catalogue.get(f"{key}.{values.get('count')}") or catalogue[key]
        if not values:
            return sentence
        return sentence.format_map(
            {name: self.number(v) if isinstance(v, int) else v for name, v in values.items()}
        )

    def number(self, value: int) -> str:
        """A whole number, with its digits grouped."""
        if self.lang == "en":
            return f"{value:,}"
        return f"{value:,}".replace(",", "\N{NARROW NO-BREAK SPACE}" if value > 9999 else "")


def read_number(text: str, least: int, most: int) -> int:
    """A whole number in range, its digits grouped or not. Anything else is a ValueError."""
    first, *groups = text.replace(",", " ").replace(".", " ").split() or [""]
    digits = first + "".join(groups)
    plain = digits.isascii() and digits.isdigit() and all(len(group) == 3 for group in groups)
    if not (plain and len(digits) < 40 and least <= int(digits) <= most):
        raise ValueError(text)
    return int(digits)
