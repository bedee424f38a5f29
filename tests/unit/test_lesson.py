import inspect

import pytest

from hanoi import (
    disco_svg,
    hanoi,
    hanoi_lista,
    torre_svg,
    torres_hanoi,
    torres_hanoi_nth,
    torres_svg,
)


def test_known_values(capsys):
    print(*hanoi(3))
    print(*torres_hanoi_nth(20, ndiscos=8))
    assert capsys.readouterr().out.splitlines() == [
        "(0, 2) (0, 1) (2, 1) (0, 2) (1, 0) (1, 2) (0, 2)",
        "[7, 6, 5, 2] [4, 1, 0] [3]",
    ]
    assert [len(hanoi_lista(n)) for n in (10, 12, 20)] == [1023, 4095, 1048575]
    assert list(torres_hanoi(3)) == [
        [[2, 1, 0], [], []],
        [[2, 1], [], [0]],
        [[2], [1], [0]],
        [[2], [1, 0], []],
        [[], [1, 0], [2]],
        [[0], [1], [2]],
        [[0], [], [2, 1]],
        [[], [], [2, 1, 0]],
    ]


def test_the_generator_is_lazy_and_its_source_is_the_plain_recursion():
    assert next(hanoi(ndiscos=64, desde=1, hasta=0)) == (1, 2)
    assert inspect.getsource(hanoi).count("yield from hanoi(") == 2


def test_past_the_end_is_the_final_position():
    assert torres_hanoi_nth(400, ndiscos=2) == [[], [], [1, 0]]


def test_no_moves_to_the_same_peg():
    assert list(hanoi(3, 1, 1)) == hanoi_lista(3, 1, 1) == []
    assert list(torres_hanoi(2, 1, 1)) == [[[], [1, 0], []]]


@pytest.mark.parametrize("function", [hanoi, hanoi_lista, torres_hanoi])
@pytest.mark.parametrize(
    ("name", "value", "error"),
    [
        ("ndiscos", -1, ValueError),
        ("ndiscos", 2.5, TypeError),
        ("ndiscos", 65, ValueError),
        ("desde", 3, ValueError),
        ("hasta", "C", TypeError),
    ],
)
def test_a_bad_argument_is_named_at_the_call(function, name, value, error):
    with pytest.raises(error, match=name):
        function(**{"ndiscos": 3, name: value})


def test_a_list_too_large_for_memory_is_refused():
    with pytest.raises(ValueError, match="ndiscos must be from 0 to 24"):
        hanoi_lista(40)


def test_the_fragments_are_parts_of_the_picture():
    assert disco_svg(0, 1, 1, 3) in torres_svg([[2], [1, 0], []])
    assert torre_svg([1, 0], 1, 3).endswith(disco_svg(1, 1, 0, 3) + disco_svg(0, 1, 1, 3))
