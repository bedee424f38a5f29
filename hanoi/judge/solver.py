"""Find the function that solves the puzzle, and how to set its number of discs.

The program is run once as it stands, to see what it calls. Then each function is tried with
three discs. What counts is that it makes moves, not that they are the right ones.
"""

import ast
from dataclasses import dataclass, replace

from . import limits
from .arguments import LISTS, namings
from .board import find_board
from .program import Function, Program, last_name
from .reading import read
from .recorder import Call, Run
from .runner import USUAL_SIZE, Knob, Plan, run
from .words import DISCS, mentions

WHOLE_PROGRAM = "<program>"
MOST_FUNCTIONS = 15


@dataclass(frozen=True, eq=False)
class Candidate:
    plan: Plan
    trial: Run
    moves: int
    calls: int
    """How often the program itself calls it, from outside."""

    @property
    def name(self) -> str:
        return self.plan.solver.name if self.plan.solver else WHOLE_PROGRAM

    @property
    def sized(self) -> bool:
        return bool(self.plan.solver and self.plan.solver.size)

    @property
    def recursive(self) -> bool:
        return bool(self.plan.solver and self.plan.solver.recursive)

    @property
    def solves(self) -> bool:
        """Whether it behaves like an attempt at the whole puzzle, rather than like a helper."""
        return self.moves > 1 or (self.recursive and bool(self.moves or self.trial.failure))

    def uses(self, other: "Candidate") -> bool:
        mine, theirs = self.plan.solver, other.plan.solver
        if not mine or not theirs or other is self:
            return False
        called = any(call.function is theirs for call in self.trial.calls[:500])
        return called or theirs.short_name in mine.uses


def survey(program: Program) -> Candidate:
    """The program as it stands."""
    whole = try_out(program, Plan(), calls=1)
    asks = "size" in whole.trial.questions
    return try_out(program, replace(whole.plan, knob="input"), calls=1) if asks else whole


def find_solvers(program: Program, whole: Candidate) -> list[list[Candidate]]:
    """Every candidate, in ranks from best to worst. Those in one rank are equally supported."""
    candidates = [whole]
    for function in sorted(program.functions, key=lambda f: (not f.recursive, not f.size))[
        :MOST_FUNCTIONS
    ]:
        calls = [call for call in whole.trial.calls if call.function is function]
        outer = [call for call in calls if call.parent and call.parent.function is not function]
        if plan := plan_for(program, function, whole.plan, outer[0] if outer else None):
            candidates.append(try_out(program, plan, len(outer)))
    candidates.sort(key=lambda c: (c.recursive, "hanoi" in c.name.lower(), c.moves), reverse=True)
    ranks = {candidate: rank(candidate, candidates) for candidate in candidates}
    order = sorted(set(ranks.values()), reverse=True)
    return [[c for c in candidates if ranks[c] == each] for each in order]


def rank(candidate: Candidate, everyone: list[Candidate]) -> tuple[bool, ...]:
    solvers = [other for other in everyone if other.solves and other.sized]
    users = [other for other in everyone if other.uses(candidate)]
    is_helper = not candidate.solves and (candidate.calls > 1 or any(u.sized for u in users))
    is_stray = not candidate.calls and not candidate.solves and not candidate.sized
    if candidate.sized:  # A wrapper is part of the solution, and may be the part that is wrong.
        fits = not any(
            u in solvers and not drives(u, solvers) and not candidate.uses(u) for u in users
        )
    else:  # Here the innermost is best: it leaves out banners and second goes.
        fits = candidate.calls <= 1 and not any(
            other.solves and other.calls == 1 and other is not candidate
            and (candidate.uses(other) or not candidate.plan.solver)
            for other in everyone
        )  # fmt: skip
    return (
        candidate.solves,
        not is_helper and not is_stray,
        bool(candidate.moves or (candidate.trial.failure and not candidate.calls)),
        candidate.sized,
        not drives(candidate, solvers),
        fits,
        candidate.calls > 0,
    )


def drives(candidate: Candidate, solvers: list[Candidate]) -> bool:
    """Whether it only puts a solver to use: several times over, or for some of its moves."""
    function = candidate.plan.solver
    inner = [other.plan.solver for other in solvers if candidate.uses(other)]
    if not function or function.recursive or not inner or not candidate.trial.calls:
        return False
    calls = [call for call in candidate.trial.calls[0].children if call.function in inner]
    repeats = len(calls) > 1 and any(call.size == USUAL_SIZE for call in calls)
    peeks = any(
        isinstance(node, ast.Break) or last_name(node) in ("islice", "next")
        or (isinstance(node, ast.Slice) and node.upper is not None)
        for node in ast.walk(function.node)
    )  # fmt: skip
    return repeats or peeks


def plan_for(program: Program, function: Function, whole: Plan, first: Call | None) -> Plan | None:
    """How to run a function at any size, given the program's own `first` call of it."""
    if first is None or (function.size and first.size is None):
        return None if function.nested else Plan(function, "call")
    plan = Plan(function, None, whole.pegs, first.size)
    knobs: list[Knob] = ["input"] if whole.knob == "input" else []
    for index, value in enumerate(program.numbers):
        near = abs(value - first.size) <= 1 if first.size is not None else index in program.passed
        knobs += [index] if near else []
    for knob in knobs[:12]:
        if turns(program, replace(plan, knob=knob)):
            return replace(plan, knob=knob)
    return replace(plan, knob="argument") if function.size else plan


def turns(program: Program, plan: Plan) -> bool:
    """Whether a plan's knob really sets the number of discs."""
    small, large = (run(program, plan, discs, limits.GLANCE // 5) for discs in (3, 4))
    if not (small.calls and large.calls):
        return False
    if plan.solver and plan.solver.size:
        return (
            small.calls[0].size in (2, 3, 4)
            and large.calls[0].size == (small.calls[0].size or 0) + 1
        )
    return plan.knob == "input" or len(large.steps) > 1.3 * len(small.steps) or bool(small.failure)


def try_out(program: Program, plan: Plan, calls: int) -> Candidate:
    """A plan with the names for the pegs that suit the program, and what it does with them."""
    tried = []
    for pegs in namings(program, plan.solver):
        attempt = replace(plan, pegs=pegs)
        trial = run(program, attempt, USUAL_SIZE, limits.GLANCE)
        transcripts = read([trial])
        moves = transcripts[0].moves[0] if transcripts else []
        labels = find_board(program, [trial], transcripts[0], {}).labels if transcripts else ()
        on_the_board = all({move.source, move.target} <= set(labels) for move in moves)
        candidate = Candidate(attempt, trial, len(moves), calls)
        ours_to_name = plan.knob == "call" or "peg" in trial.questions
        if not ours_to_name or trial.ran_away() or (on_the_board and moves and not trial.failure):
            return candidate
        tried.append(candidate)
    return max(tried, key=lambda c: (not c.trial.failure and c.moves > 0, progress(c)))


def progress(candidate: Candidate) -> int:
    failure = candidate.trial.failure
    return (
        limits.GLANCE
        if not failure
        else len(candidate.trial.steps) - (candidate.plan.pegs == LISTS)
    )


def written_size(program: Program) -> int | None:
    """The number of discs in a line such as `n = 3`."""
    sizes = [
        value
        for name, value in program.constants().items()
        if type(value) is int and 0 < value <= 20 and (name.lower() == "n" or mentions(name, DISCS))
    ]
    return sizes[0] if len(sizes) == 1 else None
