"""Judge a program. This runs its code, so call it in a worker or a process of its own."""

import json
from collections.abc import Iterator, Mapping
from dataclasses import replace

from . import hints, limits
from .hearing import Hearing, hear, run_sizes
from .report import Choice, Report, Rival
from .running.program import Program, load
from .running.record import Run
from .running.runner import USUAL_SIZE, run
from .solver import Candidate, find_solvers, survey
from .source import Unreadable, decode
from .summary import describe, in_doubt, syntax_report, with_failure


def answer(request: str) -> str:
    """`{"source": ..., "overrides": {...}, "show": 3}` → a `Report`, both as JSON."""
    asked = json.loads(request)
    return judge(asked["source"], asked.get("overrides", {}), asked.get("show", 3)).to_json()


def judge(source: str, overrides: Mapping[str, str] | None = None, show: int = 3) -> Report:
    """The report on a program. If it is right, the replay has `show` discs.

    >>> judge("def hanoi(n): return [(0, 2)]").verdict
    'unfinished'
    """
    overrides = overrides or {}
    try:
        source = decode(source.encode(errors="replace"))
        sizes = {key.removeprefix("role:") for key, role in overrides.items() if role == "size"}
        program = load(source, sizes)
    except Unreadable as error:
        return Report.unreadable(error.cause)
    except SyntaxError as error:
        return syntax_report(source, error)
    except (RecursionError, MemoryError):
        return syntax_report(source, SyntaxError("too many nested expressions"))
    return judge_program(program, overrides, show)


def judge_program(program: Program, overrides: Mapping[str, str], show: int) -> Report:
    whole = survey(program)
    ranks = find_solvers(program, whole)
    candidates = {candidate.name: candidate for rank in ranks for candidate in rank}
    chosen = candidates.get(overrides.get("function", ""), ranks[0][0])
    hearing = hear(program, run_sizes(program, chosen.plan), overrides)
    report = describe(program, chosen.plan, hearing, show)
    if len(candidates) > 1:
        choice = Choice("function", chosen.name, tuple(candidates))
        report = replace(report, choices=(choice, *report.choices))

    peers = [other for other in ranks[0][1:3] if other.competes_with(chosen)]
    if (report.discs or 0) > 2 and report.verdict == "unfinished":
        # A wrapper that is right for small towers may only be leaving out a long list.
        peers += [other for other in candidates.values() if other.solves and chosen.uses(other)]
    for rival in rivals(program, hearing, [] if "function" in overrides else peers, overrides):
        if [report.verdict, rival.verdict].count("optimal") == 1:
            return in_doubt(report, rival)

    is_unwritten = report.verdict == "no_moves" and hints.has_gaps(program)
    looks_sound = report.verdict in ("optimal", "no_moves") and not is_unwritten
    if looks_sound and (broken := own_failure(program, whole)):
        return with_failure(replace(report, replay=None, remarks=()), program, broken)
    return report


def rivals(
    program: Program, hearing: Hearing, peers: list[Candidate], overrides: Mapping[str, str]
) -> Iterator[Rival]:
    """The verdicts under the readings that are as well supported as the one taken."""
    runs = [outcome.run for outcome in hearing.outcomes]
    for key, option in hearing.doubts:
        # Leaving lines out of a right solution breaks it, which is no reason for doubt.
        if key != "lines" or hearing.verdict() != "optimal":
            yield Rival(key, option, hear(program, runs, {**overrides, key: option}).verdict())
    for peer in peers:
        yield Rival(
            "function", peer.name, hear(program, run_sizes(program, peer.plan), {}).verdict()
        )


def own_failure(program: Program, whole: Candidate) -> Run | None:
    """The run of the program as it stands, if it fails and neither we nor its size are to blame."""
    trial = whole.trial
    if trial.failure is None:
        return None
    chain = trial.steps[-1][1].chain() if trial.steps else []
    if [call.size for call in chain if call.size is not None][-1:] == [0]:
        return None  # It tried a tower of no discs, which earns a remark.
    if trial.failure.cause == "exception":
        our_answer = trial.failure.kind in ("ValueError", "KeyError", "IndexError", "EOFError")
        return None if our_answer and trial.questions else trial
    if program.tall or any(call.size and call.size > limits.SIZES[-1] for call in trial.calls):
        return None
    trial = run(program, whole.plan, USUAL_SIZE)
    still_solving = trial.calls and trial.calls[-1].start > len(trial.steps) // 2
    is_busy = still_solving and trial.failure and trial.failure.cause != "recursion"
    return trial if trial.failure and not is_busy else None
