"""Find the function that solves the puzzle, and how to set its number of discs.

The program's own run shows what it calls. Then each function is tried with three discs. What
counts is that it makes moves, not that they are the right ones.
"""

import ast
from collections.abc import Collection, Iterable, Mapping
from dataclasses import dataclass, replace
from itertools import islice

from ...trace.functions import Function, last_name
from ...trace.record import Call, Trace
from .. import limits
from ..moves.pegs import passes_pegs_round
from ..narrowing import narrow
from ..running import budgets
from ..running.first_run import FirstRun
from ..running.sizes import size_of, size_parameter
from ..source.vocabulary import RESULT, mentions, peg_roles
from .arguments import LISTS, NAMINGS, namings
from .channels import read
from .literals import numbers_near, numbers_passed
from .pegs import find_layout
from .trials import Setup, SizeSource, SolverTrial, as_trial, try_solver

WHOLE_PROGRAM = "<program>"
MOST_FUNCTIONS = 15
MOST_SIZE_SOURCES = 12


@dataclass(frozen=True, eq=False)
class Candidate:
    setup: Setup
    trial: SolverTrial
    moves: int
    calls: int
    """How often the program itself calls it, from outside."""

    @property
    def name(self) -> str:
        return self.setup.solver.name if self.setup.solver else WHOLE_PROGRAM

    @property
    def named_hanoi(self) -> bool:
        return "hanoi" in self.name.lower()

    @property
    def sized(self) -> bool:
        return bool(self.setup.size)

    @property
    def recursive(self) -> bool:
        return bool(self.setup.solver and self.setup.solver.own_calls)

    @property
    def passes_pegs_round(self) -> bool:
        return bool(self.setup.solver and passes_pegs_round(self.setup.solver))

    @property
    def is_like_hanoi(self) -> bool:
        """Whether its name or its pegs set it apart from other recursions in the same file."""
        return self.named_hanoi or any(map(self.trial.pegs_of, self.trial.trace.calls[:1]))

    @property
    def solves(self) -> bool:
        """Whether it behaves like an attempt at the whole puzzle, rather than like a helper."""
        if self.trial.typist.is_playing():
            return False
        if self.recursive:
            return bool(self.moves or self.trial.trace.failure)
        return self.moves > 1 and not (self.setup.solver and is_given_moves(self.setup.solver))

    def competes_with(self, other: "Candidate") -> bool:
        """Whether it is a second, separate solution."""
        is_like_one = self.moves > 3 or self.passes_pegs_round
        is_solution = self.solves and self.sized and is_like_one
        return is_solution and not (self.uses(other) or other.uses(self))

    def uses(self, other: "Candidate") -> bool:
        mine, theirs = self.setup.solver, other.setup.solver
        if not mine or not theirs or other is self:
            return False
        called = any(call.function is theirs for call in self.trial.trace.calls)
        named = any(last_name(call.func) == theirs.short_name for call in mine.calls)
        return called or (named and theirs.short_name != mine.short_name)


def find_candidates(
    first: FirstRun, functions: Collection[Function], overrides: Mapping[str, str]
) -> list[Candidate]:
    """The likelier functions, and the whole program."""
    sizes = {key.removeprefix("role:") for key, role in overrides.items() if role == "size"}
    typed: SizeSource = "input" if first.typist.has_asked("size", "number", "several") else None
    typed = "input" if first.run.arguments else typed
    whole = try_out(first, Setup(size_source=typed, pegs=first.settings.pegs), calls=1)
    outer: dict[Function | None, list[Call]] = {}
    for call in first.recorded.calls:
        if call.parent and call.parent.function is not call.function:
            outer.setdefault(call.function, []).append(call)
    candidates: list[Candidate] = []
    latest = {function.name.partition(":")[0]: function for function in functions}
    alive = [
        each for each in functions if each in outer or latest[each.name.partition(":")[0]] is each
    ]
    slid = {getattr(each.function, "__name__", "") for each in first.plain.interactions}
    alive = (
        [each for each in alive if each.own_calls or each.short_name not in slid] if slid else alive
    )
    for function in worth_trying(alive, outer):
        size = next((name for name in function.parameters if name in sizes), None)
        setup = Setup(function, size or size_parameter(function), typed, whole.setup.pegs)
        calls = outer.get(function, [])
        is_spare = not calls and function.name != overrides.get("function")
        if is_spare and is_beside_the_point(function, candidates):
            candidates.append(untried(first, setup))  # It is no fault if it never ends.
        elif found := setup_for(first, function, setup, calls[0] if calls else None):
            candidates.append(try_out(first, found, len(calls)))
    if not typed and not any(candidate.solves for candidate in candidates):
        found = with_size_source(first, whole.setup, numbers_passed(first.program))
        whole = try_out(first, found, calls=1) if found else whole
    candidates.append(whole)
    return sorted(candidates, key=lambda c: (c.recursive, c.named_hanoi, c.moves), reverse=True)


