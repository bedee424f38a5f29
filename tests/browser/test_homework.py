import re
from pathlib import Path
from xml.etree import ElementTree

import pytest
from playwright.sync_api import expect

from hanoi.app.model.link import pack
from tests.browser import harness
from tests.browser.driving import download, follow, run, verdict, write

FACTORIAL = Path("hanoi/exercises/factorial/task.en.py").read_text(encoding="utf-8")
RIGHT = "def factorial(n):\n    return n * factorial(n - 1) if n else 1\n"
SVG = "{http://www.w3.org/2000/svg}"


@pytest.fixture
def page(visit_once):
    page = visit_once()
    follow(page, "view=watch")
    return page


def open_form(page, choice):
    page.click("#menu-open")
    page.click("#homework-open")
    expect(page.locator("#homework")).to_be_visible()
    page.select_option("#homework-choice", choice)


def shown(page, selector):
    return page.eval_on_selector_all(f"{selector} >> visible=true", "all => all.map(e => e.id)")


def test_her_statement_and_her_moves_reach_the_student_as_text(page):
    statement = "<img src=x onerror=alert(1)> Go round & round."
    open_form(page, "restricted")
    page.fill("#homework-statement", statement)
    page.get_by_label("1 → 0").uncheck()
    expect(page.locator("#homework-problem")).to_contain_text("from peg 1 to peg 0")
    expect(page.locator("#homework-link")).to_be_hidden()
    page.get_by_label("2 → 0").press("Space")
    expect(page.locator("#homework-qr svg")).to_be_visible()
    assert ElementTree.fromstring(download(page, "#homework-qr-save")).tag == f"{SVG}svg"
    with page.context.expect_page() as opened:
        page.click("#homework-try")
    harness.wait_until_ready(student := opened.value)
    expect(student.locator("#statement")).to_have_text(statement)
    assert "allowed=01,12,20,21" in student.url
    student.close()


def test_a_bad_task_and_a_long_link_say_so(page):
    open_form(page, "file")
    file = {"name": "task.py", "mimeType": "text/plain", "buffer": b"def f(): ..."}
    page.set_input_files("#homework-file", file)
    expect(page.locator("#homework-problem")).to_contain_text("no examples")
    page.fill("#homework-text", f"{FACTORIAL}# {[n**9 for n in range(300)]}")
    expect(page.locator("#homework-advice")).to_contain_text("too long for a QR code")
    expect(page.locator("#homework-qr")).to_be_hidden()
    page.select_option("#homework-choice", "copy:factorial")
    assert download(page, "#homework-save").decode() == FACTORIAL
    page.select_option("#homework-choice", "file")
    assert str(299**9) in page.input_value("#homework-text")


def test_the_form_checks_her_solution_and_keeps_her_text_through_a_reload(visit):
    open_form(page := visit(), "file")
    page.fill("#homework-text", f'"""\n>>> factorial(3)\n7\n"""\n{RIGHT}')
    functions = page.locator("#homework-functions")
    expect(functions).to_contain_text("factorial(3) gives 6", timeout=60_000)
    expect(page.locator("#homework-link")).to_be_hidden()
    page.click("#homework-hide")
    expect(page.locator("#homework-link")).to_be_visible()
    expect(page.locator("#homework-preview")).to_contain_text("# recursive\n    return ...")
    functions.get_by_role("checkbox").uncheck()
    expect(page.locator("#homework-preview")).not_to_contain_text("# recursive")
    text = page.input_value("#homework-text")
    page.reload()
    harness.wait_until_ready(page)
    page.click("#menu-open")
    page.click("#homework-open")
    expect(page.locator("#homework-text")).to_have_value(text)
    expect(functions.get_by_role("checkbox")).not_to_be_checked()


