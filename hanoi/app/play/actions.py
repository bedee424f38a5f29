"""Moving discs, asking for help, and starting another game."""

from dataclasses import replace
from functools import partial

from ..model.game import Game
from ..model.state import State
from ..shell.app import App, Handler, Rule
from ..shell.playback import toggle
from .saved import SavedGames, game_named, replayed
from .view import Play

PLAY = Play()


def _tap(state: State, peg: str) -> State:
    return state.with_game(state.game.caught_up() if state.playing else state.game.tap(int(peg)))


def _grab(state: State, peg: str) -> State:
    return state.with_game(state.game.caught_up() if state.playing else state.game.grab(int(peg)))


def _release(state: State, how: str) -> State:
    return replace(state, game=replace(state.game, held=None, missed=how == "missed"))


def _hint(state: State, _: str) -> State:
    return state.with_game(replace(state.game.at(state.game.timeline), hinted=True))


def _finish(state: State, _: str) -> State:
    return state if state.game.is_won else toggle(PLAY, state.with_game(state.game.completed()))


def _begin(games: SavedGames, app: App, game: Game) -> None:
    """Start with no moves. The game that is left joins the earlier games."""
    games.save(app.state)
    app.set_state(app.state.with_game(games.clear(game)))


def _again(games: SavedGames, app: App, _: str) -> None:
    _begin(games, app, app.state.game.afresh())


def _tower(games: SavedGames, app: App, _: str) -> None:
    _begin(games, app, Game.of(app.view.shown_puzzle(app.state)))


def _shuffle(games: SavedGames, app: App, _: str) -> None:
    _begin(games, app, app.state.game.shuffled())


def _challenge(games: SavedGames, app: App, _: str) -> None:
    """Make the position on the board the goal of a new game."""
    game = app.state.game
    if game.timeline.position == game.start:
        app.note("note.challenge_first")
    else:
        _begin(games, app, Game.between(game.start, game.timeline.position))
        app.note("note.challenge_set")


def _list_earlier(games: SavedGames, app: App, _: str) -> None:
    """Read the earlier games again, since another tab may have added to them."""
    app.set_state(replace(app.state, earlier=games.others(app.state.game)))


def _go_back(games: SavedGames, app: App, index: str) -> None:
    chosen = dict(enumerate(app.state.earlier)).get(int(index))
    if chosen and (game := game_named(chosen.name)):
        _begin(games, app, game)
        app.set_state(app.state.with_game(replayed(game, chosen.record).caught_up()))
        _list_earlier(games, app, "")


def install(app: App) -> None:
    games = SavedGames(app.shared, app.tab)
    app.state = games.restore(app.state)
    app.adjusters.append(lambda state: games.follow(app.state, state))
    app.savers.append(games.save)
    app.views["play"] = PLAY
    app.actions |= {
        "tap": Rule(_tap),
        "grab": Rule(_grab),
        "drop": Rule(lambda state, peg: state.with_game(state.game.drop(int(peg)))),
        "release": Rule(_release),
        "hint": Rule(_hint, leads_out=True),
        "finish": Rule(_finish, leads_out=True),
        "again": Handler(partial(_again, games)),
        "tower": Handler(partial(_tower, games)),
        "shuffle": Handler(partial(_shuffle, games)),
        "challenge": Handler(partial(_challenge, games)),
        "list-earlier": Handler(partial(_list_earlier, games)),
        "earlier": Handler(partial(_go_back, games)),
    }
