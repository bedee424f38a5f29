"""Every view, in both languages and themes and at each size: axe, touch targets and fit."""

import pytest
from playwright.sync_api import expect

from hanoi.exercises.sheets import sheet
from hanoi.sitebuild.tools import ROOT
from tests.browser.driving import RIGHT, follow, run, settle, use_wide_fonts, write

# Each is a link, and what to click once there.
SCENES = [
    ("view=watch&discs=64&move=12345678901234567890",),
    ("view=watch&discs=8&move=20&python=1&speed=bad",),
    ("view=play&start=01201&goal=22012", "#hint"),
    ("view=play&discs=64", "#hint"),
    ("view=play&discs=2", "#finish", "#last"),
    ("view=understand&discs=8&move=21&show=tree&predict=1&by=call", "#forward", "#choice0"),
    ("view=understand&discs=64&move=10000000000000000000&version=list&show=memory",),
    ("path=recursion", "#forward", "#forward"),
    ("path=memory", "#more"),
    ("path=interact", "#example-run", "#example-result img"),
    ("view=understand&discs=8&move=21&version=loops",),
    ("view=write", "#pane-program", "#tab-task"),
    ("view=write", "#pane-program", "#tab-board"),
    ("view=write", "#pane-program", "#tab-tree"),
    ("view=write", "#pane-class"),
]
DIALOGS = [
    ("view=watch", "#save-open"),
    ("view=watch", "#menu-open", "#menu-share", "#share-title"),
    ("view=watch", "#menu-open"),
    ("view=watch", "#menu-open", "#guide-open"),
    ("view=watch", "#menu-open", "#homework-open", "#homework-title"),
    ("view=watch", "#menu-open", "#paper-open", "#paper-title"),
    ("view=play", "#new-open"),
    ("path=two", "#lesson-list", "#steps-title"),
    ("view=write", "#pane-program", "#files-open"),
    ("view=write", "#pane-program", "#reading-open"),
]
SIZES = {
    "projector": (1280, 720),
    "phone": (360, 740),
    "zoomed to 200%": (640, 360),
    "tablet": (1024, 768),
    "small laptop": (1366, 650),
}
BETWEEN = ("tablet", "small laptop")
AXE = """async () => {
    const tags = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"];
    const {violations} = await axe.run({runOnly: tags, resultTypes: ["violations"]});
    return violations.flatMap(({id, nodes}) => nodes.map(node => `${id}: ${node.target}`));
}"""
MISFITS = """tall => {
    const found = [], root = document.documentElement;
    for (const control of document.querySelectorAll("button, select, input, .button")) {
        // A tree's boxes are as large as fit. Zooming and stepping lead to each of them too.
        if (control.matches(".chart .node")) continue;
        const target = control.closest("label.ticked") ?? control;
        const {width, height, right} = target.getBoundingClientRect();
        const name = control.id || control.className;
        if (width && Math.min(width, height) < 43.9) found.push(`small: ${name}`);
        if (right > innerWidth) found.push(`cut off: ${name}`);
    }
    for (const box of [root, panel, listing, document.querySelector(".scene")]) {
        const name = box.id || box.className;
        if (box.scrollWidth > box.clientWidth) found.push(`too wide: ${name}`);
        if (tall && box.scrollHeight > box.clientHeight) found.push(`too tall: ${name}`);
    }
    return found;
}"""


def prepared(page):
    use_wide_fonts(page)
    page.evaluate((ROOT / "site/node_modules/axe-core/axe.min.js").read_text(encoding="utf-8"))
    return page


@pytest.fixture(scope="module")
def page(visit_once):
    page = prepared(visit_once("view=write", reduced_motion="reduce"))
    page.set_input_files("#class-files", "tests/programs/missing_colon.py")
    expect(page.locator("#class-count")).to_have_text("1 of 1 checked", timeout=60_000)
    run(page, RIGHT)
    return page


def findings(page, lang, scenes, script, argument=None):
    found = {}
    for fragment, *clicks in scenes:
        follow(page, f"{fragment}&lang={lang}")
        for selector in clicks:
            page.click(selector, force=page.is_visible(selector) and page.is_disabled(selector))
        settle(page)
        if problems := page.evaluate(script, argument):
            found[fragment, *clicks] = problems
        page.keyboard.press("Escape")
    return found


@pytest.mark.parametrize(
    ("lang", "theme"), [("en", "light"), pytest.param("es", "dark", marks=pytest.mark.thorough)]
)
def test_axe_finds_no_violation(page, lang, theme):
    page.set_viewport_size({"width": 1280, "height": 720})
    page.emulate_media(color_scheme=theme)
    assert findings(page, lang, SCENES + DIALOGS, AXE) == {}


@pytest.mark.parametrize(
    ("lang", "width", "height"),  # Spanish has the longer words.
    [
        pytest.param("en", 1280, 720, id="projector in English", marks=pytest.mark.thorough),
        *(
            pytest.param(
                "es", *size, id=name, marks=[pytest.mark.thorough] if name in BETWEEN else []
            )
            for name, size in SIZES.items()
        ),
    ],
)
def test_everything_fits_and_can_be_touched(page, lang, width, height):
    page.set_viewport_size({"width": width, "height": height})
    assert findings(page, lang, SCENES + DIALOGS, MISFITS, width > 1000) == {}


def test_an_exercise_fits_and_passes_axe_from_its_sheet_to_its_sliders(visit):
    page = prepared(visit("exercise=nth&lang=es", reduced_motion="reduce", color_scheme="dark"))

    def problems():
        found = page.evaluate(AXE)
        for width, height in [(360, 740), (1280, 720)]:
            page.set_viewport_size({"width": width, "height": height})
            found += page.evaluate(MISFITS, width > 1000)
        return found

    for _ in range(3):
        page.click("#more-hints")
    assert problems() == []
    run(page, "def torres_hanoi_nth(n, ndiscos=8):\n    return [[], [], [0]]")
    expect(page.locator(".pair img")).to_have_count(2)
    assert problems() == []
    run(page, sheet("nth", "es").solution)
    expect(page.locator("#slider0")).to_be_visible()
    assert problems() == []
    write(page, "x" * 72)
    line = page.locator(".cm-line")
    assert line.bounding_box()["height"] < 30, "72 columns fit on one line"
