"""The students' worker. Here a bare `exec` replaces the judge, so the worker alone must hold."""

import sys
import time
from itertools import pairwise

import pytest

from tests.browser import faults, harness, renderers

BARE_JUDGE = """
import os
LOADING = os.urandom(8).hex()
def warm_up(): pass
def answer(request):
    names = {"result": ""}
    exec(request, names)
    return names["result"]
"""
# Any JavaScript object leads to Function, so a determined program can run JavaScript.
ESCAPE = """
from pyodide.ffi import to_js
javascript = lambda code: to_js([]).constructor.constructor(code)()
"""
MEMORY = 128 * 2**20


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    package = faults.package_with({"hanoi/judge/service.py": BARE_JUDGE})
    folder = faults.redeploy(tmp_path_factory.mktemp("bare") / "site", "2", package)
    with harness.serve(folder) as host:
        yield host


def open_sandbox(context, site):
    page = context.new_page()
    page.goto(site.url)
    harness.wait_until_ready(page)
    page.evaluate(
        "bytes => (window.sandbox = pyodide.pyimport('host').sandbox).warm(bytes)", MEMORY
    )
    return page


@pytest.fixture(scope="module")
def page(guarded, site):
    with guarded(site.url, service_workers="block") as context:
        yield open_sandbox(context, site)


ALONE = "([code, seconds]) => sandbox.run(code, seconds)"
IN_A_CLASS = """([code, seconds]) => {
    const job = sandbox.runApart(code, seconds);
    return job.reply.finally(job.end);
}"""
both_ways = pytest.mark.parametrize("way", [ALONE, IN_A_CLASS], ids=["alone", "in a class"])


def run(page, code, seconds=30, way=ALONE):
    reply = page.evaluate(way, [code, seconds])
    return reply["outcome"], reply["text"]


def test_has_the_whole_standard_library(page):
    code = """
import copy, dataclasses, decimal, fractions, random, statistics, typing, xml.dom.minidom
result = str(statistics.mean([fractions.Fraction(1, 2), 1])) + "é".encode("cp850").hex()
"""
    assert run(page, code) == ("answer", "3/482")


def test_classes_that_share_compiled_methods_keep_their_own_defaults(page):
    code = """
from collections import namedtuple
from dataclasses import dataclass
@dataclass
class Small:
    size: int = 1
@dataclass
class Large:
    size: int = 9
First, Last = namedtuple("First", "peg", defaults="A"), namedtuple("Last", "peg", defaults="C")
result = f"{Small()} {Large()} {First()} {Last()}"
"""
    assert run(page, code)[1] == "Small(size=1) Large(size=9) First(peg='A') Last(peg='C')"


def test_a_classs_workers_start_from_one_snapshot(page):
    """This rests on a part of Pyodide that is not public, and that an upgrade may change."""
    code = "from hanoi.judge.service import LOADING as result"
    assert run(page, code, way=IN_A_CLASS) == run(page, code, way=IN_A_CLASS) != run(page, code)


def test_modules_that_are_written_in_c_work_without_the_exports_that_we_leave_out(page):
    code = """
import ctypes, decimal, hashlib, lzma, sqlite3, unicodedata
result = " ".join([
    str(sqlite3.connect(":memory:").execute("select 6 * 7").fetchone()[0]),
    lzma.decompress(lzma.compress(b"x")).decode(),
    hashlib.md5(b"").hexdigest()[:4],
    unicodedata.lookup("DIGIT ONE"),
    str(decimal.Decimal(1) / 4),
    str(ctypes.c_int(7).value),
])
"""
    assert run(page, code) == ("answer", "42 x d41d 1 0.25 7")


@both_ways
def test_one_run_leaves_nothing_for_the_next(page, way):
    code = """
import builtins, os
result = f"{hasattr(builtins, 'left')} {os.path.exists('left')} {os.urandom(8)}"
builtins.left = open("left", "w")
"""
    first, second = (run(page, code, way=way)[1] for _ in range(2))
    assert first.startswith("False False") and second.startswith("False False")
    assert first != second


