"""What an exercise asks of a function besides its results: to recurse, and to be her own work."""

import sys
from collections.abc import Callable, Iterable
from types import FrameType

from ...exercises.contract import Exercise
from ...trace.functions import Function, last_name
from ...trace.program import FILENAME, Program
from ..running.first_run import FirstRun

LIBRARY = ("hanoi.lesson", "hanoi.recursion", "hanoi.solver", "hanoi.paths", "hanoi.svg")


def has_recursed(first: FirstRun, function: Function) -> bool:
    """Whether it, or a function that it uses, has been seen to call itself."""
    used = used_by(first.program, [function])
    # A run that we did not see may have filled a memo, which then answers in place of its calls.
    has_memo = any(isinstance(value, dict | list) for value in first.program.given.values())
    may_be_unseen = (first.recorded.is_partial or has_memo) and any(f.own_calls for f in used)
    return may_be_unseen or not first.recursive.isdisjoint(used)


def used_by(program: Program, functions: Iterable[Function]) -> list[Function]:
    """These functions, and those that they call or define, directly or not."""
    found = list(functions)
    for function in found:  # The list grows as it is gone through.
        names = {last_name(node) for node in function.nodes}
        found += [
            other
            for other in program.functions
            if other not in found and not names.isdisjoint(names_of(other))
        ]
    return found


def names_of(function: Function) -> list[str]:
    """A method or an inner function is also reached through the name of what is around it."""
    return [function.short_name, *(scope.name for scope in function.scopes)]


def library_use(action: Callable[[], object], exercise: Exercise) -> str | None:
    """The first function of our library that an action calls and the exercise does not allow."""
    used: list[str] = []

    def note(frame: FrameType, event: str, _: object) -> None:
        if event == "call" and is_in_library(frame) and not is_called_by_library(frame):
            checked = frame.f_locals.get("function")  # `lesson` wraps these to check arguments.
            name = getattr(checked, "__name__", frame.f_code.co_qualname.partition(".")[0])
            used.append("solve" if name == "Solution" else name)

    sys.setprofile(note)
    try:
        action()
    finally:
        sys.setprofile(None)
    return next((name for name in used if name not in exercise.may_use), None)


def is_in_library(frame: FrameType) -> bool:
    return frame.f_globals.get("__name__") in LIBRARY


def is_called_by_library(frame: FrameType) -> bool:
    """Directly, or through the standard library, as for a cached property."""
    caller = frame.f_back
    while caller and caller.f_code.co_filename != FILENAME and not is_in_library(caller):
        caller = caller.f_back
    return caller is not None and is_in_library(caller)
