"""From Run to a verdict through the page, and the most memory that the page takes.

Build first, then: python -m tests.bench.judging
"""

import statistics
from contextlib import nullcontext
from functools import partial
from pathlib import Path

from playwright.sync_api import expect

from hanoi.exercises import EXERCISES
from hanoi.exercises.sheets import sheet
from tests.bench.visiting import visiting
from tests.browser import harness, renderers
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
UNUSED = "def f{}(x):\n    return [x + 1, x * 2, -x]\n\n"
LONG = RIGHT + "".join(map(UNUSED.format, range(2150)))
STUCK = """def hanoi(n, a, b, c):
    while n > 0:
        b, c = c, b
    hanoi(n - 1, a, c, b)
hanoi(3, "A", "B", "C")"""
SLOWLY_STUCK = "def hanoi(n, a, b, c):\n    while n > 0:\n        total = sum(range(4000))"
HOG = "hog = []\nwhile True:\n    hog.append('x' * 10**7)"
BUSY_HOG = "hog = 'x' * 450 * 2**20\nsum(range(10**15))"
BUSY = "held = 'x' * 25 * 2**20\nsum(range(10**15))"
CASES = {
    "a right program (target 0.5 s)": RIGHT,
    "with 99 kB of unused functions": LONG,
    "endless loop (target 3 s)": (PROGRAMS / "silent_endless_loop.py").read_text(),
    "  in a solver that it calls": STUCK,
    "  that prints its moves": RIGHT.replace("if n", "while n"),
    "  with slow passes, not called": SLOWLY_STUCK,
    "endless recursion (target 3 s)": (PROGRAMS / "no_base_case.py").read_text(),
    "endless inside C (about 10 s)": "sum(range(10**15))",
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


def class_of_hogs(page, *, is_writing=False) -> None:
    page.add_init_script("Object.defineProperty(navigator, 'hardwareConcurrency', {value: 8})")
    page.reload()  # It now runs as many programs at once as it ever does.
    harness.wait_until_ready(page)
    write(page, BUSY_HOG)
    follow(page, "view=write&pane=class")
    sources = [BUSY, BUSY, BUSY, HOG, RIGHT, BUSY_HOG] * 3
    files = [  # Each is made different, as equal files are judged only once.
        {"name": f"{i}.py", "mimeType": "text/plain", "buffer": f"{source}\n# {i}".encode()}
        for i, source in enumerate(sources)
    ]
    page.set_input_files("#class-files", files)
    if is_writing:
        page.click("#pane-program")
        waits = [page.evaluate(RUN) for _ in range(4)]
        print(f"with four more hogs in Write, which take up to {max(waits):.1f} s:")
        page.click("#pane-class")
    done = f"{len(files)} of {len(files)} checked"
    expect(page.locator("#class-count")).to_have_text(done, timeout=300_000)
    print(f"a class with six hogs (target 1,000 MB): {renderers.peak_megabytes(page)} MB")


if __name__ == "__main__":
    for measure in (runs, hogs, class_of_hogs, partial(class_of_hogs, is_writing=True)):
        with visiting("view=write&lang=en") as visited:
            measure(visited)