def test_a_worker_answers_further_questions_until_it_is_stopped(page):
    ask = "sandbox.ask('result = left', 30).then(({outcome, text}) => [outcome, text])"
    run(page, "import builtins; builtins.left = 'kept'")
    assert page.evaluate(ask) == ["answer", "kept"]
    page.evaluate("sandbox.stop()")
    assert page.evaluate(ask) == ["stopped", ""]


RUNAWAYS = {
    "loop": ("while True:\n try:\n  while True: pass\n except: pass", 0.2, "time"),
    "hog": ("x = []\nwhile True: x.append(bytearray(10**6))", 30, "memory"),
    # Python does not check the depth of its stack as it works out a hash.
    "recursion": ("t = ()\nfor _ in range(10**5): t = (t,)\nhash(t)", 30, "overflow"),
    "exit": ("import os; os._exit(0)", 30, "crash"),
    "huge answer": ("result = 'x' * 17_000_000", 30, "crash"),
    "odd answer": ("result = 7", 30, "crash"),
}


@pytest.mark.parametrize(("code", "seconds", "outcome"), RUNAWAYS.values(), ids=RUNAWAYS)
def test_a_runaway_is_ended_and_the_next_run_works(page, code, seconds, outcome):
    assert run(page, code, seconds) == (outcome, "")
    assert run(page, "result = 'next'") == ("answer", "next")


DEEP = """
import functools, json, pickle, sys
sys.setrecursionlimit(10_100)
def nested(n, wrap=lambda inner: [inner]):
    return functools.reduce(lambda inner, _: wrap(inner), range(n), 0)
"""
THROUGH_C = """
def cached(n):
    f = functools.cache(lambda n: n and f(n - 1))
    f(n)
def mapped(n): return n and list(map(mapped, [n - 1]))
def summed(n): return n and sum(summed(m) for m in [n - 1])
def stepped(n): return n and next(stepped(m) for m in [n - 1])
class Decorator:
    def __init__(self, f): self.f = f
    def __call__(self, *args): return self.f(*args)
@Decorator
def decorated(n): return n and decorated(n - 1)
class Node:
    def __init__(self, inner): self.inner = inner
    def __repr__(self): return f"Node({self.inner!r})"
kinds = [cached, mapped, summed, stepped, decorated, lambda n: repr(nested(n, Node))]
kinds += [lambda n, f=f: f(nested(n)) for f in (repr, json.dumps, pickle.dumps)]
kinds += [lambda n: nested(n) == nested(n), lambda n: json.loads("[" * n + "]" * n)]
endings = []
for kind in kinds * 20:  # Meanwhile the engine optimises Python, and so its frames change.
    kind(150)
    try: kind(5000)
    except RecursionError as error: endings.append(str(error)[:14])
result = f"{len(endings) / len(kinds)} {set(endings)}"
"""


@both_ways
def test_too_deep_a_recursion_through_c_is_an_ordinary_error(page, way):
    assert run(page, DEEP + THROUGH_C, way=way) == ("answer", "20.0 {'Stack overflow'}")


@both_ways
def test_plain_recursion_goes_deep_and_all_that_it_leaves_is_freed(page, way):
    code = """
class Counted:
    alive = 0
    def __init__(self): Counted.alive += 1
    def __del__(self): Counted.alive -= 1
def fails(n):
    held = Counted()
    return fails(n - 1) if n else 1 / 0
def delegates(n): yield from delegates(n - 1) if n else [0]
def loops(n):
    for each in loops(n - 1) if n else [0]: yield each
try: fails(10_000)
except ZeroDivisionError: pass
nested(10_000, lambda inner: [Counted(), inner])
result = f"{list(delegates(10_000))} {next(loops(10_000))} {Counted.alive}"
"""
    assert run(page, DEEP + code, way=way) == ("answer", "[0] 0 0")


