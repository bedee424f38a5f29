"""A debugging line changes no verdict, wherever it is and however the moves are made."""

import random

import pytest

from hanoi.judge.service import judge

PROGRAM = """\
{setup}
def hanoi(n, a, b, c):
    {top}
    if n == {smallest}:
        {leaf}
        {base}
        return
    hanoi(n - 1, a, c, b)
    {before}
    {middle}
    {after}
    hanoi(n - 1, {second}, c)
    {end}
hanoi(3, *{pegs})
"""
PLACES = ["top", "leaf", "before", "after", "end"]
NOISES = [
    'print("n:", n, "from:", a, "to:", c)',
    'print(f"hanoi({n}, {a}, {c})")',
    'print("call", n, a, b, c)',
    'print("  " * n, "enter", a, c)',
    'print(f"[{n}] {a} -> {c} via {b}")',
    'print(f"Mover {n} discos de {a} a {c}")',
    'print("DEBUG", a, "->", c)',
    'print(f"origen={a} destino={c} aux={b}")',
    'print(f"Tower of {n}: {a} to {c}")',
    'print("nivel", n, "de", 3)',
    "print(n, 2 ** n - 1)",
    "print(towers)",
]
MOVES = [
    "print(a, c)",
    'print(f"{a} -> {c}")',
    'print("Mueve un disco de", a, "a", c)',
    "moves.append((a, c))",
    "towers[c].append(towers[a].pop())",
    'towers[c].append(towers[a].pop()); print(a, "to", c); print(*towers.values())',
]


@pytest.mark.parametrize("seed", range(100))
def test_noise_changes_no_verdict(seed):
    pick = random.Random(seed).choice
    move, pegs, right = pick(MOVES), pick(["ABC", "abc", (1, 2, 3)]), pick([True, False])
    smallest, middle = pick([(0, move), (1, move), (1, "hanoi(1, a, b, c)")])
    source = PROGRAM.format(
        setup=f"moves, towers = [], dict(zip({pegs!r}, [[3, 2, 1], [], []]))",
        smallest=smallest,
        base=move if smallest else "",
        middle=middle,
        second="b, a" if right else "c, a",
        pegs=repr(pegs),
        **dict.fromkeys(PLACES, "") | {pick(PLACES): pick(NOISES)},
    )
    report = judge(source)
    if right:
        assert report.verdict == "optimal", source
    else:  # Its third move goes from the goal to the goal: with lists, nothing is seen to move.
        assert report.discs == 2 and report.verdict in ("illegal", "unfinished"), source
