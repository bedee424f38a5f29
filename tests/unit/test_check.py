"""`hanoi.check`, on functions as a notebook has them."""

import functools

import pytest

import hanoi
from hanoi import check

SUM_OF_PEGS = 3


def moves(n, source=0, target=2):
    if n:
        yield from moves(n - 1, source, SUM_OF_PEGS - source - target)
        yield source, target
        yield from moves(n - 1, SUM_OF_PEGS - source - target, target)


def test_a_right_function_of_any_name_is_solved():
    result = check(moves, "generator")
    assert result and result.verdict == "optimal"
    assert "<img" in result._repr_html_()


def test_a_wrong_one_is_shown_its_line_and_its_move():
    def wrong(n, source=0, target=2):
        if n:
            yield from wrong(n - 1, source, target)
            yield source, target
            yield from wrong(n - 1, 3 - source - target, target)

    result = check(wrong, "generator", lang="es")
    assert (bool(result), result.verdict) == (False, "illegal")
    assert "3: `yield from wrong(n - 1, source, target)`" in repr(result)
    assert "El trabajo de" in result.message


def test_her_other_functions_come_along_and_positions_are_drawn_side_by_side():
    def upside_down(n, source, target):
        towers = [[], [], []]
        towers[source] = list(range(n))
        yield towers
        for start, end in moves(n, source, target):
            towers[end].append(towers[start].pop())
            yield towers

    result = check(upside_down, "towers")
    assert result.verdict == "wrong_value"
    assert result._repr_html_().count("<img") == 2


def test_it_never_hangs_and_her_text_stays_text():
    def endless(n):
        while True:
            pass

    def markup(n):
        return "<script>"

    assert check(endless, "count").verdict == "runaway"
    assert "<script>" not in check(markup, "count")._repr_html_()


def test_a_cache_and_the_library_are_seen_through():
    @functools.cache
    def count(n):
        return 2 * count(n - 1) + 1 if n else 0

    assert check(count, "count")
    assert check(hanoi.hanoi, "generator").verdict == "unmet"


@pytest.mark.parametrize(
    ("source", "verdict"),
    [
        ("f = lambda n: 2 * f(n - 1) + 1 if n else 0", "optimal"),
        ("def f(n): return 2**n - 1", "unmet"),
        ("def f(n):\n    while True:\n        n += 1", "runaway"),
        ("def f(n): return f(n - 1)", "runaway"),
        ("def f(n):\n    while True: pass", "runaway"),
        ("def f(n):\n while True:\n  try:\n   while True: pass\n  except: pass", "runaway"),
        ("from functools import *\n@cache\ndef f(n): return n and 2*f(n-1) + 1\nf(20)", "optimal"),
    ],
)
def test_a_function_whose_source_is_lost_gets_its_verdict_too(source, verdict):
    exec(source, names := {})
    assert check(names["f"], "count").verdict == verdict


def remembered(function):
    known = {}

    def wrapper(n):
        if n not in known:
            known[n] = function(n)
        return known[n]

    return wrapper


class Wrapper:
    def __init__(self, function):
        self.function = function

    def __call__(self, n):
        return self.function(n)


@remembered
def under_a_wrapper(n):
    return 2 * under_a_wrapper(n - 1) + 1 if n else 0


@Wrapper
def under_an_object(n):
    return 2 * under_an_object(n - 1) + 1 if n else 0


@remembered
def by_formula(n):
    return 2**n - 1


MEMO = {}


def with_a_memo(n):
    if n not in MEMO:
        MEMO[n] = 2 * with_a_memo(n - 1) + 1 if n else 0
    return MEMO[n]


@pytest.mark.parametrize("function", [under_a_wrapper, under_an_object, with_a_memo, by_formula])
def test_recursion_is_seen_under_a_decorator_and_after_her_own_calls(function):
    function(20)
    assert check(function, "count").verdict == ("unmet" if function is by_formula else "optimal")


def test_an_endless_helper_whose_source_is_lost_is_stopped():
    exec("def spin():\n    while True: pass", names := {})
    spin = names["spin"]

    def count(n):
        return spin()

    assert check(count, "count").verdict == "runaway"


def test_a_bad_argument_is_named():
    with pytest.raises(ValueError, match="exercise must be one of base, count, "):
        check(moves, "yield")
    with pytest.raises(TypeError, match="function must be"):
        check(moves(3), "generator")
