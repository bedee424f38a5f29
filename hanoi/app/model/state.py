"""Everything the page shows, as one frozen value whose methods return the next."""

from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Any, NamedTuple

from ...calls import Frame, HanoiCall, stack
from ...solver import Solution, solve
from ...text import DEFAULT
from .game import EarlierGame, Game
from .place import PathPlace
from .reading import OpenReading
from .study import Study
from .timeline import Timeline
from .work import Work

VIEWS = ("watch", "play", "understand", "write")
THEMES = ("auto", "light", "dark")
SPEEDS = (0.5, 1, 2, 4, 8, 30, 100, 1_000, 10_000, 100_000, 1_000_000)
RACING = 8  # Faster than this many a second, nobody can follow single moves.
PUZZLE = solve(3)
START = Timeline.of(PUZZLE)


def speed_name(speed: float) -> str:
    """A speed as links and the speed control both spell it: "0.5", "1000000"."""
    return f"{speed:.7g}"


class Note(NamedTuple):
    """A message for the user: a key of the catalogue, and its values."""

    key: str
    values: dict[str, object]


@dataclass(frozen=True)
class State:
    view: str = "watch"
    lang: str = DEFAULT
    theme: str = "auto"
    speed: float = 1
    playing: bool = False
    owed: float = 0  # The part of a unit that playback has earned and not yet shown.
    only: bool = False  # Is this view all that the link offers, with no way to the solution?
    offline: str = ""
    notes: tuple[Note, ...] = ()
    path: PathPlace = field(default_factory=PathPlace)

    # Watch and Understand share a puzzle, and each one's cursor follows the other's.
    puzzle: Solution = PUZZLE
    solution: Timeline = START
    python: bool = False  # Does Watch show the Python for the picture?
    recursion: Timeline = START
    study: Study = field(default_factory=Study)

    game: Game = field(default_factory=lambda: Game.of(PUZZLE))
    game_saved: bool = True
    earlier: tuple[EarlierGame, ...] = ()  # The games to go back to, newest first.

    work: Work = field(default_factory=Work)
    reading: OpenReading = field(default_factory=OpenReading)

    @property
    def is_racing(self) -> bool:
        return self.playing and self.speed > RACING

    @property
    def root(self) -> HanoiCall:
        return HanoiCall(self.puzzle.discs, self.puzzle.source, self.puzzle.target)

    @cached_property
    def frames(self) -> list[Frame]:
        """The call stack. In a relay, the generators that have paused are not on it."""
        frames, relay = stack(self.root, self.recursion.step), self.recursion.relay
        return frames[: abs(relay)] if relay else frames

    def without_notes(self) -> "State":
        return replace(self, notes=()) if self.notes else self

    def paused(self) -> "State":
        return replace(self, playing=False) if self.playing else self

    def with_note(self, key: str, /, **values: object) -> "State":
        return replace(self, notes=(*self.notes, Note(key, values)))

    def with_study(self, **changes: Any) -> "State":
        return replace(self, study=replace(self.study, **changes))

    def with_work(self, **changes: Any) -> "State":
        return replace(self, work=replace(self.work, **changes))

    def with_path(self, **changes: Any) -> "State":
        return replace(self, path=replace(self.path, **changes))

    def with_game(self, game: Game) -> "State":
        return replace(self, game=game, playing=False)

    def showing(self, view: str) -> "State":
        """Nothing stays in motion or in hand, and a speed too fast to follow is left behind."""
        speed = 1 if self.speed > RACING and view != self.view else self.speed
        return replace(self.with_game(self.game.at(self.game.timeline)), view=view, speed=speed)

    def with_puzzle_at_start(self, puzzle: Solution) -> "State":
        """With Watch and Understand at the start of another puzzle."""
        start, state = Timeline.of(puzzle), self.with_study(question=None, score={})
        return replace(state, puzzle=puzzle, solution=start, recursion=start)

    def with_recursion(self, timeline: Timeline) -> "State":
        """With Understand's cursor moved, and Watch's after it."""
        study = self.study.moved_to(timeline)
        return replace(self, solution=timeline, recursion=timeline, study=study)
