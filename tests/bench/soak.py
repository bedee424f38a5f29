"""100,000 steps, 1,000 changes of view and 100 runs must leave the page no larger.

Build first, then: python -m tests.bench.soak
"""

import sys

from tests.bench.judging import RUN
from tests.bench.visiting import visiting
from tests.browser.driving import RIGHT, follow, settle, write

ROUNDS = 5
CLICK = """async ([ids, times]) => {
    for (let i = 0; i < times; i++) {
        document.getElementById(ids[i % ids.length]).click();
        if (i % 50 == 0) await new Promise(requestAnimationFrame);
    }
}"""
PYTHON = """() => ({
    "Python objects": pyodide.runPython("import gc; gc.collect(); len(gc.get_objects())"),
    "wasm kB": pyodide._module.HEAPU8.length / 1024,
    "proxies of JS": pyodide._module._hiwire_num_refs(),
    "proxies of Python": pyodide._module.pyproxy_alloc_map.size,
})"""
# What may be added between the first round, which fills the caches, and the last.
SLACK = {"JS kB": 1500, "Python objects": 200, "wasm kB": 0}


def lesson(page) -> None:
    """A fifth of the soak."""
    for view in ("watch", "understand&show=tree"):
        follow(page, f"view={view}&discs=20")
        page.evaluate(CLICK, [["forward"] * 4 + ["back"], 50_000 // ROUNDS])
    views = [f"view-{view}" for view in ("watch", "play", "understand", "write")]
    page.evaluate(CLICK, [views, 1000 // ROUNDS])
    for _ in range(100 // ROUNDS):
        page.evaluate(RUN)
    page.click("#last")
    follow(page, "view=watch")
    settle(page)
    page.wait_for_timeout(5000)  # For ended workers to go, and the last timers to fire.


def sizes(page, send) -> dict[str, int]:
    python = page.evaluate(PYTHON)
    send("HeapProfiler.collectGarbage")
    dom = send("Memory.getDOMCounters")
    return python | {
        "JS kB": send("Runtime.getHeapUsage")["usedSize"] // 1024,
        "DOM nodes": dom["nodes"],
        "listeners": dom["jsEventListeners"],
        "workers": len(page.workers),
    }


def main() -> None:
    with visiting("view=write") as page:
        write(page, RIGHT)
        page.evaluate("pyodide._module.enable_pyproxy_allocation_tracing()")
        send, rows = page.context.new_cdp_session(page).send, []
        for _ in range(1 + ROUNDS):
            lesson(page)
            rows.append(sizes(page, send))
    for name in rows[0]:
        print(f"{name:18}", *(f"{row[name]:8.0f}" for row in rows))
    if grown := [name for name in rows[0] if rows[-1][name] - rows[0][name] > SLACK.get(name, 5)]:
        sys.exit(f"Grew: {', '.join(grown)}")
    print("Flat.")


if __name__ == "__main__":
    main()
