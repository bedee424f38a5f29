"""Judge a program. This runs its code, so call it in a worker or a process of its own."""

import ast
import json
from collections.abc import Mapping
from dataclasses import replace

from . import evidence, hints, limits
from .hearing import Hearing, hear, run_sizes
from .program import FILENAME, Program, load
from .reading import read
from .recorder import Failure, Run
from .report import Choice, Reading, Remark, Report, Rival
from .runner import Plan, run
from .solver import Candidate, find_solvers, survey
from .source import Unreadable, decode, repair
from .words import PEG_ROLES

ROLES = ("size", *PEG_ROLES, "other")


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

    whole = survey(program)
    ranks = find_solvers(program, whole)
    candidates = {candidate.name: candidate for rank in ranks for candidate in rank}
    chosen = candidates.get(overrides.get("function", ""), ranks[0][0])
    runs = run_sizes(program, chosen.plan)
    hearing = hear(program, runs, overrides)
    report = describe(program, chosen, hearing, show)
    if len(candidates) > 1:
        choice = Choice("function", chosen.name, tuple(candidates))
        report = replace(report, choices=(choice, *report.choices))

    others = [
        (key, option, hear(program, runs, {**overrides, key: option}))
        for key, option in hearing.doubts
    ]
    if "function" not in overrides:
        others += [
            ("function", other.name, hear(program, run_sizes(program, other.plan), {}))
            for other in ranks[0][1:3]
            if other.solves and other.sized and not (other.uses(chosen) or chosen.uses(other))
        ]
    for key, option, other in others:
        if [report.verdict, other.verdict()].count("optimal") == 1 and (
            key != "lines" or report.verdict != "optimal"
        ):
            value = next(choice.value for choice in report.choices if choice.key == key)
            rivals = Rival(key, value, report.verdict), Rival(key, option, other.verdict())
            blank = Report(
                "ambiguous", report.sizes, counts=report.counts, hint="choose", rivals=rivals
            )
            return replace(
                blank, reading=report.reading, choices=report.choices, output=report.output
            )

    waits_for_its_author = report.verdict == "no_moves" and hints.has_gaps(program)
    if report.verdict in ("optimal", "no_moves") and not waits_for_its_author:
        if broken := own_failure(program, whole):
            return with_failure(
                replace(report, replay=None, remarks=(), output=evidence.output_of(broken)),
                program,
                broken,
            )
    return report


def syntax_report(source: str, error: SyntaxError) -> Report:
    repairable = repair(source) != source and not (error.text or "").isascii()
    text = (error.text or "").rstrip()[:200]
    caret = " " * (min(error.offset or 1, 200) - 1) + "^"
    detail = f"{type(error).__name__}: {error.msg}"[: limits.SHOWN_NAME]
    place = f'  File "{FILENAME}", line {error.lineno}\n    {text}\n    {caret}\n' if text else ""
    return Report(
        "error",
        line=error.lineno,
        cause="syntax",
        detail=detail,
        hint=hints.for_syntax(error, repairable),
        traceback=place + detail,
        repairable=repairable,
    )


def describe(program: Program, candidate: Candidate, hearing: Hearing, show: int) -> Report:
    """The report on one hearing."""
    outcomes, failed, plan = hearing.outcomes, hearing.failed(), candidate.plan
    shown = failed or min(outcomes, key=lambda each: abs(each.replay.discs - show))
    has_moves = hearing.transcript.count() > 0
    function = plan.solver
    roles = {
        name: "size" if name == function.size else hearing.board.roles.get(name, "other")
        for name in (function.parameters[:10] if function else ())
        if function
    }
    sized = has_moves or plan.knob is not None
    report = Report(
        hearing.verdict(),
        sizes=tuple(each.replay.discs for each in outcomes if sized),
        counts=tuple((each.replay.discs, len(each.moves)) for each in outcomes if sized),
        discs=failed.replay.discs if failed and sized else None,
        output=evidence.output_of(shown.run),
        remarks=tuple(remarks(program, plan, hearing)),
        reading=Reading(
            function.name if function else "",
            tuple(name if role == "other" else role for name, role in roles.items()),
            hearing.transcript.channel if has_moves else None,
        ),
        choices=(
            *(Choice(f"role:{n}", role, ROLES) for n, role in roles.items()),
            *hearing.choices,
        ),
        replay=evidence.replay_of(shown) if sized and (has_moves or failed) else None,
    )
    if failed is None:
        return report if has_moves else replace(report, hint=hints.for_no_moves(program, shown.run))
    if failed.verdict in ("error", "runaway"):
        return with_failure(report, program, failed.run)
    report = replace(report, hint=hints.for_moves(program, failed, outcomes))
    if failed.verdict != "illegal":
        return report
    made, steps = len(failed.replay.moves), failed.run.steps
    line = steps[failed.moves[made].step][0] if steps else None
    return replace(report, move=made + 1, line=line, cause=failed.cause, detail=failed.detail)


def with_failure(report: Report, program: Program, broken: Run) -> Report:
    """A report on a run that raised or ran away."""
    failure = broken.failure or Failure("exception", ())
    line = failure.frames[-1][1] if failure.frames else None
    if failure.cause in ("loop", "output"):
        line = hints.endless_loop(program, broken) or line
    if failure.cause == "recursion" and failure.frames:
        line = max(failure.frames, key=failure.frames.count)[1]
    return replace(
        report,
        verdict="runaway" if broken.ran_away() else "error",
        line=line or None,
        cause=failure.cause,
        detail=failure.text(),
        hint=hints.for_failure(program, broken, failure),
        traceback=evidence.traceback_of(program, failure),
    )


def own_failure(program: Program, whole: Candidate) -> Run | None:
    """The run of the program as it stands, if it fails and neither we nor its size are to blame."""
    trial = whole.trial
    if trial.failure is None:
        return None
    if trial.failure.cause == "exception":
        our_answer = trial.failure.kind in ("ValueError", "KeyError", "IndexError", "EOFError")
        return None if our_answer and trial.questions else trial
    if any(call.size and call.size > limits.SIZES[-1] for call in trial.calls):
        return None
    trial = run(program, whole.plan, 3)
    still_solving = trial.calls and trial.calls[-1].start > len(trial.steps) // 2
    is_busy = still_solving and trial.failure and trial.failure.cause != "recursion"
    return trial if trial.failure and not is_busy else None


def remarks(program: Program, plan: Plan, hearing: Hearing) -> list[Remark]:
    runs = [each.run for each in hearing.outcomes]
    imported = [node.module or "" for node in program.nodes if isinstance(node, ast.ImportFrom)]
    imported += [node.name for node in program.nodes if isinstance(node, ast.alias)]
    found: dict[Remark, object] = {
        "zero_discs": hearing.verdict() == "optimal" and trips_on_zero(program, plan),
        "fixed_size": plan.knob is None and hearing.transcript.count(),
        "lines_skipped": hearing.transcript.skipped,
        "input_answered": runs[0].questions,
        "library": any(name.partition(".")[0] == "hanoi" for name in imported),
    }
    return [remark for remark, applies in found.items() if applies]


def trips_on_zero(program: Program, plan: Plan) -> bool:
    if not (plan.solver and plan.solver.size):
        return False
    nothing = run(program, plan, 0, limits.GLANCE // 10)
    refused = nothing.failure and nothing.failure.kind in ("ValueError", "AssertionError")
    return nothing.reached and not refused and bool(nothing.failure or read([nothing]))
