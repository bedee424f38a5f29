"""The state, kept in step with what is stored."""

from contextlib import suppress
from dataclasses import replace

from . import links, storage
from .actions import perform
from .state import State
from .storage import PREFIX, Store
from .work import Program


class Session:
    def __init__(self, store: Store, lang: str) -> None:
        self.store = store
        self.state = storage.restore(store, State(lang=lang))
        self._saved = self.state.game.timeline
        self._warned = False

    def act(self, action: str, value: str = "") -> None:
        """Do what a control asks."""
        if self._become(perform(self.state, action, value)):
            game = self.state.game
            if action == "tower" or game.is_won:  # Its old moves stay ahead, to redo.
                self.state = replace(self.state, game=game.at(game.timeline.seek(0)))
        if action in ("lang", "theme"):
            with suppress(OSError):  # A preference is not worth a warning.
                self.store[PREFIX + action] = getattr(self.state, action)

    def follow(self, fragment: str) -> Program | None:
        """Go where a link says, and return the program that it carries."""
        state, program = links.read(self.state, fragment)
        self._become(state)
        return program

    def save(self) -> None:
        """Store the game if it has changed. Say so, once, if that fails."""
        if self.state.game.timeline is self._saved:
            return
        self._saved = self.state.game.timeline
        try:
            storage.save_game(self.store, self.state.game)
        except OSError:
            if self._saved.route.total and not self._warned:
                self.state, self._warned = self.state.noting("note.game_unsaved"), True

    def _become(self, state: State) -> bool:
        """Take the next state. If it starts a game, pick up that puzzle's saved moves."""
        route = state.game.timeline.route
        is_new = route is not self.state.game.timeline.route and not route.legs
        if is_new:
            self.save()
            state = replace(state, game=storage.resume(self.store, state.game))
        self.state = state
        return is_new
