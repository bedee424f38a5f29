"""The report on one run of a solver, declared or guessed: its verdict, blame, replay and steps."""

from collections.abc import Sequence
from dataclasses import replace

from ...trace.program import Program
from ..report.facts import Report, fact
from ..running.failures import failure_report
from ..running.recording import RUNAWAY_STEPS, recording_of
from . import hints
from .blame import Attempt, find_mistake
from .play import Outcome


def moves_report(program: Program, attempt: Attempt, outcomes: Sequence[Outcome] = ()) -> Report:
    """`outcomes` are those of all the sizes that were tried."""
    outcome = attempt.outcome
    trace, replay, made = outcome.trace, outcome.replay, len(outcome.replay.moves)
    report = Report(outcome.verdict, outcome.finding)
    stop = RUNAWAY_STEPS if trace.ran_away() else None
    if outcome.verdict in ("error", "runaway"):
        report = failure_report(program, trace)
    elif outcome.verdict == "illegal":
        step = max(move.step for move in outcome.moves[: made + 1])
        line = trace.line(outcome.moves[made].step) or None
        report, stop = replace(report, move=made + 1, line=line), step + 1
    if outcome.verdict != "optimal":
        report = replace(with_blame(report, attempt, outcomes), discs=replay.discs)
    if stop and report.blame:
        stop = max(stop, (report.blame.step or 0) + 1)
    recording = recording_of(trace, [move.step for move in outcome.moves[:made]], stop)
    return replace(report, replay=replay, recording=recording)


def with_blame(report: Report, attempt: Attempt, outcomes: Sequence[Outcome]) -> Report:
    outcome = attempt.outcome
    mistake = None if report.blame else find_mistake(attempt)
    hint = mistake.hint if mistake else None
    if report.verdict not in ("error", "runaway") and not hint:
        hint = None if mistake else hints.for_moves(outcome, outcomes)
    if report.hint and report.verdict == "runaway":
        hint = None  # That it never ends matters most.
    return replace(
        report,
        blame=mistake.blame if mistake else report.blame,
        hint=fact(hint) if hint else report.hint,
    )
