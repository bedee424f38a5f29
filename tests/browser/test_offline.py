"""Visit once, then offline: saving the site, updating it, and all that can go wrong."""

import json
import time
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.browser import faults, harness
from tests.browser.driving import pegs

CACHED = """async () => {
    const found = {};
    for (const name of await caches.keys()) {
        found[name] = (await (await caches.open(name)).keys()).map((request) => request.url).sort();
    }
    return found;
}"""
CHECK = "pyodide.pyimport('host').offline.retry()"
RELEASED = Path(__file__).with_name("released")
NEW_QR = {"qr.js": b"export const version = 2"}


@pytest.fixture
def context(guarded, host):
    with guarded(host.origin) as context:
        context.set_default_timeout(harness.BOOT_MS)
        yield context


def open_tab(context, url, until="data-offline-ready"):
    page = context.new_page()
    page.goto(url)
    harness.wait_until_ready(page, until)
    return page


def expect_status(page, status):
    header = page.locator("#offline")
    expect(header).to_have_attribute("data-status", status, timeout=harness.BOOT_MS)
    assert bool(page.query_selector("html[data-offline-ready]")) == (status in ("ready", "update"))


def version(page):
    return page.evaluate("JSON.parse(release.textContent).version")


def qr_version(page):
    return page.evaluate("pyodide.pyimport('host').load('qr').then((qr) => qr.version ?? 1)")


def files_of(url, site=harness.SITE):
    return sorted([url, *(url + a["url"] for a in faults.release_of(site)["assets"].values())])


def test_ready_means_that_every_file_is_saved(context, host):
    stall = host.faults["editor-"] = faults.Stall()
    page = open_tab(context, host.url, "data-ready")
    expect_status(page, "saving")
    stall.released.set()
    expect_status(page, "ready")
    assert list(page.evaluate(CACHED).values()) == [files_of(host.url)]
    assert sum("pyodide-" in path for path in host.requests) == 1
    assert not any("hanoi-offline" in path for path in host.requests)

    manifest = context.new_cdp_session(page).send("Page.getAppManifest")
    assert manifest["errors"] == []
    assert manifest["manifest"]["startUrl"] == host.url + "index.html"
    assert all(icon["url"] in files_of(host.url) for icon in manifest["manifest"]["icons"])

    host.stop()
    harness.clear_http_cache(page)
    page = open_tab(context, host.url + "index.html?from=class#discs=4")
    assert qr_version(page) == 1
    page.evaluate("caches.keys().then(([name]) => caches.delete(name))")
    page.evaluate(CHECK)
    expect_status(page, "failed")


@pytest.mark.parametrize("file", ["students-", "service-worker.js"])
def test_a_first_save_that_fails_says_so_and_can_be_retried(context, host, file):
    host.faults[file] = faults.dropped
    page = open_tab(context, host.url, "data-ready")
    expect_status(page, "failed")
    for fault in (faults.missing, faults.portal):
        host.faults[file] = fault
        page.evaluate(CHECK)
        expect_status(page, "failed")
    host.faults.clear()
    page.click("#offline-retry")
    expect_status(page, "ready")


def test_full_storage_is_reported(context, host):
    page = context.new_page()
    devtools = context.new_cdp_session(page)
    devtools.send("Storage.overrideQuotaForOrigin", {"origin": host.origin, "quotaSize": 2**20})
    page.goto(host.url)
    expect_status(page, "full")
    devtools.send("Storage.overrideQuotaForOrigin", {"origin": host.origin})
    page.click("#offline-retry")
    expect_status(page, "ready")


def test_works_with_all_storage_blocked(context, host):
    context.add_init_script("""
        const refuse = () => { throw new DOMException("denied", "SecurityError") };
        for (const name of ["localStorage", "sessionStorage", "indexedDB"]) {
            Object.defineProperty(window, name, {get: refuse});
        }
        if (isSecureContext) caches.open = navigator.locks.request = async () => refuse();
    """)
    expect_status(open_tab(context, host.url, "data-ready"), "unsupported")


def test_works_over_plain_http_where_there_is_no_service_worker(guarded, host):
    url = host.url.replace("127.0.0.1", "classroom.test")
    with guarded(url) as context:
        page = open_tab(context, url, "data-ready")
        assert not page.evaluate("isSecureContext")
        expect_status(page, "unsupported")
        assert qr_version(page) == 1


def test_the_one_file_is_handed_over_only_if_it_arrives_whole(visit_once, server):
    def home_page(handler):
        faults.reply(handler, (harness.SITE / "index.html").read_bytes())

    def cut_short(handler):
        faults.reply(handler, faults.wanted(handler)[:-1000])

    page, download = visit_once(), "pyodide.pyimport('host').offline.download()"
    try:
        for fault in (faults.dropped, faults.missing, faults.portal, home_page, cut_short):
            server.faults["hanoi-offline"] = fault
            assert page.evaluate(download) is False
    finally:
        server.faults.clear()
    with page.expect_download() as saved:
        assert page.evaluate(download) is True
    assert saved.value.suggested_filename == "hanoi-offline.html"
    assert saved.value.path().read_bytes() == (harness.SITE / "hanoi-offline.html").read_bytes()


