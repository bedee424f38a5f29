"""Find the function that solves the puzzle, and how to set its number of discs.

The program's own run shows what it calls. Then each function is tried with three discs. What
counts is that it makes moves, not that they are the right ones.
"""

import ast
from collections.abc import Collection, Iterable, Mapping
from dataclasses import dataclass, replace
from itertools import islice

from ...trace.functions import Function, last_name
from ...trace.program import Program
from ...trace.record import Call
from ..narrowing import narrow
from ..running.answers import USUAL_SIZE
from ..running.first_run import NAMINGS, FirstRun
from ..running.sizes import size_of, size_parameter
from ..source.vocabulary import RESULT, mentions, peg_roles
from .arguments import LISTS, namings
from .channels import read
from .literals import numbers_near, numbers_passed
from .pegs import find_layout
from .signs import passes_pegs_round
from .towers import ListWatcher
from .trials import GLANCE, Probe, Setup, SizeSource, probe

WHOLE_PROGRAM = "<program>"
MOST_FUNCTIONS = 15
MOST_SIZE_SOURCES = 12


@dataclass(frozen=True, eq=False)
class Candidate:
    setup: Setup
    trial: Probe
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
        called = any(call.function is theirs for call in self.trial.trace.calls[:500])
        named = any(last_name(call.func) == theirs.short_name for call in mine.calls)
        return called or (named and theirs.short_name != mine.short_name)


def find_candidates(
    first_run: FirstRun, functions: Collection[Function], overrides: Mapping[str, str]
) -> list[Candidate]:
    """The likelier functions, and the whole program. She has `overrides` us how to read some."""
    sizes = {key.removeprefix("role:") for key, role in overrides.items() if role == "size"}
    typed: SizeSource = "input" if first_run.typist.has_asked("size", "number", "several") else None
    typed = "input" if first_run.run.arguments else typed
    whole = try_out(
        first_run, Setup(size_source=typed, pegs=first_run.typist.settings.pegs), calls=1
    )
    outer: dict[Function | None, list[Call]] = {}
    for call in first_run.trace.calls:
        if call.parent and call.parent.function is not call.function:
            outer.setdefault(call.function, []).append(call)
    candidates: list[Candidate] = []
    latest = {function.name.partition(":")[0]: function for function in functions}
    alive = [
        each for each in functions if each in outer or latest[each.name.partition(":")[0]] is each
    ]
    slid = {getattr(each.function, "__name__", "") for each in first_run.trace.interactions}
    alive = (
        [each for each in alive if each.own_calls or each.short_name not in slid] if slid else alive
    )
    for function in worth_trying(first_run.program, alive, outer):
        size = next((name for name in function.parameters if name in sizes), None)
        setup = Setup(function, size or size_parameter(function), typed, whole.setup.pegs)
        calls = outer.get(function, [])
        is_spare = not calls and function.name != overrides.get("function")
        if is_spare and is_beside_the_point(function, candidates):
            candidates.append(untried(first_run, setup))  # It is no fault if it never ends.
        elif found := setup_for(first_run, function, setup, calls[0] if calls else None):
            candidates.append(try_out(first_run, found, len(calls)))
    if not typed and not any(candidate.solves for candidate in candidates):
        found = with_size_source(first_run, whole.setup, numbers_passed(first_run.program))
        whole = try_out(first_run, found, calls=1) if found else whole
    candidates.append(whole)
    return sorted(candidates, key=lambda c: (c.recursive, c.named_hanoi, c.moves), reverse=True)


def is_beside_the_point(function: Function, tried: list[Candidate]) -> bool:
    """Whether a function that is never called has nothing to do with the solver that is called."""
    used = {last_name(call.func) for call in function.calls}
    is_wrapper = any(each.setup.solver and each.setup.solver.short_name in used for each in tried)
    if is_wrapper or function.own_calls or "hanoi" in function.name.lower():
        return False
    return any(each.calls and each.solves and each.is_like_hanoi for each in tried)


def untried(first_run: FirstRun, setup: Setup) -> Candidate:
    """One that she can still choose."""
    return Candidate(
        setup, Probe(setup, None, first_run.typist, ListWatcher(first_run.run, None)), 0, 0
    )


