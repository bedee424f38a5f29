import random
import re
from xml.etree import ElementTree

import pytest
from playwright.sync_api import expect

from hanoi import solve, svg, torres_svg
from hanoi.app.model.game import spell
from hanoi.sitebuild.tools import ROOT
from hanoi.text import LANGUAGES
from tests.browser.driving import BESIDE_A_PICTURE, PEGS, download, follow, pegs, settle


@pytest.fixture
def page(visit_once):
    return visit_once(permissions=["clipboard-read", "clipboard-write"])


def test_keys_step_jump_and_play(page):
    follow(page, "discs=4&speed=30")
    page.click("#sentence")
    for key, move in [("ArrowRight", 1), ("End", 15), ("ArrowLeft", 14), ("Home", 0)]:
        page.keyboard.press(key)
        assert pegs(page) == spell(solve(4).position(move))
    page.keyboard.press("Space")
    expect(page.locator("#sentence")).to_contain_text("Solved!")
    expect(page.locator("#toggle")).to_have_text("Play")


def test_a_focused_control_keeps_its_own_keys(page):
    follow(page, "discs=4&move=5")
    page.press("#move", "Home")
    page.press("#scrub", "ArrowRight")
    page.press("#forward", "Space")
    expect(page.locator("#move")).to_have_value("7")
    expect(page.locator("#toggle")).to_have_text("Play")


def test_the_move_box_is_exact_and_a_reload_keeps_it(page):
    follow(page, "discs=64")
    move = 2**64 - 2
    page.fill("#move", str(move))
    page.press("#move", "Enter")
    expect(page).to_have_url(re.compile(f"#view=watch&discs=64&from=0&to=2&move={move}&lang=en$"))
    page.reload()
    expect(page.locator("#move")).to_have_value(str(move), timeout=60_000)
    assert pegs(page) == "1" + "2" * 63


@pytest.mark.parametrize(
    ("field", "kept", "note"),
    [("#move", "2", "“<b>99” is not a move"), ("#discs", "3", "discs cannot be “<b>99”")],
)
def test_a_bad_entry_is_named_and_undone(page, field, kept, note):
    follow(page, "move=2")
    page.fill(field, "<b>99")
    page.press(field, "Enter")
    expect(page.locator("#note")).to_contain_text(note)
    expect(page.locator(field)).to_have_value(kept)


def test_save_pauses_on_the_picture_that_she_chose(page):
    follow(page, "discs=10&speed=30")
    page.click("#toggle")
    page.click("#save-open")
    expect(page.locator("#toggle")).to_have_text("Play")
    page.keyboard.press("Escape")


def test_a_bad_link_shows_the_default_and_a_note(page):
    follow(page, "view=nothing&discs=900")
    expect(page.locator("#note")).to_contain_text("discs=900")
    assert pegs(page) == "000"


def test_discs_pegs_scrubber_and_list(page):
    follow(page, "discs=3")
    page.click("#more")
    page.select_option("#source", "2")
    page.fill("#scrub", "8")
    assert pegs(page) == spell(solve(4, 2, 0).position(8))
    page.click("#moves [data-value='11']")
    assert pegs(page) == spell(solve(4, 2, 0).position(11))


def test_the_keyboard_stays_on_its_move_when_the_list_turns_a_page(page):
    follow(page, "discs=6")
    page.press("#moves [data-value='7']", "Enter")
    expect(page.locator("#moves :focus")).to_have_attribute("data-value", "7")


def test_a_double_click_on_the_last_row_goes_to_its_move(page):
    follow(page, "discs=6")
    page.dblclick("#moves [data-value='7']")
    assert pegs(page) == spell(solve(6).position(7))


