"""Iterating solve(20) against the recursive generator, in CPython and in the browser.

Build first, then: python -m tests.bench.solver
"""

from tests.bench.visiting import visiting

MEASURE = """
import sys
from collections import deque
from time import perf_counter

from hanoi import hanoi, solve

def drain(moves):
    deque(moves, maxlen=0)

def loop(moves):
    for _ in moves:
        pass

def rate(consume, make):
    times = []
    for _ in range(5):
        start = perf_counter()
        consume(make(20))
        times.append(perf_counter() - start)
    return (2**20 - 1) / min(times) / 1e6

def line(consume):
    ours, base = rate(consume, solve), rate(consume, hanoi)
    return f"  {consume.__name__:5} {ours:6.1f} ÷ {base:.2f} million a second = {ours / base:.0f}×"

report = "\\n".join([f"Python {sys.version.split()[0]}", line(drain), line(loop)])
"""


def main() -> None:
    exec(MEASURE, names := {})
    print("CPython (target ≥ 50×):", names["report"])
    with visiting() as page:
        report = page.evaluate("code => pyodide.runPython(code)", MEASURE + "report")
    print("Browser (target ≥ 25×):", report)


if __name__ == "__main__":
    main()
