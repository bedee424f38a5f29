import random

import pytest

from hanoi import Position, distance
from hanoi.app.model.timeline import Timeline
from hanoi.app.shell.playback import jump
from tests.unit.app.student import render, started


def playing(fragment, taps="", store=None):
    session = started({} if store is None else store, "en")
    session.follow(f"view=play&{fragment}")
    for peg in taps.replace(" ", ""):
        session.act("tap", peg)
    return session


def shown(session, key):
    return render(session.state)[1][key]


@pytest.mark.parametrize(
    ("taps", "sentence"),
    [("02 02", "Disc 2 cannot go on disc 1"), ("02 1", "Peg 1 is empty")],
)
def test_an_illegal_move_names_its_rule_and_changes_nothing(taps, sentence):
    session = playing("discs=3", taps)
    assert shown(session, "sentence").startswith(sentence)
    assert session.timeline.position == [[2, 1], [], [0]]
    assert session.state.game.held is None


def test_undo_redo_and_a_new_branch():
    session = playing("discs=3", "02 01")
    for action, position in [("back", [[2, 1], [], [0]]), ("forward", [[2], [1], [0]])]:
        session.act(action)
        assert session.timeline.position == position
    session.act("first")
    session.act("grab", "0")
    session.act("drop", "1")
    assert session.timeline.route.total == 1


def test_a_hint_reasons_as_the_recursion_does():
    session = playing("discs=3")
    session.act("hint")
    assert "Disc 3 must reach peg 2, so discs 1–\u20602 must first go to peg 1." in shown(
        session, "advice"
    )
    assert shown(session, "sentence") == "Move disc 1 from peg 0 to peg 2."


def test_a_hint_says_when_the_largest_disc_takes_a_detour():
    session = playing("start=220&goal=002")
    session.act("hint")
    assert "disc 3 to move twice" in shown(session, "advice")


def test_the_first_wasted_move_against_counting_every_move():
    rng = random.Random(4)
    for _ in range(60):
        session = playing("start=0120&goal=2201", "".join(rng.choices("012", k=12)))
        session.act("finish")
        session.act("last")
        game = session.state.game
        left = [
            distance(game.timeline.route.position(k), game.goal)
            for k in range(game.timeline.move + 1)
        ]
        wasted = [k for k in range(1, len(left)) if left[k] >= left[k - 1]]
        assert game.is_won
        assert game.first_wasted_move() == min(wasted, default=None)


def test_finishing_64_discs_can_be_interrupted_saved_and_resumed():
    store = {}
    session = playing("discs=64", "02", store)
    session.act("finish")
    session.act("move", str(10**18))
    source = session.timeline.position.pegs[0]
    session.act("tap", str(source))
    session.act("tap", str((source + 1) % 3))
    session.save()
    again = started(store, "en").state.game
    assert again.timeline.move == 10**18 + 1
    assert again.timeline.position == session.timeline.position


def test_a_game_survives_other_views_and_other_games():
    store = {}
    session = playing("discs=4", "01 02", store)
    for action in [("view", "watch"), ("discs", "8"), ("view", "play")]:
        session.act(*action)
    assert session.timeline.position == [[3, 2], [0], [1]]
    playing("discs=5", "02", store)
    assert playing("discs=4", store=store).timeline.position == [[3, 2], [0], [1]]


def test_starting_again_stays_so_after_a_reload():
    store = {}
    session = playing("discs=3", "02 01", store)
    session.act("tower")
    session.save()
    assert playing("discs=3", store=store).timeline.position == Position.tower(3)


def test_the_position_can_become_a_goal():
    session = playing("discs=3", "02 01")
    session.act("challenge")
    assert (session.state.game.goal, shown(session, "play-left")) == ([[2], [1], [0]], "2")


def test_a_random_start_is_never_solved_already():
    session = playing("discs=1")
    for _ in range(20):
        session.act("shuffle")
        assert not session.state.game.is_won


@pytest.mark.parametrize(
    ("taps", "undos", "result"),
    [("02 21 02 12 20", 1, "1 move over the minimum"), ("01 02 12 20 02", 2, "The shortest way")],
)
def test_the_result_is_for_the_moves_up_to_the_cursor(taps, undos, result):
    """A game that was stored in format 1 may have moves after the win."""
    session = playing("discs=2")
    moves = [(int(source), int(target)) for source, target in taps.split()]
    route = session.timeline.route.then_moves(moves)
    session.set_state(jump(session.view, session.state, Timeline(route).end()))
    for _ in range(undos):
        session.act("back")
    assert result in shown(session, "advice")


@pytest.mark.parametrize(("reloaded", "move"), [(True, 3), (False, 0)])
def test_a_link_offers_a_won_game_afresh_but_a_reload_does_not(reloaded, move):
    playing("discs=2", "01 02 12", store := {})
    session = started(store, "en")
    (session.reload if reloaded else session.follow)("view=play&discs=2")
    assert (session.timeline.move, session.timeline.route.total) == (move, move)


def test_a_tap_during_a_replay_only_pauses():
    session = playing("discs=3", "02 01")
    session.act("toggle")
    session.act("tap", "0")
    assert (session.state.playing, session.state.game.held) == (False, None)


def test_the_page_takes_no_praise_for_her_and_she_none_for_it():
    session = playing("discs=2", "01", store := {})
    for action in ("finish", "last"):
        session.act(action)
    session.save()
    reloaded = started(store, "en")
    reloaded.reload("view=play&discs=2")
    assert "The page took over after your first move" in shown(reloaded, "advice")
    reloaded.act("move", "1")
    for peg in "0212":
        reloaded.act("tap", peg)
    assert "The shortest way" in shown(reloaded, "advice")


def test_a_won_game_takes_no_more_moves():
    assert playing("discs=1", "02 21").state.game.is_won


def test_an_interrupted_replay_erases_no_move():
    session = playing("discs=3", "02 01 21")
    session.act("toggle")
    for peg in "002":
        session.act("tap", peg)
    assert session.timeline.route.total == 4