def is_beside_the_point(function: Function, tried: list[Candidate]) -> bool:
    """Whether a function that is never called has nothing to do with the solver that is called."""
    used = {last_name(call.func) for call in function.calls}
    is_wrapper = any(each.setup.solver and each.setup.solver.short_name in used for each in tried)
    if is_wrapper or function.own_calls or "hanoi" in function.name.lower():
        return False
    return any(each.calls and each.solves and each.is_like_hanoi for each in tried)


def untried(first: FirstRun, setup: Setup) -> Candidate:
    """One that she can still choose."""
    return Candidate(setup, as_trial(first, setup, None, Trace()), 0, 0)


def worth_trying(functions: list[Function], called: Collection[object]) -> list[Function]:
    """Those most like a solver, then those that are called, those that recurse, and the rest."""
    recursive = [each for each in functions if each.own_calls]
    likely = [
        *(each for each in recursive if passes_pegs_round(each)),
        *(each for each in functions if "hanoi" in each.name.lower()),
        *(each for each in functions if each in called),
        *recursive,
    ]
    return list(dict.fromkeys([*likely, *functions]))[:MOST_FUNCTIONS]


def likeliest(everyone: list[Candidate]) -> list[Candidate]:
    """The candidates that the evidence does not rule out as the solver."""
    solvers = [each for each in everyone if each.solves and each.sized]
    most_moves = max(each.moves for each in everyone)
    if any(each.is_like_hanoi and each.moves for each in solvers):
        everyone = [each for each in everyone if each.is_like_hanoi or not each.recursive]
    if any(each.calls and each.passes_pegs_round for each in everyone):
        everyone = [each for each in everyone if each.calls or each.moves]  # Not a mere leftover.

    def others(candidate: Candidate, among: list[Candidate] = everyone) -> list[Candidate]:
        return [other for other in among if other is not candidate]

    def solves(each: Candidate) -> bool:
        return each.solves

    def is_no_helper(each: Candidate) -> bool:
        return each.solves or not is_helper(each, others(each))

    def is_named_for_it(each: Candidate) -> bool:
        return each.solves or each.named_hanoi

    def works_with_a_size(each: Candidate) -> bool:
        return each.sized and bool(each.moves or each.trial.trace.failure)

    def takes_a_size(each: Candidate) -> bool:
        return each.sized

    def is_more_than_a_stage(each: Candidate) -> bool:
        return bool(each.setup.size_source) or each.recursive or 2 * each.moves > most_moves

    def is_no_driver(each: Candidate) -> bool:
        return not drives(each, others(each, solvers))

    def is_at_the_right_level(each: Candidate) -> bool:
        if each.sized:
            return is_outermost(each, others(each, solvers))
        return is_innermost(each, others(each))

    def is_called(each: Candidate) -> bool:
        return each.calls > 0

    return narrow(
        everyone,
        solves,
        is_no_helper,
        is_named_for_it,
        works_with_a_size,
        takes_a_size,
        is_more_than_a_stage,
        is_no_driver,
        is_at_the_right_level,
        is_called,
    )


def is_helper(candidate: Candidate, others: list[Candidate]) -> bool:
    """Whether it is there for another function to use, even if none does so yet."""
    is_used_often = candidate.calls > 1 and not (candidate.recursive and candidate.named_hanoi)
    if is_used_often or any(other.sized and other.uses(candidate) for other in others):
        return True
    if candidate.calls or candidate.recursive or candidate.named_hanoi:
        return False
    main = [other for other in others if other.calls or other.recursive or other.named_hanoi]
    return not candidate.sized or any(other.sized for other in main)


def is_outermost(candidate: Candidate, solvers: list[Candidate]) -> bool:
    """A wrapper that takes the size is part of the solution, and may be the part that is wrong."""
    wrappers = [other for other in solvers if other.uses(candidate) and not candidate.uses(other)]
    return all(drives(wrapper, [candidate, *solvers]) for wrapper in wrappers)


def is_innermost(candidate: Candidate, others: list[Candidate]) -> bool:
    """Of `main()` and the `solve()` that it calls, take `solve()`: `main()` may print a title."""
    parts = [other for other in others if candidate.uses(other) or not candidate.setup.solver]
    return candidate.calls <= 1 and not any(part.solves and part.calls == 1 for part in parts)


