"""How Understand is set, and the steps of the recursion that it stops at."""

from dataclasses import dataclass, field, replace

from ...calls import OPENING, Frame, Phase
from ...rules import spare
from .question import Prediction
from .timeline import Timeline

VERSIONS = ("print", "list", "loops", "generator")
GENERATORS = ("loops", "generator")  # With `for` and `yield`, and with `yield from`.
DRAWERS = ("none", "tree", "memory")
CALLING = (Phase.PARK, Phase.BRING)
# The line of each listing for each phase, in the order that `Phase` gives them. The one that
# prints is given its spare peg, so it never stops at that phase.
LINES = {
    "print": dict(zip(Phase, (1, 2, 3, 4, 4, 4, 5, 6, 6, 6), strict=True)),
    "list": dict(zip(Phase, (1, 2, 3, 4, 5, 5, 6, 7, 7, 8), strict=True)),
    "loops": dict(zip(Phase, (1, 2, 3, 4, 5, 5, 7, 8, 8, 8), strict=True)),
    "generator": dict(zip(Phase, (1, 2, 3, 4, 5, 5, 6, 7, 7, 7), strict=True)),
}

Score = dict[int, bool]
"""For the step of each question asked: was the first answer right?"""


@dataclass(frozen=True)
class Study:
    """How the Understand view is set."""

    version: str = "generator"
    unit: str = "line"
    drawer: str = "none"
    predict: bool = False
    question: Prediction | None = None
    score: Score = field(default_factory=dict)

    @property
    def is_asking(self) -> bool:
        return self.question is not None and self.question.given is None

    @property
    def is_asking_who_resumes(self) -> bool:
        return self.question is not None and self.is_asking and self.question.kind == "resume"

    def moved_to(self, timeline: Timeline) -> "Study":
        """With no question. Back at the start, Predict's count begins again."""
        if not (self.question or self.score):
            return self
        return replace(self, question=None, score=self.score if timeline.step else {})


def line_of(phase: Phase, version: str, *, paused: bool = False) -> int:
    """The line for a phase. A paused loop is at its `yield`, one line under its `for`."""
    line = LINES[version][phase]
    return line + 1 if paused and version == "loops" and phase in CALLING else line


def arguments(call: tuple[int, ...], version: str) -> tuple[int, ...]:
    """A call's arguments in a listing. The one that prints is also told its spare peg."""
    _, source, target = call
    return (*call, spare(source, target)) if version == "print" else call


def step_over(frames: list[Frame]) -> int:
    """The step after this call's next deed: a whole smaller call, or its own move."""
    call, phase = frames[-1]
    if call.discs == 0 or phase in (Phase.BROUGHT, Phase.DONE):
        return step_out(frames)
    park, bring = call.children()
    if phase in OPENING:
        return park.last_step + 1
    return park.last_step + 2 if phase is Phase.PARKED else bring.last_step + 1


def step_out(frames: list[Frame]) -> int:
    """The step at which this call has returned."""
    return frames[-1].call.last_step + 1
