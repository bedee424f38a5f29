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
from ...trace.instrument import spot
from ...trace.record import Call, Failure, Limits, Trace
from ...trace.run import Run
from ...trace.values import fields
from .. import limits
from ..running.answers import Typist
from ..running.first_run import FirstRun, new_run
from ..running.sizes import names_the_size, size_of, size_parameter
from ..source.vocabulary import COUNTER, SIZE, mentions, place_of, role_of
from .arguments import LETTERS, Pegs, invent_call, switches
from .literals import written_lengths
from .records import Origins, Passage, name_of
from .towers import ListWatcher, Pile, find_towers, pile_in, width_of

SizeSource = Literal["input", "argument", "call"] | ast.Constant | None
"""How the number of discs is set: by answering `input()`, by replacing an argument, by making the
call ourselves, by changing a number in the code, or not at all."""

DETAILED = Limits(lines=limits.MOVES)
FULL = replace(DETAILED, described=0)
GLANCE = Limits(steps=limits.GLANCE, lines=1_000, described=0, origins=0)
LOADING = Limits(steps=limits.GLANCE // 10, described=0, origins=0)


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
    """Whether towers that the program builds ignore the knob, so that we must set their height."""


@dataclass
class Probe:
    """What happened from the moment the solver was called. `discs` is None if it was not set."""

    setup: Setup
    discs: int | None
    typist: Typist
    watcher: ListWatcher
    trace: Trace = field(default_factory=Trace)
    reached: bool = False
    """Whether the solver was called, and with this number of discs."""
    returned: list[Passage] = field(default_factory=list)
    yielded: list[Passage] = field(default_factory=list)
    collected: dict[str, list[Passage]] = field(default_factory=dict)
    heights: list[int] = field(default_factory=list)
    """Of the towers that stood ready when the solver was called."""
    resized: bool = False
    """Whether a tower that was written out in full was given another height."""

    def size_of(self, call: Call) -> int | None:
        return size_of(call, self.setup.size if call.function is self.setup.solver else None)

    def label_of(self, value: object) -> str | None:
        """The name of a value that could be a peg."""
        return name_of(value) or self.watcher.label_of(value)

    def pegs_of(self, call: Call) -> dict[str, str]:
        """The arguments most like pegs: no size, depth or count, and words before numbers."""
        size = self.setup.size if call.function is self.setup.solver else None
        size = size or (size_parameter(call.function) if call.function else None)
        likely = {
            name: label
            for name, value in call.arguments.items()
            if name != size and may_name_a_peg(name) and (label := self.label_of(value))
        }
        worded = {name: label for name, label in likely.items() if not label.isdigit()}
        pegs = worded if len(worded) >= 2 else likely
        return pegs if len(set(pegs.values())) >= 2 else {}


def may_name_a_peg(name: str) -> bool:
    return bool(role_of(name)) or place_of(name) is not None or not mentions(name, COUNTER | SIZE)


def probe(first_run: FirstRun, setup: Setup, discs: int, allowance: Limits) -> Probe:
    program, settings = first_run.program, replace(first_run.typist.settings, pegs=setup.pegs)
    if setup.size_source in ("input", "call"):
        settings = replace(settings, discs=discs, insists_on_size=True)
    typist = Typist(program, settings)
    run = new_run(program, typist)
    if isinstance(setup.size_source, ast.Constant):
        run.numbers[spot(setup.size_source)] = discs
    size = None if setup.size_source is None else discs
    found = Probe(setup, size, typist, ListWatcher(run, size))
    allowance = first_run.allowance(allowance, setup.solver)
    if setup.solver is None:
        if setup.size_source is None and (first_run.trace.cuts or first_run.trace.ran_away()):
            # We know where that leads.
            allowance = replace(allowance, steps=min(allowance.steps, limits.GLANCE))
        trace = run.top_level(allowance, found.watcher, lambda _, why, __: first_run.was_cut(why))
        found.trace, found.reached = trace, True
        found.watcher.look()
        collect(found, variables_of(run), written_lengths(program))
    elif first := first_call(first_run, run, found, setup.solver, discs):
        record_call(run, found, *first, allowance)
    run.shed()
    return found


def first_call(
    first_run: FirstRun, run: Run, found: Probe, solver: Function, discs: int
) -> tuple[Callable[..., object], BoundArguments] | None:
    """Run the program until it calls the solver. If it never will, make up a call."""
    defined: list[Callable[..., object]] = []
    caught: list[tuple[Callable[..., object], BoundArguments]] = []
    is_waiting = found.setup.size_source != "call"

    def intercept(function: Callable[..., object]) -> Callable[..., object]:
        @functools.wraps(function)
        def intercepted(*args: object, **kwargs: object) -> object:
            if is_waiting and not caught:
                with suppress(TypeError):  # Python's own message is the better one.
                    caught.append((function, signature_of(function).bind(*args, **kwargs)))
                    run.recorder.end()
            return function(*args, **kwargs)

        defined.append(intercepted)
        return intercepted

    run.decorators[solver], run.wanted = intercept, frozenset([solver.short_name])
    if is_waiting:  # What she was excused in her own run, she is excused here.
        found.trace = run.top_level(
            GLANCE if first_run.trace.cuts else FULL,
            excuse=lambda _, failure, __: not caught and first_run.was_cut(failure),
        )
    else:  # Only the definitions are needed. Her own run has told how the rest goes.
        run.top_level(LOADING, excuse=lambda *_: True)
        found.typist.start_again()
        is_waiting = True
        if defined:
            size, pegs = found.setup.size, found.setup.pegs
            found.trace = run.record(
                lambda: invent_call(defined[-1], solver, size, run.everything(), discs, pegs),
                GLANCE,
            )
    return caught[0] if caught else None


def record_call(
    run: Run, found: Probe, function: Callable[..., object], call: BoundArguments, allowance: Limits
) -> None:
    call.apply_defaults()
    if solver := found.setup.solver:
        call.arguments.update(dict.fromkeys(switches(solver), True))
    if not set_size(run, found, call.arguments, {**enclosed(function), **call.arguments}):
        return

    def scope() -> dict[str, object]:
        return {**variables_of(run), **enclosed(function), **call.arguments}

    def solve() -> object:
        result = function(*call.args, **call.kwargs)
        if not isinstance(result, Iterator):
            return result
        # Each item is read at once, since the next may be the same list, changed.
        for count, item in enumerate(result):
            found.yielded += origins.passage(item, run.recorder.trace)
            if max(count, len(found.yielded)) > limits.MOVES:
                run.recorder.stop("output")
        return None

    origins = Origins()
    before = {path: len(value) for path, value in collections_in(scope())}
    found.trace, found.reached = run.record(solve, allowance, found.watcher), True
    found.watcher.look()
    found.returned = origins.passage(found.trace.result, found.trace)
    if len(found.returned) > limits.MOVES:
        found.trace.failure = Failure("output", ())
    collect(found, scope(), before)


def set_size(run: Run, found: Probe, arguments: dict[str, Any], local: dict[str, object]) -> bool:
    """Set the size argument, and the height of any tower written out in full, if that can be."""
    setup, discs = found.setup, found.discs or 0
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
        found.heights.append(len(towers.discs))
        if setup.resize and len(towers.discs) != discs > 0:
            found.resized = True
            if not towers.resize(discs):
                return False
        found.watcher.watch(towers)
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


def collect(found: Probe, scope: Mapping[str, object], before: Mapping[str, int]) -> None:
    """Note what was added to each list or text that the solver could reach."""
    for path, value in collections_in(scope):
        grew = before.get(path, 0) < len(value) <= limits.MOVES
        if grew and not isinstance(value[-1], int) and len(found.collected) < 8:
            added = (value if isinstance(value, str) else list(value))[before.get(path, 0) :]
            found.collected[path] = Origins().passage(added, found.trace)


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
        inner = {f"{name}.{key}": part for key, part in list(fields(value).items())[:20]}
        for path, part in {name: value, **inner}.items():
            if isinstance(part, list | deque | str):
                yield path, part
