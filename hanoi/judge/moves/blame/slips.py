"""Mistakes in something that a call does."""

from ....trace.values import brief
from ...report.facts import fact
from . import lines
from .deeds import Deed, Job
from .review import Mistake, Review


def wrong_deed(review: Review, deed: Deed, planned: Job) -> Mistake:
    """A deed that is done in place of the planned one."""
    if deed.call is None:
        return wrong_move(review, deed, planned)
    if deed.job == review.job and deed.job.discs == 1:  # One disc should have been a base case.
        return overrun(review, deed)
    tree, discs = review.tree, review.job.discs
    name, parameter = wrong_argument(review, deed, planned)
    peg, is_size = tree.label(deed.call, parameter), parameter == tree.roles.size
    found = fact(name, inner=review.inner(deed), disc=discs, peg=peg, above=discs - 1)
    # A variable that rightly holds the spare peg is only in the wrong place.
    is_miscalculated = is_size or peg != tree.spare_of(review.job)
    origin = lines.source_of(review.trace, review.call, deed.step, parameter)
    if origin and is_miscalculated:
        variable, line = origin
        value = brief(deed.call.arguments.get(parameter))
        shown = fact("variable", name=variable, value=value, line=line)
        return review.at(deed._replace(line=line), found, shown)
    return review.at(deed, found, hint=None if is_size else "pegs_swapped")


def wrong_argument(review: Review, deed: Deed, planned: Job) -> tuple[str, str]:
    """What is wrong with an inner call, and the parameter that it is wrong in."""
    roles, stage = review.tree.roles, review.stage(planned)
    if deed.job.discs != planned.discs or review.job.discs == 1:
        return "wrong_size", roles.size
    if deed.job.target != planned.target:
        parks_on_goal = stage == "park" and deed.job.target == review.job.target
        return "park_on_goal" if parks_on_goal else f"{stage}_target", roles.target
    if deed.job.source != planned.source:
        return "wrong_source", roles.source
    return "wrong_spare", roles.spare or ""


def wrong_move(review: Review, deed: Deed, planned: Job) -> Mistake:
    """If a helper was given the right pegs and made another move, the mistake is in there."""
    trace, step = review.trace, deed.move.step if deed.move else deed.step
    line, chain = trace.line(step), trace.call_at(step).chain()
    for helper in chain[: chain.index(review.call)]:
        pegs = [review.tree.label(helper, name) for name in helper.arguments]
        if planned.source in pegs and planned.target in pegs[pegs.index(planned.source) :]:
            break
        line, step = helper.line, deed.step
    found = fact("wrong_move", source=deed.job.source, target=deed.job.target)
    return review.at(deed._replace(line=line, step=step), found, hint="move_pegs")


def extra_deed(review: Review, deed: Deed) -> Mistake:
    if deed.call and review.job.discs == 1:
        return wrong_deed(review, deed, review.job)
    name = "extra_call" if deed.call else "extra_move"
    return review.at(deed, fact(name, inner=review.inner(deed), **deed.job._asdict()))


def out_of_order(review: Review, deed: Deed, planned: Job) -> Mistake:
    found = fact(f"late_{review.stage(planned)}", disc=review.job.discs)
    return review.at(review.joining() or deed, found, hint="order")


def overrun(review: Review, deed: Deed) -> Mistake:
    """A call goes on when it should end: its base case is missing, or does not end it."""
    caller = review.call.parent
    idle = review.idle(stop=deed.step) or (caller and lines.first_idle(review.trace, caller))
    place = idle or review.last_test(0, deed.step) or deed
    return review.at(place, fact("goes_on" if deed.call else "moves_nothing"))