def test_an_update_is_offered_not_forced_and_leaves_others_alone(context, host, tmp_path):
    inner = host.url + "copy/"
    host.folders[harness.PREFIX + "copy/"] = harness.SITE
    first = open_tab(context, host.url)
    open_tab(context, inner).close()
    first.evaluate("caches.open('neighbour').then((cache) => cache.put('/x', new Response()))")
    old = version(first)

    site = host.folders[harness.PREFIX] = faults.redeploy(tmp_path / "site", "2", NEW_QR)
    harness.clear_http_cache(first)
    host.requests.clear()
    second = open_tab(context, host.url + "#discs=5")
    expect_status(second, "update")
    assert version(second) == old
    with second.expect_event("load"):
        second.click("#offline-update")
    harness.wait_until_ready(second, "data-offline-ready")
    expect_status(second, "ready")
    assert (version(second), qr_version(second)) == ("2", 2)
    assert "discs=5" in second.url
    assert [path for path in host.requests if "assets/" in path and "qr-" not in path] == []

    host.stop()
    assert (version(first), qr_version(first)) == (old, 1)
    assert second.evaluate(CACHED) == {
        f"hanoi:1:{host.url}": files_of(host.url, site),
        f"hanoi:1:{inner}": files_of(inner),
        "neighbour": [host.origin + "/x"],
    }


def test_on_a_plain_host_it_saves_itself_and_updates_without_waiting_for_the_network(
    context, host, tmp_path
):
    host.faults[""] = faults.plain
    page = open_tab(context, host.url + "index.html")
    assert list(page.evaluate(CACHED).values()) == [files_of(host.url)]
    host.folders[harness.PREFIX] = faults.redeploy(tmp_path / "site", "2", NEW_QR)
    page.evaluate(CHECK)
    expect_status(page, "update")

    # With the clock stopped, the stalled check never gives up.
    page.clock.install()
    page.clock.pause_at(time.time() + 1)
    host.faults[""] = faults.Stall()
    with page.expect_request("**/index.html"):
        page.evaluate(f"void {CHECK}")
    with page.expect_event("load"):
        status = page.evaluate("pyodide.pyimport('host').offline.update() && offline.textContent")
    assert status == "updating…"
    page.clock.resume()
    harness.wait_until_ready(page, "data-offline-ready")
    assert (version(page), qr_version(page)) == ("2", 2)


def test_a_visitor_with_the_first_release_is_offered_this_one_and_keeps_her_work(context, host):
    host.folders[harness.PREFIX] = RELEASED
    page = open_tab(context, host.url + "#view=play")
    work = json.loads((RELEASED / "storage.json").read_bytes())
    page.evaluate("work => { Object.assign(localStorage, work) }", work)
    host.folders[harness.PREFIX] = harness.SITE
    page.reload()
    page.wait_for_selector("#update")
    host.stop()
    harness.clear_http_cache(page)
    with page.expect_event("load"):
        page.click("#update")
    harness.wait_until_ready(page, "data-offline-ready")
    assert (version(page), pegs(page)) == (faults.release_of()["version"], "210")
    page.click("#view-write")
    page.click("#whose-continue")
    expect(page.locator(".cm-content")).to_have_text("print('mine')", timeout=harness.BOOT_MS)


def test_a_failed_update_leaves_the_last_good_version(context, host, tmp_path):
    page = open_tab(context, host.url)
    old = version(page)
    host.folders[harness.PREFIX] = faults.redeploy(tmp_path / "site", "2", NEW_QR)
    for part in ("qr-", harness.PREFIX):
        for fault in (faults.dropped, faults.missing, faults.corrupted, faults.portal):
            host.faults = {part: fault}
            host.requests.clear()
            page.evaluate(CHECK)
            assert any(part in path for path in host.requests)
            expect_status(page, "ready")
    page.reload()  # still behind the portal
    harness.wait_until_ready(page, "data-offline-ready")
    assert (version(page), qr_version(page)) == (old, 1)
    host.faults.clear()
    page.evaluate("dispatchEvent(new Event('online'))")
    expect_status(page, "update")


def test_a_saved_version_that_cannot_start_gives_way(context, host, tmp_path, problems):
    page = open_tab(context, host.url)
    broken = faults.package_with({"hanoi/app/browser/main.py": "1 / 0"})
    host.folders[harness.PREFIX] = faults.redeploy(tmp_path / "site", "2", broken)
    page.evaluate(CHECK)
    page.click("#offline-update")
    page.wait_for_selector("#boot[data-failed]")
    assert "ZeroDivisionError" in problems.pop()
    host.folders[harness.PREFIX] = harness.SITE
    with page.expect_event("load"):
        page.click("#boot-retry")
    harness.wait_until_ready(page, "data-offline-ready")
    assert version(page) == faults.release_of()["version"]
