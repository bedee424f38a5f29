"""Ask a function that is known to be right about each inner call of the case that failed.

The mistake is in the deepest call whose result is wrong although every call that it made was right.
"""

import ast
from collections.abc import Callable, Iterator
from copy import deepcopy
from functools import partial
from inspect import unwrap
from itertools import islice
from typing import NamedTuple

from ...rules import Position
from ...trace.functions import Function, last_name, signature_of
from ...trace.program import assigned
from ...trace.record import Call
from ...trace.run import Run
from ...trace.surroundings import replaced
from ...trace.values import brief, in_full
from .. import limits
from ..moves.blame import Visit, visits
from ..report.facts import Blame, Fact, fact
from ..running import budgets
from ..running.recording import written_call
from ..running.trial import is_same
from .evidence import Arguments, Culprit, FailedCase

MOST_TOLD = 3
"""Of the results that a call got back."""
NEIGHBOURS = range(3)
"""A function must be off by one at each of these distances from the case that failed."""
DEPTH = 20
"""Of values inside values, as far as they are compared."""
SCALARS = (int, float, complex, str, bytes, type(None))


class Effect(NamedTuple):
    """All that a call amounts to. What a generator yields is its value, as a list."""

    value: object
    printed: str
    arguments: list[object]
    """As they are afterwards."""


def effect_of(run: Run, function: Callable[..., object], arguments: list[object]) -> Effect | None:
    """None if the call fails."""
    given = deepcopy(arguments)

    def call() -> object:
        value = function(*given)
        if isinstance(value, Iterator):
            return list(islice(value, limits.MOVES))
        return list(value) if isinstance(value, Position) else value

    trace = run.call(call, budgets.UNNOTED)
    return None if trace.failure else Effect(trace.result, trace.text(), given)


def is_plain(value: object, depth: int = DEPTH) -> bool:
    """Whether a value is made of built-in types alone, so that two can be compared."""
    if isinstance(value, list | tuple | set | frozenset | dict) and depth:
        parts = [*value, *value.values()] if isinstance(value, dict) else value
        return all(is_plain(part, depth - 1) for part in parts)
    return isinstance(value, SCALARS)


def mistake(failed: FailedCase) -> Culprit | None:
    run, function = failed.first.repeat[0], failed.definition
    if not function or failed.trace.ran_away() or not (right := failed.solution(run)):
        return None
    tops = [
        call for call in failed.arguments if call.function is function and not call.is_recursive()
    ]
    for heeds_order in (False, True):
        oracle = Oracle(failed, function, right, heeds_order)
        if call := next(filter(oracle.is_wrong, tops[: limits.OPENING_CALLS]), None):
            return oracle.deepest(call) if function.own_calls else oracle.off_by_one(call)
    return None


