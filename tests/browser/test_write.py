import json
from pathlib import Path

import pytest
from playwright.sync_api import expect

from hanoi.app.model.link import pack
from tests.browser import harness
from tests.browser.driving import RIGHT, download, follow, pegs, run, verdict, write

PROGRAMS = Path("tests/programs")


@pytest.fixture
def page(visit_once):
    page = visit_once()
    follow(page, "exercise=none")
    return page


def sample(name):
    return (PROGRAMS / name).read_text(encoding="utf-8")


def file(name, data):
    return {"name": name, "mimeType": "text/plain", "buffer": data}


def drafts(page):
    stored = page.evaluate("Object.entries(localStorage)")
    return [json.loads(text)["code"] for key, text in stored if ".draft." in key]


def go_to_call(page, label):
    page.click("#first")
    page.locator("#calls .node", has_text=label).click()


def test_a_failure_opens_at_the_call_to_blame_and_ends_at_the_illegal_move(page):
    run(page, sample("first_call_keeps_its_pegs.py"))
    expect(page.locator("#editor .fault")).to_contain_text("n - 1, source, target, spare")
    page.click("#last")
    expect(page.locator("#sentence")).to_have_text("Move 2, from peg A to peg C, breaks the rules.")
    expect(page.locator("#arrow .faulty")).to_be_visible()
    expect(page.locator("#run-output")).to_contain_text("A -> C")
    page.click("#back")
    expect(page.locator("#arrow .faulty")).to_have_count(0)
    page.click("#blame-open")
    expect(page.locator("#run-stack .active")).to_contain_text("at line 4")


def test_success_shows_each_size_and_steps_by_line(page):
    run(page, RIGHT)
    page.get_by_role("button", name="5 discs").click()
    expect(page.locator("#total")).to_have_text("31", timeout=30_000)
    page.click("#first")
    page.click("#unit-call")
    page.click("#forward")
    expect(page.locator("#run-stack .frame")).to_have_count(2)
    page.click("#unit-move")
    page.click("#last")
    assert pegs(page) == "22222"


def test_curly_quotes_and_fences_are_repaired_on_request(page):
    run(page, f"```python\n{sample('curly_quotes.py')}```\n")
    page.click("#repair")
    expect(verdict(page)).to_have_attribute("data-verdict", "optimal", timeout=30_000)
    expect(page.locator(".cm-content")).to_contain_text('"->"')


def test_she_changes_an_answer_from_the_keyboard(page):
    run(page, 'print("Hello,", input("Name? "))')
    page.click("#reading-open")
    page.get_by_role("textbox", name="Name?").fill("<b>Eva")
    page.keyboard.press("Enter")
    expect(page.locator("#run-output")).to_have_text("Name? <b>Eva Hello, <b>Eva", timeout=30_000)
    page.click("#reading-open")
    page.click("#forget")
    expect(page.locator("#run-output")).not_to_contain_text("Eva", timeout=30_000)


def test_with_no_moves_the_tree_takes_the_place_of_the_board(page):
    run(page, "def f(n):\n    return n * f(n - 1) if n else 1\n\nprint(f(3))")
    expect(page.locator("#board")).to_be_hidden()
    go_to_call(page, "(2)")
    expect(page.locator("#run-stack .active")).to_contain_text("n = 2")


# How wide the "a" and each space after it are drawn, where an element says "a   b".
WIDTHS = """element => {
    const texts = document.createTreeWalker(element, NodeFilter.SHOW_TEXT);
    while (!texts.nextNode().data.includes("a   b"));
    const text = texts.currentNode, start = text.data.indexOf("a   b");
    return [0, 1, 2, 3].map(i => {
        const letter = new Range();
        letter.setStart(text, start + i);
        letter.setEnd(text, start + i + 1);
        return letter.getBoundingClientRect().width;
    });
}"""


@pytest.mark.parametrize("width", [1280, 390])
@pytest.mark.thorough
def test_every_space_in_a_string_can_be_seen(visit, width):
    page = visit("exercise=none", viewport={"width": width, "height": 844})
    run(page, "def f(s):\n    return f(s[1:]) if s else 0\n\nprint(f('xa   b'))")
    go_to_call(page, "('a b')")
    for place in ["#calls .active", "#run-stack .active .call", ".active .detail", "#sentence"]:
        letter, *spaces = page.locator(place).evaluate(WIDTHS)
        assert min(spaces) > letter / 2, place
    page.click("#menu-open")
    page.click("#paper-open")
    saved = page.context.new_page()
    saved.set_content(download(page, "#tree-filled").decode())
    letter, *spaces = saved.locator("svg").evaluate(WIDTHS)
    assert min(spaces) > letter / 2


def test_a_run_that_has_played_is_forgotten_after_the_next(visit):
    page = visit("exercise=none")
    run(page, RIGHT)
    expect(page.locator("#move")).not_to_have_value("0")
    run(page, "def f(n):\n    return n / 0\n\nprint(f(3))")  # A failure does not play.
    count = """import gc; gc.collect()
sum(type(o).__name__ == "JudgedRun" for o in gc.get_objects())"""
    # The bookmark holds the first run until the page next saves its place.
    page.wait_for_function("code => pyodide.runPython(code) === 1", arg=count, polling=500)


