"""Count the calls and passes of code that a program is given, and that has no hooks.

A notebook's function may use one whose source is lost, as after `exec`. Only a trace function can
follow that.
"""

import dis
import sys
from collections.abc import Callable
from contextlib import AbstractContextManager, nullcontext
from functools import lru_cache
from types import CodeType, FrameType
from typing import Any

from .meter import Meter, Stop
from .program import FILENAME, Program
from .record import Trace

TRUSTED = {*sys.stdlib_module_names, __name__.partition(".")[0]}
"""The packages whose functions are known to end."""


def followed(program: Program, meter: Meter, trace: Trace) -> AbstractContextManager[None]:
    return Follower(meter, trace) if program.given else nullcontext()


def is_foreign(frame: FrameType) -> bool:
    package = str(frame.f_globals.get("__name__")).partition(".")[0]
    return frame.f_code.co_filename != FILENAME and package not in TRUSTED


@lru_cache(maxsize=256)
def has_empty_loop(code: CodeType) -> bool:
    """`while True: pass` is one instruction that jumps to itself. Python 3.11 sees no new line."""
    jumps = (each for each in dis.Bytecode(code) if "JUMP" in each.opname)
    return sys.version_info < (3, 12) and any(jump.argval == jump.offset for jump in jumps)


class Follower:
    def __init__(self, meter: Meter, trace: Trace) -> None:
        self.meter, self.trace = meter, trace

    def __enter__(self) -> None:
        self.before, self.is_following = sys.gettrace(), True
        sys.settrace(self.called)

    def __exit__(self, *_: object) -> None:
        self.is_following = False
        sys.settrace(self.before)

    def called(self, frame: FrameType, *_: object) -> Any:
        if not is_foreign(frame):
            return None
        caller = frame.f_back
        while caller and not self.trace.has_unseen_recursion:
            self.trace.has_unseen_recursion = caller.f_code is frame.f_code
            caller = caller.f_back
        self.count()
        return self.follower_of(frame)

    def follower_of(self, frame: FrameType) -> Any:
        frame.f_trace_opcodes, last = has_empty_loop(frame.f_code), -1

        def follow(frame: FrameType, event: str, _: object) -> Any:
            nonlocal last
            if event == ("opcode" if frame.f_trace_opcodes else "line"):
                has_gone_round, last = frame.f_lasti <= last, frame.f_lasti
                if has_gone_round or self.meter.failure:
                    self.count()
            return follow

        return follow

    def count(self) -> None:
        try:
            next(self.meter.counts)
        except Stop:
            raise InsistentStop(self.resume) from None

    def resume(self) -> None:
        if self.is_following:
            sys.settrace(self.called)
            frame: FrameType | None = sys._getframe()
            while frame and frame.f_globals.get("__name__") != f"{__package__}.run":
                frame.f_trace = self.follower_of(frame) if is_foreign(frame) else None
                frame = frame.f_back


class InsistentStop(Stop):
    """Python switches off a trace function that raises. If a bare `except` then throws this
    exception away, it switches the function on again."""

    def __init__(self, resume: Callable[[], None]) -> None:
        self.resume = resume

    def __del__(self) -> None:
        self.resume()
