"""`hanoi check` on a machine that is slow, or that goes to sleep."""

import signal
import subprocess
import sys
import time

import pytest

from hanoi.judge import limits
from hanoi.marking import processes

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="it needs signals")

WORKS_A_WHILE = """
import time
end = time.process_time() + 0.3
while time.process_time() < end:
    sum(range(10**5))
raise ValueError
"""


def set_in_child(monkeypatch, seconds, usual_lap):
    settings = (
        f"from hanoi.judge import limits; limits.BACKSTOP_SECONDS = {seconds}; "
        f"limits.SECONDS = limits.ENDLESS_SECONDS = {seconds / 3}; "
        f"from hanoi.trace import clock; clock.USUAL_LAP = {usual_lap}; "
    )
    child = [part.replace("from hanoi", settings + "from hanoi") for part in processes.CHILD]
    monkeypatch.setattr(processes, "CHILD", child)


@pytest.mark.parametrize(("usual_lap", "verdict"), [(1, "runaway"), (1e-9, "error")])
def test_a_slow_processor_is_given_longer(monkeypatch, usual_lap, verdict):
    set_in_child(monkeypatch, 0.2, usual_lap)
    assert processes.Judges({}).judge(WORKS_A_WHILE).verdict == verdict


SLOW_AND_RIGHT = """
import time
end = time.process_time() + 0.1
while time.process_time() < end:
    sum(range(10**5))
def hanoi(n, a, b, c):
    if n:
        hanoi(n - 1, a, c, b)
        print(a, "->", c)
        hanoi(n - 1, b, a, c)
hanoi(3, "A", "B", "C")
"""


@pytest.mark.parametrize(("in_all", "verdict"), [(60, "optimal"), (0.3, "unchecked")])
def test_running_a_program_many_times_is_not_held_against_it(monkeypatch, in_all, verdict):
    set_in_child(monkeypatch, seconds=0.5, usual_lap=1)
    monkeypatch.setattr(limits, "SECONDS_IN_ALL", in_all)
    assert processes.Judges({}).judge(SLOW_AND_RIGHT).verdict == verdict


@pytest.mark.parametrize(
    ("source", "line"),
    [
        ("n = 3\nwhile n > 0:\n    total = sum(range(10**4))", 2),
        ("def hanoi(n):\n    n += 1\n    while n > 0:\n        total = sum(range(10**4))", 3),
        ("for _ in range(99):\n    pass\nsum(range(10**15))", None),
    ],
)
def test_the_loop_that_used_up_the_time_is_named(monkeypatch, source, line):
    set_in_child(monkeypatch, seconds=2, usual_lap=1)
    report = processes.Judges({}).judge(source)
    assert (report.cause, report.line) == ("time", line)


def test_a_program_that_runs_out_of_time_keeps_its_output(monkeypatch):
    set_in_child(monkeypatch, seconds=1.5, usual_lap=1)
    report = processes.Judges({}).judge("print('so far')\nfor _ in range(10**6): sum(range(10**4))")
    assert (report.cause, report.output) == ("time", "so far\n")


def test_a_pause_does_not_use_up_an_alarm():
    code = "from hanoi.marking.clock import Alarm; Alarm(1, print).start(); print(flush=True)"
    with subprocess.Popen([sys.executable, "-c", code], stdout=subprocess.PIPE) as process:
        process.stdout.readline()
        process.send_signal(signal.SIGSTOP)
        time.sleep(1)
        process.send_signal(signal.SIGCONT)
        with pytest.raises(subprocess.TimeoutExpired):
            process.wait(0.3)
        process.kill()
