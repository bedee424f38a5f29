"""Our own Python, coloured and numbered."""

import re
from collections.abc import Iterable
from functools import cache, lru_cache

from .markup import Html, join, tag

TOKENS = re.compile(r"\b(?:(def|if|for|in|return|yield|from|import)|(\d+))\b")


@lru_cache(64)
def coloured(source: str) -> Html:
    """Our own few lines, with their keywords and numbers marked."""
    styles = ("", "span.keyword", "span.literal")
    parts = enumerate(TOKENS.split(source))
    return join(tag(styles[i % 3], part) if i % 3 else part for i, part in parts if part)


def listing(source: str, line: int, waiting: Iterable[int]) -> Html:
    """Numbered lines, marking the one that runs and those where other calls wait."""
    styles = dict.fromkeys(waiting, "li.waiting") | {line: "li.running"}
    lines = enumerate(source.splitlines(), 1)
    return join(_line(styles.get(number, "li"), text, number) for number, text in lines)


@cache
def _line(style: str, text: str, number: int) -> Html:
    return tag(style, coloured(text), data_line=number)
