import pytest
from playwright.sync_api import expect

from tests.browser.driving import follow, pegs, settle


@pytest.fixture
def page(visit_once):
    return visit_once()


def test_board_code_stack_and_tree_move_together(page):
    follow(page, "view=understand&show=tree")
    page.get_by_role("button", name="hanoi(1, 1, 0) to come").click()
    assert pegs(page) == "112"
    expect(page.locator("#stack .frame")).to_have_count(3)
    expect(page.locator("#stack .frame").first).to_contain_text("resumes at line 7")
    expect(page.locator("#table [data-role]")).to_have_text(["to", "from", "spare"])
    expect(page.locator(".disc:not(.resting)")).to_have_count(1)
    expect(page.locator(".node.active")).to_be_focused()
    page.keyboard.press("ArrowLeft")
    expect(page.locator("#listing .running")).to_contain_text("hanoi(n - 1, source, spare)")
    expect(page.locator(".node.active")).to_contain_text("hanoi(2, 1, 2)")
    expect(page.locator(".node.active")).to_have_accessible_name("hanoi(2, 1, 2) active")


def test_the_switches_say_whether_they_are_on(page):
    follow(page, "view=understand&show=tree")
    knob = "button => getComputedStyle(button, '::before').backgroundPositionX"
    expect(page.locator("#panel #drawer .tree")).to_be_in_viewport(ratio=1)
    expect(page.locator("#stack .active")).to_be_in_viewport(ratio=1)
    settle(page)
    assert [page.locator(each).evaluate(knob) for each in ("#drawer-tree", "#predict")] == [
        "100%",
        "0%",
    ]


def test_step_over_flies_a_labelled_block(page):
    follow(page, "view=understand&discs=6")
    flying = page.evaluate("() => (over.click(), carrier.getAnimations().length)")
    assert (flying, pegs(page)) == (1, "111110")
    expect(page.locator("#carrier .disc")).to_have_count(5)
    expect(page.locator("#carrier #block")).to_have_text("hanoi(5, 0, 1)")


def test_next_passes_the_move_up_through_every_frame(page):
    follow(page, "view=understand&lang=es")
    page.click("#next")
    expect(page.locator(".yielded")).to_have_text(["next() → (0, 2)", *["↑ (0, 2)"] * 3])
    expect(page.locator("#listing .running")).to_have_text("yield desde, hasta")
    page.select_option("#versions", "list")
    expect(page.locator("#listing .running")).to_have_text("medio = [(desde, hasta)]")
    expect(page.locator("#next")).to_be_hidden()


def test_predict_by_keyboard(page):
    follow(page, "view=understand&predict=1&by=move")
    page.click("#sentence")
    page.keyboard.press("ArrowRight")
    for key in ("Enter", "ArrowRight", "Space"):  # None of these answers it unread.
        page.keyboard.press(key)
    assert pegs(page) == "000"
    page.keyboard.press("Tab")
    expect(page.locator("#choice0")).to_be_focused()
    page.keyboard.press("Enter")
    expect(page.locator("#sentence")).to_contain_text("Not quite. hanoi(1, 0, 2) moves")
    expect(page.locator("[data-mark=right]")).to_have_text("0 → 2")
    assert pegs(page) == "200"


def test_playback_hands_the_keyboard_to_a_question(page):
    follow(page, "view=understand&predict=1&speed=30")
    page.click("#toggle")
    expect(page.locator("#sentence")).to_be_focused()
    expect(page.locator("#choice0")).to_be_visible()


FLIGHT = """([button, disc]) => {
    const box = () => {
        const {x, y} = document.querySelector(`[data-disc="${disc}"]`).getBoundingClientRect();
        return [Math.round(x), Math.round(y)];
    };
    const flights = () => board.getAnimations({subtree: true});
    flights().forEach(each => each.finish());
    const before = box();
    document.getElementById(button).click();
    const [flight] = flights();
    const places = [0, 0.9999].map(part => {
        flight.currentTime = part * flight.effect.getTiming().duration;
        return box();
    });
    flight.finish();
    return [places, [before, box()]];
}"""


def test_a_block_and_a_disc_fly_from_where_they_were_to_where_they_land(visit):
    page = visit(reduced_motion="no-preference")
    for discs in (4, 64):
        follow(page, f"view=understand&discs={discs}")
        for disc in (1, discs, discs - 1):
            flown, (before, after) = page.evaluate(FLIGHT, ["over", disc])
            assert flown == [before, after] and before != after


def test_a_thin_disc_at_rest_can_be_told_from_the_base(page):
    follow(page, f"view=understand&discs=64&move={2**63 + 1}")
    shapes = page.locator("#board .base, .resting[data-disc='64']")
    base, disc = shapes.evaluate_all("shapes => shapes.map(each => getComputedStyle(each).fill)")
    assert base != disc


def test_each_yielded_move_rises_through_the_stack_but_not_after_a_jump(visit):
    page = visit("view=understand&discs=4", reduced_motion="no-preference")
    rising = """id => {
        stack.getAnimations({subtree: true}).forEach(each => each.finish());
        if (id) document.getElementById(id).click();
        else move.value = 9, move.dispatchEvent(new Event("change", {bubbles: true}));
        const values = stack.querySelectorAll(".yielded").length;
        return values > 0 && stack.getAnimations({subtree: true}).length == values;
    }"""
    assert [page.evaluate(rising, id) for id in ("next", "next", "", "next")] == [1, 1, 0, 1]


def test_enter_on_show_me_leaves_the_keys_working(page):
    follow(page, "view=understand&predict=1&by=move")
    page.click("#forward")
    page.press("#give-up", "Enter")
    expect(page.locator("#sentence")).to_be_focused()
    page.keyboard.press("ArrowRight")
    expect(page.locator("#sentence")).to_contain_text("Predict:")