def test_hammered_controls_leave_every_disc_in_its_place(page):
    follow(page, "discs=6&speed=4")
    buttons = ["forward"] * 6 + ["back"] * 3 + ["toggle", "first", "last", "more", "fewer"]
    page.evaluate(
        """async ids => { for (const [i, id] of ids.entries()) {
            document.getElementById(id).click();
            if (i % 5 == 0) await new Promise(requestAnimationFrame);
        }}""",
        [*random.Random(5).choices(buttons, k=300), *["more"] * 4, *["forward"] * 3],
    )
    assert page.evaluate("document.getAnimations().length") == 1
    settle(page)
    position = solve(int(page.input_value("#discs"))).position(3)
    stems = [peg.bounding_box() for peg in page.locator("#board .peg").all()]
    for stem, tower in zip(stems, position, strict=True):
        floor = page.locator("#board .base").bounding_box()["y"]
        for disc in tower:
            box = page.locator(f"[data-disc='{disc + 1}'] rect").bounding_box()
            assert box["x"] + box["width"] / 2 == pytest.approx(
                stem["x"] + stem["width"] / 2, abs=1
            )
            assert box["y"] + box["height"] == pytest.approx(floor, abs=6)
            floor = box["y"]


def test_the_thinnest_discs_are_where_a_saved_picture_has_them(page):
    follow(page, "discs=64")
    for move in (2**63, 12_345_678_901_234_567_890):
        page.fill("#move", str(move))
        page.press("#move", "Enter")
    shown, saved = page.evaluate(BESIDE_A_PICTURE, svg.picture(solve(64).position(move)))
    assert len(shown) == 64
    assert shown == [[pytest.approx(sides, abs=0.1), colour] for sides, colour in saved]


# Plays, and notes the move and the discs' pegs each time that the words change.
WORDS_AND_BOARD = """([count, pegs]) => new Promise(done => {
    const seen = [];
    const observer = new MutationObserver(() => {
        if (seen.push([move.value, pegs()]) < count) return;
        observer.disconnect();
        done(seen);
    });
    toggle.click();
    observer.observe(scrub, {attributeFilter: ["aria-valuetext"]});
})"""


@pytest.mark.parametrize("speed", [8, 1000000])
def test_during_playback_the_words_are_about_the_board_as_it_is(page, speed):
    follow(page, f"discs=64&speed={speed}")
    for move, shown in page.evaluate(WORDS_AND_BOARD, [5, page.evaluate_handle(f"() => {PEGS}")]):
        assert shown == spell(solve(64).position(int(move)))


def test_a_click_during_playback_shows_at_once(page):
    follow(page, "discs=10&speed=30")
    page.click("#toggle")
    assert page.evaluate("() => (document.getElementById('python-toggle').click(), !python.hidden)")


def test_slow_playback_rests_between_moves_however_often_it_was_begun(page):
    follow(page, "discs=10&speed=2")
    frames, seconds = page.evaluate("""async () => {
        const ask = requestAnimationFrame, start = performance.now();
        let frames = 0;
        window.requestAnimationFrame = work => (frames++, ask(work));
        for (let i = 0; i < 21; i++) toggle.click();
        while (move.value < 3) await new Promise(ask);
        window.requestAnimationFrame = ask;
        return [frames, (performance.now() - start) / 1000];
    }""")
    assert 0 < frames < 30 * seconds  # Half of those that a screen shows.


def test_a_new_speed_holds_from_when_it_is_chosen(visit):
    move = visit("discs=10&speed=0.5").evaluate("""async () => {
        const ask = requestAnimationFrame;
        const frame = await new Promise(hold => {
            window.requestAnimationFrame = hold;
            toggle.click();
        });
        window.requestAnimationFrame = ask;
        const chosen = await new Promise(next => ask(() => ask(next)));
        speed.value = 1000;
        speed.dispatchEvent(new Event("change", {bubbles: true}));
        frame(chosen);
        toggle.click();
        return move.value;
    }""")
    assert move == "1"  # Playback makes its first move at once.


def test_reduced_motion_has_no_animation(page):
    follow(page, "view=understand&discs=4")
    page.emulate_media(reduced_motion="reduce")
    count = "id => (document.getElementById(id).click(), document.getAnimations().length)"
    counts = [page.evaluate(count, "over"), page.evaluate(count, "next")]
    page.emulate_media(reduced_motion="no-preference")
    assert counts == [0, 0]


