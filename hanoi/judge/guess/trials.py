"""Run a program's solver with a number of discs of our choosing.

The program runs from the top as its author meant it to, so it builds its own objects and lists.
It is ended just as it first calls the solver. Then we make that call, and record it.
"""

import ast
import functools
from collections import deque
from collections.abc import Callable, Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass, field, replace
from inspect import BoundArguments
from typing import Any, Literal

from ...trace.functions import Function, signature_of
from ...trace.hooks import spot
from ...trace.record import Call, Failure, Limits, Trace
from ...trace.recorded import RecordedRun
from ...trace.run import Run, SteeredRun
from ...trace.values import fields
from .. import limits
from ..moves.pegs import peg_arguments
from ..running import budgets
from ..running.answers import Typist
from ..running.first_run import FirstRun, new_run
from ..running.sizes import names_the_size, size_of, size_parameter
from ..running.trial import Trial
from .arguments import LETTERS, LISTS, Pegs, invent_call, switches
from .literals import written_lengths
from .records import Origins, Passage, name_of
from .towers import ListWatcher, Pile, find_towers, pile_in, width_of

SizeSource = Literal["input", "argument", "call"] | ast.Constant | None
"""How the number of discs is set: by answering `input()`, by replacing an argument, by making the
call ourselves, by changing a number in the code, or not at all."""

Caught = tuple[Callable[..., object], BoundArguments]

MOST_COLLECTIONS = 8
MOST_FIELDS = 20


@dataclass(frozen=True)
class Setup:
    """A way to run a program. With no `solver`, the whole program is recorded."""

    solver: Function | None = None
    size: str | None = None
    """The solver's parameter for the number of discs."""
    size_source: SizeSource = None
    pegs: Pegs = LETTERS
    """The names to use where the program leaves that to us."""
    resize: bool = False
    """Whether towers that the program builds ignore the size, so that we must set their height."""


@dataclass(kw_only=True)
class SolverTrial(Trial):
    """A trial of what may be a solver, with everything in which its moves may be."""

    setup: Setup
    typist: Typist
    watcher: ListWatcher
    reached: bool = False
    """Whether the solver was called, and with this number of discs."""
    origins: Origins = field(default_factory=Origins)
    returned: list[Passage] = field(default_factory=list)
    yielded: list[Passage] = field(default_factory=list)
    collected: dict[str, list[Passage]] = field(default_factory=dict)
    heights: list[int] = field(default_factory=list)
    """Of the towers that stood ready when the solver was called."""
    resized: bool = False
    """Whether a tower that was written out in full was given another height."""

    def keep(self, item: object, run: Run) -> None:
        """Each item is read at once, since the next may be the same list, changed."""
        if self.is_stream:
            self.items.append(item)
            self.yielded += self.origins.passages_in(item, run.trace)
            if max(len(self.items), len(self.yielded)) > limits.MOVES:
                run.stop(Failure("output"))

    def size_parameter(self, call: Call) -> str | None:
        size = self.setup.size if call.function is self.setup.solver else None
        return size or (size_parameter(call.function) if call.function else None)

    def size_of(self, call: Call) -> int | None:
        return size_of(call, self.size_parameter(call))

    def label_of(self, value: object) -> str | None:
        """The name of a value that could be a peg."""
        return name_of(value) or self.watcher.label_of(value)

    def pegs_of(self, call: Call) -> dict[str, str]:
        return peg_arguments(call, self.size_parameter(call), self.label_of)


def as_trial(first: FirstRun, setup: Setup, discs: int | None, trace: Trace) -> SolverTrial:
    """One that is not run: it stands for a trace that we have already, or for none."""
    typist, watcher = Typist(first.program, first.settings), ListWatcher(first.run, discs)
    return SolverTrial(
        discs, typist.interventions, trace, setup=setup, typist=typist, watcher=watcher
    )


