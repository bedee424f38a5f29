import random
import tracemalloc
from collections import deque
from itertools import islice, product

import pytest

from hanoi import Position, hanoi_lista, solve, torres_hanoi


@pytest.mark.parametrize(("source", "target"), list(product(range(3), repeat=2)))
@pytest.mark.parametrize("discs", [0, 1, 2, 5, 10, 11, 13])
def test_agrees_with_the_recursion(discs, source, target):
    solution, moves = solve(discs, source, target), hanoi_lista(discs, source, target)
    assert list(solution) == [solution[k] for k in range(solution.total)] == moves
    assert list(reversed(solution)) == moves[::-1]
    assert (len(solution), bool(solution)) == (len(moves), bool(moves))
    positions = [solution.position(k) for k in range(solution.total + 1)]
    assert positions == list(torres_hanoi(discs, source, target))


def test_slices_as_a_list_does():
    rng = random.Random(1)
    for _ in range(300):
        solution, moves = solve(12), hanoi_lista(12)
        for _ in range(2):
            ends = [rng.choice([None, rng.randint(-5000, 5000)]) for _ in range(2)]
            cut = slice(*ends, rng.choice([None, -1, 2, -3, 1023, -1025, 10**30]))
            solution, moves = solution[cut], moves[cut]
            assert (list(solution), solution.total) == (moves, len(moves))
            assert {m for m in product(range(3), repeat=2) if m in solution} == set(moves)
            assert eval(repr(solution)) == solution


def test_a_slice_counts_positions_from_its_own_start():
    assert solve(5)[7:20].position(0) == solve(5).position(7)
    assert solve(5)[7:20].position(13) == solve(5).position(20)


def test_64_discs_anywhere():
    solution, rng = solve(64, 1, 0), random.Random(2)
    assert solution.total == 2**64 - 1
    assert solution.position(solution.total) == Position.tower(64, 0)
    assert solution[2**63 - 1] == (1, 0)
    assert (0, 0) not in solution
    for k in [rng.randrange(2**64 - 3000) for _ in range(5)] + [2**63 - 1500]:
        position = solution.position(k)
        for move in islice(solution[k:], 2500):
            position = position.move(*move)
        assert position == solution.position(k + 2500)


def test_iterates_in_constant_memory():
    tracemalloc.start()
    deque(solve(22), maxlen=0)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert peak < 500_000


@pytest.mark.parametrize(
    ("expression", "error", "words"),
    [
        ("solve(-1)", ValueError, "discs"),
        ("solve(65)", ValueError, "discs"),
        ("solve(2.5)", TypeError, "discs"),
        ("solve(3, 3)", ValueError, "source"),
        ("solve(3, 0, 'C')", TypeError, "target"),
        ("solve(3)[7]", IndexError, "7 moves"),
        ("solve(3)[-8]", IndexError, "7 moves"),
        ("solve(3)[::-1].position(0)", ValueError, "reverses"),
        ("solve(3).position(8)", ValueError, "0 to 7"),
    ],
)
def test_names_a_bad_argument(expression, error, words):
    with pytest.raises(error, match=words):
        eval(expression)
