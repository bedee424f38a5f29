"""Twelve assignments of 120 students through the page, beside another build if one is given.

Build first, then: python -m tests.bench.term [folder of another build]
"""

import json
import random
import statistics
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from itertools import cycle, islice
from pathlib import Path
from typing import NamedTuple

from playwright.sync_api import expect

from tests.bench.visiting import visiting
from tests.browser import harness
from tests.browser.driving import download
from tests.unit.marking.test_work import zipped

PROGRAMS = Path("tests/programs")
ASSIGNMENTS, STUDENTS = 12, 120
ROOM = 5 * 2**20
"""The characters that Chromium's localStorage holds."""
WORDS = Path("docs/marking.md").read_text("utf-8").split()
STORED = "Object.entries(localStorage).reduce((sum, [key, text]) => sum + (key + text).length, 0)"
OPEN = """index => new Promise(done => {
    const list = document.getElementById("class-assignment"), start = performance.now();
    new MutationObserver((_, observer) => {
        observer.disconnect();
        requestAnimationFrame(() => setTimeout(() => done((performance.now() - start) / 1000)));
    }).observe(document.getElementById("class-rows"), {childList: true});
    list.selectedIndex = index;
    list.dispatchEvent(new Event("change", {bubbles: true}));
})"""


def moodle_zip(week: int) -> dict[str, str | bytes]:
    """Each program has comments of its own, so none is judged as another or packs too well."""
    expected = json.loads((PROGRAMS / "expected.json").read_text())
    ordinary = [name for name, facts in expected.items() if facts["verdict"] != "runaway"]
    rng, files = random.Random(week), {}
    for number, name in enumerate(islice(cycle(ordinary), STUDENTS)):
        comments = "".join(f"\n# {' '.join(rng.choices(WORDS, k=10))}" for _ in range(6))
        folder = f"Student {week} {number}_{week * 1000 + number}_assignsubmission_file"
        files[f"{folder}/hanoi.py"] = (PROGRAMS / name).read_text("utf-8") + comments
    return {"name": f"week {week}.zip", "mimeType": "application/zip", "buffer": zipped(files)}


class Cost(NamedTuple):
    """Seconds for a file. Other work on the machine changes the processor's less."""

    clock: float
    processor: float

    def __str__(self) -> str:
        return f"{self.clock:.3f} s a file, and {self.processor:.3f} s of processor"


def processor_time(page) -> float:
    session = page.context.browser.new_browser_cdp_session()
    return sum(each["cpuTime"] for each in session.send("SystemInfo.getProcessInfo")["processInfo"])


def cost_of(page, week: int) -> Cost:
    work = moodle_zip(week)
    page.wait_for_timeout(1500)  # She looks for her zip.
    start, used = time.perf_counter(), processor_time(page)
    page.set_input_files("#class-files", work)
    expect(page.locator("#class-rows")).to_contain_text(f"Student {week} 0", timeout=60_000)
    done = f"{STUDENTS} of {STUDENTS} checked"
    expect(page.locator("#class-count")).to_have_text(done, timeout=300_000)
    return Cost((time.perf_counter() - start) / STUDENTS, (processor_time(page) - used) / STUDENTS)


def beside(other: Path, week: int) -> Cost:
    with visiting("view=write&pane=class&lang=en", other) as page:
        return cost_of(page, week)


if __name__ == "__main__":
    ours, theirs = [], {}
    with visiting("view=write&pane=class&lang=en") as visited:
        for week in range(ASSIGNMENTS):
            visited.select_option("#class-assignment", "new")
            ours.append(cost_of(visited, week))
            print(f"week {week + 1}: {ours[-1]}", flush=True)
            if sys.argv[1:] and week % 3 == 2:
                with ThreadPoolExecutor() as thread:  # In this one, Playwright is running.
                    theirs[week] = thread.submit(beside, Path(sys.argv[1]), week).result()
                print(f"  {sys.argv[1]}: {theirs[week]}", flush=True)
        stored = visited.evaluate(STORED)
        print(f"stored: {stored:,} characters, {stored / ROOM:.0%} of the room")
        visited.reload()
        harness.wait_until_ready(visited)
        expect(visited.locator("#class-rows tr[data-verdict]")).to_have_count(
            STUDENTS, timeout=60_000
        )
        times = [visited.evaluate(OPEN, index) for index in range(ASSIGNMENTS)]
        print(f"opening one: median {statistics.median(times):.2f} s, max {max(times):.2f} s")
        for what, button in [("workbook", "#class-save"), ("feedback", "#class-feedback")]:
            start = time.perf_counter()
            download(visited, button)
            print(f"its {what}: {time.perf_counter() - start:.2f} s")
    for index, kind in enumerate(Cost._fields if theirs else ()):
        ratio = statistics.median(ours[week][index] / theirs[week][index] for week in theirs)
        print(f"a file by the {kind}, beside the other build: {ratio:.2f} (target 1)")
