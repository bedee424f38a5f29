"""Games in the browser's storage: one for each puzzle, and a shelf for those that give way."""

import json
from contextlib import suppress
from dataclasses import replace

from ...paths import Leg
from ...rules import whole
from ...solver import solve
from ..model.game import Game, read_position
from ..model.timeline import Timeline
from ..shell.storage import FORMAT_1, Layers, Store
from .earlier import Earlier, Shelf

LATEST = FORMAT_1 + "game"


def record_of(game: Game) -> str:
    route = game.timeline.route
    legs = [[low, leg.discs, leg.source, leg.target, leg.total] for low, leg in route.legs]
    helped = {} if game.helped_after is None else {"helped": game.helped_after}
    return json.dumps({"legs": legs, "move": game.timeline.move} | helped, separators=(",", ":"))


def replayed(game: Game, record: str | None) -> Game:
    """A new game, with the moves of a record if there are any and they are legal."""
    try:
        saved = json.loads(record or "")
        route = game.timeline.route.until(0).then(
            Leg(whole("disc", low), solve(discs, source, target)[: whole("moves", moves)])
            for low, discs, source, target, moves in saved["legs"]
        )
        helped_after = whole("helped", saved["helped"]) if "helped" in saved else None
        timeline = Timeline(route).seek(whole("move", saved["move"]))
        return replace(game.at(timeline), helped_after=helped_after)
    except (ValueError, TypeError, LookupError, RecursionError):
        return game


def game_named(name: str) -> Game | None:
    try:
        start, goal = map(read_position, name.split("-"))
    except ValueError:
        return None
    return Game.between(start, goal) if start.discs == goal.discs and start != goal else None


def shelved(game: Game) -> Earlier:
    return Earlier(game.name, game.timeline.route.total, game.is_won, record_of(game))


class SavedGames:
    def __init__(self, shared: Store, tab: Layers) -> None:
        self.shared, self.tab, self.shelf = shared, tab, Shelf(shared)
        self._known: str | None = None  # The record that this tab last read or wrote.

    def latest(self) -> Game | None:
        game = game_named(self.tab.get(LATEST) or "")
        return game and self._read(game)

    def resume(self, game: Game) -> Game:
        """A new game, with the moves saved for its puzzle unless they have already won it."""
        saved = self._read(game)
        return self.clear(game) if saved.is_won else saved

    def clear(self, game: Game) -> Game:
        """Make way for a new game. Any moves saved for its puzzle go to the shelf."""
        self.set_aside(self._read(game))
        with suppress(OSError):
            self._write(game)
        return game

    def save(self, game: Game) -> None:
        """Keep a game as the latest. One with no moves leaves those saved for its puzzle alone."""
        with suppress(OSError):  # Only moves are worth a warning.
            self.tab[LATEST] = game.name
        if game.timeline.route.legs:
            self._write(game)

    def set_aside(self, game: Game) -> None:
        if game.timeline.route.legs or game.is_challenge:
            self.shelf.add(shelved(game))

    def others(self, game: Game) -> tuple[Earlier, ...]:
        """The games on the shelf that have something which this one lacks."""
        games = self.shelf.games().values()
        current = shelved(game) if games else None
        return tuple(each for each in games if current and not each.is_part_of(current))

    def _read(self, game: Game) -> Game:
        self._known = self.tab.get(f"{LATEST}.{game.name}")
        return replayed(game, self._known)

    def _write(self, game: Game) -> None:
        key = f"{LATEST}.{game.name}"
        if (stored := self.shared.get(key)) not in (None, self._known):  # From another tab.
            self.set_aside(replayed(game.afresh(), stored))
        self._known = self.tab[key] = record_of(game)
