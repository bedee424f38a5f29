"""The readings, and the controls of each lesson, in the one file."""

import pytest
from playwright.sync_api import expect

from hanoi.app.model.steps import READINGS
from tests.browser.driving import follow, use_wide_fonts

CARD = {"lesson-back", "lesson-list", "onward", "leave"}
PEGS = {"peg0", "peg1", "peg2"}
CONTROLS = {
    "one": PEGS,
    "two": PEGS | {"undo"},
    "three": PEGS | {"undo", "hint", "row0"},
    "notice": {"back", "forward"},
    "stages": {"first", "over"},
    "recursion": {"back", "forward"},
    "predict": {"first", "forward"},
    "yield": {"first", "next"},
    "memory": {"fewer", "discs", "more"},
}
IN_SIGHT = """() => [...document.querySelectorAll("main :is(button, input, select)[id]")]
    .filter(control => control.checkVisibility({visibilityProperty: true})).map(({id}) => id)"""
DECODED = "pictures => Promise.all(pictures.map(each => each.decode()))"
OVERFLOWS = "card => card.scrollHeight > card.clientHeight"


@pytest.fixture
def page(visit_once):
    return visit_once(form="file")


def run_example(page):
    page.click("#example-run")
    expect(page.locator("#lesson")).to_have_attribute("data-met", "", timeout=60_000)
    expect(page.locator("#example-run")).not_to_have_attribute("data-running", "", timeout=60_000)


def test_a_lesson_shows_only_the_controls_that_it_uses_until_she_leaves(page):
    for lesson, controls in CONTROLS.items():
        follow(page, f"path={lesson}")
        expect(page.locator("html")).to_have_attribute("data-lesson", lesson)
        assert set(page.evaluate(IN_SIGHT)) - CARD == controls, lesson
    page.click("#leave")
    expect(page.locator("#toggle")).to_be_visible()


def test_every_reading_fits_a_projector_with_its_pictures(page):
    use_wide_fonts(page)
    for lang in ("es", "en"):
        for name in READINGS:
            follow(page, f"path={name}&lang={lang}")
            expect(page.locator("html")).to_have_attribute("data-lesson", name, timeout=30_000)
            page.locator("#reader img").evaluate_all(DECODED)
            assert not page.locator("#reader").evaluate(OVERFLOWS), (name, lang)


def test_she_changes_an_example_runs_it_and_gets_the_given_one_back(page):
    follow(page, "path=sets")
    editor = page.locator("#example-editor .cm-content")
    expect(editor).to_contain_text("left.pop()", timeout=30_000)
    editor.click()
    page.keyboard.press("ControlOrMeta+a")
    page.keyboard.insert_text("{8, 1}")
    page.keyboard.press("ControlOrMeta+Enter")
    expect(page.locator("#example-result")).to_have_text("{8, 1}", timeout=60_000)
    page.click("#onward")
    page.click("#basis summary")
    page.get_by_role("button", name="Try its example").click()
    expect(editor).to_have_text("{8, 1}")
    page.click("#example-restore")
    expect(editor).to_contain_text("left.pop()")


def test_the_sliders_of_an_example_move_its_picture(page):
    follow(page, "path=interact")
    run_example(page)
    picture = page.locator("#example-result img")
    before = picture.get_attribute("src")
    page.get_by_role("slider", name="width").press("End")
    expect(picture).not_to_have_attribute("src", before, timeout=30_000)
