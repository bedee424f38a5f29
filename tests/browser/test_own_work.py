"""A student's own work: her zip, a shared computer, and a course page's frame."""

import zipfile

from playwright.sync_api import expect

from tests.browser import harness
from tests.browser.driving import download, write

HERS = "# by Ana"


def editor(page):
    return page.locator(".cm-content")


def opened(context, url):
    page = context.new_page()
    page.goto(url)
    harness.wait_until_ready(page)
    return page


def drop(page, path):
    """Drop a real file or folder on the page."""
    session = page.context.new_cdp_session(page)
    data = {"items": [], "files": [str(path)], "dragOperationsMask": 1}
    for kind in ("dragEnter", "dragOver", "drop"):
        session.send("Input.dispatchDragEvent", {"type": kind, "x": 300, "y": 400, "data": data})


def test_she_saves_and_erases_and_her_zip_opens_again_or_is_marked(visit, tmp_path):
    page = visit("exercise=count")
    write(page, HERS)
    page.once("dialog", lambda dialog: dialog.accept("Ana Gil"))
    page.click("#files-open")
    (saved := tmp_path / "work.zip").write_bytes(download(page, "#save-and-erase"))
    expect(page.locator("#erase-text")).to_contain_text("hanoi-my-work-Ana-Gil.zip")
    with page.expect_event("load"):
        page.click("#erase-now")
    harness.wait_until_ready(page)
    expect(editor(page)).to_contain_text("...")
    assert "Ana" not in page.evaluate("JSON.stringify([localStorage, sessionStorage])")

    zipfile.ZipFile(saved).extractall(tmp_path / "unzipped")  # As Safari does.
    drop(page, tmp_path / "unzipped")
    expect(editor(page)).to_have_text(HERS)
    expect(page.locator("#student-name")).to_have_value("Ana Gil")
    page.set_input_files("#program-file", saved)
    expect(page.locator("#note-text")).to_contain_text("here already")
    expect(page.locator("#panes")).to_be_hidden()

    page.locator("#class-open").dispatch_event("click")
    drop(page, saved)
    expect(page.locator("#class-rows tr")).to_have_count(1)


def test_a_new_sitting_is_asked_but_a_reload_or_a_second_tab_is_not(visit):
    ana = visit("exercise=count", form="file")
    write(ana, HERS)
    context, url = ana.context, ana.url
    second = opened(context, url)
    expect(editor(second)).to_have_text(HERS)
    ana.close()
    second.close()

    luis = opened(context, url)
    luis.keyboard.press("Escape")
    luis.keyboard.press("Escape")
    expect(luis.locator("#whose-work")).to_be_visible()
    assert HERS not in luis.inner_text("body")
    luis.click("#whose-afresh")
    expect(editor(luis)).to_contain_text("...")
    write(luis, "# by Luis")
    luis.reload()
    expect(editor(luis)).to_have_text("# by Luis", timeout=harness.BOOT_MS)
    expect(luis.locator("#whose")).to_be_hidden()


def test_a_course_page_keeps_her_work_apart_and_she_is_told_to_save_it(browser, server, tmp_path):
    # Playwright turns off the partitioning of storage that browsers have. A later list wins.
    real = browser.browser_type.launch(
        executable_path=harness.system_chromium(), args=["--disable-features=Translate"]
    )
    with real, real.new_context(locale="en-US", service_workers="block") as context:
        link = f"{server.url}#exercise=count&only=1"
        course = context.new_page()
        with harness.serve() as school:
            school.faults["course"] = lambda handler: send(handler, link)
            course.goto(f"http://localhost:{school.server_port}/course")
        frame = course.frames[1]
        harness.wait_until_ready(frame)
        write(frame, HERS)
        with course.expect_download() as started:
            frame.click("#framed-save")
        started.value.save_as(saved := tmp_path / "work.zip")
        assert "count.py" in zipfile.ZipFile(saved).namelist()

        alone = opened(context, link)
        expect(editor(alone)).to_contain_text("...")
        expect(alone.locator("#framed")).to_be_hidden()
        alone.set_input_files("#program-file", saved)
        expect(editor(alone)).to_have_text(HERS)


def send(handler, link):
    handler.send_response(200)
    handler.send_header("Content-Type", "text/html")
    handler.end_headers()
    handler.wfile.write(f'<iframe src="{link}" width="800" height="600"></iframe>'.encode())
