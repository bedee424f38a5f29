"""Mistakes in something that a call does."""

from ....trace.values import brief
from ...report.facts import fact
from ..plan import Job
from . import lines
from .operations import Operation
from .review import Mistake, Review


def wrong_operation(review: Review, operation: Operation, planned: Job) -> Mistake:
    """An operation that is done in place of the planned one."""
    if operation.call is None:
        return wrong_move(review, operation, planned)
    if (
        operation.job == review.job and operation.job.discs == 1
    ):  # One disc should have been a base case.
        return overrun(review, operation)
    tree, discs = review.tree, review.job.discs
    name, parameter = wrong_argument(review, operation, planned)
    peg, is_size = tree.plan.label(operation.call, parameter), parameter == tree.plan.size
    found = fact(name, inner=review.inner(operation), disc=discs, peg=peg, above=discs - 1)
    # A variable that rightly holds the spare peg is only in the wrong place.
    is_miscalculated = is_size or peg != tree.spare_of(review.job)
    origin = lines.source_of(review.trace, review.call, operation.step, parameter)
    if origin and is_miscalculated:
        variable, line = origin
        value = brief(operation.call.arguments.get(parameter))
        shown = fact("variable", name=variable, value=value, line=line)
        return review.at(operation._replace(line=line), found, shown)
    return review.at(operation, found, hint=None if is_size else "pegs_swapped")


def wrong_argument(review: Review, operation: Operation, planned: Job) -> tuple[str, str]:
    """What is wrong with an inner call, and the parameter that it is wrong in."""
    plan, stage = review.tree.plan, review.stage(planned)
    if operation.job.discs != planned.discs or review.job.discs == 1:
        return "wrong_size", plan.size or ""
    if operation.job.target != planned.target:
        parks_on_goal = stage == "park" and operation.job.target == review.job.target
        return "park_on_goal" if parks_on_goal else f"{stage}_target", plan.target
    if operation.job.source != planned.source:
        return "wrong_source", plan.source
    return "wrong_spare", plan.spare or ""


def wrong_move(review: Review, operation: Operation, planned: Job) -> Mistake:
    """If a helper was given the right pegs and made another move, the mistake is in there."""
    trace, step = review.trace, operation.move.step if operation.move else operation.step
    line, chain = trace.line(step), trace.call_at(step).chain()
    for helper in chain[: chain.index(review.call)]:
        pegs = [review.tree.plan.label(helper, name) for name in helper.arguments]
        if planned.source in pegs and planned.target in pegs[pegs.index(planned.source) :]:
            break
        line, step = helper.line, operation.step
    found = fact("wrong_move", source=operation.job.source, target=operation.job.target)
    return review.at(operation._replace(line=line, step=step), found, hint="move_pegs")


def extra_operation(review: Review, operation: Operation) -> Mistake:
    if operation.call and review.job.discs == 1:
        return wrong_operation(review, operation, review.job)
    name = "extra_call" if operation.call else "extra_move"
    return review.at(
        operation, fact(name, inner=review.inner(operation), **operation.job._asdict())
    )


def out_of_order(review: Review, operation: Operation, planned: Job) -> Mistake:
    found = fact(f"late_{review.stage(planned)}", disc=review.job.discs)
    return review.at(review.joining() or operation, found, hint="order")


def overrun(review: Review, operation: Operation) -> Mistake:
    """A call goes on when it should end: its base case is missing, or does not end it."""
    caller = review.call.parent
    idle = review.idle(stop=operation.step) or (caller and lines.first_idle(review.trace, caller))
    place = idle or review.last_test(0, operation.step) or operation
    return review.at(place, fact("goes_on" if operation.call else "moves_nothing"))
