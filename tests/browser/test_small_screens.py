"""On a phone or a tablet, what a step changes is in sight with the board and the step buttons."""

import pytest

from hanoi.app.model.link import pack
from hanoi.exercises.sheets import sheet
from tests.browser.driving import follow, run, use_wide_fonts

SIZES = [(360, 740), (390, 664), (844, 390), (768, 1024)]
ALWAYS = ["#board .base", "#sentence", "#back", "#forward"]
VIEWS = {
    "view=watch&discs=8&move=23": ["#moves [aria-current=true]", "#more", "#invite"],
    "view=play&start=01201&goal=22012": ["#goal-picture", "#hint", "#play-made"],
    "view=understand&move=5": ["#listing", "#stack .active", "#over", "#more", "#unit-call"],
    "view=watch&discs=8&move=23&python=1": ["#python-result"],
    "path=stages": ["#lesson-text", "#listing", "#over"],
    "path=yield": ["#lesson-text", "#listing", "#next"],
    "view=understand&move=3&version=loops": ["#listing", "#next", "#unit-move"],
    "view=understand&discs=3&move=7&step=10&version=list": ["#stack .call", ".lists", "#over"],
}
# Those that are off the screen, scrolled out of their box, or under something else.
UNSEEN = """selectors => selectors.filter(selector => {
    const element = document.querySelector(selector), box = element.getBoundingClientRect();
    return [box.top + 2, box.bottom - 2].some(y => {
        const found = document.elementFromPoint(box.x + box.width / 2, y);
        return !(element.contains(found) || found?.matches("#pegs *"));
    });
})"""


@pytest.fixture(scope="module")
def page(visit_once):
    page = visit_once(reduced_motion="reduce", has_touch=True)
    use_wide_fonts(page)
    return page


@pytest.mark.parametrize(("width", "height"), SIZES)
def test_what_a_step_changes_is_in_sight(page, width, height):
    page.set_viewport_size({"width": width, "height": height})
    for fragment, parts in VIEWS.items():
        follow(page, f"{fragment}&lang=es")
        page.evaluate("scrollTo(0, 0)")
        always = [*ALWAYS[:2], "#undo", "#redo"] if "view=play" in fragment else ALWAYS
        always = ALWAYS[:2] if "path=" in fragment else always  # A lesson has its own buttons.
        assert page.evaluate(UNSEEN, always + parts) == [], fragment
    assert page.evaluate("parseFloat(getComputedStyle(listing.firstChild).fontSize)") >= 13

    follow(page, "discs=6&speed=wrong&lang=es")
    assert page.evaluate(UNSEEN, ["#note", "#view-watch", "#view-write"]) == []
    place = page.locator("#more").bounding_box()
    for _ in range(12):
        page.tap("#more")
        assert page.locator("#more").bounding_box() == place

    follow(page, "path=predict&lang=es")
    page.tap("#forward")
    place = page.locator("#choice3").bounding_box()
    page.tap("#choice3")
    assert page.locator("#choice3").bounding_box() == place

    wrong = sheet("print", "es").solution.replace("auxiliar, hasta, desde)", "desde, hasta, 1)")
    follow(page, f"exercise=print&code={pack(wrong)}&lang=es")
    page.wait_for_selector(".cm-content")
    run(page)
    parts = [*ALWAYS, "#editor .fault", "#verdict strong"]
    page.wait_for_function(f"parts => !({UNSEEN})(parts).length", arg=parts)


def test_her_tree_follows_the_active_call_on_a_short_screen(page):
    page.set_viewport_size({"width": 844, "height": 390})
    follow(page, "exercise=none&lang=en")
    page.wait_for_selector(".cm-content")
    run(page, "def fib(n):\n    return n if n < 2 else fib(n - 1) + fib(n - 2)\nprint(fib(4))")
    page.tap("#last")
    page.tap("#first")
    for _ in range(12):
        page.tap("#forward")
        assert page.evaluate(UNSEEN, [*ALWAYS[1:], "#calls .node.active"]) == []


@pytest.mark.parametrize(("width", "height"), [(390, 844), (768, 1024)])
def test_the_tree_shows_a_call_with_no_discs_and_leaves_room_to_step(page, width, height):
    page.set_viewport_size({"width": width, "height": height})
    follow(page, "view=understand&show=tree&step=12&lang=es")
    page.evaluate("scrollTo(0, 0)")
    assert page.evaluate(UNSEEN, [*ALWAYS, ".tree .leaf.active", "#over"]) == []


@pytest.mark.parametrize("lang", ["en", "es"])
@pytest.mark.parametrize(("width", "height"), [(844, 390), (667, 375), (740, 360)])
def test_a_drawer_on_a_short_screen_covers_no_running_line_or_button(page, width, height, lang):
    page.set_viewport_size({"width": width, "height": height})
    follow(page, f"view=understand&version=loops&move=3&lang={lang}")
    drawers = {
        "#drawer-memory": [".bars .now", ".memory p.list", ".memory p.generator"],
        "#drawer-tree": ["#drawer .tree .active"],
    }
    place = page.locator("#study-options").bounding_box()
    for button, parts in drawers.items():
        page.tap(button)
        for _ in range(4):
            page.tap("#forward")
            assert page.evaluate(UNSEEN, [*ALWAYS, *parts, "#listing .running", "#next"]) == []
            assert page.locator("#study-options").bounding_box() == place