def try_solver(
    first: FirstRun,
    setup: Setup,
    discs: int,
    allowance: Limits,
    kind: type[SteeredRun] = RecordedRun,
) -> SolverTrial:
    settings = replace(first.settings, pegs=setup.pegs)
    if setup.size_source in ("input", "call"):
        settings = replace(settings, discs=discs, insists_on_size=True)
    typist = Typist(first.program, settings)
    run, size = new_run(kind, typist), None if setup.size_source is None else discs
    watcher = ListWatcher(run, size)
    trial = SolverTrial(size, typist.interventions, setup=setup, typist=typist, watcher=watcher)
    trial.interventions.note("repeat")
    if isinstance(setup.size_source, ast.Constant):
        run.numbers[spot(setup.size_source)] = discs
    if setup.size_source not in ("input", "call", None):
        trial.interventions.note("size", detail=discs)
    allowance = first.allowance(allowance, setup.solver)
    if setup.solver is None:
        run_whole(first, run, trial, allowance)
    elif caught := first_call(first, run, trial, setup.solver):
        make_call(run, trial, *caught, allowance)
    first.note_recursion(trial.trace)
    run.shed()
    return trial


def run_whole(first: FirstRun, run: SteeredRun, trial: SolverTrial, allowance: Limits) -> None:
    """With another number of discs, what was too long in the first run may now be short."""
    run.watcher = trial.watcher
    too_long = first.too_long if trial.discs is None else {}
    trial.trace = run.top_level(allowance, functools.partial(first.is_excused, run), too_long)
    trial.interventions.note_cuts(trial.trace)
    trial.reached = True
    trial.watcher.look()
    collect(trial, variables_of(run), written_lengths(first.program))


def first_call(
    first: FirstRun, run: SteeredRun, trial: SolverTrial, solver: Function
) -> Caught | None:
    """Run the program until it calls the solver. If it never will, make up a call."""
    defined: list[Callable[..., object]] = []
    caught: list[Caught] = []
    is_waiting = trial.setup.size_source != "call"

    def intercept(function: Callable[..., object]) -> Callable[..., object]:
        @functools.wraps(function)
        def intercepted(*args: object, **kwargs: object) -> object:
            if is_waiting and not caught:
                with suppress(TypeError):  # Python's own message is the better one.
                    caught.append((function, signature_of(function).bind(*args, **kwargs)))
                    run.end()
            return function(*args, **kwargs)

        defined.append(intercepted)
        return intercepted

    run.decorators[solver] = intercept
    if is_waiting:
        excuse = functools.partial(first.is_excused, run)
        trial.trace = run.top_level(budgets.PRELUDE, excuse, first.too_long)
        return caught[0] if caught else None
    # Only the definitions are needed. The first run has told how the rest goes.
    run.keyboard = Typist(first.program, trial.typist.settings)
    run.top_level(budgets.OPENING, lambda *_: True, first.too_long)
    run.keyboard, is_waiting, setup = trial.typist, True, trial.setup
    trial.interventions.note("call", detail=solver.name)
    if setup.pegs == LISTS:
        trial.interventions.note("stacks")
    if defined:
        given = solver, setup.size, run.everything(), trial.discs or 0, setup.pegs
        trial.trace = run.call(lambda: invent_call(defined[-1], *given), budgets.GLANCE)
    return caught[0] if caught else None


def make_call(
    run: SteeredRun,
    trial: SolverTrial,
    function: Callable[..., object],
    call: BoundArguments,
    allowance: Limits,
) -> None:
    call.apply_defaults()
    if solver := trial.setup.solver:
        call.arguments.update(dict.fromkeys(switches(solver), True))
    if not set_size(run, trial, call.arguments, {**enclosed(function), **call.arguments}):
        return

    def scope() -> dict[str, object]:
        return {**variables_of(run), **enclosed(function), **call.arguments}

    before = {path: len(value) for path, value in collections_in(scope())}
    run.watcher, trial.reached = trial.watcher, True
    trial.make(run, lambda: function(*call.args, **call.kwargs), allowance)
    trial.watcher.look()
    if not trial.is_stream:
        trial.returned = trial.origins.passages_in(trial.value, trial.trace)
    if len(trial.returned) > limits.MOVES:
        trial.trace.failure = Failure("output")
    collect(trial, scope(), before)


