"""Try a solver with each number of discs."""

from collections.abc import Collection
from dataclasses import replace

from ...trace.run import SteeredRun
from .. import limits
from ..running import budgets
from ..running.failures import is_deliberate
from ..running.first_run import FirstRun
from ..running.loops import endless_around
from .channels import read
from .trials import Setup, SolverTrial, try_solver


class TooLongToRecord(Exception):
    """The solver comes to an end, but we could not follow it with even a few discs."""


def try_sizes(first: FirstRun, setup: Setup, detailed: Collection[int]) -> list[SolverTrial]:
    """A trial for each size that the program accepts, up to the first that does not end well.

    Only the `detailed` sizes can be stepped through.
    """
    trials: list[SolverTrial] = []
    for discs in limits.SIZES if setup.size_source else [0]:
        allowance = budgets.DETAILED if discs in (0, *detailed) else budgets.TRIAL
        trial = try_solver(first, setup, discs, allowance)
        if not trial.reached and setup.size and setup.size_source not in ("call", None):
            by_argument = replace(setup, size_source="argument", resize=True)
            trial = try_solver(first, by_argument, discs, allowance)
        if only_outlasts_recording(first, trial):
            if discs <= limits.USUAL_SIZE:
                raise TooLongToRecord
            break
        lacks_tower = trials and trials[-1].watcher.towers and not trial.watcher.towers
        if lacks_tower and discs > limits.USUAL_SIZE and not trial.trace.failure:
            break  # It does not build a tower this tall.
        if (trial.reached or trial.trace.failure) and not is_refusal(first, trial):
            trials.append(trial)
            is_heavy = discs >= limits.USUAL_SIZE and len(trial.trace.steps) > limits.HEAVY_STEPS
            if trial.trace.failure or is_heavy:
                break
    return trials or [replace(trial, discs=None)]


def only_outlasts_recording(first: FirstRun, trial: SolverTrial) -> bool:
    """Whether a trial that ran out would have ended in a plain run. If not, that failure stands."""
    failure = trial.trace.failure
    if not failure or failure.cause not in ("loop", "time") or first.is_stuck:
        return False
    if endless_around(first.program, failure.locations):
        return False
    plain = try_solver(first, trial.setup, trial.discs or 0, budgets.PLAIN, SteeredRun)
    trial.trace.failure = plain.trace.failure
    return plain.trace.failure is None


def is_refusal(first: FirstRun, trial: SolverTrial) -> bool:
    """Whether the program was not written for this size, which is not the same as failing at it."""
    failure, trace = trial.trace.failure, trial.trace
    complains = failure and is_deliberate(first.program, failure) and len(trace.calls) <= 2
    if complains and not read([trial]):
        return True
    is_unforeseen = trial.resized or trial.setup.size_source == "argument"
    if failure and is_unforeseen and failure.kind in ("IndexError", "KeyError"):
        call = trace.call_at(-1)  # A drawing with room for only so many discs takes no pegs.
        is_drawing = trace.calls and call is not trace.calls[0] and not trial.pegs_of(call)
        return bool(is_drawing) and "pop" not in failure.message
    return trace.was_ended and not read([trial])
