"""Mistakes in something that a call leaves undone, or does and then fails to hand over."""

import ast
from collections.abc import Iterator

from ....trace.functions import last_name
from ....trace.record import Call
from ...report.facts import fact
from . import lines
from .lines import Visit
from .operations import Operation
from .review import Mistake, Review


def omission(review: Review, done: int) -> Mistake:
    """The stage that is left out after the first `done`."""
    stage, every = review.stage(review.stages[done]), review.tree.operations[review.call]
    found = fact(f"no_{stage}", disc=review.job.discs)
    before, after = review.operations[:done], review.operations[done:]
    if review.job.discs == 1 and len(every) > 1:  # Its calls with no discs show where it belongs.
        before, after = every[:1], every[1:]
    # The parts of a result may be made in any order, so there the whole call is the gap.
    start = review.tree.span(before[-1]).start if before and not review.tree.is_returned else 0
    stop = after[0].step if after and not review.tree.is_returned else len(review.trace.steps)
    is_base_case = not any(operation.call for operation in every)

    if unreached := lines.under_a_return(review.function):
        return review.at(Visit(unreached, review.call.start), found, hint="early_return")
    if idle := review.idle(start, stop + 1):
        return review.at(idle, found, hint=lines.idleness(review.function, idle.node))
    if stage == "move" and (empty := empty_helper(review)):
        return review.at(empty, found)
    for last in review.visits[-1:]:
        is_early = lines.is_early_return(review.function, last.node, has_begun=bool(every))
        if is_early and not (is_base_case and every):
            return review.at(last, found, hint="early_return")
    if is_base_case and review.job.discs == 1 and (unheard := unheard_move(review)):
        hint = "not_yielded" if review.function.is_generator else "two_ways"
        return review.at(unheard, found, hint=hint)
    if is_base_case and (test := review.last_test(start, stop)):
        return review.at(test, found, hint="smallest_case" if review.job.discs == 1 else "base")
    return review.at(review.joining() or next(iter(after), None) or review.ending(), found)


def unheard_move(review: Review) -> Visit | None:
    """A statement that names both pegs, but hands the move over unlike the other moves."""
    pegs = {review.tree.plan.source, review.tree.plan.target}
    plain = (visit for visit in review.visits if isinstance(visit.node, ast.Return | ast.Expr))
    return next((v for v in plain if pegs <= set(map(last_name, ast.walk(v.node)))), None)


def empty_helper(review: Review) -> Visit | None:
    """The first line of a helper that was called to make the move, if it ends there."""
    helpers = [call for call in review.call.children if call.function is not review.function]
    for helper in helpers:
        for visit in lines.visits(review.trace, helper)[:1]:
            is_idle = lines.first_idle(review.trace, helper) == visit
            if is_idle or (isinstance(visit.node, ast.Return) and not visit.node.value):
                return visit
    return None


def dropped(review: Review) -> Iterator[Mistake]:
    """The inner calls that hand over their moves in vain."""
    hint = "not_yielded" if review.function.is_generator else "result_dropped"
    for operation in review.operations:
        if (
            operation.call
            and operation.call not in review.tree.first_move
            and hands_over(review, operation.call)
        ):
            if is_unpacked(review, operation.call):
                inner = Review(review.tree, operation.call)
                yield inner.at(inner.ending(), hint="unpacked")
                continue
            found = fact("dropped", inner=review.inner(operation))
            yield review.at(where_dropped(review, operation, operation.call), found, hint=hint)


def is_unpacked(review: Review, inner: Call) -> bool:
    """Whether a call with one disc gives its two bare pegs, which end up among the pairs."""
    tree, pegs, result = review.tree, inner.result, review.call.result
    if not (isinstance(pegs, list) and isinstance(result, list)):
        return False
    labels = [tree.plan.label_of(peg) for peg in pegs[:2] if peg in result]
    return (1, *labels) == tree.plan.job_of(inner)


def hands_over(review: Review, inner: Call) -> bool:
    if review.function.is_generator:
        return any(step.event == "yield" for _, step in review.trace.own_steps(inner))
    has_items = isinstance(inner.result, list | tuple | str) and len(inner.result) > 0
    return review.tree.is_returned and has_items


def where_dropped(review: Review, operation: Operation, inner: Call) -> Operation | Visit:
    last = review.visits[-1]
    if not inner.has_returned and isinstance(last.node, ast.Return):
        return last
    statements = (visit.node for visit in review.visits if visit.node.lineno == operation.line)
    is_stored = not isinstance(next(statements, None), ast.Expr)
    return review.idle(operation.step) or (review.joining() if is_stored else None) or operation


def no_result(review: Review) -> Mistake | None:
    """The call returns None where its moves are expected."""
    call, failure, function = review.call, review.trace.failure, review.function
    last = review.trace.steps[call.latest or 0]
    if (last.event, last.value) != ("return", "None") or function.is_generator:
        return None
    elsewhere = any(isinstance(node, ast.Return) and node.value for node in function.nodes)
    if failure and "NoneType" in failure.message:
        is_expected = elsewhere or failure.line == call.line
    else:
        is_missed = review.job.discs > 0 and call not in review.tree.first_move
        is_expected = elsewhere and review.tree.is_returned and is_missed
    place = review.idle() or review.ending()
    return review.at(place, fact("no_result"), hint="none_result") if is_expected else None