def set_size(
    run: Run, trial: SolverTrial, arguments: dict[str, Any], local: dict[str, object]
) -> bool:
    """Set the size argument, and the height of any tower written out in full, if that can be."""
    setup, discs = trial.setup, trial.discs or 0
    given = set(map(id, arguments.values()))
    standing = [*find_towers(variables_of(run), given), *find_towers(local)]
    known = {id(towers.tower) for towers in standing}
    if setup.size_source == "argument" and setup.size:
        for name in sizes_among(arguments, setup.size):
            if id(arguments[name]) not in known:
                arguments[name] = with_height(arguments[name], discs)
    if discs and any(len(own) != discs and id(own) not in known for own in disc_lists(arguments)):
        return False
    for towers in standing:
        towers.start()  # The same lists may have been found twice, and resized already.
        trial.heights.append(len(towers.discs))
        if setup.resize and len(towers.discs) != discs > 0:
            trial.resized = True
            if not towers.resize(discs):
                return False
        trial.watcher.watch(towers)
    return True


def with_height(size: object, discs: int) -> object:
    """Another number of discs, or a list of that many if hers are plain enough to imitate."""
    if isinstance(size, int):
        return discs
    if not (isinstance(size, list | tuple) and all(type(disc) in (int, str) for disc in size)):
        return size
    is_rising = len(size) > 1 and (width_of(size[0]) or 0) < (width_of(size[-1]) or 0)
    return sorted(range(1, discs + 1), reverse=not is_rising)


def disc_lists(arguments: Mapping[str, object]) -> list[Pile]:
    """The lists that hold discs, going by their names or by two empty ones beside them."""
    piles = {name: pile_in(value) for name, value in arguments.items()}
    are_pegs = sum(pile == [] for pile in piles.values()) == 2
    full = {name: pile for name, pile in piles.items() if pile}
    return [pile for name, pile in full.items() if names_the_size(name) or are_pegs]


def sizes_among(arguments: Mapping[str, Any], size: str) -> list[str]:
    """The size, and any other argument that gives the same number, as a count or a list."""

    def height(value: object) -> object:
        return len(value) if isinstance(value, list | tuple) else value

    alike = (name for name, value in arguments.items() if height(value) == height(arguments[size]))
    return [name for name in alike if name == size or names_the_size(name)]


def collect(trial: SolverTrial, scope: Mapping[str, object], before: Mapping[str, int]) -> None:
    """Note what was added to each list or text that the solver could reach."""
    for path, value in collections_in(scope):
        grew = before.get(path, 0) < len(value) <= limits.MOVES
        if grew and not isinstance(value[-1], int) and len(trial.collected) < MOST_COLLECTIONS:
            added = (value if isinstance(value, str) else list(value))[before.get(path, 0) :]
            trial.collected[path] = Origins().passages_in(added, trial.trace)


def variables_of(run: Run) -> dict[str, object]:
    names = run.everything()
    return {name: names[name] for name in run.program.variables if name in names}


def enclosed(function: Any) -> dict[str, object]:
    """The variables that a nested function shares with the one around it."""
    variables = {}
    for name, cell in zip(function.__code__.co_freevars, function.__closure__ or (), strict=True):
        with suppress(ValueError):  # It has no value yet.
            variables[name] = cell.cell_contents
    return variables


def collections_in(
    scope: Mapping[str, object],
) -> Iterator[tuple[str, list[Any] | deque[Any] | str]]:
    for name, value in scope.items():
        inner = {f"{name}.{key}": part for key, part in list(fields(value).items())[:MOST_FIELDS]}
        for path, part in {name: value, **inner}.items():
            if isinstance(part, list | deque | str):
                yield path, part