def test_the_python_is_one_click_away_and_copies(page):
    follow(page, "discs=8&move=20")
    page.click("#python-toggle")
    expect(page.locator("#python-result")).to_have_text("[[7, 6, 5, 2], [4, 1, 0], [3]]")
    page.click("#copy-python")
    expect(page.locator("#note")).to_contain_text("Copied")
    assert page.evaluate("navigator.clipboard.readText()").endswith(".position(20)")


def test_saved_files_hold_what_is_shown(page):
    follow(page, "discs=16&move=20")
    page.click("#save-open")
    svg = download(page, "#save-svg").decode()
    assert ElementTree.canonicalize(svg) == ElementTree.canonicalize(
        torres_svg(solve(16).position(20))
    )
    page.click("#save-open")
    assert download(page, "#save-csv").splitlines()[-1] == b"65535,1,1,2"
    page.click("#more")
    page.click("#save-open")
    page.click("#save-csv")
    expect(page.locator("#note")).to_contain_text("hanoi moves 17 --from 0 --to 2 --csv")


def test_the_qr_code_reads_back_as_the_copied_link(page):
    follow(page, "discs=5&move=3")
    page.click("#share-open")
    expect(page.locator("#share-status")).to_have_text("Copied.")
    assert page.locator("#share-qr svg").bounding_box()["height"] > 500
    page.evaluate((ROOT / "site/node_modules/jsqr/dist/jsQR.js").read_text() + ";0")
    scanned = page.evaluate(
        """async bytes => {
            const image = await createImageBitmap(new Blob([new Uint8Array(bytes)]));
            const pen = new OffscreenCanvas(image.width, image.height).getContext("2d");
            pen.drawImage(image, 0, 0);
            const {data, width, height} = pen.getImageData(0, 0, image.width, image.height);
            return jsQR(data, width, height).data;
        }""",
        list(page.locator("#share-qr").screenshot()),
    )
    assert scanned == page.evaluate("navigator.clipboard.readText()")
    assert scanned.endswith("/#view=watch&discs=5&from=0&to=2&move=3&lang=en")
    page.keyboard.press("Escape")


def test_the_language_follows_the_browser_and_then_the_choice(visit):
    page = visit(locale="es-MX")
    expect(page.locator("html")).to_have_attribute("lang", "es")
    expect(page).to_have_title("Torres de Hanói")
    for _ in range((LANGUAGES.index("en") - LANGUAGES.index("es")) % len(LANGUAGES)):
        page.click("#lang")
    expect(page.locator("#watch-total")).to_have_text("7 moves")
    for button in ("#view-play", *["#lang"] * len(LANGUAGES), "#view-watch"):
        page.click(button)
    expect(page.locator("#watch-total")).to_have_text("7 moves")
    expect(page.locator("#first")).to_have_accessible_name("Go to the start")
    page.goto(page.url.partition("#")[0])
    expect(page.locator("html")).to_have_attribute("lang", "en")


def test_space_plays_after_a_click_and_presses_after_a_tab(visit):
    page = visit("view=watch&discs=5")
    page.click("#more")
    page.keyboard.press("Space")
    expect(page.locator("#move")).not_to_have_value("0")
    expect(page.locator("#discs")).to_have_value("6")
    for key in ("Space", "Tab", "Shift+Tab", "Space"):
        page.keyboard.press(key)
    expect(page.locator("#discs")).to_have_value("7")


def test_enter_in_the_move_box_gives_the_keys_back(page):
    follow(page, "discs=4")
    page.fill("#move", "5")
    page.keyboard.press("Enter")
    page.keyboard.press("ArrowRight")
    expect(page.locator("#move")).to_have_value("6")


def test_paper_lists_every_move(page):
    follow(page, "discs=4")
    expect(page.locator("#printed-moves")).to_be_hidden()
    page.emulate_media(media="print")
    listed = page.locator("#printed-moves li:visible").count()
    page.emulate_media(media="screen")
    assert listed == 15
