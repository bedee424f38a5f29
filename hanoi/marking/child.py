"""The process behind `hanoi check`: a request on standard input, a report on standard output."""

import os
import signal
import sys
import threading
from typing import NoReturn

from ..judge import limits
from ..judge.diagnose import unjudged
from ..judge.report.facts import fact, to_json
from ..judge.service import answer
from ..trace.clock import heartbeat, slowness
from .confinement import confine


def main() -> None:
    sys.path.pop()  # Where this package was found, and perhaps others that the page does not have.
    sys.modules.update(dict.fromkeys(["tkinter"]))  # type: ignore[arg-type]
    request = sys.stdin.buffer.read().decode()
    channel = os.dup(1)
    os.dup2(2, 1)  # Nothing that the program prints can end up in the report.
    limit_resources(channel)
    confine()
    heartbeat.listeners.append(lambda: os.write(channel, b"\n"))  # The parent keeps a clock too.
    os.write(channel, b"ready\n")  # What goes wrong before this line is not the program's doing.
    try:
        finish(channel, answer(request))
    except MemoryError:
        finish(channel, to_json(unjudged(fact("memory"))))


def finish(channel: int, report: str) -> NoReturn:
    """Send the report and leave, without waiting for any threads that the program started."""
    with os.fdopen(channel, "w") as file:
        file.write(report + "\n")
    os._exit(0)


def limit_resources(channel: int) -> None:
    """Limit time, memory and the size of files, as far as the system allows."""
    if sys.platform == "win32":
        return
    import resource

    def restart_timer() -> None:
        """When it runs out, its signal ends this process."""
        signal.setitimer(signal.ITIMER_PROF, limits.BACKSTOP_SECONDS * slowness())

    restart_timer()
    heartbeat.listeners.append(restart_timer)

    def lower(kind: int, most: int) -> None:
        """A limit that is lower already, as after `ulimit`, may not be raised."""
        now, _ = resource.getrlimit(kind)
        most = most if now == resource.RLIM_INFINITY else min(most, now)
        resource.setrlimit(kind, (most, most))

    lower(resource.RLIMIT_FSIZE, limits.REPORT)
    lower(resource.RLIMIT_CORE, 0)
    if sys.platform != "darwin":
        lower(resource.RLIMIT_AS, limits.MEMORY)
        return

    def watch_memory() -> None:  # macOS has no hard limit on it.
        while resource.getrusage(resource.RUSAGE_SELF).ru_maxrss < limits.MEMORY:
            threading.Event().wait(0.02)
        finish(channel, to_json(unjudged(fact("memory"))))

    threading.Thread(target=watch_memory, daemon=True).start()
