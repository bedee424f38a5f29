import pytest
from playwright.sync_api import expect

from hanoi import hanoi
from tests.browser import harness
from tests.browser.driving import follow, pegs


@pytest.fixture
def page(visit_once):
    return visit_once()


def centre(page, peg):
    box = page.locator(f"#peg{peg}").bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] * 0.7


def drag(page, source, target):
    page.mouse.move(*centre(page, source))
    page.mouse.down()
    page.mouse.move(*centre(page, target), steps=4)
    page.mouse.up()


def test_dragging_and_a_refused_drag(page):
    follow(page, "view=play&discs=4")
    drag(page, 0, 2)
    assert pegs(page) == "2000"
    drag(page, 0, 2)
    expect(page.locator("#sentence[data-refused]")).to_contain_text("Disc 2 cannot go on disc 1")
    expect(page.locator(".held")).to_have_count(0)
    assert pegs(page) == "2000"
    page.mouse.move(*centre(page, 0))
    page.mouse.down()
    page.mouse.move(1200, 20, steps=3)  # Off the board, which puts the disc back.
    page.mouse.up()
    expect(page.locator("#sentence[data-refused]")).to_contain_text("You let go away from the pegs")
    page.mouse.move(*centre(page, 0))
    page.mouse.down()
    page.mouse.move(centre(page, 1)[0], 5, steps=3)  # High above a peg is still that peg.
    page.mouse.up()
    assert pegs(page) == "2100"


def test_a_shaky_tap_still_picks_the_disc_up(page):
    follow(page, "view=play&discs=6")
    x, y = centre(page, 0)
    page.mouse.move(x, y)
    page.mouse.down()
    page.mouse.move(x + 15, y)
    page.mouse.up()
    page.click("#peg1")
    assert pegs(page) == "100000"


def test_a_whole_game_with_tab_and_enter(page):
    follow(page, "view=play&discs=3")
    page.focus("#peg0")
    at = 0
    for peg in (peg for move in hanoi(3) for peg in move):
        for _ in range(abs(peg - at)):
            page.keyboard.press("Tab" if peg > at else "Shift+Tab")
        at = peg
        page.keyboard.press("Enter")
    expect(page.locator("#announcer")).to_have_text("Solved in 7 moves! The minimum is 7.")
    expect(page.locator("#board")).to_have_accessible_name(
        "Peg 0 is empty. Peg 1 is empty. Peg 2 holds discs 3, 2, 1, from the bottom up."
    )


def test_digits_undo_hint_finish_and_the_wasted_move(page):
    follow(page, "view=play&start=0120&goal=2201&speed=100")
    for key in ["0", "2", "1", "Escape", "Control+z"]:
        page.keyboard.press(key)
    assert pegs(page) == "0120"
    page.click("#hint")
    expect(page.locator("#advice")).to_contain_text("Disc 4 must reach peg 1")
    page.keyboard.type("01")
    page.click("#finish")
    page.click("text=See the first wasted move: number 1")
    expect(page.locator("#moves [aria-current=true]")).to_contain_text("wasted")
    assert pegs(page) == "1120"


def test_a_game_has_one_undo_and_no_player_until_it_ends(page):
    follow(page, "view=play&discs=1&from=1&to=0")
    expect(page.locator("[data-action=back]:visible")).to_have_text(["Undo"])
    expect(page.locator("#toggle")).to_be_hidden()
    page.keyboard.type("10")
    expect(page.get_by_role("button", name="Replay")).to_be_visible()


def test_a_game_survives_a_reload_from_another_view(page):
    follow(page, "view=play&discs=5")
    page.keyboard.type("0201")
    page.click("#view-watch")
    page.reload()
    harness.wait_until_ready(page)
    page.click("#view-play")
    assert pegs(page) == "21000"


def test_a_finger_drags_without_scrolling_and_taps(visit):
    phone = {"viewport": {"width": 360, "height": 460}, "has_touch": True, "is_mobile": True}
    page = visit("view=play", **phone)
    send = page.context.new_cdp_session(page).send
    (x, y), (end, _) = centre(page, 0), centre(page, 2)
    # It is a flick, after which the browser gives no click for the first tap.
    path = [("touchStart", x, y), ("touchMove", x, y - 90)]
    path += [("touchMove", (x + end) / 2, y - 70), ("touchMove", end, y - 60)]
    for kind, x, y in path:
        send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": [{"x": x, "y": y}]})
    send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
    expect(page.locator("#play-made")).to_have_text("1")
    assert page.evaluate("[scrollY, document.body.scrollHeight > innerHeight]") == [0, True]
    page.tap("#peg0")
    page.tap("#peg1")
    expect(page.locator("#play-made")).to_have_text("2")
    assert pegs(page) == "210"


def test_playback_does_not_flood_a_screen_reader(page):
    follow(page, "discs=7&speed=100")
    page.evaluate(
        """() => {
            window.heard = 0;
            new MutationObserver(() => heard++).observe(announcer, {childList: true});
        }"""
    )
    page.click("#toggle")
    expect(page.locator("#announcer")).to_contain_text("Solved!", timeout=30_000)
    assert page.evaluate("heard") <= 5


def test_arrowing_the_goal_passes_over_the_origin(page):
    follow(page, "view=play&discs=3&from=1&to=2")
    page.press("#target", "ArrowUp")
    expect(page.locator("#target")).to_have_value("0")
    expect(page.locator("#source")).to_have_value("1")


def test_space_pauses_after_enter_on_finish(page):
    follow(page, "view=play&discs=9")
    page.press("#finish", "Enter")
    expect(page.locator("#toggle")).to_have_text("Pause")
    page.keyboard.press("Space")
    expect(page.locator("#toggle")).to_have_text("Go on")
    expect(page.locator("#finish")).to_be_focused()
