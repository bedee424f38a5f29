"""The finding on one trial of a solver, declared or guessed, with its blame, replay and steps."""

from collections.abc import Sequence
from dataclasses import replace

from ...trace.program import Program
from ..report.facts import fact
from ..report.findings import Finding
from ..running.failures import failure_finding
from ..running.output import shown_text
from ..running.recording import RUNAWAY_STEPS, recording_of
from . import hints
from .blame import Mistake
from .play import Outcome


def moves_finding(
    program: Program, outcome: Outcome, mistake: Mistake | None, others: Sequence[Outcome] = ()
) -> Finding:
    """`others` are the outcomes of all the sizes that were tried."""
    trace, replay, made = outcome.trace, outcome.replay, len(outcome.replay.moves)
    finding, stop = Finding(outcome.fact), None
    runs_away = outcome.failure is not None and outcome.failure.cause != "exception"
    if outcome.failure:
        finding = failure_finding(program, outcome.failure, trace)
        stop = RUNAWAY_STEPS if runs_away else None
    elif outcome.is_foul:
        line = trace.line(outcome.moves[made].step) or None
        finding = replace(finding, move=made + 1, line=line)
        stop = max(move.step for move in outcome.moves[: made + 1]) + 1
    if mistake and not finding.blame:
        keeps_hint = finding.hint and runs_away  # That it never ends matters most.
        hint = fact(mistake.hint) if mistake.hint and not keeps_hint else finding.hint
        finding = replace(finding, blame=mistake.blame, hint=hint)
    elif not (outcome.failure or outcome.is_fewest) and (name := hints.for_moves(outcome, others)):
        finding = replace(finding, hint=fact(name))
    if stop and finding.blame:
        stop = max(stop, (finding.blame.step or 0) + 1)
    recording = recording_of(trace, [move.step for move in outcome.moves[:made]], stop)
    discs = None if outcome.is_fewest else replay.discs
    printed = None if outcome.is_fewest else shown_text(trace)
    return replace(finding, discs=discs, replay=replay, recording=recording, printed=printed)