def drives(candidate: Candidate, solvers: list[Candidate]) -> bool:
    """Whether it only puts a solver to use: several times over, or for some of its moves."""
    function, trial = candidate.setup.solver, candidate.trial
    whole = [other for other in solvers if other.recursive or other.moves > 3]
    inner = [other.setup.solver for other in whole if candidate.uses(other)]
    if not function or function.own_calls or not inner or not trial.trace.calls:
        return False
    calls = [call for call in trial.trace.calls[0].children if call.function in inner]
    is_one_for_each_move = len(calls) == 2**limits.USUAL_SIZE - 1
    repeats = (
        len(calls) > 1
        and not is_one_for_each_move
        and any(size_of(call) == limits.USUAL_SIZE for call in calls)
    )
    if repeats and len(peg_roles(function.parameters)) > 1:  # It has a goal of its own.
        one, other = calls[:2]
        repeats = one.function is not other.function or trial.pegs_of(one) == trial.pegs_of(other)
    return repeats or any(map(stops_early, function.nodes))


def stops_early(node: ast.AST) -> bool:
    is_cut = isinstance(node, ast.Slice) and node.upper is not None
    return is_cut or isinstance(node, ast.Break) or last_name(node) in ("islice", "next")


def is_given_moves(function: Function) -> bool:
    """Whether it goes through moves that were found elsewhere, to check them or to show them."""
    loops = [node for node in function.nodes if isinstance(node, ast.For)]
    names = {last_name(node) for loop in loops for node in ast.walk(loop.iter)}
    return any(name in names and mentions(name, RESULT) for name in function.parameters)


def setup_for(first: FirstRun, function: Function, setup: Setup, call: Call | None) -> Setup | None:
    """How to run a function at any size, given the program's own first `call` of it."""
    invented = None if function.is_nested else replace(setup, size_source="call", resize=True)
    if call is None:  # A generator that nothing goes through never begins, though it is called.
        by_argument = replace(setup, size_source="argument", resize=True)
        is_called = (
            function.is_generator
            and try_solver(first, by_argument, limits.USUAL_SIZE, budgets.GLANCE).reached
        )
        return by_argument if is_called and setup.size else invented
    typed = [setup.size_source] if setup.size_source else []
    size = size_of(call, setup.size)
    if size is not None:
        found = with_size_source(first, setup, [*typed, *numbers_near(first.program, size)])
        return found or replace(setup, size_source="argument", resize=True)
    found = with_size_source(first, setup, [*typed, *numbers_passed(first.program)])
    return found or (
        invented if setup.size in function.required else replace(setup, size_source=None)
    )


def with_size_source(
    first: FirstRun, setup: Setup, size_sources: Iterable[SizeSource]
) -> Setup | None:
    """The plan with the first of these sources that really sets the number of discs."""
    for size_source in islice(dict.fromkeys(size_sources), MOST_SIZE_SOURCES):
        attempt = replace(setup, size_source=size_source)
        small, large = (try_solver(first, attempt, discs, budgets.GLANCE) for discs in (3, 4))
        if not (small.reached and large.reached):
            continue
        firsts = [(each, each.trace.calls[:1]) for each in (small, large) if setup.solver]
        sizes = [each.size_of(call) for each, calls in firsts for call in calls]
        if any(sizes):
            turns = sizes in ([2, 3], [3, 4], [4, 5])  # `hanoi(n - 1)` is the program's business.
        else:  # A fourth disc doubles the moves, so the work grows by much more than a third.
            turns = size_source == "input" or len(large.trace.steps) > 1.3 * len(small.trace.steps)
        pegs = [each.pegs_of(call) for each, calls in firsts for call in calls if call.inner()]
        if turns and pegs[:1] == pegs[-1:]:  # The puzzle must stay the same.
            return replace(attempt, resize=small.heights == large.heights)
    return None


def try_out(first: FirstRun, setup: Setup, calls: int) -> Candidate:
    """A plan with the names for the pegs that suit the program, and what it does with them."""
    tried: list[Candidate] = []
    are_typed = any(each.detail == "peg" for each in first.interventions.of("answer"))
    options = list(dict.fromkeys([setup.pegs, *NAMINGS])) if are_typed else [setup.pegs]
    for pegs in namings(first.program, setup.solver) if setup.size_source == "call" else options:
        if pegs == LISTS and not any(other.trial.trace.failure for other in tried):
            break  # It is content with names.
        attempt = replace(setup, pegs=pegs)
        trial = try_solver(first, attempt, limits.USUAL_SIZE, budgets.GLANCE)
        transcripts = read([trial])
        moves = transcripts[0].moves[0] if transcripts else []
        tried.append(Candidate(attempt, trial, len(moves), calls))
        if trial.trace.ran_away():
            return tried[-1]
        if moves and not trial.trace.failure:
            layout = find_layout(first.program, [trial], transcripts[0], {})
            on_the_board = all({m.source, m.target} <= {"", *layout.labels} for m in moves)
            keeps_names = all(given == shown for given, shown in layout.spelling.items())
            if on_the_board and (keeps_names or not are_typed):
                return tried[-1]
    sound = [each for each in tried if not each.trial.trace.failure]
    if sound:
        return narrow(sound, lambda each: each.moves)[0]
    return max(tried, key=lambda each: len(each.trial.trace.steps))  # Wrong pegs fail sooner.
