"""The pegs' names on a small board, the board on paper, and a reader's place in the guide."""

import pytest
from playwright.sync_api import expect

from tests.browser.driving import follow, use_wide_fonts

# The names whose number is cut, or whose badge reaches the next peg's third of the board.
CROWDED = """() => [...document.querySelectorAll(".names p")].filter(name =>
    [name, name.firstChild].some(part => part.scrollWidth > part.clientWidth)
).map(name => name.textContent)"""


@pytest.fixture
def page(visit_once):
    page = visit_once(reduced_motion="reduce")
    page.set_viewport_size({"width": 1280, "height": 720})
    page.emulate_media(media="screen")
    return page


def test_the_badges_are_clear_of_the_numbers_on_a_small_board(page):
    use_wide_fonts(page)
    follow(page, "view=understand&show=tree&predict=1&lang=es")
    expect(page.locator("#role1")).to_have_text("auxiliar")
    for width, height in [(1366, 657), (1280, 600), (1024, 600), (667, 375), (360, 740)]:
        page.set_viewport_size({"width": width, "height": height})
        assert page.evaluate(CROWDED) == [], (width, height)


def test_the_tree_stays_in_its_card_under_a_long_answer(page):
    use_wide_fonts(page)
    follow(page, "path=predict&show=tree&lang=es")
    for _ in range(2):
        page.click("#forward")
        page.click("#choice1")
    expect(page.locator("#choices [data-mark='right']")).to_be_visible()
    card = page.locator("#panel").bounding_box()
    for part in ["#drawer", "#drawer .tree .active"]:
        box = page.locator(part).bounding_box()
        assert box["y"] + box["height"] <= card["y"] + card["height"], part


def test_only_the_class_table_is_printed_without_the_board(page):
    follow(page, "view=write&pane=class")
    expect(page.locator("#class")).to_be_visible()
    page.emulate_media(media="print")
    expect(page.locator("#board")).to_be_hidden()
    for view in ["watch", "play", "understand"]:
        page.locator(f"#view-{view}").dispatch_event("click")
        expect(page.locator("html")).to_have_attribute("data-view", view)
        expect(page.locator("#board")).to_be_visible()


def test_the_guide_reopens_where_it_was_left(page):
    follow(page, "view=watch")
    page.click("#menu-open")
    page.click("#guide-open")
    link = page.locator("#guide a[href*='path=yield']:visible").first
    link.scroll_into_view_if_needed()
    place = link.bounding_box()
    assert page.evaluate("guide.scrollTop") > 0
    link.click()
    expect(page.locator("#lesson")).to_be_visible()
    page.click("#menu-open")
    page.click("#guide-open")
    assert link.bounding_box() == place
    expect(page.locator("#guide .close")).to_be_in_viewport()
    page.keyboard.press("Escape")
