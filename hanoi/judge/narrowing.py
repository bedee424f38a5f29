"""Choosing among possibilities by ruling some out, and never by scoring them."""

from collections.abc import Callable, Iterable
from typing import TypeVar

T = TypeVar("T")


def narrow(options: Iterable[T], *tests: Callable[[T], object]) -> list[T]:
    """The options that pass each test in turn. A test that none of them passes tells nothing.

    >>> narrow(range(10), lambda n: n % 2, lambda n: n > 99, lambda n: n > 4)
    [5, 7, 9]
    """
    left = list(options)
    for test in tests:
        if len(left) > 1:
            left = [option for option in left if test(option)] or left
    return left
