"""The games that she has left, or that another tab has played over, so that she can go back."""

import json
import time
from contextlib import suppress
from typing import NamedTuple

from ..shell.storage import FORMAT_2, Store, parsed

EARLIER = FORMAT_2 + "earlier."
MOST_GAMES = 12


class Earlier(NamedTuple):
    """A game as it is stored. Its moves are played through only if she goes back to it."""

    name: str
    moves: int
    is_won: bool
    record: str

    @property
    def discs(self) -> int:
        return len(self.name.partition("-")[0])

    def is_part_of(self, other: "Earlier") -> bool:
        """Does the other game have all of this one's moves?"""
        mine, theirs = _legs(self.record), _legs(other.record)
        return self.name == other.name and mine == theirs[: len(mine)]


def _legs(record: str) -> list[object]:
    match parsed(record):
        case {"legs": list(legs)}:
            return legs
    return []


class Shelf:
    def __init__(self, store: Store) -> None:
        self.store = store

    def games(self) -> dict[str, Earlier]:
        """By their keys, newest first."""
        found = {}
        for key in sorted((key for key in self.store if key.startswith(EARLIER)), reverse=True):
            match parsed(self.store.get(key)):
                case [str(name), int(moves), bool(is_won), str(record)]:
                    found[key] = Earlier(name, moves, is_won, record)
        return found

    def add(self, game: Earlier) -> None:
        """It replaces any that are part of it. To make room, a game that is won goes first."""
        games = self.games()
        others = [key for key, other in games.items() if not other.is_part_of(game)]
        kept = sorted(others, key=lambda key: games[key].is_won)[: MOST_GAMES - 1]
        latest = max((key.removeprefix(EARLIER) for key in games), default="")
        # A browser's clock is coarse, so two games may be left at the same time.
        stamp = max(time.time_ns(), int(latest) + 1 if latest.isdecimal() else 0)
        with suppress(OSError):
            self.store[f"{EARLIER}{stamp}"] = json.dumps(game)
            for key in games.keys() - kept:
                del self.store[key]
