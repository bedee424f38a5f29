"""What Play shows: the count, a hint and its reasons, the goal of a challenge, and the result."""

from functools import lru_cache
from urllib.parse import quote

from ...paths import Errand, distance, reasons
from ...rules import PEGS, Position, spare
from ...svg import picture
from ...text import Words
from ..drawing import moves
from ..drawing.markup import Html, Screen, button, disabled, join, tag
from ..drawing.scene import Scene
from ..model.game import EarlierGame, Game
from ..model.state import State
from ..model.steps import current
from ..path.panel import after_a_win
from ..shell.frame import describe
from .earlier import was_helped


def scene(state: State) -> Scene:
    game, position = state.game, state.game.timeline.position
    puzzle = game.puzzle
    errands = reasons(position, game.goal) if game.hinted else []
    return Scene(
        position,
        roles=None if game.is_challenge else (puzzle.source if puzzle else None, game.goal.pegs[0]),
        held=game.held,
        refused=game.refused.move[1] if game.refused else None,
        arrow=errands[-1][1:] if errands and game.held is None else None,
    )


def screen(state: State, say: Words) -> Screen:
    game, timeline = state.game, state.game.timeline
    fewest, left = distance(game.start, game.goal), distance(timeline.position, game.goal)
    # The mark stays while a finished game is looked over.
    ended = game if game.is_won else game.at(timeline.end())
    wasted = ended.first_wasted_move() if ended.is_won else None
    if game.is_won:
        advice = join([_result(game, fewest, wasted, say), after_a_win(state, say)])
    else:
        advice = _hint(game, say) or _way_back(state, say)
    shown: Screen = {
        "sentence": _sentence(game, fewest, say),
        "sentence@data-refused": bool(game.refused or game.missed),
        "main@data-replay": ended.is_won or state.playing,  # Until then there is nothing to watch.
        "tower@hidden": bool(game.puzzle),  # Starting again does the same.
        "puzzle@hidden": not game.puzzle,
        "earlier@hidden": not state.earlier,
        "earlier-list": _earlier_list(state.earlier, say),
        "play-made": say.number(timeline.move),
        "play-fewest": say.number(fewest),
        "play-left": say.number(left),
        "counts@data-long": max(fewest, left, timeline.move) > 10**6,
        "advice": advice,
        "advice@data-won": game.is_won,
        "goal@hidden": not game.is_challenge,
        "game-unsaved@hidden": state.game_saved,
        **disabled(game.is_won, "hint", "finish"),
        "main@data-won": game.is_won,
        **disabled(timeline.is_at_start("move"), "undo"),
        **disabled(timeline.is_at_end("move"), "redo"),
        "moves@hidden": game.hinted or (game.is_challenge and game.is_won),
        "printed-moves@hidden": False,
        **moves.rows(timeline, say, _room(game, bool(advice)), wasted),
    }
    if not state.playing:
        shown["toggle-text"] = say("play.replay" if timeline.is_at_end("move") else "play.go_on")
    if game.is_challenge:
        shown["goal-picture@src"] = _address(game.goal)
        shown["goal-picture@alt"] = describe(Scene(game.goal), say)
    for peg in PEGS:
        shown[f"peg{peg}@aria-label"] = _peg_label(game, peg, say)
    return shown


def _room(game: Game, has_advice: bool) -> int:
    """How many moves the panel has room to list."""
    return 4 if game.is_won else (5 if game.is_challenge else 7) - has_advice


@lru_cache(1)
def _address(goal: Position) -> str:
    return "data:image/svg+xml," + quote(picture(goal))


def _earlier_label(earlier: EarlierGame, say: Words) -> str:
    progress = "open"
    if earlier.is_won:
        progress = "helped" if was_helped(earlier) else "won"
    game = say(f"earlier.{earlier.kind}", count=earlier.discs)
    return say(f"earlier.{progress}", game=game, count=earlier.moves)


@lru_cache(1)
def _earlier_list(games: tuple[EarlierGame, ...], say: Words) -> Html:
    return join(
        button("link", "earlier", index, _earlier_label(game, say), data_closes="")
        for index, game in enumerate(games)
    )


def _way_back(state: State, say: Words) -> Html:
    """Offer a longer game of this puzzle or, before the first move, the game that was just left."""
    made = state.game.timeline.route.total
    for index, earlier in enumerate(() if current(state) else state.earlier):
        is_longer = earlier.name == state.game.name and earlier.moves > made
        if not earlier.is_won and (is_longer or (index == made == 0)):
            return button("link", "earlier", index, say("play.go_back", count=earlier.moves))
    return Html("")


def _label(game: Game, peg: int) -> int:
    """The number written on a peg's top disc."""
    return game.timeline.position.pegs.index(peg) + 1


def _peg_label(game: Game, peg: int, say: Words) -> str:
    if game.held is not None:
        return say("play.put", disc=_label(game, game.held), peg=peg)
    if game.timeline.position.top(peg) is None:
        return say("board.peg", peg=peg, count=0)
    return say("play.take", disc=_label(game, peg), peg=peg)


def _sentence(game: Game, fewest: int, say: Words) -> str:
    if mistake := game.refused:
        source, target = mistake.move
        if mistake.reason == "empty_peg":
            return say("play.empty", peg=source)
        return say("play.larger", disc=_label(game, source), below=_label(game, target))
    if game.missed:
        return say("play.missed")
    if game.held is not None:
        return say("play.holding", disc=_label(game, game.held))
    if game.is_won:
        key = "play.won" if game.helped_after is None else "play.shown"
        return say(key, count=game.timeline.move, fewest=fewest)
    if game.hinted:
        disc, source, target = reasons(game.timeline.position, game.goal)[-1]
        return say("hint.move", disc=disc + 1, source=source, target=target)
    if game.timeline.move:
        return moves.describe_move(game.timeline, say)
    if game.is_challenge:
        return say("play.start_challenge")
    return say("play.start", count=game.goal.discs, target=game.goal.pegs[0])


def _hint(game: Game, say: Words) -> Html:
    """The chain of reasons, from the largest misplaced disc down to the one that is free."""
    if not game.hinted:
        return Html("")
    *waiting, free = chain = reasons(game.timeline.position, game.goal)
    lines = [_reason(errand, say) for errand in waiting]
    if len(lines) > 3:
        lines[1:-1] = [say("hint.and_so_on")]
    if chain[0].target != game.goal.pegs[chain[0].disc]:
        lines.insert(0, say("hint.detour", disc=chain[0].disc + 1))
    lines.append(say("hint.free", disc=free.disc + 1, target=free.target))
    return tag("ol.reasons", *(tag("li", line) for line in lines))


def _reason(errand: Errand, say: Words) -> str:
    disc, source, target = errand
    return say("hint.reason", count=disc, disc=disc + 1, target=target, spare=spare(source, target))


def _result(game: Game, fewest: int, wasted: int | None, say: Words) -> Html:
    if (own_moves := game.helped_after) is not None:
        parts = [tag("h3", say("play.helped")), tag("p", say("play.helped_more", count=own_moves))]
    elif wasted is None:
        parts = [tag("h3", say("play.perfect")), tag("p", say("play.perfect_more"))]
    else:
        parts = [tag("h3", say("play.extra", count=game.timeline.move - fewest))]
    if wasted is not None:
        parts.append(button("link", "move", wasted, say("play.first_waste", move=wasted)))
    return join(parts)
