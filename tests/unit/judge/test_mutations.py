"""Programs put together from independent parts, each with a mistake or none.

The true verdict comes from `truth`, which shares no code with the judge: it plays the
recursion itself, on three plain lists.
"""

import random
import textwrap
from dataclasses import dataclass

import pytest

from hanoi.judge.report.facts import Report, to_json
from hanoi.judge.service import judge

NAMES = [
    ("source", "target", "spare"),
    ("origen", "destino", "auxiliar"),
    ("from_rod", "to_rod", "aux_rod"),
    ("fromPole", "toPole", "withPole"),
    ("start", "end", "middle"),
    ("depart", "arrivee", "intermediaire"),
    ("von", "nach", "hilfsstab"),
    ("torre_de_origen", "torre_de_destino", "torre_libre"),
    ("a", "c", "b"),
    ("x", "y", "z"),
]
SILENT_NAMES = NAMES[-2:]
SIGNATURES = ["{n}, {s}, {v}, {t}", "{n}, {s}, {t}, {v}", "{s}, {v}, {t}, {n}"]
PEGS = [
    ("A", "C", "B"),
    ("A", "B", "C"),
    ("a", "c", "b"),
    ("B", "A", "C"),
    (0, 2, 1),
    (1, 3, 2),
    (1, 2, 3),
    ("1", "3", "2"),
    ("left", "right", "middle"),
    ("Origen", "Destino", "Auxiliar"),
    ("Torre 1", "Torre 3", "Torre 2"),
    ("X", "Z", "Y"),
    ("T1", "T3", "T2"),
    ("uno", "tres", "dos"),
]
PRINTS = [
    'print({s}, "->", {t})',
    "print({s}, {t})",
    "print(({s}, {t}))",
    "print({d}, {s}, {t})",
    "print({s}, {t}, {d})",
    'print("Move disk", {d}, "from", {s}, "to", {t})',
    'print("Move disk", {d}, "from source", {s}, "to destination", {t})',
    'print("Move a disk from", {s}, "to", {t})',
    'print("Move 1 disk from peg", {s}, "to peg", {t})',
    'print("Mueve el disco", {d}, "de", {s}, "a", {t})',
    'print("Pasar un disco de la torre", {s}, "a la torre", {t})',
    'print("Lleva a", {t}, "el disco", {d}, "desde", {s})',
    'print("Déplacer le disque", {d}, "de", {s}, "vers", {t})',
    'print("Scheibe", {d}, "von", {s}, "nach", {t})',
    'print("Siirrä levy", {d}, "tangosta", {s}, "tankoon", {t})',
    'print("Переложить диск", {d}, "из", {s}, "на", {t})',
    'print("把%d号盘从%s移到%s" % ({d}, {s}, {t}))',
    'print({t}, "<-", {s})',
    'print("%s-%s" % ({s}, {t}))',
    'print("%s------>%s" % ({s}, {t}), end=", ")',
    'print("(%s,%s)" % ({s}, {t}), end="")',
    'print("Step %d: disc %d, %s => %s" % (next(COUNT), {d}, {s}, {t}))',
    'print(next(COUNT), {s}, "→", {t})',
    'print("disk #%d:" % {d}, end=" "); print({s}, "to", {t})',
    'sys.stdout.write("%s > %s\\n" % ({s}, {t}))',
    "say({d}, {s}, {t})",
]
VALUES = [
    "({s}, {t})",
    "[{s}, {t}]",
    "({d}, {s}, {t})",
    "({s}, {t}, {d})",
    "({d}, ({s}, {t}))",
    '"%s->%s" % ({s}, {t})',
    'f"Move disk {{{d}}} from {{{s}}} to {{{t}}}"',
    '{{"to": {t}, "from": {s}, "disk": {d}}}',
    "Move({s}, {t})",
]
TRACES = [
    "",
    "",
    'print("calling", {n}, {s}, {t}, {v})',
    'print("Need to move", {n}, "discs from", {s}, "to", {t})',
    'print("n =", {n})',
]
CALLS = [
    "",
    "solve({three})",
    "result = solve({three})\nprint(result)",
    "print('Hanoi, from A to C')\nN = 4\nprint(*solve({N}) or '')\nprint(2 ** N - 1, 'moves')",
    "N = int(input('How many discs? '))\nlist(solve({N}) or [])\ninput('Bye')",
    "def main():\n    list(solve({many}) or [])\n    exit()\nif __name__ == '__main__': main()",
    "for N in range(1, 4):\n    print('N =', N)\n    list(solve({N}) or [])",
]
HEAD = """\
import itertools, sys, dataclasses
COUNT, LOG = itertools.count(1), []
@dataclasses.dataclass
class Move:
    origin: object
    goal: object
def say(disc, p, q):
    print("disc", disc, "goes", p, "-->", q)
"""

