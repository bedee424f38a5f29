"""The main path of each view in Firefox and WebKit, in the three forms.

It is not in the default run. It needs Firefox, geckodriver and WebKitWebDriver on the PATH:

    python build.py && xvfb-run .venv/bin/pytest tests/engines
"""

import shutil

import pytest
from selenium import webdriver
from selenium.webdriver.common.by import By
from selenium.webdriver.common.keys import Keys
from selenium.webdriver.support.wait import WebDriverWait

from hanoi import solve, svg
from hanoi.app.model.link import pack
from tests.browser import harness
from tests.browser.driving import BESIDE_A_PICTURE, RIGHT

CHECKS = {
    "right": ("import dataclasses, decimal, random\n" + RIGHT, "optimal"),
    "wrong": (RIGHT.replace('"->", target', '"->", spare'), "wrong_peg"),
    "loop": ("while True:\n try:\n  10 ** 10 ** 8\n except: pass", "runaway"),
    "memory": ("held = []\nwhile True: held.append(bytearray(10**8))", "runaway"),
    "recursion": ("import functools\n@functools.cache\ndef f(n): return f(n + 1)\nf(0)", "runaway"),
    "right again": (RIGHT, "optimal"),
}


def program(name):
    return shutil.which(name) or pytest.fail(f"{name} is not on the PATH")


def firefox():
    options = webdriver.FirefoxOptions()
    options.add_argument("-headless")
    # WebDriver relaxes this one; a user's Firefox does not.
    options.set_preference("security.fileuri.strict_origin_policy", True)
    return webdriver.Firefox(options, webdriver.FirefoxService(program("geckodriver")))


def webkit():
    service = webdriver.WebKitGTKService(program("WebKitWebDriver"))
    return webdriver.WebKitGTK(webdriver.WebKitGTKOptions(), service)


class Tab:
    def __init__(self, driver):
        self.driver = driver

    def find(self, selector):
        wait = WebDriverWait(self.driver, 60, poll_frequency=0.05)
        return wait.until(lambda driver: driver.find_element(By.CSS_SELECTOR, selector), selector)

    def click(self, selector):
        self.find(selector).click()

    def open(self, url):
        self.driver.get(url)
        self.find("html[data-ready], #boot[data-failed]")
        assert self.find("html").get_dom_attribute("data-ready") is not None, self.find(
            "#boot"
        ).text
        self.driver.execute_script("""window.errors = [];
            for (const type of ["error", "unhandledrejection", "securitypolicyviolation"]) {
                addEventListener(type, (e) => errors.push(`${e.message ?? e.reason ?? type}`));
            }""")

    def follow(self, fragment):
        script = (
            "addEventListener('hashchange', () => arguments[1]()); location.hash = arguments[0]"
        )
        self.driver.execute_async_script(script, fragment + "&lang=en")

    def pegs(self, discs):
        each = (self.find(f"#board [data-disc='{disc + 1}']") for disc in range(discs))
        return "".join(disc.get_dom_attribute("data-peg") for disc in each)


@pytest.fixture(scope="module", params=[firefox, webkit])
def driver(request):
    with pytest.MonkeyPatch.context() as environment:
        environment.setenv("SE_OFFLINE", "true")
        environment.setenv("SE_AVOID_STATS", "true")
        with request.param() as driver:
            yield driver


@pytest.fixture(scope="module", params=["hosted", "offline", "file"])
def opened(request, driver):
    tab = Tab(driver)
    with harness.serve() as host:
        one_file = (harness.SITE / "hanoi-offline.html").as_uri()
        tab.open(one_file if request.param == "file" else host.url)
        if request.param == "offline":
            tab.find("html[data-offline-ready]")
            host.stop()
            driver.get("about:blank")
            tab.open(host.url)
        yield tab


@pytest.fixture
def tab(opened):
    yield opened
    assert opened.driver.execute_script("return errors.splice(0)") == []


def test_watch(tab):
    tab.follow("view=watch&discs=8&move=19")
    tab.click("#forward")
    assert tab.pegs(8) == "11021000"
    tab.find("body").send_keys(Keys.END)
    assert tab.pegs(8) == "2" * 8


def test_the_thinnest_discs_move(tab):
    for move in (2**63, 12_345_678_901_234_567_890):
        tab.follow(f"view=watch&discs=64&move={move}")
    picture = svg.picture(solve(64).position(move))
    shown, saved = tab.driver.execute_script(f"return ({BESIDE_A_PICTURE})(arguments[0])", picture)
    assert len(shown) == 64
    assert shown == [[pytest.approx(sides, abs=0.1), colour] for sides, colour in saved]


def test_play(tab):
    tab.follow("view=play&discs=2")
    for peg in "010212":
        tab.click(f"#peg{peg}")
    assert "Solved in 3 moves" in tab.find("#sentence").text


def test_understand(tab):
    tab.follow("view=understand&discs=4&show=tree")
    tab.click("#over")
    assert tab.pegs(4) == "1110"


@pytest.mark.parametrize(("code", "verdict"), CHECKS.values(), ids=CHECKS)
def test_write(tab, code, verdict):
    tab.follow(f"view=write&code={pack(code)}")
    tab.find(".cm-content")
    tab.click("#run")
    shown = tab.find("body:has(#run:not([data-running])) #verdict[data-verdict]")
    assert shown.get_dom_attribute("data-verdict") == verdict, shown.text
