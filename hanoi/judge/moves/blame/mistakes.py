"""Go down the tree of calls, holding each call's operations against its plan."""

import ast
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import islice

from ....trace.record import Call
from ...narrowing import narrow
from ...report.facts import Blame
from ...running.recording import written_call
from ...running.sizes import size_of, size_parameter
from ...source.vocabulary import role_of
from ..pegs import Labeller
from ..plan import Job, Plan, possible_plans
from ..play import Outcome
from . import omissions, slips
from .operations import CallTree, Operation
from .review import Mistake, Review, job_fact

MOST_CALLS = 30
"""Enough to tell which recursion does the work."""


def find_mistake(
    outcome: Outcome, label_of: Labeller, *, is_result: bool, pegs: Sequence[str] = ()
) -> Mistake | None:
    """The first mistake, under the plan that leaves the fewest lines wrong.

    `pegs` are the solver's parameters for the source and the target, if they are certain.
    """
    replay = outcome.replay
    plans = [] if outcome.arrives else fitting_plans(outcome, label_of, pegs)
    trees = [CallTree(outcome, plan, is_result=is_result) for plan in plans]
    found = {tree: list(mistakes(tree, tree.tops[0])) for tree in trees if follows_our_plan(tree)}
    wrong_lines = {tree: len({mistake.blame.line for mistake in found[tree]}) for tree in found}
    left = narrow(
        found,
        lambda tree: wrong_lines[tree] == min(wrong_lines.values()),
        lambda tree: tree.plan.job_of(tree.tops[0]).discs == replay.discs,
        lambda tree: tree.plan.job_of(tree.tops[0]).target == replay.labels[replay.target],
    )
    if len(left) != 1:
        return None
    mistake = next(iter(found[left[0]]), None) or outside_the_plan(left[0])
    return None if mistake and names_other_goal(left[0], mistake) else mistake


def names_other_goal(tree: CallTree, mistake: Mistake) -> bool:
    """Whether it would say that the whole tower is bound for another peg than the report does."""
    replay, jobs = tree.outcome.replay, [each.values for each in mistake.blame.facts[:1]]
    goal = replay.labels[replay.target]
    return any(job["count"] == str(replay.discs) and job["target"] != goal for job in jobs)


def fitting_plans(outcome: Outcome, label_of: Labeller, pegs: Sequence[str]) -> list[Plan]:
    """Those that the first call of the busiest recursion allows."""
    replay = outcome.replay

    def on_board(value: object) -> str | None:
        label = label_of(value)
        return label if label in replay.labels else None

    def plans_of(call: Call) -> list[Plan]:
        function = call.function
        if not (function and function.own_calls and size_of(call) is not None):
            return []
        plans = possible_plans(call, size_parameter(function), on_board)
        return [replace(plan, label_of=label_of) for plan in plans]

    calls = list(islice(filter(plans_of, outcome.trace.calls), MOST_CALLS))
    if not calls:
        return []
    [(busiest, _)] = Counter(call.function for call in calls).most_common(1)
    first = next(call for call in calls if call.function is busiest)
    plans = plans_of(first)
    if pegs and first.start == 0:
        plans = [plan for plan in plans if [plan.source, plan.target] == list(pegs)]
    else:
        start = replay.labels[replay.start[0]]
        plans = [plan for plan in plans if plan.job_of(first).source == start]
        plans = narrow(
            (plan for plan in plans if plan.job_of(first).target != start),
            lambda plan: plan.source == plans[0].source,
            lambda plan: role_of(plan.target) == "target",
            lambda plan: role_of(plan.target) != "spare",
        )
    if size_of(first) == replay.discs - 1:
        plans += [replace(plan, uncounted=1) for plan in plans]
    return plans


def follows_our_plan(tree: CallTree) -> bool:
    """False if it loops in place of a call, or never counts down."""
    if not tree.tops:
        return False
    top = tree.tops[0]
    sizes = [operation.job.discs for operation in tree.operations[top] if operation.call]
    keeps_size = len(sizes) > 1 and set(sizes) == {tree.plan.job_of(top).discs}
    return not (keeps_size or any(isinstance(n, ast.While) for n in tree.plan.function.nodes))