def test_any_work_may_begin_where_the_stack_is_nearly_full(page):
    code = """
import os, re, traceback, zlib
jobs = [
    lambda: sorted([2, 1], key=lambda n: sorted([n], key=lambda n: n)),
    lambda: compile("if a:\\n if b:\\n  print(f'{c}')", "", "exec"),
    lambda: (re.purge(), re.sub("(a|b)+", lambda match: "", "ab")),
    lambda: (sys.modules.pop("colorsys", None), __import__("colorsys")),
    lambda: print(1.5, os.getcwd(), zlib.compress(b""), pickle.dumps(Exception())),
    lambda: traceback.format_exc(limit=1),
]
def overflow(job):
    try: list(map(overflow, [job]))
    except (RecursionError, MemoryError): job()  # The parser's error is a MemoryError.
def from_depth(n, job):
    return max([n - 1], key=lambda n: from_depth(n, job)) if n else overflow(job)
for job in jobs:
    for n in range(12): from_depth(n, job)
result = "alive"
"""
    assert run(page, DEEP + code) == ("answer", "alive")


def test_the_stack_has_room_for_long_programs_and_large_imports(page):
    code = """
import ast, asyncio, doctest, unittest.mock
for source in ["if x: pass\\n" + "elif x: pass\\n" * 200, "x" + " + x" * 500, "x = 1\\n" * 10_000]:
    compile(ast.parse(source), "", "exec")
result = str(eval("[" * 50 + "]" * 50)).strip("[]") + "compiled"
"""
    assert run(page, code) == ("answer", "compiled")


@pytest.mark.parametrize(("runs", "outcome"), [(4, "answer"), (1000, "slow")])
def test_each_run_has_the_whole_time_until_the_judge_gives_up(page, runs, outcome):
    code = f"""
from time import time
from hanoi.trace.clock import heartbeat
for _ in range({runs}):
    heartbeat.beat()
    end = time() + 0.3
    while time() < end: pass
"""
    assert page.evaluate("code => sandbox.run(code, 0.6, 2)", code)["outcome"] == outcome


def start(page, code, seconds):
    """Run a program until it calls `begun()`, and return its worker. Its reply is `running`."""
    begun = ESCAPE + "begun = lambda: javascript('console.log(`begun`)')\n"
    with page.expect_console_message(lambda message: message.text == "begun") as said:
        page.evaluate("args => { window.running = sandbox.run(...args) }", [begun + code, seconds])
    return said.value.worker


@pytest.mark.skipif(sys.platform == "win32", reason="it needs signals")
def test_a_device_that_sleeps_past_the_limit_costs_a_program_nothing(page):
    code = "from time import time\nend = time() + 3.2\nbegun()\nwhile time() < end: pass"
    processes = renderers.ids(page)
    start(page, code, 2.5)
    renderers.pause(processes, 3)
    assert page.evaluate("running")["outcome"] == "answer"


def test_a_program_waits_out_the_two_seconds_for_which_a_stopped_hog_runs_on(page):
    start(page, "held = bytearray(80 * 2**20)\nbegun()\nwhile True: pass", 600)
    stopped = time.monotonic()
    assert run(page, "") == ("answer", "")
    assert time.monotonic() - stopped > 2


@both_ways
def test_memory_and_files_stop_at_the_cap(page, way):
    code = """
held, written = [], 0
try:
    with open("big", "wb", buffering=0) as file:
        while True: written += file.write(bytes(2**20))
except OSError: pass
try:
    while True: held.append(bytearray(2**20))
except MemoryError: size = len(held); held.clear()
result = f"{size * 2**20} {written}"
"""
    held, written = map(int, run(page, code, way=way)[1].split())
    assert MEMORY / 2 < held < MEMORY
    assert written == MEMORY / 64


HOLDS = """
from time import time
held, start = bytearray({} * 2**20), time()
while time() < start + {}: pass
result = str(start) + " " + str(time())
"""
LARGE, SMALL = HOLDS.format(80, 0.3), HOLDS.format(1, 1.5)


def spans_of(replies):
    return [tuple(map(float, reply["text"].split())) for reply in replies]


def are_in_turn(spans):
    return all(end < start for (_, end), (start, _) in pairwise(spans))


