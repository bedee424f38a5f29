"""Judge programs side by side, each in a fresh process with a private folder."""

import json
import os
import signal
import subprocess
import sys
import tempfile
import threading
import time
from contextlib import suppress
from pathlib import Path

from ..judge import limits
from ..judge.diagnose import unjudged
from ..judge.report.facts import Report, fact
from ..trace.clock import stretch
from .clock import Alarm
from .rows import TRIES, UNCHECKED

# The child ignores the working directory (-P) and installed packages (-S), so a student's random.py
# shadows nothing and only the standard library is there. Its text is UTF-8. All as in the page.
START = "import sys; sys.path.append(sys.argv[1]); from hanoi.marking.child import main; main()"
PACKAGE_PARENT = str(Path(__file__).resolve().parents[2])
CHILD = [sys.executable, "-P", "-S", "-X", "utf8", "-c", START, PACKAGE_PARENT]
NEEDED_TO_START = ("SYSTEMROOT", "LD_LIBRARY_PATH", "DYLD_LIBRARY_PATH")
"""Without these variables, some Pythons can't find the system's libraries or their own."""
PATIENCE = 2 * limits.BACKSTOP_SECONDS
"""For a child that waits instead of computing. One that computes stops itself sooner."""
USUAL_START = 0.25
"""Seconds for a child to get ready. One that takes longer gets that much more patience."""
MOST_AT_ONCE = 4
"""Each may take 512 MB, and a laptop may have only 4 GB."""


def at_once() -> int:
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count()
    return min(cores or 1, MOST_AT_ONCE)


def environment(folder: str) -> dict[str, str]:
    """A child's variables. `~` and `tempfile` lead to its folder, and sets keep one order."""
    needed = {name: os.environ[name] for name in NEEDED_TO_START if name in os.environ}
    home = "USERPROFILE" if sys.platform == "win32" else "HOME"
    return needed | {home: folder, "TMPDIR": folder, "PYTHONHASHSEED": "0"}


class Judges:
    """Any number of threads may call `judge`. After `stop`, no child is left or started."""

    def __init__(self, request: dict[str, str]) -> None:
        self.request = request
        self.children: set[subprocess.Popen[bytes]] = set()
        self.lock, self.is_stopped = threading.Lock(), False

    def judge(self, source: str) -> Report:
        for _ in range(TRIES):
            with (
                suppress(OSError, RecursionError),  # Folders can be nested too deeply to remove.
                tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as folder,
            ):
                if report := self.attempt(source, folder):
                    return report
        return UNCHECKED

    def attempt(self, source: str, folder: str) -> Report | None:
        """None if the child did not get as far as the program, or something else ended it."""
        with self.lock:
            if self.is_stopped:
                return None
            child = subprocess.Popen(
                CHILD,
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                stderr=subprocess.DEVNULL,
                cwd=folder,
                env=environment(folder),
                start_new_session=True,
            )
            self.children.add(child)
        with child:
            try:
                return self.converse(child, json.dumps({"source": source, **self.request}))
            finally:
                with self.lock:
                    kill(child)
                    self.children.discard(child)

    def converse(self, child: subprocess.Popen[bytes], request: str) -> Report | None:
        assert child.stdin and child.stdout
        start = time.monotonic()
        child.stdin.write(request.encode())
        child.stdin.close()
        if child.stdout.readline() != b"ready\n":
            return None
        patience = PATIENCE * stretch(time.monotonic() - start, USUAL_START)
        alarm = Alarm(patience, lambda: kill(child))
        alarm.start()
        spent, start = 0.0, time.monotonic()
        while (line := child.stdout.readline(limits.REPORT).decode(errors="replace")) == "\n":
            alarm.restart()  # An empty line says that another statement or call has begun.
            spent += min(time.monotonic() - start, limits.BACKSTOP_SECONDS)
            start = time.monotonic()
            if spent > limits.SECONDS_IN_ALL:
                alarm.cancel()
                return unjudged(fact("slow"))
        with suppress(ValueError):
            report = Report.from_json(line)
            alarm.cancel()
            return report
        status = child.wait()
        alarm.cancel()
        if alarm.has_rung or (status < 0 and -status in (signal.SIGPROF, signal.SIGXCPU)):
            return unjudged(fact("time"))
        return unjudged(fact("crash")) if status >= 0 else None

    def stop(self) -> None:
        with self.lock:
            self.is_stopped = True
            for child in self.children:
                kill(child)


def kill(child: subprocess.Popen[bytes]) -> None:
    """End a child, and whatever the program has started."""
    with suppress(OSError):
        if sys.platform == "win32":
            child.kill()
        else:
            os.killpg(child.pid, signal.SIGKILL)