def mistakes(tree: CallTree, call: Call) -> Iterator[Mistake]:
    """Those of a call, and then those of the inner calls that it was right to make."""
    review = Review(tree, call)
    yield from own_mistakes(review)
    for operation in tree.operations[call]:
        is_planned = any(review.fits(operation, planned) for planned in review.stages)
        if operation.call and (is_planned or review.is_harmless(operation)):
            yield from mistakes(tree, operation.call)


def own_mistakes(review: Review) -> Iterator[Mistake]:
    operations, plan = review.operations, review.stages
    if mistake := omissions.no_result(review):
        yield mistake
    elif not plan:
        yield from (slips.overrun(review, operation) for operation in operations[:1])
    elif not review.tree.knows_moves:
        moves_by_a_call = len(review.function.own_calls) > 2
        calls = [operation for operation in operations if operation.call]
        yield from compared(review, calls, plan if moves_by_a_call else plan[::2])
    elif len(operations) == len(plan) or is_under_way(review):
        yield from compared(review, operations, plan)
        yield from omissions.dropped(review)
    else:
        yield first_difference(review)


def is_under_way(review: Review) -> bool:
    """Whether the run ended before the call did, and so may only not have done the rest yet."""
    skips_parking = any(operation.move for operation in review.operations[:1])
    is_short = len(review.operations) < len(review.stages)
    return not review.call.has_returned and is_short and not skips_parking


def compared(review: Review, operations: list[Operation], plan: list[Job]) -> Iterator[Mistake]:
    """Stage by stage."""
    off = [pair for pair in zip(operations, plan, strict=False) if not review.fits(*pair)]
    if len(off) < 2 or sorted(operation.job for operation in operations) != sorted(plan):
        yield from (slips.wrong_operation(review, operation, planned) for operation, planned in off)
    elif review.tree.knows_moves:
        yield slips.out_of_order(review, *off[0])


def first_difference(review: Review) -> Mistake:
    """For a call that does more than its plan, or less."""
    operations, plan, done = review.operations, review.stages, 0
    while done < min(len(operations), len(plan)) and review.fits(operations[done], plan[done]):
        done += 1
    if len(operations) > len(plan):
        return slips.extra_operation(review, operations[done])
    for operation in operations[done : done + 1]:
        if not any(review.fits(operation, later) for later in plan[done:]):
            park, move, bring = plan
            return slips.wrong_operation(
                review, operation, move if operation.move else bring if done else park
            )
    return omissions.omission(review, done)


def outside_the_plan(tree: CallTree) -> Mistake | None:
    """When every call keeps to its plan: the disc named, a list's pop, or the very first call."""
    outcome, trace, top = tree.outcome, tree.trace, tree.tops[0]
    replay, failure = outcome.replay, trace.failure
    asked = Job(replay.discs, replay.labels[replay.start[0]], replay.labels[replay.target])
    if outcome.fact.name == "wrong_disc" and tree.knows_moves:
        step = outcome.moves[len(replay.moves)].step
        review = Review(tree, tree.doer(trace.call_at(step)) or top)
        return review.at(Operation(asked, trace.line(step), step))
    is_in_solver = trace.call_at(-1).function is tree.plan.function
    if failure and "pop from" in failure.message and is_in_solver:
        return Mistake(Blame(failure.line or 0, len(trace.steps) - 1, ()))
    if (
        tree.plan.job_of(top) != asked
        and len(tree.tops) == 1
        and top.parent
        and top.parent.function
    ):
        job = job_fact("job", written_call(trace, top.parent), asked)
        other = job_fact("other_job", written_call(trace, top), tree.plan.job_of(top))
        return Mistake(Blame(top.line, trace.steps[top.start].under, (job, other)))
    return None