def test_a_program_of_a_class_that_takes_much_memory_runs_alone(page):
    replies = page.evaluate(
        "codes => Promise.all(codes.map(code => sandbox.runApart(code, 30).reply))",
        [LARGE, SMALL, LARGE],
    )
    assert are_in_turn(sorted(spans_of(replies)))


def test_writes_program_runs_alone_and_before_a_classs_that_are_waiting(page):
    race = """([small, large]) => {
        const running = sandbox.runApart(small, 30).reply;
        sandbox.run("'It is replaced while it waits.'", 30);
        const waiting = sandbox.runApart(small, 30).reply;
        return Promise.all([running, sandbox.run(large, 30), waiting]);
    }"""
    assert are_in_turn(spans_of(page.evaluate(race, [HOLDS.format(1, 0.3), LARGE])))


@pytest.mark.parametrize(("megabytes", "is_kept"), [(1, True), (80, False)])
def test_a_large_worker_makes_room_for_a_class_and_still_answers(page, megabytes, is_kept):
    code = f"""
import builtins, os
builtins.held = bytearray({megabytes} * 2**20)
builtins.life = result = os.urandom(8).hex()
"""
    _, life = run(page, code)
    assert run(page, "", way=IN_A_CLASS) == ("answer", "")
    reply = page.evaluate("sandbox.ask('result = life', 30)")
    assert (reply["outcome"], reply["text"] == life) == ("answer", is_kept)


def test_stop_ends_a_running_program(page):
    with start(page, "begun()\nwhile True: pass", 600).expect_event("close"):
        assert page.evaluate("sandbox.stop(), running")["outcome"] == "stopped"
    assert run(page, "result = 'next'") == ("answer", "next")


@both_ways
def test_has_no_bridge_to_javascript(page, way):
    code = """
for name in ("js", "pyodide_js", "host", "pyscript"):
    try: __import__(name); result += name
    except ImportError: pass
"""
    assert run(page, code, way=way) == ("answer", "")


@both_ways
def test_even_its_javascript_finds_no_network_storage_or_page(page, way):
    powers = """fetch XMLHttpRequest WebSocket WebTransport EventSource importScripts Worker caches
        indexedDB navigator BroadcastChannel postMessage document FontFace Notification origin"""
    script = f"return {powers.split()}.filter((name) => name in globalThis).join()"
    assert run(page, ESCAPE + f"result = javascript({script!r})", way=way) == ("answer", "")


def test_import_which_cannot_be_removed_is_refused_by_the_policy(page, site, host, problems):
    assert run(page, "") == ("answer", "")
    with page.expect_worker() as started:
        page.evaluate("bytes => { sandbox.warm(bytes + 1) }", MEMORY)
    started.value.evaluate("""new Promise((resolve) => {
        const isReady = () => "fetch" in globalThis || resolve();
        "fetch" in globalThis ? setInterval(isReady, 20) : resolve();
    })""")
    urls = [host.url + "x.js", site.url + "x.js"]
    attempts = "urls => Promise.allSettled(urls.map((url) => import(url)))"
    results = started.value.evaluate(attempts, urls)
    assert [result["status"] for result in results] == ["rejected"] * 2
    assert not any("x.js" in path for path in host.requests + site.requests)
    assert started.value.url.startswith("data:")  # and so its origin is opaque
    page.evaluate("bytes => sandbox.warm(bytes)", MEMORY)
    problems.clear()


def test_can_be_stopped_while_loading_and_recovers_from_a_failed_load(guarded, site):
    stall = site.faults["students-"] = faults.Stall()
    site.faults["worker-"] = faults.missing
    with guarded(site.url, service_workers="block") as context:
        page = open_sandbox(context, site)
        assert run(page, "") == ("unavailable", "")
        del site.faults["worker-"]
        stopped = "() => { const run = sandbox.run('', 30); sandbox.stop(); return run }"
        assert page.evaluate(stopped)["outcome"] == "stopped"
        stall.released.set()
        assert run(page, "result = 'loaded'") == ("answer", "loaded")
    site.faults.clear()
