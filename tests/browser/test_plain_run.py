"""In the page, a program runs as it does in Python, though the browser's stack is small."""

from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.browser.driving import run

LESSON = (Path(__file__).parents[1] / "programs/lesson/cells.py").read_text("utf-8")
CACHED = """import functools
@functools.cache
def stairs(n): return 1 if n < 2 else stairs(n - 1) + stairs(n - 2)
print(stairs(450) % 1000)"""
RAISED = """import sys
sys.setrecursionlimit(10_000)
def depth(n): return 1 + depth(n - 1) if n else 0
print(depth(9_000))"""
GENERATORS = """def upto(n):
    if n: yield from upto(n - 1)
    yield n
print(sum(upto(900)))"""
DEEPEST = """def deepest(n):
    try: return deepest(n + 1)
    except RecursionError: return n
print(deepest(1))"""
THROUGH_C = "def depth(n): return sum(map(depth, [n - 1])) if n else 0\nprint('so far')\ndepth(400)"
SLOW_LOOP = "print('so far')\nn = 3\nwhile n > 0: sum(range(4000))"
CASES = {
    "lesson": (LESSON, "optimal", "1023 4095 1048575"),
    "cache": (CACHED, "no_moves", "549"),
    "raised limit": (RAISED, "no_moves", "9000"),
    "generators": (GENERATORS, "no_moves", "405450"),
    "usual limit": (DEEPEST, "no_moves", "999"),
    "our limit": (THROUGH_C, "unchecked", "so far"),
    "no event loop": ("import asyncio\nprint(1)\nasyncio.run(asyncio.sleep(0))", "unchecked", "1"),
    "slow endless loop": (SLOW_LOOP, "runaway", "so far"),
}


@pytest.fixture(scope="module")
def page(visit_once):
    return visit_once("view=write&lang=en")


@pytest.mark.parametrize(("source", "verdict", "printed"), CASES.values(), ids=CASES)
def test_the_output_and_the_verdict(page, source, verdict, printed):
    run(page, source)
    expect(page.locator("#verdict")).to_have_attribute("data-verdict", verdict)
    expect(page.locator("#run-output")).to_contain_text(printed)