class Oracle:
    """Her order may be as good as the solution's, so it is heeded only if nothing else is wrong."""

    def __init__(
        self,
        failed: FailedCase,
        function: Function,
        right: Callable[..., object],
        heeds_order: bool,
    ) -> None:
        self.failed, self.trace, self.function = failed, failed.trace, function
        run = failed.first.repeat[0]
        self.names, self.name, self.solution = run.names, function.short_name, right
        self.hers = partial(effect_of, run, run.everything()[self.name])
        self.right = partial(effect_of, run, right)
        self.width, self.heeds_order = len(signature_of(right).parameters), heeds_order

    def arguments(self, call: Call) -> list[object] | None:
        """None if the solution can't be asked, as when a call carries an accumulator of her own."""
        given: Arguments | None = self.failed.arguments.get(call)
        if given is None or (len(given) > self.width and call.is_recursive()):
            return None
        return list(given.values())[: self.width]

    def is_wrong(self, call: Call) -> bool | None:
        """None if that can't be known."""
        arguments = self.arguments(call)
        return None if arguments is None else self.is_wrong_for(arguments)

    def is_wrong_for(self, arguments: list[object]) -> bool | None:
        right = self.right(arguments)
        if right is None or not is_plain(right.value):
            return None
        hers = self.hers(arguments)
        if hers is None:
            return True
        if right.value is None and is_plain(right.arguments):  # It prints, or changes a list.
            is_alike = hers.printed.split() == right.printed.split()
            return not (is_alike and is_same(hers.arguments, right.arguments))
        return not self.agree(hers.value, right.value)

    def agree(self, hers: object, right: object) -> bool:
        if is_plain(hers) and isinstance(hers, list) and isinstance(right, list):
            if not self.heeds_order:
                return sorted(map(repr, hers)) == sorted(map(repr, right))
        elif is_plain(hers) and isinstance(hers, list) and isinstance(right, tuple):
            hers = tuple(hers)  # A move may be either.
        return is_same(hers, right)

    def deepest(self, call: Call) -> Culprit | None:
        verdicts = {inner: self.is_wrong(inner) for inner in call.inner()}
        if wrong := next((inner for inner, is_wrong in verdicts.items() if is_wrong), None):
            return self.deepest(wrong)
        if None in verdicts.values() or any(map(self.recurses_elsewhere, call.children)):
            return None
        place = self.place(call)
        step = place.step if place else call.latest
        return Culprit(Blame(place.node.lineno if place else None, step, self.story(call)))

    def recurses_elsewhere(self, call: Call) -> bool:
        """Whether a helper calls the function, which would hide the inner calls from us."""
        if call.function is self.function:
            return False
        below = call.children
        return any(c.function is self.function or self.recurses_elsewhere(c) for c in below)

    def story(self, call: Call) -> tuple[Fact, ...]:
        """What a call was given, got back and returned."""
        told = [fact("given", call=written_call(self.trace, call))]
        for inner in call.inner()[:MOST_TOLD]:
            if value := self.value_of(self.hers, inner):
                told.append(fact("got_back", inner=written_call(self.trace, inner), value=value))
        if call.has_returned and not call.inner():
            told.append(fact("no_calls"))
        value, wanted = self.value_of(self.hers, call), self.value_of(self.right, call)
        if value and wanted:
            name = "yielded" if self.function.is_generator else "returned"
            told.append(fact(name, value=value, wanted=wanted))
        return tuple(told)

    def value_of(self, ask: Callable[[list[object]], Effect | None], call: Call) -> str:
        """Empty if the call fails, or is only there for what it does."""
        arguments = self.arguments(call) or []
        effect, right = ask(arguments), self.right(arguments)
        return brief(effect.value) if effect and right and right.value is not None else ""

    def place(self, call: Call) -> Visit | None:
        """The `return` that ran or, in a call that has none, the only line that gives anything."""
        made = visits(self.trace, call)
        if not made:
            return None
        if self.trace.failure and not call.has_returned:
            return made[-1]
        if earlier := self.too_wide(call, made) or self.wrong_question(call, made):
            return earlier
        match made[-1].node:
            case ast.Return(ast.Name(name)):
                setting = [each for each in made if changes(each.node, name)]
                adding = [each for each in setting if not is_start(each.node)]
                return only(adding or setting) or made[-1]
            case ast.Return(ast.expr()):
                return made[-1]
        return only([each for each in made if isinstance(each.node, ast.Expr)])

    def too_wide(self, call: Call, made: list[Visit]) -> Visit | None:
        """The test of a base case that is right for a smaller size, and catches this one too."""
        tests = [each for each in made if isinstance(each.node, ast.If)]
        arguments = self.arguments(call) or []
        if call.inner() or not (tests and self.questions(arguments)):
            return None
        is_right_below = False in map(self.is_wrong_for, one_smaller(arguments))
        return tests[-1] if is_right_below else None

    def wrong_question(self, call: Call, made: list[Visit]) -> Visit | None:
        """An inner call with other arguments than the solution's, if its results would do."""
        arguments = self.arguments(call) or []
        questions = self.questions(arguments)
        pairs = list(zip(call.inner(), questions, strict=False))
        odd = [
            inner
            for inner, question in pairs
            if in_full(self.arguments(inner)) != in_full(question)
        ]
        if not odd or len(questions) != len(call.inner()):
            return None
        answers = iter(questions)
        with replaced(self.names, {self.name: lambda *_, **__: self.solution(*next(answers))}):
            if self.is_wrong_for(arguments) is not False:
                return None
        asking = next((each for each in made if each.node.lineno == odd[0].line), None)
        return asking and (origin(asking, made, self.function) or asking)

    def questions(self, arguments: list[object]) -> list[list[object]]:
        """The arguments of the calls that the solution makes of itself, one level down."""
        asked: list[list[object]] = []
        written = unwrap(self.solution)
        names, name = written.__globals__, written.__name__

        def note(*given: object) -> object:
            asked.append(deepcopy(list(given)))
            with replaced(names, {name: self.solution}):
                value = self.solution(*given)
                return iter(list(value)) if isinstance(value, Iterator) else value

        with replaced(names, {name: note}):
            return asked if self.right(arguments) else []

    def off_by_one(self, call: Call) -> Culprit | None:
        """For a function that does not call itself."""
        arguments = self.failed.typical or self.arguments(call) or []
        for place, value in enumerate(arguments):
            for error in (1, -1) if type(value) is int else ():
                if all(self.is_off(shifted(arguments, place, n), place, error) for n in NEIGHBOURS):
                    calls = (self.written(shifted(arguments, place, n)) for n in (0, error))
                    found = fact("off_by_one", **dict(zip(("call", "other"), calls, strict=True)))
                    line = only_mention(self.function, self.function.parameters[place])
                    return Culprit(Blame(line, None, (found,)), fact("off_by_one"))
        return None

    def is_off(self, arguments: list[object], place: int, error: int) -> bool:
        hers, other = self.hers(arguments), self.right(shifted(arguments, place, error))
        is_others = hers and other and self.agree(hers.value, other.value)
        return bool(is_others and self.is_wrong_for(arguments))

    def written(self, arguments: list[object]) -> str:
        return f"{self.function.short_name}({', '.join(map(brief, arguments))})"