# The source, target and spare of the first inner call, the move, the second call, the base case.
RIGHT = {"first": "svt", "move": "st", "second": "vts", "base": "st", "disc": 0, "less": 1}
MISTAKES = [
    *[{}] * 12,
    *({"first": order} for order in ("stv", "vst", "tvs", "vts")),
    *({"second": order} for order in ("svt", "tvs", "vst", "stv")),
    *({"move": pair} for pair in ("sv", "ts", "vt", "ss")),
    *({"base": pair} for pair in ("sv", "ts")),
    {"first": ""},
    {"second": ""},
    {"move": ""},
    {"base": ""},
    {"disc": 1},
]


@dataclass
class Sample:
    source: str
    recipe: dict
    base: int
    named: bool
    shows_discs: bool


def sample(seed):
    pick = random.Random(seed).choice
    names, pegs, signature, base = pick(NAMES), pick(PEGS), pick(SIGNATURES), pick([0, 1])
    recipe = RIGHT | pick(MISTAKES)
    n = pick(["n", "discos", "height", "k"])
    name = dict(zip("stv", names, strict=True))
    way = pick(["print", "print", "print", "return", "yield", "log"])
    form = pick(PRINTS if way == "print" else VALUES)

    def inner(order):
        call = signature.format(
            n=f"{n} - 1", **dict(zip("stv", map(name.get, order), strict=False))
        )
        prefix = {"return": "moves += ", "yield": "yield from "}.get(way, "")
        return f"{prefix}solve({call})"

    def move(pair, disc):
        made = form.format(d=disc, s=name[pair[0]], t=name[pair[1]])
        wrap = {"return": "moves.append({})", "yield": "yield {}", "log": "LOG.append({})"}
        return wrap.get(way, "{}").format(made)

    leave = "return moves" if way == "return" else "return"
    body = [
        "moves = []" * (way == "return"),
        pick(TRACES).format(n=n, **name),
        f"if {n} == {base}:",
        "    " + move(recipe["base"], "1") if base and recipe["base"] else "",
        "    " + leave,
        recipe["first"] and inner(recipe["first"]),
        recipe["move"] and move(recipe["move"], f"({n} + {recipe['disc']})"),
        recipe["second"] and inner(recipe["second"]),
        leave,
    ]
    values = dict(zip("stv", map(repr, pegs), strict=True))
    sizes = {"three": 3, "N": "N", "many": 64}
    call = pick(CALLS).format(
        **{key: signature.format(n=size, **values) for key, size in sizes.items()}
    )
    function = textwrap.indent("\n".join(filter(None, body)), "    ")
    source = f"{HEAD}def solve({signature.format(n=n, **name)}):\n{function}\n{call}\n"
    shows_discs = "{d}" in form
    return Sample(source, recipe, base, names not in SILENT_NAMES, shows_discs)


def moves_of(sample, n, s=0, t=2, v=1):
    peg, recipe = {"s": s, "t": t, "v": v}, sample.recipe
    if n == sample.base:
        return [(1, *map(peg.get, recipe["base"]))] if n and recipe["base"] else []
    first, second = (
        moves_of(sample, n - 1, *map(peg.get, order)) if order else []
        for order in (recipe["first"], recipe["second"])
    )
    middle = [(n + recipe["disc"], *map(peg.get, recipe["move"]))] if recipe["move"] else []
    return first + middle + second


def truth(sample):
    """(verdict, discs, move)."""
    if not any(moves_of(sample, n) for n in range(1, 7)):
        return "no_moves", None, None
    goal = 2
    for n in range(1, 7):
        towers = [list(range(n, 0, -1)), [], []]
        for number, (disc, a, b) in enumerate(moves_of(sample, n), 1):
            legal = a != b and towers[a] and (not towers[b] or towers[b][-1] > towers[a][-1])
            if not legal or (sample.shows_discs and disc != towers[a][-1]):
                return "illegal", n, number
            towers[b].append(towers[a].pop())
        if n == 1 and not sample.named and towers[1]:
            goal = 1
        if len(towers[goal]) < n:
            return "wrong_peg" if len(towers[3 - goal]) == n else "unfinished", n, None
    return "optimal", None, None


@pytest.mark.parametrize(
    "seed",
    [*range(60), *(pytest.param(seed, marks=pytest.mark.thorough) for seed in range(60, 200))],
)
def test_verdict_agrees_with_an_independent_replay(seed):
    program = sample(seed)
    report = Report.from_json(to_json(judge(program.source)))
    assert (report.verdict, report.discs, report.move) == truth(program), program.source
    jobs = [each for each in (report.blame.facts if report.blame else ()) if each.name == "job"]
    whole = [job for job in jobs if job.values["count"] == str(report.discs)]
    goals = {each.values["target"] for each in (*report.reading, *whole) if "target" in each.values}
    assert len(goals) <= 1
