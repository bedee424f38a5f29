"""Moving discs, asking for help, and starting another game."""

from dataclasses import replace
from typing import TYPE_CHECKING

from ..model.game import Game
from ..model.state import State
from ..shell.action import Actions, Handler, Rule
from .saved import game_named, replayed

if TYPE_CHECKING:
    from ..shell.session import Session


def _tap(state: State, peg: str) -> State:
    return state.with_game(state.game.interrupted() if state.playing else state.game.tap(int(peg)))


def _grab(state: State, peg: str) -> State:
    return state.with_game(state.game.interrupted() if state.playing else state.game.grab(int(peg)))


def _release(state: State, how: str) -> State:
    return replace(state, game=replace(state.game, held=None, missed=how == "missed"))


def _hint(state: State, _: str) -> State:
    return state.with_game(replace(state.game.at(state.game.timeline), hinted=True))


def _finish(state: State, _: str) -> State:
    return state if state.game.is_won else state.with_game(state.game.completed()).toggle()


def _begin(session: "Session", game: Game) -> None:
    """Start with no moves. The game that she leaves goes to the shelf."""
    session.save()
    session.become(session.state.with_game(session.games.clear(game)))


def _challenge(session: "Session", _: str) -> None:
    """Make the position on the board the goal of a new game."""
    game = session.state.game
    if game.timeline.position == game.start:
        session.note("note.challenge_first")
    else:
        _begin(session, Game.between(game.start, game.timeline.position))
        session.note("note.challenge_set")


def _list_earlier(session: "Session", _: str) -> None:
    """Another tab may have added to the shelf."""
    session.become(replace(session.state, earlier=session.games.others(session.state.game)))


def _go_back(session: "Session", index: str) -> None:
    chosen = dict(enumerate(session.state.earlier)).get(int(index))
    if chosen and (game := game_named(chosen.name)):
        _begin(session, game)
        session.become(session.state.with_game(replayed(game, chosen.record)))
        _list_earlier(session, "")


ACTIONS: Actions = {
    "tap": Rule(_tap),
    "grab": Rule(_grab),
    "drop": Rule(lambda s, peg: s.with_game(s.game.drop(int(peg)))),
    "release": Rule(_release),
    "hint": Rule(_hint, leads_out=True),
    "finish": Rule(_finish, leads_out=True),
    "again": Handler(lambda session, _: _begin(session, session.state.game.afresh())),
    "tower": Handler(lambda session, _: _begin(session, Game.of(session.state.setting))),
    "shuffle": Handler(lambda session, _: _begin(session, session.state.game.shuffled())),
    "challenge": Handler(_challenge),
    "list-earlier": Handler(_list_earlier),
    "earlier": Handler(_go_back),
}
