"""A student's whole tree on a projector."""

import pytest
from playwright.sync_api import expect

from tests.browser.driving import run, use_wide_fonts

FIB = "def fib(n):\n    return n if n < 2 else fib(n - 1) + fib(n - 2)\n"
FACTORIAL = "def factorial(n):\n    return n * factorial(n - 1) if n else 1\n"
MERGE_SORT = """\
def merge(left, right):
    return sorted(left + right)
def merge_sort(items):
    half = len(items) // 2
    return merge(merge_sort(items[:half]), merge_sort(items[half:])) if half else items
"""
# The size of each box's type, or 0 if the box or any of its text is cut off.
SIZES = """boxes => boxes.map(box => {
    const own = box.getBoundingClientRect(), all = calls.getBoundingClientRect();
    const isIn = own.left >= all.left && own.right <= all.right && own.top >= all.top
        && own.bottom <= Math.min(all.bottom, innerHeight);
    const isWhole = [...box.querySelectorAll("span")].every(s => s.scrollWidth <= s.clientWidth);
    return isIn && isWhole ? parseFloat(getComputedStyle(box).fontSize) : 0;
})"""


@pytest.fixture(scope="module")
def page(visit_once):
    page = visit_once("exercise=none", viewport={"width": 1280, "height": 720})
    use_wide_fonts(page)
    return page


@pytest.mark.parametrize(
    ("code", "calls", "least"),
    [
        (f"{FIB}print(fib(5))", 15, 13),
        (f"{FACTORIAL}print(factorial(5))", 6, 13),
        (f"{MERGE_SORT}print(merge_sort([38, 27, 43, 3, 9, 82, 10, 15]))", 22, 10),
    ],
    ids=["fib", "factorial", "merge sort"],
)
def test_every_call_is_labelled_and_in_sight(page, code, calls, least):
    run(page, code)
    page.click("#last")
    boxes = page.locator("#calls .node")
    expect(boxes).to_have_count(calls)
    assert min(boxes.evaluate_all(SIZES)) >= least
    page.click("#tree-alone")
    expect(page.locator("#editor")).to_be_hidden()
    assert min(boxes.evaluate_all(SIZES)) >= 1.6 * least
    page.keyboard.press("Escape")
    expect(page.locator("#editor")).to_be_visible()


def test_a_large_tree_fits_and_once_enlarged_follows_the_active_call(page):
    run(page, f"{FIB}print(fib(9))")
    page.click("#first")
    expect(page.locator("#calls .node").last).to_be_in_viewport(ratio=0.9)
    page.click("#zoom-in")
    expect(page.locator("#calls .node").last).not_to_be_in_viewport()
    for step in ("30", "300", "150"):
        page.fill("#scrub", step)
        expect(page.locator("#calls .active")).to_be_in_viewport(ratio=0.9)


def test_a_long_chain_stays_legible_and_follows_the_active_call(page):
    run(page, "def total(n):\n    return n and n + total(n - 1)\nprint(total(60))")
    page.click("#first")
    for step in ("100", "5"):
        page.fill("#scrub", step)
        expect(page.locator("#calls .active")).to_be_in_viewport(ratio=0.9)
        sizes = page.locator("#calls .waiting").evaluate_all(SIZES)
        assert max(sizes) >= 13
