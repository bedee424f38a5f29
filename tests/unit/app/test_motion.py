import random
from itertools import pairwise

import pytest

from hanoi import solve
from hanoi.app.drawing.motion import flight
from hanoi.app.drawing.scene import Scene, changed, look
from tests.unit.app.student import opened, perform, render


def checked(before, after):
    """The flight ends in place, crosses only above the pegs, and stays in the picture."""
    trip, layout = flight(before, after), after.layout
    assert trip.path[0] == (*look(before, trip.discs[-1]).place, 1)
    has_arrived = trip.wrapped or after.has_slivers
    x, y = (0, 0) if has_arrived else look(after, trip.discs[0]).place
    assert trip.keyframes()[-1]["transform"] == f"translate({x:g}px,{y:g}px) scale(1)"
    for (x, y, scale), (next_x, next_y, _) in pairwise(trip.path):
        assert x == next_x or max(y, next_y) < layout.peg_top
        assert y - scale * len(trip.discs) * layout.thickness >= 0
    return trip


@pytest.mark.parametrize("discs", [1, 3, 8, 64])
def test_one_disc_flies_for_one_move(discs):
    solution = solve(discs)
    for k in range(min(solution.total, 20)):
        a, b = Scene(solution.position(k)), Scene(solution.position(k + 1))
        assert [*checked(a, b).discs] == [*checked(b, a).discs] == [a.position.top(solution[k][0])]


def test_a_jump_has_no_flight():
    assert not flight(Scene(solve(4).position(0)), Scene(solve(4).position(7)))


@pytest.mark.parametrize("drawer", ["none", "tree"])
@pytest.mark.parametrize("discs", [2, 5, 8, 64])
def test_stepping_over_flies_the_smaller_discs_as_one(discs, drawer):
    state = opened(f"view=understand&discs={discs}&show={drawer}")
    trip = checked(render(state)[0], render(perform(state, "over"))[0])
    assert (trip.discs, trip.wrapped) == (range(discs - 1), True)


def test_a_refused_disc_visits_the_peg_and_comes_back():
    position = solve(3).position(1)
    trip = checked(Scene(position, held=0), Scene(position, refused=2))
    assert [x for x, _, _ in trip.path] == [150, 150, 750, 150, 150]


def test_no_disc_changes_its_look_unnoticed():
    rng = random.Random(7)
    scenes = [
        Scene(solve(5).position(rng.randrange(32)), held=rng.choice([None, None, 0, 1]))
        for _ in range(300)
    ]
    for a, b in pairwise(scenes):
        assert {disc for disc in range(5) if look(a, disc) != look(b, disc)} <= {*changed(a, b)}
