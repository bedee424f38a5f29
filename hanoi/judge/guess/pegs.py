"""Which of the program's names is which peg, where the tower starts, and where it must go."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from ...trace.program import Program, assigned
from .. import limits
from ..moves.play import Labels
from ..source.vocabulary import PEG_ROLES, Role, peg_roles, place_of, role_of, words
from .lines import is_number
from .literals import constants, tables
from .transcript import Transcript
from .trials import SolverTrial

FAMILIES = ("012", "123", "ABC", "abc", "XYZ", "xyz")


@dataclass(frozen=True)
class PegLayout:
    labels: Labels
    source: str
    target: str
    roles: dict[str, Role]
    """The role of each parameter that turned out to be a peg."""
    spelling: dict[str, str]
    """The label under which each peg that is passed around comes out."""
    is_overridden: bool
    """Whether the roles were given to us, and not guessed."""
    has_goal: bool
    """Whether the program names its goal or is given pegs, so that the goal is not our idea."""


def find_layout(
    program: Program, runs: list[SolverTrial], transcript: Transcript, overrides: Mapping[str, str]
) -> PegLayout:
    moves = [move for run in transcript.moves for move in run]
    counts = Counter(label for move in moves for label in (move.source, move.target) if label)
    seen = list(transcript.pegs) or [label for label, _ in counts.most_common()]
    given = given_pegs(runs[-1])
    names = translate(complete(list(given.values()), seen), seen, transcript.pegs, program)
    passed = {name: names[label] for name, label in given.items() if label in names}
    labels = complete([*names.values()] if len(names) > 1 else seen, seen)
    passed = {name: label for name, label in passed.items() if label in labels}

    named = named_pegs(program, passed, labels, overrides)

    # Every right solution starts from the source, so a program's first moves agree on it.
    openings = {run[0].source for run in transcript.moves if run}
    agreed = openings.pop() if len(openings) == 1 else None
    sources = [transcript.start, named.get("source"), agreed, *passed.values(), *arranged(labels)]
    source = next(label for label in sources if label in labels and label)
    others = [label for label in arranged(labels) if label != source]
    unspared = [label for label in others if label != named.get("spare")]
    targets = [
        overrides.get("goal"),
        named.get("target"),
        unspared[0] if len(unspared) == 1 else None,
        next((run[-1].target for run in transcript.moves if run), None),
        others[-1],
    ]
    target = next(label for label in targets if label in others and label)
    by_role = (source, next(label for label in others if label != target), target)
    first, second, third = arranged(by_role)
    return PegLayout(
        (first, second, third),
        source,
        target,
        {name: PEG_ROLES[by_role.index(label)] for name, label in passed.items()},
        names,
        is_overridden=any(f"role:{name}" in overrides for name in passed),
        has_goal=bool(passed or "goal" in overrides or named.keys() & {"target", "spare"}),
    )


def named_pegs(
    program: Program, passed: dict[str, str], labels: list[str], overrides: Mapping[str, str]
) -> dict[str, str]:
    """The peg in each role, going by the names of parameters, else of pegs, else of variables."""
    overrides = {name: role for name in passed if (role := overrides.get(f"role:{name}"))}
    guessed = {name: role for name, role in peg_roles(passed).items() if name not in overrides}
    named = {role: passed[name] for name, role in (guessed | overrides).items()}
    if overrides or named:
        return named
    if by_label := peg_roles(labels):
        return {role: label for label, role in by_label.items()}
    changed = {name for function in program.functions for name in assigned(function.node)}
    fixed = {name: value for name, value in constants(program).items() if name not in changed}
    variables = {} if passed else {role_of(name): str(value) for name, value in fixed.items()}
    both_ends = {"source", "target"} <= variables.keys()
    return {
        role: label for role, label in variables.items() if role and both_ends and label in labels
    }


def given_pegs(run: SolverTrial) -> dict[str, str]:
    """The pegs that the solver was given or, failing that, that it hands to the real solver."""
    for call in run.trace.calls[: limits.OPENING_CALLS]:
        is_solver = call.start == 0
        takes_over = call.function and call.function.own_calls and run.size_of(call) == run.discs
        if (is_solver or takes_over) and (pegs := run.pegs_of(call)):
            return pegs
    return {}


def complete(labels: Sequence[str], seen: Sequence[str]) -> list[str]:
    """Three different pegs that begin with `labels`. The rest is implied, or among those `seen`."""
    labels = list(dict.fromkeys(labels))
    if len(labels) > 3:
        labels.sort(key=lambda label: label not in seen)
    families = [family for family in FAMILIES if set(labels) <= set(family)]
    families.sort(key=lambda family: -len(set(family) & set(seen)))
    implied = list(families[0]) if families and labels else []
    numbered = all(map(is_number, labels))
    rest = [*implied, *seen] if numbered or not set(labels) <= set(seen) else [*seen, *implied]
    return list(dict.fromkeys([*labels, *rest, *"ABC"]))[:3]


def translate(
    given: list[str], seen: list[str], order: Sequence[str], program: Program
) -> dict[str, str]:
    """The name that each given peg comes out under. Empty if there is no telling."""
    if set(seen) <= set(given):
        return {label: label for label in given}
    for table in tables(program):  # names[peg], or names[peg - 1]
        for keys in (given, [str(int(label) - 1) if is_number(label) else "" for label in given]):
            names = [table.get(key, "") for key in keys]
            if set(seen) <= set(names) and len(set(names) - {""}) == 3:
                return dict(zip(given, names, strict=True))
    alike = {label: other for label in given for other in seen if resembles(label, other)}
    if len(set(alike.values())) == len(seen):
        return {label: alike.get(label, label) for label in given}
    in_order = order or sorted(complete(seen, seen))
    if is_family(given) and len(seen) <= 3 and (order or is_family(in_order)):
        return dict(zip(sorted(given), in_order, strict=False))  # peg + 1, "ABC"[peg]
    return {label: label for label in given if not set(given).isdisjoint(seen)}


def is_family(labels: Sequence[str]) -> bool:
    return "".join(sorted(labels)) in FAMILIES


def resembles(label: str, other: str) -> bool:
    """Whether `other` is `label` in another case, or the telling part of it."""
    return other.lower() in (label.lower(), label[:1].lower(), *words(label)[-1:])


def arranged(labels: Sequence[str]) -> list[str]:
    """Pegs from left to right if their names tell, and otherwise as they come."""
    if {place_of(label) for label in labels} == {0, 1, 2}:
        return sorted(labels, key=lambda label: place_of(label) or 0)
    numbered = len({label[:-1] for label in labels}) == 1
    return sorted(labels) if numbered else list(labels)