def shifted(arguments: list[object], place: int, by: int) -> list[object]:
    return [v + by if i == place and isinstance(v, int) else v for i, v in enumerate(arguments)]


def one_smaller(arguments: list[object]) -> Iterator[list[object]]:
    for place, value in enumerate(arguments):
        if type(value) is int and value > 0:
            yield shifted(arguments, place, -1)
        elif isinstance(value, str | list | tuple) and value:
            yield [*arguments[:place], value[1:], *arguments[place + 1 :]]


def origin(asking: Visit, made: list[Visit], function: Function) -> Visit | None:
    """The line that worked out all of the arguments that are not handed straight on."""
    calls = (node for node in ast.walk(asking.node) if function.is_called_by(node))
    given = [part for call in calls for part in ast.iter_child_nodes(call)]
    if not all(isinstance(part, ast.Name) for part in given):
        return None
    names = set(map(last_name, given))
    return only(
        [v for v in made if v.step < asking.step and any(changes(v.node, n) for n in names)]
    )


def only(made: list[Visit]) -> Visit | None:
    """The first visit, if all are to one statement."""
    return made[0] if len({visit.node for visit in made}) == 1 else None


def changes(statement: ast.stmt, variable: str) -> bool:
    """Whether a statement sets a variable or adds to it."""
    match statement:
        case ast.Assign() | ast.AugAssign():
            return variable in assigned(statement)
        case ast.Expr(ast.Call(ast.Attribute(ast.Name(name)))):
            return name == variable
    return False


def is_start(statement: ast.stmt) -> bool:
    """As `total = 0` or `found = []` is."""
    match statement:
        case ast.Assign(_, ast.List([]) | ast.Dict([]) | ast.Constant()):
            return True
    return False


def only_mention(function: Function, parameter: str) -> int | None:
    names = (node for node in function.nodes if isinstance(node, ast.Name))
    lines = {node.lineno for node in names if node.id == parameter}
    return lines.pop() if len(lines) == 1 else None