def worth_trying(
    program: Program, functions: list[Function], called: Collection[object]
) -> list[Function]:
    """Those most like a solver, then those that are called, those that recurse, and the rest."""
    texts = {each: program.text_of(each.node) for each in functions}
    recursive = [each for each in functions if texts[each].count(each.short_name) > 1]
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

    return narrow(
        everyone,
        lambda c: c.solves,
        lambda c: c.solves or not is_helper(c, others(c)),
        lambda c: c.solves or c.named_hanoi,
        lambda c: c.sized and (c.moves or c.trial.trace.failure),
        lambda c: c.sized,
        lambda c: (
            c.setup.size_source or c.recursive or 2 * c.moves > most_moves
        ),  # Not just one stage.
        lambda c: not drives(c, others(c, solvers)),
        lambda c: is_outermost(c, others(c, solvers)) if c.sized else is_innermost(c, others(c)),
        lambda c: c.calls,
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
    is_one_for_each_move = len(calls) == 2**USUAL_SIZE - 1
    repeats = (
        len(calls) > 1
        and not is_one_for_each_move
        and any(size_of(call) == USUAL_SIZE for call in calls)
    )
    if repeats and len(peg_roles(function.parameters)) > 1:  # It has a goal of its own.
        first, second = calls[:2]
        repeats = first.function is not second.function or trial.pegs_of(first) == trial.pegs_of(
            second
        )
    return repeats or any(map(stops_early, function.nodes))


def stops_early(node: ast.AST) -> bool:
    is_cut = isinstance(node, ast.Slice) and node.upper is not None
    return is_cut or isinstance(node, ast.Break) or last_name(node) in ("islice", "next")


def is_given_moves(function: Function) -> bool:
    """Whether it goes through moves that were found elsewhere, to check them or to show them."""
    loops = [node for node in function.nodes if isinstance(node, ast.For)]
    names = {last_name(node) for loop in loops for node in ast.walk(loop.iter)}
    return any(name in names and mentions(name, RESULT) for name in function.parameters)


def setup_for(
    first_run: FirstRun, function: Function, setup: Setup, first: Call | None
) -> Setup | None:
    """How to run a function at any size, given the program's own `first` call of it."""
    invented = None if function.is_nested else replace(setup, size_source="call", resize=True)
    if first is None:  # A generator that nothing goes through never begins, though it is called.
        hers = replace(setup, size_source="argument", resize=True)
        is_called = function.is_generator and probe(first_run, hers, USUAL_SIZE, GLANCE).reached
        return hers if is_called and setup.size else invented
    typed = [setup.size_source] if setup.size_source else []
    size = size_of(first, setup.size)
    if size is not None:
        found = with_size_source(first_run, setup, [*typed, *numbers_near(first_run.program, size)])
        return found or replace(setup, size_source="argument", resize=True)
    found = with_size_source(first_run, setup, [*typed, *numbers_passed(first_run.program)])
    return found or (
        invented if setup.size in function.required else replace(setup, size_source=None)
    )


def with_size_source(
    first_run: FirstRun, setup: Setup, size_sources: Iterable[SizeSource]
) -> Setup | None:
    """The plan with the first of these knobs that really sets the number of discs."""
    for size_source in islice(dict.fromkeys(size_sources), MOST_SIZE_SOURCES):
        attempt = replace(setup, size_source=size_source)
        small, large = (probe(first_run, attempt, discs, GLANCE) for discs in (3, 4))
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


def try_out(first_run: FirstRun, setup: Setup, calls: int) -> Candidate:
    """A plan with the names for the pegs that suit the program, and what it does with them."""
    tried: list[Candidate] = []
    are_typed = any(each.kind == "peg" and not each.is_students for each in first_run.typist.typed)
    options = list(dict.fromkeys([setup.pegs, *NAMINGS])) if are_typed else [setup.pegs]
    for pegs in (
        namings(first_run.program, setup.solver) if setup.size_source == "call" else options
    ):
        if pegs == LISTS and not any(other.trial.trace.failure for other in tried):
            break  # It is content with names.
        attempt = replace(setup, pegs=pegs)
        trial = probe(first_run, attempt, USUAL_SIZE, GLANCE)
        transcripts = read([trial])
        moves = transcripts[0].moves[0] if transcripts else []
        tried.append(Candidate(attempt, trial, len(moves), calls))
        if trial.trace.ran_away():
            return tried[-1]
        if moves and not trial.trace.failure:
            layout = find_layout(first_run.program, [trial], transcripts[0], {})
            on_the_board = all({m.source, m.target} <= {"", *layout.labels} for m in moves)
            keeps_names = all(given == shown for given, shown in layout.spelling.items())
            if on_the_board and (keeps_names or not are_typed):
                return tried[-1]
    sound = [each for each in tried if not each.trial.trace.failure]
    if sound:
        return narrow(sound, lambda each: each.moves)[0]
    return max(tried, key=lambda each: len(each.trial.trace.steps))  # Wrong pegs fail sooner.
