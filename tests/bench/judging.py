"""From Run to a verdict through the page, and the most memory that the page takes.

Build first, then: python -m tests.bench.judging
"""

import json
import statistics
from contextlib import nullcontext
from pathlib import Path

from hanoi.exercises import EXERCISES
from hanoi.exercises.sheets import sheet
from tests.bench.visiting import visiting
from tests.browser import renderers
from tests.browser.driving import RIGHT, follow, write

PROGRAMS = Path("tests/programs")
RUN = """() => new Promise(done => {
    const button = document.getElementById("run"), start = performance.now();
    new MutationObserver((_, observer) => {
        if (button.hasAttribute("data-running")) return;
        observer.disconnect();
        done((performance.now() - start) / 1000);
    }).observe(button, {attributeFilter: ["data-running"]});
    button.click();
})"""
# The worst case for a class: each program has time enough to fill its memory before it is ended.
TWO_IN_EACH_LANE = """async request => {
    const {runApart, lanes} = pyodide.pyimport("host").sandbox;
    const judge = () => {
        const job = runApart(request, 5);
        return job.reply.then(job.end);
    };
    await Promise.all(Array.from({length: lanes}, () => judge().then(judge)));
    return lanes;
}"""
UNUSED = "def f{}(x):\n    return [x + 1, x * 2, -x]\n\n"
LONG = RIGHT + "".join(map(UNUSED.format, range(2150)))
STUCK = """def hanoi(n, a, b, c):
    while n > 0:
        b, c = c, b
    hanoi(n - 1, a, c, b)
hanoi(3, "A", "B", "C")"""
HOG = "hog = []\nwhile True:\n    hog.append('x' * 10**7)"
BUSY_HOG = "hog = 'x' * 450 * 2**20\nsum(range(10**15))"
CASES = {
    "a right program (target 0.5 s)": RIGHT,
    "with 99 kB of unused functions": LONG,
    "endless loop (target 3 s)": (PROGRAMS / "silent_endless_loop.py").read_text(),
    "  in a solver that it calls": STUCK,
    "endless recursion (target 3 s)": (PROGRAMS / "no_base_case.py").read_text(),
    "endless inside C (target 3 s)": "sum(range(10**15))",
    "memory hog (target 3 s)": HOG,
}


def timed(page, name, *, is_slowed=False) -> None:
    times = []
    for _ in range(3):
        page.wait_for_timeout(1500)  # A student's pause, in which the next worker warms up.
        with renderers.slowed(page, 6) if is_slowed else nullcontext():
            times.append(page.evaluate(RUN))
    verdict = page.get_attribute("#verdict", "data-verdict")
    print(f"{name:32} {verdict:8} median {statistics.median(times):.2f}, max {max(times):.2f}")


def runs(page) -> None:
    for name, code in CASES.items():
        write(page, code)
        timed(page, name)
        if code in (RIGHT, LONG):
            timed(page, "  and six times slower", is_slowed=True)
    for name in EXERCISES:
        follow(page, f"exercise={name}")
        write(page, sheet(name, "en").solution)
        timed(page, f"{name} (target 0.5 s)")


def hogs(page) -> None:
    for code in (HOG, BUSY_HOG):
        write(page, code)
        for _ in range(3):
            page.evaluate(RUN)
    print(f"six hogs in a row (target 1,000 MB): {renderers.peak_megabytes(page)} MB")


def class_of_hogs(page) -> None:
    lanes = page.evaluate(TWO_IN_EACH_LANE, json.dumps({"source": BUSY_HOG}))
    print(
        f"a class of hogs, {lanes} at once (target 1,000 MB): {renderers.peak_megabytes(page)} MB"
    )


if __name__ == "__main__":
    for measure in (runs, hogs, class_of_hogs):
        with visiting("view=write&lang=en") as visited:
            measure(visited)
