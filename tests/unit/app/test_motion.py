import re
from itertools import pairwise

import pytest

from hanoi import solve
from hanoi.app import links
from hanoi.app.actions import perform
from hanoi.app.motion import BLOCK, flights
from hanoi.app.scene import Scene, looks
from hanoi.app.state import State
from hanoi.app.views import render


def poses(flight):
    return [tuple(map(float, re.findall(r"-?[\d.]+", key["transform"]))) for key in flight]


def check(before, after):
    """Each disc ends in its place, crosses only above the pegs, and stays in the picture."""
    found = flights(before, after)
    for disc in found.keys() - {BLOCK}:
        path = poses(found[disc])
        assert path[-1] == pytest.approx((*looks(after)[disc].place, 1), abs=0.01)
        for (x, y, scale), (next_x, next_y, _) in pairwise(path):
            assert x == next_x or max(y, next_y) < after.layout.peg_top
            assert y - scale * after.layout.thickness >= 0
    return found


@pytest.mark.parametrize("discs", [1, 3, 8, 64])
def test_one_disc_flies_for_one_move(discs):
    solution = solve(discs)
    for k in range(min(solution.total, 20)):
        a, b = Scene(solution.position(k)), Scene(solution.position(k + 1))
        assert len(check(a, b)) == len(check(b, a)) == 1


def test_a_jump_has_no_flight():
    assert not flights(Scene(solve(4).position(0)), Scene(solve(4).position(7)))


@pytest.mark.parametrize("drawer", ["none", "tree"])
@pytest.mark.parametrize("discs", [2, 5, 8, 64])
def test_stepping_over_flies_the_smaller_discs_as_one(discs, drawer):
    state = links.read(State(), f"view=understand&discs={discs}&show={drawer}")[0]
    found = check(render(state)[0], render(perform(state, "over"))[0])
    assert set(found) == {BLOCK, *range(discs - 1)}
    assert len({tuple(key["offset"] for key in flight) for flight in found.values()}) == 1


def test_a_refused_disc_visits_the_peg_and_comes_back():
    position = solve(3).position(1)
    (flight,) = check(Scene(position, held=0), Scene(position, refused=2)).values()
    assert [x for x, _, _ in poses(flight)] == [150, 150, 750, 150, 150]
