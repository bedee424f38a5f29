"""The state, kept in step with what is stored."""

from contextlib import suppress
from dataclasses import replace

from ..model.link import Link
from ..model.state import THEMES, State
from ..path.progress import Progress
from ..play.saved import SavedGames
from ..understand import places
from ..write.drafts import Drafts
from ..write.open_program import Desk
from . import links
from .action import Action, Handler, Rule
from .registry import action_named
from .storage import FORMAT_1, FORMAT_2, Layers, Store

ADDRESS = FORMAT_2 + "address"


class Session:
    def __init__(self, store: Store, lang: str, tab: Store | None = None) -> None:
        """`store` is shared by every tab, and `tab` is this one's own."""
        self.shared = store
        self.tab = Layers({} if tab is None else tab)
        self.store = Layers({}, *self.tab.stores, store)
        self.progress = Progress(store, self.store)
        self.games = SavedGames(store, self.store)
        self.desk = Desk(Drafts(store, self.store), self.progress, self.tab)
        self.state: State = self._restored(State(lang=lang))
        self._saved = self.state.game.timeline

    def become(self, state: State) -> None:
        self.state = self.progress.follow(self.desk.ready(self._with_saved_moves(state)))

    def note(self, key: str, /, **values: object) -> None:
        self.become(self.state.cleared().noting(key, **values))

    def act(self, name: str, value: str = "") -> None:
        """Do what a control asks."""
        action = action_named(name)
        if not (self.state.only and action.leads_out):
            self.perform(action, value)

    def perform(self, action: Action, value: str) -> None:
        """Notes last until the next action."""
        self.state = self.state.cleared()
        match action:
            case Rule(perform):
                self.become(perform(self.state, value))
            case Handler(perform_on):
                perform_on(self, value)

    def follow(self, fragment: str) -> None:
        """Go where a link says. One that says nothing opens Watch as she left it."""
        link = Link(fragment)
        if link.values:
            self._follow(link)
        else:
            self.become(replace(self.state.showing("watch"), only=False))

    def go_back(self, fragment: str) -> None:
        """Return to a place in the browser's history. The language is no part of a place."""
        link = Link(fragment, is_own=True)
        link.values.pop("lang", None)
        self._follow(link)

    @property
    def last_address(self) -> str | None:
        """Where this tab was when it was left. The address bar may have been a moment behind."""
        return self.tab.get(ADDRESS)

    def reload(self, fragment: str) -> None:
        self._follow(Link(fragment, is_own=True))

    def save(self) -> None:
        """Store the game, if it has changed."""
        if self.state.game.timeline is self._saved:
            return
        self._saved = self.state.game.timeline
        try:
            self.games.save(self.state.game)
        except OSError:
            self.state = replace(self.state, game_saved=False)
        else:
            self.state = replace(self.state, game_saved=True)

    def keep_places(self) -> None:
        """Store where she is in every view."""
        self.save()
        places.keep(self.store, self.state)
        self.desk.keep_place(self.state.work)
        with suppress(OSError):
            self.tab[ADDRESS] = links.write(self.state)

    def _restored(self, state: State) -> State:
        if (theme := self.store.get(FORMAT_1 + "theme")) in THEMES:
            state = replace(state, theme=theme)
        if game := self.games.latest():
            state = replace(state, game=game, earlier=self.games.others(game))
        return self.progress.restore(places.restore(self.store, state))

    def _follow(self, link: Link) -> None:
        state = links.read(self.state.cleared(), link)
        if link.leads_to_write:
            state = self.desk.follow(state, link)
        self.become(replace(state, notes=(*link.notes, *state.notes)))

    def _with_saved_moves(self, state: State) -> State:
        """If the state starts a game, the last one is shelved and this puzzle's moves taken up."""
        route, last = state.game.timeline.route, self.state.game
        if route is last.timeline.route or route.legs:
            return state
        self.save()
        self.games.set_aside(last)
        game = self.games.resume(state.game)
        return replace(state, game=game, earlier=self.games.others(game))
