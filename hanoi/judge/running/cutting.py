"""Which statements are only too much work. They are cut short, and the program goes on."""

import ast
from collections.abc import Mapping, Sequence
from functools import lru_cache
from types import FrameType

from ...trace.clock import Stopwatch
from ...trace.frames import locations_of, variables_of
from ...trace.functions import Function, last_name
from ...trace.program import Program
from ...trace.record import Failure, Location
from .. import limits
from .loops import WAYS_OUT, endless_around, is_endless, stuck_loop
from .sizes import guards_of, names_the_size, size_in, size_parameter

CLOCKS = {"perf_counter", "process_time", "monotonic", "timeit", "time"}
STOPPERS = {"islice", "next", "zip", "takewhile", "any", "all", "exit", "quit"}
"""With these, a statement may take only the first items of a generator."""
LARGEST_BASE_CASE = 2
HOPELESS_SIZE = limits.COUNT.bit_length() + LARGEST_BASE_CASE
"""From this size on, a function that doubles its calls can't finish within the count."""
OUTER_FRAMES = 8
"""The call that begins a recursion is among so many."""


def is_hopeless(program: Program, frames: list[FrameType], stopwatch: Stopwatch) -> bool:
    """Whether it is certain that waiting any longer is of no use."""
    if stopwatch.is_past(limits.ENDLESS_SECONDS) and endless_around(program, locations_of(frames)):
        return True
    outer = frames[:OUTER_FRAMES] if any(map(doubles, program.functions)) else []
    return is_beyond_reach(program, locations_of(outer), variables_of(outer))


def is_too_much_work(program: Program, failure: Failure) -> bool:
    """Whether a statement ran out in a large recursion that was getting on, or in timing many."""
    if is_beyond_reach(program, failure.locations, failure.variables):
        return True
    loop = stuck_loop(program, failure)
    if isinstance(loop, ast.While):
        return reads_a_clock(loop.test)  # It only waits for the time to pass.
    return failure.is_recursing or (reads_a_clock(program.tree) and failure.cause != "memory")


def reads_a_clock(tree: ast.AST) -> bool:
    return any(last_name(call.func) in CLOCKS for call in calls_in(tree))


def is_tall_tower(program: Program, failure: Failure, names: Mapping[str, object]) -> bool:
    """Whether a solver with loops ran out because of its discs. Its trials will test them."""
    loop = stuck_loop(program, failure)
    if is_endless(loop):
        return False
    sizes: list[object] = []
    for location, variables in zip(failure.locations, failure.variables, strict=True):
        if function := program.function_at(location.line):
            sizes.append(size_in(function, variables))
        if loop and location.line in failure.circled:
            break  # The calls above this one come and go.
    if isinstance(loop, ast.For):  # It may be going through what a generator yields.
        own = (call for call in calls_in(loop.iter) if is_own(program, call))
        sizes += [value_of(call.args[0], names) for call in own if call.args]
    if not any(function.own_calls for function in program.functions):
        sizes += [names.get(name) for name in program.variables if names_the_size(name)]
    return any(type(size) is int and size > limits.TALL for size in sizes)


def is_beyond_reach(
    program: Program, locations: Sequence[Location], variables: Sequence[Mapping[str, object]]
) -> bool:
    """Whether these frames have begun a call such as `hanoi(64)`, and will go through all of it."""
    for index, (location, own) in enumerate(zip(locations, variables, strict=True)):
        function = program.function_at(location.line)
        if function and doubles(function):
            is_lazy = function.is_generator and not (
                index > 0 and takes_all(program, locations[index - 1], function)
            )
            return (size_in(function, own) or 0) >= HOPELESS_SIZE and not is_lazy
    return False


@lru_cache(maxsize=256)
def doubles(function: Function) -> bool:
    """Whether every call above its base case makes two more, each one smaller."""
    size = size_parameter(function) or ""
    passed = [function.arguments_in(call).get(size) for call in function.own_calls]
    smaller = [each for each in passed if each and ast.unparse(each) == f"{size} - 1"]
    if function.decorators or len(smaller) < 2:
        return False
    return all(is_base_case_test(guard, size) for guard in guards_of(function))


def is_base_case_test(test: ast.AST, size: str) -> bool:
    match test:
        case ast.Name(name) | ast.UnaryOp(ast.Not(), ast.Name(name)):
            return name == size
        case ast.Compare(ast.Name(name), [_], [ast.Constant(int(bound))]):
            return name == size and bound <= LARGEST_BASE_CASE
    return False


def takes_all(program: Program, caller: Location, generator: Function) -> bool:
    """Whether the statement that calls a generator goes through it to the end."""
    statement = program.statement_at(caller.line)
    nodes = list(ast.walk(statement)) if statement and caller.function != "<genexpr>" else []
    may_stop = any(
        isinstance(node, (*WAYS_OUT, ast.Raise, ast.In)) or last_name(node) in STOPPERS
        for node in nodes
    )
    return any(map(generator.is_called_by, nodes)) and not may_stop


def calls_in(tree: ast.AST) -> list[ast.Call]:
    return [node for node in ast.walk(tree) if isinstance(node, ast.Call)]


def is_own(program: Program, call: ast.Call) -> bool:
    return any(function.is_called_by(call) for function in program.functions)


def value_of(node: ast.expr, names: Mapping[str, object]) -> object:
    return node.value if isinstance(node, ast.Constant) else names.get(last_name(node))
