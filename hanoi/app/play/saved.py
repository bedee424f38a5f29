"""Games in the browser's storage: one for each puzzle. Those that give way become earlier games."""

import json
from dataclasses import replace
from functools import lru_cache

from ...paths import Leg
from ...rules import whole
from ...solver import solve
from ..model.game import EarlierGame, Game, read_position
from ..model.state import State
from ..model.timeline import Timeline
from ..shell.storage import FORMAT_1, Storage, Store
from .earlier import MOST_GAMES, EarlierGames, is_part_of, was_rewound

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


def as_earlier(game: Game) -> EarlierGame:
    route = game.timeline.route
    return EarlierGame(game.name, route.total, route.stops[-1] == game.goal, record_of(game))


@lru_cache(MOST_GAMES)
def _corrected(earlier: EarlierGame) -> EarlierGame:
    """Older releases stored a won game as not won if its cursor was short of the end."""
    if not earlier.is_won and was_rewound(earlier) and (game := game_named(earlier.name)):
        return earlier._replace(is_won=as_earlier(replayed(game, earlier.record)).is_won)
    return earlier


def _key(game: Game) -> str:
    return f"{LATEST}.{game.name}"


class SavedGames:
    def __init__(self, shared: Store, tab: Store) -> None:
        self.shared, self.storage, self.earlier = shared, Storage(tab, shared), EarlierGames(shared)
        self._known: str | None = None  # The record that this tab last read or wrote.
        self._timeline: Timeline | None = None  # The game's, when it was last saved.
        self._is_saved = True

    def restore(self, state: State) -> State:
        """The state with the latest game."""
        if game := game_named(self.storage.get(LATEST) or ""):
            state = self._with_game(state, self._read(game))
        self._timeline = state.game.timeline
        return state

    def follow(self, before: State, state: State) -> State:
        """Save the game at each change, except during playback.

        If a new game begins, the last one is set aside and this puzzle's saved moves are resumed.
        A game is also set aside if new moves take the place of some that were undone.
        """
        route = state.game.timeline.route
        is_new_route = route is not before.game.timeline.route
        if is_new_route and not route.legs:
            self.save(before)
            self.set_aside(before.game)
            state = self._with_game(state, self.resume(state.game))
        elif is_new_route and before.game.has_moves_to_lose:
            self.set_aside(before.game)
            state = self._with_game(state, state.game)
        if not state.playing:
            self.save(state)
        if state.game_saved != self._is_saved:
            state = replace(state, game_saved=self._is_saved)
        return state

    def resume(self, game: Game) -> Game:
        """A new game, with the moves saved for its puzzle unless they have already won it."""
        saved = self._read(game)
        return self.clear(game) if saved.is_won else saved

    def clear(self, game: Game) -> Game:
        """Make way for a new game. Any moves saved for its puzzle become an earlier game."""
        self.set_aside(self._read(game))
        self._write(game)
        return game

    def save(self, state: State) -> None:
        """Store the game as the latest. A game with no moves leaves its puzzle's saved moves."""
        game = state.game
        if game.timeline is self._timeline:
            return
        self._timeline, self._is_saved = game.timeline, True
        self.storage[LATEST] = game.name
        if game.timeline.route.legs:
            self._write(game)
            self._is_saved = _key(game) not in self.storage.unsaved

    def set_aside(self, game: Game) -> None:
        if game.timeline.route.legs or game.is_challenge:
            self.earlier.add(as_earlier(game))

    def others(self, game: Game) -> tuple[EarlierGame, ...]:
        """The earlier games that have something which this one lacks."""
        games = [_corrected(each) for each in self.earlier.games().values()]
        current = as_earlier(game) if games else None
        return tuple(each for each in games if current and not is_part_of(each, current))

    def _with_game(self, state: State, game: Game) -> State:
        return replace(state, game=game, earlier=self.others(game))

    def _read(self, game: Game) -> Game:
        self._known = self.storage.get(_key(game))
        return replayed(game, self._known)

    def _write(self, game: Game) -> None:
        key = _key(game)
        if (stored := self.shared.get(key)) not in (None, self._known):  # From another tab.
            self.set_aside(replayed(game.afresh(), stored))
        self._known = self.storage[key] = record_of(game)
