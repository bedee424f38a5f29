"""From an exception to the `Failure` of a run."""

from contextlib import suppress
from dataclasses import replace

from .frames import entries_of, variables_of
from .meter import Stop
from .record import Failure, Location
from .surroundings import MOST_DEPTH, RecursionLimit

LONGEST_MESSAGE = 200
TOO_DEEP = "maximum recursion depth exceeded"


def failure_of(error: BaseException, limit: RecursionLimit) -> Failure:
    entries = entries_of(error)
    locations = tuple(Location(each.tb_frame.f_code.co_name, each.tb_lineno) for each in entries)
    failure = Failure("exception", locations, type(error).__name__)
    if isinstance(error, MemoryError):
        return replace(failure, cause="memory")
    message = ""
    with suppress(Exception, Stop):  # It may be the program's own __str__.
        message = str(error)[:LONGEST_MESSAGE]
    if isinstance(error, RecursionError) and message.startswith((TOO_DEEP, "Stack overflow")):
        failure = replace(failure, variables=variables_of([each.tb_frame for each in entries]))
        if message.startswith(TOO_DEEP) and limit.asked <= MOST_DEPTH:
            return replace(failure, cause="recursion", message=TOO_DEEP, limit=limit.depth)
        reached = limit.depth if message.startswith(TOO_DEEP) else len(entries)
        return replace(failure, cause="stack", limit=reached)
    name = error.name if isinstance(error, NameError | ImportError) else None
    return replace(failure, message=message, name=str(name or ""))
