"""The games that a student has left, or that another tab has played over, to go back to."""

import json
import time

from ..model.game import EarlierGame
from ..shell.storage import FORMAT_2, Storage, Store, parsed

EARLIER = FORMAT_2 + "earlier."
MOST_GAMES = 12


def is_part_of(game: EarlierGame, other: EarlierGame) -> bool:
    """Does the other game have all of this game's moves?"""
    legs, other_legs = _legs(game.record), _legs(other.record)
    return game.name == other.name and legs == other_legs[: len(legs)]


def was_helped(game: EarlierGame) -> bool:
    match parsed(game.record):
        case {"helped": int()}:
            return True
    return False


def was_rewound(game: EarlierGame) -> bool:
    match parsed(game.record):
        case {"move": int(move)}:
            return move < game.moves
    return False


def _legs(record: str) -> list[object]:
    match parsed(record):
        case {"legs": list(legs)}:
            return legs
    return []


class EarlierGames:
    def __init__(self, store: Store) -> None:
        self.store = Storage(store)

    def games(self) -> dict[str, EarlierGame]:
        """By their keys, newest first."""
        found = {}
        for key in sorted((key for key in self.store if key.startswith(EARLIER)), reverse=True):
            match parsed(self.store.get(key)):
                case [str(name), int(moves), bool(is_won), str(record)]:
                    found[key] = EarlierGame(name, moves, is_won, record)
        return found

    def add(self, game: EarlierGame) -> None:
        """Add a game, in place of any that are part of it. To make room, won games go first."""
        games = self.games()
        others = [key for key, other in games.items() if not is_part_of(other, game)]
        kept = sorted(others, key=lambda key: games[key].is_won)[: MOST_GAMES - 1]
        latest = max((key.removeprefix(EARLIER) for key in games), default="")
        # A browser's clock is coarse, so two games may be left at the same time.
        stamp = max(time.time_ns(), int(latest) + 1 if latest.isdecimal() else 0)
        self.store[f"{EARLIER}{stamp}"] = json.dumps(game)
        for key in games.keys() - kept:
            # A stored game never makes way for one that could not be stored.
            if key in self.store.unsaved or not self.store.unsaved:
                del self.store[key]
