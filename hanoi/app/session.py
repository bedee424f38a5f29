"""The state, kept in step with what is stored."""

from contextlib import suppress
from dataclasses import replace

from . import links, storage
from .actions import perform
from .state import State
from .storage import PREFIX, Layers, Store
from .work import Program


class Session:
    def __init__(self, store: Store, lang: str, tab: Store | None = None) -> None:
        """`store` is shared by every tab, and `tab` is this one's own."""
        self.shared = store
        self.store = Layers({}, {} if tab is None else tab, store)
        self.state = storage.restore(self.store, State(lang=lang))
        self._saved = self.state.game.timeline

    def act(self, action: str, value: str = "") -> None:
        """Do what a control asks."""
        resumed = self._become(perform(self.state, action, value))
        if action == "tower" or (resumed and self.state.game.is_won):
            self._rewind()
        if action in ("lang", "theme"):
            with suppress(OSError):  # A preference is not worth a warning.
                self.store[PREFIX + action] = getattr(self.state, action)

    def follow(self, fragment: str, *, reloaded: bool = False) -> Program | None:
        """Go where a link says, and return the program that it carries."""
        state, program = links.read(self.state, fragment)
        self._become(state)
        if self.state.game.is_won and not reloaded:
            self._rewind()
        return program

    def save(self) -> None:
        """Store the game, if it has changed."""
        if self.state.game.timeline is self._saved:
            return
        self._saved = self.state.game.timeline
        try:
            storage.save_game(self.store, self.state.game)
        except OSError:
            self.state = replace(self.state, game_saved=False)
        else:
            self.state = replace(self.state, game_saved=True)

    def _become(self, state: State) -> bool:
        """Take the next state. If it starts a game, resume that puzzle's saved moves."""
        route = state.game.timeline.route
        is_new = route is not self.state.game.timeline.route and not route.legs
        if is_new:
            self.save()
            state = replace(state, game=storage.resume(self.store, state.game))
        self.state = state
        return is_new

    def _rewind(self) -> None:
        """Offer the game afresh. Its old moves stay ahead, to redo."""
        game = self.state.game
        self.state = replace(self.state, game=game.at(game.timeline.seek(0)))
