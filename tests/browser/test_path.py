"""The path and its exercises, in the one file."""

import io
import zipfile

import pytest
from playwright.sync_api import expect

from hanoi.exercises.sheets import sheet
from tests.browser import harness
from tests.browser.driving import download, follow, run, verdict

SLIDES = """\
from IPython.display import SVG
from ipywidgets import interact

def show(n=4):
    if n == 399:
        sum(range(10**15))
    print("share", 400 // n)
    return SVG('<svg viewBox="0 0 9 9" onload="alert(1)"><circle r="5"/></svg>')

interact(show, n=(0, 400))
"""


@pytest.fixture
def page(visit_once):
    return visit_once(form="file")


def test_from_the_first_screen_to_a_saved_exercise_and_back_after_a_reload(page):
    page.get_by_role("button", name="Start the lesson").click()
    page.click("#peg0")
    page.click("#peg2")
    page.get_by_role("button", name="Next", exact=True).click()
    page.get_by_role("button", name="Skip").click()
    expect(page.locator("#lesson-title")).to_have_text("Three discs")
    page.click("#lesson-list")
    page.click("#steps [data-value=count]")
    run(page, sheet("count", "en").solution)
    expect(verdict(page)).to_have_attribute("data-verdict", "optimal")
    page.click("#solved-next")
    expect(page.locator("#task-title")).to_have_text(sheet("print", "en").title)
    page.click("#view-watch")
    page.wait_for_url("**#view=watch*")
    page.reload()
    harness.wait_until_ready(page)
    page.get_by_role("button", name="Continue the lesson").click()
    expect(page.locator(".cm-content")).to_contain_text("def hanoi(n, source, target, spare)")
    page.click("#task-list")
    expect(page.locator("#steps")).to_be_visible(timeout=30_000)
    expect(page.locator("#steps .tick.done")).to_have_count(2)
    archive = zipfile.ZipFile(io.BytesIO(download(page, "#steps-save")))
    assert archive.namelist() == ["count.py", ".hanoi/work.json"]
    assert archive.read("count.py").startswith(b"# exercise: count\n")


@pytest.mark.thorough
def test_sliders_outlive_an_error_and_a_killed_call_until_they_are_stopped(page):
    follow(page, "exercise=none")
    run(page, SLIDES)
    slider, display = page.get_by_role("slider", name="n", exact=True), page.locator("#display")
    expect(display).to_have_text("share 100")
    page.wait_for_function("() => document.getElementById('display-picture').naturalWidth > 0")
    slider.press("Home")
    expect(display).to_contain_text("ZeroDivisionError")
    slider.fill("399")
    expect(display).not_to_contain_text("ZeroDivisionError", timeout=30_000)
    expect(display.locator(".warning")).to_be_visible()
    box = slider.bounding_box()
    page.mouse.move(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
    page.mouse.down()
    page.mouse.move(box["x"] + box["width"], box["y"], steps=20)
    page.mouse.up()
    expect(display).to_have_text("share 1", timeout=30_000)
    page.click("#sliders-stop")
    expect(slider).to_be_disabled()
    assert page.evaluate("pyodide.pyimport('host').sandbox.ask('', 1)")["outcome"] == "stopped"


def test_the_score_of_predict_outlives_back_a_reload_and_forward(visit):
    def answer(times):
        for _ in range(times):
            page.click("#forward")
            page.click("#give-up")

    page = visit()
    follow(page, "path=predict")
    answer(4)
    page.wait_for_function("() => location.hash.includes('move=1')")
    page.go_back()
    expect(page.locator("#watch-total")).to_be_visible()
    page.reload()
    harness.wait_until_ready(page)
    page.go_forward()
    answer(3)
    page.keyboard.press("End")
    expect(page.locator("#sentence")).to_have_text("You got 0 of 7 right.")