def test_stop_ends_a_run_and_the_next_one_works(page):
    write(page, "sum(range(10**15))")
    page.click("#run")
    page.get_by_role("button", name="Stop").click()
    expect(page.locator("#note")).to_contain_text("Stopped")
    run(page, RIGHT + "print('<img src=x>')")
    expect(verdict(page)).to_have_attribute("data-verdict", "optimal")


def test_a_loop_that_runs_out_of_time_before_steps_is_still_pointed_at(page):
    run(page, "n = 3\nwhile n > 0:\n    total = sum(range(10**4))")
    expect(verdict(page)).to_contain_text("took too long")
    expect(page.locator("#editor .fault")).to_contain_text("while n > 0:")


def test_the_keyboard_can_indent_run_and_leave(page):
    write(page, "x = 1")
    page.keyboard.press("Tab")
    assert "    x = 1" in drafts(page)
    page.keyboard.press("Control+Enter")
    expect(verdict(page)).to_have_attribute("data-verdict", "error", timeout=30_000)
    page.keyboard.press("Escape")
    page.keyboard.press("Tab")
    expect(page.locator(".cm-content")).not_to_be_focused()


def test_an_old_link_to_a_starter_works_and_destroys_nothing(page):
    write(page, "# my work")
    follow(page, "view=write&starter=print")
    expect(page.locator(".cm-content")).to_contain_text("def hanoi(n, source, target, spare)")
    run(page)
    expect(verdict(page)).to_have_attribute("data-verdict", "unfinished")
    assert "# my work" in drafts(page)


def test_a_file_opens_and_saves(page):
    page.set_input_files("#program-file", file("mío.py", "print('ñ')\r\n".encode("utf-16")))
    expect(page.locator("#editor-name")).to_have_text("mío.py")
    page.click("#files-open")
    assert download(page, "#save-program").decode() == "print('ñ')\n"
    page.set_input_files("#program-file", file("empty.py", b""))
    expect(page.locator("#note")).to_contain_text("empty.py is empty")
    expect(page.locator(".cm-content")).to_have_text("print('ñ')")


def test_code_outlives_a_link_a_second_tab_and_a_reload(visit):
    page = visit("exercise=print&lang=es")
    expect(page.locator(".cm-content")).to_contain_text("desde", timeout=30_000)
    page.click("#lang")
    expect(page.locator(".cm-content")).to_contain_text("source")
    write(page, "# mine")
    other = page.context.new_page()
    other.goto(page.url.partition("#")[0] + "#view=write")
    harness.wait_until_ready(other)
    expect(other.locator(".cm-content")).to_have_text("# mine")
    write(other, "# the other tab's")
    write(page, "# mine, longer")
    follow(page, f"view=write&code={pack(RIGHT)}")
    expect(page.locator(".cm-content")).to_contain_text("def solve")
    expect(page.locator("#sentence")).to_contain_text("press Run")
    page.reload()
    expect(page.locator(".cm-content")).to_contain_text("def solve", timeout=60_000)
    assert sorted(drafts(page)) == ["# mine, longer", "# the other tab's", RIGHT]


def test_full_storage_is_reported(page):
    page.evaluate(
        """() => {
            window.setItem = Storage.prototype.setItem;
            Storage.prototype.setItem = () => { throw new DOMException("", "QuotaExceededError") };
        }"""
    )
    write(page, "# no room")
    expect(page.locator("#unsaved")).to_be_visible()
    page.evaluate("() => { Storage.prototype.setItem = window.setItem }")
    page.keyboard.type("!")
    expect(page.locator("#unsaved")).to_be_hidden()
    assert "# no room!" in drafts(page)


@pytest.mark.parametrize("indent", ["    ", "\t"])
def test_enter_makes_a_new_line_indented_like_the_others(page, indent):
    write(page, f"def f(after_all):\n{indent}x = ")
    page.keyboard.type("after")
    page.keyboard.press("Enter")
    expect(page.locator(".cm-line")).to_have_count(3)
    assert f"def f(after_all):\n{indent}x = after\n{indent}" in drafts(page)
    page.keyboard.type("return x\ny")
    assert f"def f(after_all):\n{indent}x = after\n{indent}return x\ny" in drafts(page)


def test_a_double_click_on_run_is_one_run(page):
    write(page, RIGHT)
    page.dblclick("#run")
    expect(verdict(page)).to_have_attribute("data-verdict", "optimal", timeout=30_000)


def test_a_program_too_large_for_a_link_is_not_shared(page):
    write(page, "#" * 100_001)
    page.click("[data-action=share]")
    expect(page.locator("#note")).to_contain_text("Save it as a file")


def test_a_draft_of_ten_thousand_brackets_opens_and_can_be_edited(page):
    follow(page, f"code={pack('[' * 10_000)}")
    expect(page.locator(".cm-line")).to_contain_text("[[[[")
    page.click(".cm-content")
    page.keyboard.press("ControlOrMeta+End")
    page.keyboard.press("Enter")
    page.keyboard.type("# end")
    expect(page.locator(".cm-line").last).to_contain_text("# end")


def test_the_search_panel_speaks_the_language_of_the_page(page):
    follow(page, f"code={pack('x = 1')}&lang=es")
    page.click(".cm-content")
    page.keyboard.press("ControlOrMeta+f")
    expect(page.get_by_placeholder("Buscar")).to_be_focused()
    page.click("#lang")
    expect(page.get_by_placeholder("Find")).to_be_visible()
