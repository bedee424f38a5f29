"""From what was found to a `Report`."""

import ast
from dataclasses import replace

from . import evidence, hints, limits
from .hearing import Hearing
from .reading.channels import read
from .report import Choice, Reading, Remark, Report, Rival
from .running.program import FILENAME, Program
from .running.record import Failure, Run
from .running.runner import Plan, run
from .source import repair
from .words import PEG_ROLES

ROLES = ("size", *PEG_ROLES, "other")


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


def describe(program: Program, plan: Plan, hearing: Hearing, show: int) -> Report:
    """The report on one hearing."""
    outcomes, failed = hearing.outcomes, hearing.failed()
    shown = failed or min(outcomes, key=lambda each: abs(each.replay.discs - show))
    has_moves = hearing.transcript.count() > 0
    sized = has_moves or shown.run.discs is not None
    roles = parameter_roles(plan, hearing)
    role_choices = (Choice(f"role:{name}", role, ROLES) for name, role in roles.items())
    report = Report(
        hearing.verdict(),
        sizes=tuple(each.replay.discs for each in outcomes if sized),
        counts=tuple((each.replay.discs, len(each.moves)) for each in outcomes if sized),
        discs=failed.replay.discs if failed and sized else None,
        output=evidence.output_of(shown.run),
        remarks=tuple(remarks(program, plan, hearing)),
        reading=Reading(
            plan.solver.name if plan.solver else "",
            tuple(name if role == "other" else role for name, role in roles.items()),
            hearing.transcript.channel if has_moves else None,
        ),
        choices=(*role_choices, *hearing.choices),
        replay=evidence.replay_of(shown) if sized and (has_moves or failed) else None,
    )
    if failed is None:
        return report if has_moves else replace(report, hint=hints.for_no_moves(program, shown.run))
    if failed.verdict in ("error", "runaway"):
        return with_failure(report, program, failed.run)
    report = replace(report, hint=hints.for_moves(program, failed, outcomes))
    if failed.verdict != "illegal":
        return report
    made = len(failed.replay.moves)
    line = failed.run.line(failed.moves[made].step) or None
    return replace(report, move=made + 1, line=line, cause=failed.cause, detail=failed.detail)


def parameter_roles(plan: Plan, hearing: Hearing) -> dict[str, str]:
    if plan.solver is None:
        return {}
    roles = {**hearing.board.roles, plan.solver.size or "": "size"}
    return {name: roles.get(name, "other") for name in plan.solver.parameters[:10]}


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
        output=evidence.output_of(broken),
        verdict="runaway" if broken.ran_away() else "error",
        line=line or None,
        cause=failure.cause,
        detail=failure.text(),
        hint=hints.for_failure(program, broken, failure),
        traceback=evidence.traceback_of(program, failure),
    )


def in_doubt(report: Report, rival: Rival) -> Report:
    """The report when another reading, as well supported, disagrees."""
    value = next(choice.value for choice in report.choices if choice.key == rival.key)
    return Report(
        "ambiguous",
        report.sizes,
        hint="choose",
        output=report.output,
        counts=report.counts,
        reading=report.reading,
        choices=report.choices,
        rivals=(Rival(rival.key, value, report.verdict), rival),
    )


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
