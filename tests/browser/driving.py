"""What a user does and sees, for the browser tests and the benchmarks."""

import base64
import io

import openpyxl

from hanoi.sitebuild.tools import PACKAGES

RIGHT = """\
def solve(n, source, spare, target):
    if n > 0:
        solve(n - 1, source, target, spare)
        print(source, "->", target)
        solve(n - 1, spare, source, target)

solve(3, "A", "B", "C")
"""


def follow(page, fragment):
    """Change the fragment alone, as pasting a link does, and wait until the page has seen it."""
    page.evaluate(
        """fragment => new Promise(seen => {
            addEventListener("hashchange", seen, {once: true});
            location.hash = fragment + "&unknown=" + Math.random();
        })""",
        fragment if "lang=" in fragment else f"{fragment}&lang=en",
    )


def use_wide_fonts(page):
    """Set the page in DejaVu, among the widest of system fonts, whatever is installed here."""
    for variable, family in [("--sans", "DejaVuSans"), ("--mono", "DejaVuSansMono")]:
        for weight, suffix in [("400", ""), ("700", "-Bold")]:
            file = PACKAGES / f"dejavu-fonts-ttf/ttf/{family}{suffix}.ttf"
            # A font made from bytes is no request, so the page's policy allows it.
            page.evaluate(
                """async ([variable, family, weight, text]) => {
                    const bytes = Uint8Array.from(atob(text), letter => letter.charCodeAt(0));
                    document.fonts.add(await new FontFace(family, bytes, {weight}).load());
                    document.documentElement.style.setProperty(variable, family);
                }""",
                [variable, family, weight, base64.b64encode(file.read_bytes()).decode()],
            )


PEGS = """() => [...document.querySelectorAll("svg#board [data-disc]")].map(disc => disc.dataset)
    .sort((a, b) => a.disc - b.disc).map(({peg}) => peg).join("")"""


def pegs(page):
    """The peg of each disc on the board, smallest disc first."""
    return page.evaluate(PEGS)


# Each disc's box, in the drawing's own units, and its colour: on the board, and in a picture.
BESIDE_A_PICTURE = """picture => {
    const measure = svg => [...svg.querySelectorAll("[data-disc]")]
        .sort((a, b) => a.dataset.disc - b.dataset.disc)
        .map(disc => {
            const box = disc.getBoundingClientRect(), base = svg.querySelector(".base");
            const {x, y, width} = base.getBoundingClientRect(), unit = width / base.getBBox().width;
            const sides = [box.x - x, box.y - y, box.width, box.height].map(side => side / unit);
            return [sides, getComputedStyle(disc.firstChild ?? disc).fill];
        });
    document.body.insertAdjacentHTML("beforeend", picture);
    const both = [document.getElementById("board"), document.body.lastChild].map(measure);
    document.body.lastChild.remove();
    return both;
}"""


def settle(page):
    page.evaluate("Promise.allSettled(document.getAnimations().map(each => each.finished))")


def download(page, button):
    with page.expect_download() as started:
        page.click(button)
    return started.value.path().read_bytes()


def spreadsheet(page):
    """The details in the class's workbook: each row's cells by their headings."""
    book = openpyxl.load_workbook(io.BytesIO(download(page, "#class-save")))
    heading, *rows = book.worksheets[1].values
    return [dict(zip(heading, row, strict=True)) for row in rows]


def clear_class(page):
    """Show an empty table."""
    follow(page, "view=write")
    page.locator("#class-open").dispatch_event("click")
    page.select_option("#class-assignment", "new")
    page.wait_for_selector("#class-manage-open")
    page.wait_for_selector("#class-results", state="hidden")


def write(page, code):
    if page.is_visible("#pane-program"):
        page.click("#pane-program")
    editor = page.locator(".cm-content")  # `page` may be a frame, which has no keyboard.
    editor.click()
    editor.page.keyboard.press("ControlOrMeta+a")
    editor.page.keyboard.insert_text(code)


def run(page, code=None):
    if code is not None:
        write(page, code)
    page.evaluate(
        """() => {
            const button = document.getElementById("run");
            window.hasRun = false;
            new MutationObserver(() => { hasRun = !button.hasAttribute("data-running") })
                .observe(button, {attributeFilter: ["data-running"]});
        }"""
    )
    page.click("#run")
    page.wait_for_function("() => hasRun", timeout=60_000)


def verdict(page):
    return page.locator("#verdict")
