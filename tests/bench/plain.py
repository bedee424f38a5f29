"""The time that a larger call adds under the judge ÷ the time that it adds in plain Python.

Build first, then: python -m tests.bench.plain
"""

import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from hanoi.judge.service import judge
from tests.bench.judging import RUN
from tests.bench.visiting import visiting
from tests.browser.driving import write

ROUNDS = 5
FIB = "def fib(n):\n    return n if n < 2 else fib(n - 1) + fib(n - 2)\nprint(fib({}))"
LISTS = """def hanoi(n, a=0, b=2):
    if n == 0:
        return []
    return hanoi(n - 1, a, 3 - a - b) + [(a, b)] + hanoi(n - 1, 3 - a - b, b)
print(len(hanoi({})))"""
GENERATORS = """def hanoi(n, a=0, b=2):
    if n:
        yield from hanoi(n - 1, a, 3 - a - b)
        yield a, b
        yield from hanoi(n - 1, 3 - a - b, b)
print(sum(1 for _ in hanoi({})))"""
LOOP = "total = 0\nfor i in range({}):\n    total += i\nprint(total)"
CASES = {
    "tree recursion": (FIB, 5, 30),
    "joined lists": (LISTS, 3, 20),
    "nested generators": (GENERATORS, 3, 19),
    "a loop": (LOOP, 10, 4_000_000),
}
IN_PAGE = """code => {
    const start = performance.now();
    pyodide.runPython(code, {globals: pyodide.toPy({})});
    return (performance.now() - start) / 1000;
}"""


def seconds(action, *arguments):
    start = time.perf_counter()
    action(*arguments)
    return time.perf_counter() - start


def in_process(*arguments):
    def run(source):
        with tempfile.TemporaryDirectory() as folder:
            (path := Path(folder, "program.py")).write_text(source)
            command = [sys.executable, *arguments, path]
            return seconds(lambda: subprocess.run(command, capture_output=True, check=False))

    return run


def compare(title, judged, plainly):
    print(title)
    for name, (template, small, large) in CASES.items():
        sources = template.format(small), template.format(large)
        rounds = [[way(s) for way in (judged, plainly) for s in sources] for _ in range(ROUNDS)]
        ours = statistics.median(b - a for a, b, _, _ in rounds)
        pythons = statistics.median(d - c for _, _, c, d in rounds)
        print(f"  {name:18} {ours / pythons:.2f} (target 3): {ours:.2f} s against {pythons:.2f} s")


def main():
    compare("the library", lambda source: seconds(judge, source), in_process())
    compare("the command", in_process("-m", "hanoi", "check"), in_process())
    with visiting("view=write&lang=en") as page:

        def run(source):
            write(page, source)
            page.wait_for_timeout(1000)  # A student's pause, in which the next worker warms up.
            return page.evaluate(RUN)

        compare("the page", run, lambda source: page.evaluate(IN_PAGE, source))


if __name__ == "__main__":
    main()