def test_the_file_on_a_disk_has_the_examples_in_spanish_and_no_embed_code(visit):
    open_form(page := visit("lang=es", form="file"), "copy:factorial")
    spanish = Path("hanoi/exercises/factorial/task.es.py").read_text(encoding="utf-8")
    expect(page.locator("#homework-text")).to_have_value(spanish)
    assert page.input_value("#homework-link").startswith("#task=")
    expect(page.locator("#homework-embed")).to_be_hidden()


def test_a_task_is_solved_in_the_frame_that_the_form_gives(page, server):
    open_form(page, "copy:factorial")
    expect(page.locator("#homework-embed")).to_have_value(re.compile("#task="))
    embed = page.input_value("#homework-embed")
    course = page.context.new_page()
    course.route("**/course", lambda route: route.fulfill(body=embed, content_type="text/html"))
    course.goto(server.url + "course")
    harness.wait_until_ready(frame := course.frames[1])
    expect(frame.locator("#statement")).to_contain_text("factorial(n)")
    write(frame, RIGHT)
    frame.click("#run")
    expect(verdict(frame)).to_have_attribute("data-verdict", "optimal", timeout=60_000)
    assert frame.evaluate("page.scrollHeight <= innerHeight && page.scrollWidth <= innerWidth")
    course.close()


def test_only_has_no_way_out_and_lasts_through_a_reload(visit):
    page = visit(f"task={pack(FACTORIAL)}&only=1")
    write(page, RIGHT)
    page.wait_for_url("**#view=write*")
    page.reload()
    harness.wait_until_ready(page)
    expect(page.locator(".cm-content")).to_contain_text("if n else 1")
    expect(page.locator("#example")).to_contain_text(">>> factorial(4)")
    run(page)
    expect(verdict(page)).to_have_attribute("data-verdict", "optimal")
    ways_out = ("view", "pane", "go", "steps", "turn", "onward", "resume", "new-program")
    controls = ", ".join(f"[data-action={action}]" for action in ways_out)
    for dialog in ("#menu-open", "#files-open"):
        page.click(dialog)
        assert shown(page, f"{controls}, #guide-open, #download, #homework-open") == []
        page.keyboard.press("Escape")
    page.click("#files-open")
    assert download(page, "#save-program").decode() == f"# task: Factorial\n{RIGHT}"
    follow(page, "view=play&only=1")
    assert shown(page, f"{controls}, #hint, #finish") == []


def test_the_tree_is_saved_filled_or_blank(page):
    follow(page, "view=understand&discs=3")
    page.click("#menu-open")
    page.click("#paper-open")
    for button, labels in [("#tree-filled", 7), ("#tree-blank", 1)]:
        assert len(ElementTree.fromstring(download(page, button)).findall(f"{SVG}text")) == labels


@pytest.mark.parametrize("view", ["view=watch", "view=play", "view=understand", "exercise=count"])
def test_a_printed_view_has_no_controls(page, view):
    follow(page, view)
    page.emulate_media(media="print")
    controls = shown(page, ":is(button, select, input):not(#moves *)")
    is_shown = page.is_visible("#board") or page.is_visible("#statement")
    page.emulate_media(media="screen")
    assert (controls, is_shown) == ([], True)


def test_the_guide_leads_to_its_page_on_homework(page):
    page.click("#menu-open")
    page.click("#guide-open")
    page.get_by_role("button", name="Set, mark and return homework").click()
    expect(page.get_by_role("heading", name="Mark it")).to_be_visible()
    assert page.locator(".guide a:not([href^='#'])").count() == 0


def test_no_task_in_a_link_can_bring_the_page_down(visit):
    page = visit()
    for size in (330, 998, 9_000):
        for code in ("1+" * size, "-" * size, "lambda:" * size, "if 1:1\n" + "elif 1:1\n" * size):
            task = f'"""\\n>>> 1\\n1\\n"""\n{code}1'
            follow(page, f"task={pack(task)}")
    expect(page.locator("#note")).to_contain_text("task=")
    follow(page, "view=watch&discs=5")
    expect(page.locator("#total")).to_have_text("31")
