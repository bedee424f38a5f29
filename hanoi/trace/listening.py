"""For a host that keeps a clock, and so must hear how each run is going."""

from typing import Protocol

from .program import Program
from .record import Failure, Trace


class Listener(Protocol):
    def begun(self) -> None:
        """A trace is about to be made."""

    def doubled(self, program: Program, trace: Trace) -> None:
        """It has twice as many steps as when this was last called."""

    def exceeded(self, program: Program, trace: Trace, failure: Failure) -> None:
        """It has gone past one of its limits."""


listeners: list[Listener] = []
