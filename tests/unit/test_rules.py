import copy
import pickle

import pytest

from hanoi import IllegalMove, Position


def test_equals_and_prints_as_three_lists():
    position = Position([[2, 1], [], [0]])
    assert position == [[2, 1], [], [0]] == list(position)
    assert position != [[2], [1], [0]]
    assert repr(position) == "[[2, 1], [], [0]]"
    assert (position[0], position[-1], len(position)) == ([2, 1], [0], 3)
    assert {position, Position.tower(3).move(0, 2)} == {position}


def test_nothing_changes_it():
    towers = [[1, 0], [], []]
    position = Position(towers)
    towers[0].pop()
    position[0].pop()
    position.move(0, 1)
    with pytest.raises(AttributeError):
        position.pegs = (1, 1)
    assert position == [[1, 0], [], []]


@pytest.mark.parametrize(
    ("towers", "error", "words"),
    [
        ([[0], []], ValueError, "three lists"),
        (7, TypeError, "three lists"),
        ([0, 1, 2], TypeError, "three lists"),
        ([[0, 1], [], []], ValueError, "larger disc on a smaller"),
        ([[0], [0], []], ValueError, "each disc"),
        ([[3, 2, 1], [], []], ValueError, "each disc"),
        ([[0.0], [], []], TypeError, "whole number"),
        ([range(64, -1, -1), [], []], ValueError, "0 to 64"),
    ],
)
def test_refuses_what_is_no_position(towers, error, words):
    with pytest.raises(error, match=words):
        Position(towers)


@pytest.mark.parametrize(
    ("move", "reason"),
    [
        ((1, 0), "empty_peg"),
        ((0, 2), "larger_on_smaller"),
        ((0, 0), "same_peg"),
        ((0, 3), "no_such_peg"),
        ((-1, 0), "no_such_peg"),
    ],
)
def test_a_bad_move_gives_its_reason(move, reason):
    with pytest.raises(IllegalMove, match="illegal move") as caught:
        Position([[2, 1], [], [0]]).move(*move)
    assert pickle.loads(pickle.dumps(caught.value)).reason == reason


def test_survives_copying():
    position = Position([[2], [1], [0]])
    assert copy.deepcopy(position) == pickle.loads(pickle.dumps(position)) == position
