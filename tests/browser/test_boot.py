"""Starting the hosted page, and what it says when it can't."""

import gzip
import json

import pytest
from playwright.sync_api import expect

from tests.browser import faults, harness
from tests.browser.driving import RIGHT, pegs, run, verdict


def expect_failure(page, key, *, retry):
    page.wait_for_selector("#boot[data-failed]", timeout=harness.BOOT_MS)
    text = page.locator("#boot-text")
    expect(text).to_have_attribute("data-text", key)
    words = page.evaluate("JSON.parse(words.textContent)[document.documentElement.lang]")
    expect(text).to_have_text(words[key])
    expect(page.locator("#boot-retry")).to_be_visible(visible=retry)
    expect(page.locator("#board")).to_be_visible()


@pytest.fixture
def page(guarded, host):
    with guarded(host.url, service_workers="block") as context:
        yield context.new_page()


def test_shows_the_board_in_its_theme_and_true_progress_then_starts_on_three_files(page, host):
    stall = host.faults["pyodide-"] = faults.Stall()
    page.add_init_script("""
        localStorage.setItem("hanoi.1.theme", "dark");
        const {compile} = WebAssembly;
        WebAssembly.compile = (bytes) => {
            window.compiledLate ||= bytes.length > 1e6;
            return compile(bytes);
        };
        window.themes = new Set();
        new MutationObserver(() => document.body && themes.add(page.dataset.theme))
            .observe(document, {subtree: true, childList: true, attributeFilter: ["data-theme"]});
    """)
    page.goto(host.url)
    assets = faults.release_of()["assets"]
    first = [assets[name] for name in ("pyodide.wasm", "first.zip", "pyscript.js")]
    total, wasm = sum(asset["size"] for asset in first), first[0]["size"]
    assert total + len(gzip.compress((harness.SITE / "index.html").read_bytes())) <= 5_100_000
    bar = page.locator("#boot-progress")
    expect(bar).to_have_js_property("max", total)
    expect(bar).to_have_js_property("value", total - wasm + wasm // 2)
    expect(page.locator("#board [data-disc]").first).to_be_visible()
    stall.released.set()
    harness.wait_until_ready(page)
    assert page.evaluate("[...themes]") == ["dark"]
    assert page.evaluate("compiledLate") is False
    asked = page.evaluate("""() => performance.getEntriesByType("resource")
        .filter((entry) => entry.initiatorType === "fetch").map((entry) => entry.name)""")
    assert set(asked[:3]) == {host.url + asset["url"] for asset in first}


def test_what_is_done_while_python_loads_is_carried_out_when_it_arrives(page, host):
    stall = host.faults["pyodide-"] = faults.Stall()
    page.goto(host.url)
    page.fill("#discs", "4")
    page.select_option("#target", "1")
    for control in ("menu-open", "forward", "forward", "forward", "lang", "lang", "save-open"):
        page.click(f"#{control}")
    stall.released.set()
    harness.wait_until_ready(page)
    assert pegs(page) == "1100"
    expect(page.locator("html")).to_have_attribute("lang", "es")
    expect(page.locator("dialog[open]")).to_have_id("save")


def test_each_bad_download_is_explained_and_a_retry_recovers(page, host):
    cases = [
        (faults.dropped, "boot.network"),
        (faults.missing, "boot.damaged"),
        (faults.corrupted, "boot.damaged"),
        (faults.portal, "boot.damaged"),  # which the HTTP cache now holds in place of the file
    ]
    for number, (fault, key) in enumerate(cases):
        host.faults["pyodide-"] = fault
        page.goto(f"{host.url}?{number}")
        expect_failure(page, key, retry=True)
    host.faults.clear()
    with page.expect_navigation():
        page.click("#boot-retry")
    harness.wait_until_ready(page)


def test_a_silent_connection_counts_as_lost(page, host):
    host.faults["pyodide-"] = faults.Stall()
    page.clock.install()
    page.goto(host.url + "#lang=es")
    while not page.query_selector("#boot[data-failed]"):
        page.clock.fast_forward(31_000)
    expect_failure(page, "boot.network", retry=True)
    expect(page.locator("html")).to_have_attribute("lang", "es")


def test_opened_from_disk_it_points_to_the_one_file_edition(guarded):
    with guarded(harness.SITE.as_uri(), locale="es-MX") as context:
        page = context.new_page()
        page.goto((harness.SITE / "index.html").as_uri())
        expect_failure(page, "boot.disk", retry=False)
        expect(page.locator("html")).to_have_attribute("lang", "es")
        expect(page.locator("#boot-text")).to_contain_text("hanoi-offline.html")


# Each of these came to Safari after the syntax of 2017, in which the inline scripts are written.
NEWER = """Object.hasOwn Object.fromEntries Array.prototype.at Array.prototype.flat
    String.prototype.replaceAll Promise.allSettled HTMLScriptElement.supports window.AbortController
    window.DecompressionStream window.structuredClone window.WeakRef WebAssembly.Tag"""


@pytest.mark.parametrize("lacks", ["window.WebAssembly", NEWER], ids=["switched off", "old"])
def test_a_browser_that_cannot_run_python_is_told_so_in_its_language(page, host, lacks):
    # Playwright needs some of these itself, so they are gone only while the page is read.
    page.add_init_script(f"""
        const saved = [{", ".join(lacks.split())}];
        {"; ".join(f"delete {name}" for name in lacks.split())};
        addEventListener("DOMContentLoaded", () => [{", ".join(lacks.split())}] = saved);
    """)
    page.goto(host.url + "#lang=es")
    expect_failure(page, "boot.browser", retry=False)
    expect(page.locator("#boot-text")).to_contain_text("navegador")


def test_a_browser_that_cannot_lay_the_page_out_is_told_which_can(page, host):
    page.add_init_script("CSS.supports = (feature) => !feature.includes(':has(')")
    page.goto(host.url)
    expect_failure(page, "boot.browser", retry=False)
    expect(page.locator("#boot-text")).to_contain_text("Firefox 121")


# A program that reaches its worker's JavaScript, and prints why a module is refused there.
TRY_A_MODULE = """
from pyodide.ffi import to_js
print(to_js([]).constructor.constructor('''
    try { new WebAssembly.Module(new TextEncoder().encode("trampoline_call")) }
    catch (error) { return error.message }
''')())
"""


def test_python_starts_without_wrapping_what_it_never_uses(page, host):
    """If an upgrade changes how Pyodide links, no-opengl.js or few-exports.js may do nothing."""
    page.add_init_script("""
        window.wrappers = 0;
        WebAssembly.Module = new Proxy(WebAssembly.Module, {
            construct: (Module, [bytes]) => (wrappers++, new Module(bytes)),
        });
    """)
    page.goto(host.url)
    harness.wait_until_ready(page)
    assert 0 < page.evaluate("wrappers") < 100
    assert page.evaluate("Object.keys(pyodide._module).length") < 3000
    assert "[native code]" in page.evaluate("String(WebAssembly.instantiate)")


@pytest.mark.thorough
def test_chromium_never_throws_the_optimised_interpreter_away(browser, visit):
    """Each time it did, it would make a plain copy again. See optimise-once.js."""
    browser.start_tracing(categories=["-*", "disabled-by-default-v8.wasm.detailed"])
    try:
        page = visit("view=understand&discs=64&show=tree&speed=1000000")
        page.click("#toggle")
        page.wait_for_function("() => move.value > 50_000")
    finally:
        events = json.loads(browser.stop_tracing())["traceEvents"]
    plain = [event["args"] for event in events if event["name"] == "wasm.CompileBaseline"]
    interpreter = max(plain, key=lambda function: function["bodySize"])
    assert plain.count(interpreter) == 1


def test_an_old_ipad_runs_the_page_and_the_judge_without_wasm_gc(guarded, host):
    agent = "Mozilla/5.0 (Macintosh; Intel Mac OS X 10_15_7) Version/18.6 Safari/605.1.15"
    with guarded(host.url, user_agent=agent, service_workers="block") as context:
        page = context.new_page()
        page.add_init_script("""
            Object.defineProperty(navigator, "platform", {value: "MacIntel"});
            Object.defineProperty(navigator, "maxTouchPoints", {value: 5});
            window.refusals = 0;
            WebAssembly.CompileError = class extends WebAssembly.CompileError { n = refusals++ };
        """)
        page.goto(host.url + "#view=write&exercise=none")
        harness.wait_until_ready(page)
        assert page.evaluate("refusals") == 2
        assert page.evaluate("pyodide.pyimport('host').mayForget") is True
        run(page, RIGHT + TRY_A_MODULE)
        expect(verdict(page)).to_contain_text("Solved")
        expect(page.locator("#run-output")).to_contain_text("garbage collection")


@pytest.mark.parametrize(
    ("error", "lang", "key", "words"),
    [
        ("SyntaxError", "en", "boot.bug", "its own code"),
        ("MemoryError", "es", "boot.memory", "Cierra algunas pestañas"),
    ],
)
def test_a_python_error_at_start_is_ours_unless_memory_ran_out(
    page, host, tmp_path, problems, error, lang, key, words
):
    broken = faults.package_with({"hanoi/app/browser/main.py": f"raise {error}"})
    host.folders[harness.PREFIX] = faults.redeploy(tmp_path / "site", "2", broken)
    page.goto(f"{host.url}#lang={lang}")
    expect_failure(page, key, retry=True)
    expect(page.locator("#boot-text")).to_contain_text(words)
    assert error in problems.pop()


def test_an_error_in_a_script_at_start_is_ours(page, host, tmp_path):
    broken = {"pyscript.js": b"export const run = () => null.python"}
    host.folders[harness.PREFIX] = faults.redeploy(tmp_path / "site", "2", broken)
    page.goto(host.url + "#lang=es")
    expect_failure(page, "boot.bug", retry=True)
    expect(page.locator("#boot-text")).to_contain_text("su propio código")


def test_a_browser_with_no_memory_for_python_is_asked_to_close_tabs(page, host):
    page.add_init_script("""
        const {instantiate} = WebAssembly;
        WebAssembly.instantiate = async (module, imports) => {
            if (imports?.env) throw new RangeError("WebAssembly.instantiate(): Out of memory");
            return instantiate(module, imports);
        };
    """)
    page.goto(host.url)
    expect_failure(page, "boot.memory", retry=True)
    expect(page.locator("#boot-text")).to_contain_text("Close some tabs")


def test_with_the_rest_the_page_has_all_that_the_app_imports(visit_once):
    code = """
import importlib, zipfile, host, hanoi
await host.rest()
for name in zipfile.ZipFile(hanoi.__loader__.archive).namelist():
    if name.startswith(("hanoi/app/", "hanoi/text/")):
        importlib.import_module(name[:-4].removesuffix("/__init__").replace("/", "."))
import hanoi.judge.report.sentences, hanoi.marking.feedback, hanoi.exercises.task
assert hanoi.text.__file__ == hanoi.__loader__.archive + "/hanoi/text/__init__.pyc"
codecs = ["cp1252", "latin-1", "utf-16", "utf-32", "utf-8-sig", "cp437", "cp850"]
"".join("ñ".encode(codec).decode(codec) for codec in codecs)
"""
    assert visit_once().evaluate("code => pyodide.runPythonAsync(code)", code) == "ñ" * 7


def test_pyscript_takes_its_interpreter_from_its_setting(visit_once):
    code = "import pyscript; pyscript.config['interpreter'], pyscript.__file__[-4:]"
    found = visit_once().evaluate("code => pyodide.runPython(code).toJs()", code)
    assert found == ["https://pyodide.invalid/pyodide.mjs", ".pyc"]


def test_the_page_starts_without_the_judge_or_the_exercises(visit):
    code = "import sys; ' '.join(name for name in sys.modules if name.startswith('hanoi.'))"
    loaded = visit().evaluate("code => pyodide.runPython(code)", code).split()
    heavy = [name for name in loaded if name.split(".")[1] in ("judge", "exercises", "trace")]
    assert sorted(heavy) == ["hanoi.judge", "hanoi.judge.limits"]


def test_the_methods_of_our_classes_come_compiled(visit_once):
    code = """
import marshal, precompiled
from hanoi.calls import HanoiCall
from hanoi.app.model.state import State
def inside(code):
    return [code, *(c for part in code.co_consts if type(part) is type(code) for c in inside(part))]
shipped = marshal.loads(precompiled.__loader__.get_data("precompiled.marshal"))
ready = [code for text in shipped for code in inside(precompiled.CODE[text])]
[any(method.__code__ is code for code in ready) for method in (State.__init__, HanoiCall.__new__)]
"""
    assert visit_once().evaluate("code => pyodide.runPython(code).toJs()", code) == [True, True]


def test_what_failed_to_load_later_can_be_loaded_again(page, host, problems):
    host.faults = dict.fromkeys(["qr-", "rest-"], faults.portal)
    page.goto(host.url + "#view=write")
    expect_failure(page, "boot.damaged", retry=True)
    problems.clear()  # Python's traceback
    page.goto(host.url + "?again")
    harness.wait_until_ready(page)
    load = """() => {
        const host = pyodide.pyimport("host");
        const tries = [host.load("qr"), host.rest(), host.rest()];
        return Promise.all(tries.map((each) => each.then(() => "loaded", (error) => error.kind)));
    }"""
    assert page.evaluate(load) == ["damaged"] * 3
    host.faults.clear()
    assert page.evaluate(load) == page.evaluate(load) == ["loaded"] * 3


def test_the_policy_keeps_the_page_to_its_own_origin(visit_once, host, problems):
    page = visit_once()
    attempts = """async (url) => {
        const image = Object.assign(new Image(), {src: url});
        const tries = [fetch(url, {mode: "no-cors"}), import(url), image.decode()];
        return (await Promise.allSettled(tries)).map((result) => result.status);
    }"""
    assert page.evaluate(attempts, host.url) == ["rejected"] * 3
    assert host.requests == []
    assert any("Content Security Policy" in problem for problem in problems)
    problems.clear()


def test_the_page_links_to_the_licences(visit_once):
    page = visit_once()
    text = page.request.get(page.evaluate("licences.href")).text()
    for name in ("Mozilla Public License", "PYTHON SOFTWARE FOUNDATION", "@pyscript/core", "uqr"):
        assert name in text


def test_python_never_switches_stacks(visit_once):
    asks = "pyodide.runPythonAsync('from pyodide.ffi import can_run_sync; can_run_sync()')"
    assert visit_once().evaluate(asks) is False
