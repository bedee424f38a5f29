"""A program's own frames: those that are running, and those that an error came through."""

import sys
from collections.abc import Sequence
from types import FrameType, TracebackType

from .program import FILENAME
from .record import Location


def running_frames() -> list[FrameType]:
    """Outermost first."""
    frame: FrameType | None = sys._getframe()
    frames = []
    while frame:
        if frame.f_code.co_filename == FILENAME:
            frames.append(frame)
        frame = frame.f_back
    return frames[::-1]


def entries_of(error: BaseException) -> list[TracebackType]:
    """Outermost first."""
    entry, entries = error.__traceback__, []
    while entry:
        if entry.tb_frame.f_code.co_filename == FILENAME:
            entries.append(entry)
        entry = entry.tb_next
    return entries


def locations_of(frames: Sequence[FrameType]) -> tuple[Location, ...]:
    return tuple(Location(frame.f_code.co_name, frame.f_lineno or 0) for frame in frames)


def variables_of(frames: Sequence[FrameType]) -> tuple[dict[str, object], ...]:
    """The top level's are left out, as they are there to be read afterwards."""
    return tuple({} if is_top_level(frame) else dict(frame.f_locals) for frame in frames)


def is_top_level(frame: FrameType) -> bool:
    return frame.f_code.co_name == "<module>"
