"""From findings to a report. This is the only place that makes a verdict.

The first of these that holds is the one that is reported:

1. The file can't be read or compiled, or the judge could not finish. Nothing else is known.
2. A function that the first run called has a mistake. That explains the crash that followed.
3. The first run failed. A program that crashes or never ends is not solved.
4. Two readings of a solver disagree about whether it is right.
5. A solver fails a case. Its assessment has the smallest.
6. A solver does not meet a requirement of its exercise.
7. The first run leaves a doubt, as when it prints other moves than its solver gives.
8. It is right.

Whichever it is, a finding that has a doubt is not held against the student: the verdict is then
`ambiguous`, and the doubt is told in its place.
"""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from ..trace.parts import part_at, parts_of
from .report.facts import Check, Fact, Report, Verdict, fact
from .report.findings import Assessment, Doubt, Finding, Observation

FINDINGS: dict[Verdict, str] = {
    "optimal": "optimal optimal_fixed right all_right sliders_work examples_pass",
    "too_long": "too_long",
    "illegal": """empty_peg larger_on_smaller same_peg no_such_peg not_allowed wrong_disc
        several_discs no_discs""",
    "wrong_peg": "wrong_peg",
    "unfinished": "unfinished still",
    "wrong_value": """wrong_value not_a_list not_moves not_a_move wrong_position wrong_position_at
        not_positions few_positions many_positions not_svg bad_svg not_a_number few_pegs few_discs
        off_centre disc_on_wrong_peg overlapping floating out_of_sight upside_down_picture not_wider
        few_sliders no_picture idle_slider above_the_top wrong_picture hidden""",
    "missing": "missing no_interact",
    "unmet": "library library_picture not_recursive not_generator not_lazy not_direct",
    "no_moves": "no_moves no_solver ran game not_printed",
    "runaway": "loop output values time memory recursion deep asking circling",
    "ambiguous": "other_shapes",
    "unchecked": """unchecked slow our_fault newer_syntax stack overflow unavailable task.syntax
        task.bad_example task.no_examples task.many task.long task.marker task.unpaired
        task.hidden_code task.example_syntax task.no_functions task.example_fails task.too_much
        task.solution_fails hidden_unchecked needs_other answers_task typed_text""",
}
"""The findings that lead to each verdict. Any other, such as a crash or a bad zip, is an error."""
VERDICTS = {name: verdict for verdict, names in FINDINGS.items() for name in names.split()}
MISTAKES: tuple[Verdict, ...] = ("illegal", "wrong_peg", "unfinished", "wrong_value", "error")
NEVER_ENDING = ("loop", "output", "time", "circling")


def unjudged(found: Fact) -> Report:
    """The report on a program that never ran, or whose judge was ended."""
    return diagnose(Observation(Finding(found)))


def diagnose(
    first: Observation,
    assessments: Sequence[Assessment] = (),
    source: str = "",
    overrides: Mapping[str, str] = {},
) -> Report:
    """`overrides` are the student's answers to questions, and her corrections of a reading."""
    conclusions = [conclusion_of(each) for each in assessments]
    checks = [
        Check(each.exercise, each.function, verdict_of(conclusion))
        for each, conclusion in zip(assessments, conclusions, strict=True)
        if each.exercise
    ]
    finding, assessment = what_to_report(first, assessments, conclusions)
    if finding.fact.name in ("right", "examples_pass") and len(checks) > 1:
        names = ", ".join(check.function for check in checks)
        finding = replace(finding, fact=fact("all_right", names=names))
    remarks = [*first.remarks]
    if assessment:
        own = [remark for each in assessments for remark in each.remarks]
        remarks = [*own, *other_failure(first, finding), *remarks]
    sizes = next((each.sizes for each in assessments), ())
    if finding.doubt and finding.doubt.fact.name == "ours.pretence":  # Once is enough.
        remarks = [remark for remark in remarks if remark.name != "pretence"]
    assessment = assessment or Assessment(finding, sizes=sizes)
    # With a doubt, the goal that we read may be the very thing that is in doubt.
    reading = [each for each in assessment.reading if not (finding.doubt and each.name == "pegs")]
    verdict, finding = verdict_of(finding), as_shown(finding)
    is_game = finding.fact.name == "game"  # Its crash, if any, was of our making.
    traceback = (first.failure or finding).traceback if not is_game else ""
    stale = () if verdict in ("error", "runaway") else unused(overrides, first, assessment)
    return Report(
        verdict,
        finding.fact,
        sizes=assessment.sizes,
        discs=finding.discs,
        move=finding.move,
        line=finding.line,
        blame=finding.blame,
        hint=finding.hint,
        remarks=(*stale_remarks(stale), *corrections(overrides, assessment), *remarks),
        repairable=finding.repairable,
        places=places_in(source, finding, remarks),
        output=first.output,
        value=first.value,
        traceback=traceback,
        answers=first.answers,
        pictures=first.pictures,
        panels=first.panels,
        checks=tuple(checks),
        comparison=finding.comparison,
        printed=None if first.failure else finding.printed,
        parts=parts_for(first, assessments, source),
        reading=tuple(reading),
        choices=assessment.choices,
        stale=stale,
        counts=assessment.counts,
        replay=finding.replay,
        recording=finding.recording,
    )


def parts_for(
    first: Observation, assessments: Sequence[Assessment], source: str
) -> tuple[Report, ...]:
    """For a task with several functions, a report on each as if it were alone."""
    if len(assessments) < 2 or assessments[0].exercise != "task":
        return ()
    alone = Observation(output=first.output, value=first.value, answers=first.answers)
    return tuple(diagnose(alone, [each], source) for each in assessments)


def what_to_report(
    first: Observation, assessments: Sequence[Assessment], conclusions: Sequence[Finding]
) -> tuple[Finding, Assessment | None]:
    """The finding that comes first in the order above, and the assessment that it is from."""
    found = list(zip(conclusions, assessments, strict=True))
    if failure := first.failure:
        causes = (each for each in found if explains(*each, failure))
        return next(causes, (failure, None))
    # A function that only waits for another is not the one to mend.
    for finding, assessment in sorted(found, key=lambda each: each[0].fact.name == "needs_other"):
        if not is_right(finding):
            return finding, assessment
    finding, assessment = found[0]
    return replace(finding, doubt=first.doubt), assessment


def conclusion_of(assessment: Assessment) -> Finding:
    """The finding that comes first for one solver: 4 to 6 above, or else that it is right."""
    finding = assessment.finding
    if finding.doubt:
        return finding
    for choice, value, other in assessment.rivals:
        verdicts = {"first_verdict": verdict_of(finding), "second_verdict": verdict_on(other)}
        if list(verdicts.values()).count("optimal") == 1:
            sides = {"choice": choice.key, "first": choice.value, "second": value, **verdicts}
            hint = fact("choose" if assessment.choices else "plain_moves")
            return replace(finding, doubt=Doubt(fact("two_readings", **sides), hint=hint))
    if assessment.unmet and is_right(finding):
        return replace(finding, fact=assessment.unmet.fact, hint=assessment.unmet.hint)
    return finding


def explains(finding: Finding, assessment: Assessment, failure: Finding) -> bool:
    """Whether a finding about a solver says more than the failure of the first run."""
    verdict = verdict_of(finding)
    if finding.fact.name == "game":  # It was we who played it, and badly.
        return failure.doubt is not None
    if not assessment.was_called or finding.fact.name == "still":
        return False
    if verdict == "no_moves":
        return assessment.has_gaps
    if verdict == "too_long":
        return verdict_on(failure.fact) == "runaway"
    if verdict == "runaway":  # Once it had failed to end, its trials were given little time.
        return not (finding.fact.name in NEVER_ENDING and failure.fact.name in NEVER_ENDING)
    return verdict in MISTAKES


def verdict_on(found: Fact) -> Verdict:
    return VERDICTS.get(found.name, "error")


def verdict_of(finding: Finding) -> Verdict:
    return "ambiguous" if finding.doubt else verdict_on(finding.fact)


def is_right(finding: Finding) -> bool:
    return verdict_of(finding) == "optimal"


def as_shown(finding: Finding) -> Finding:
    """Without what a doubt takes back, or a step that was not written down."""
    recording, blame, doubt = finding.recording, finding.blame, finding.doubt
    if recording and not recording.holds(len(finding.replay.moves) if finding.replay else 0):
        recording = None  # Threads or a trace function of its own have muddled the steps.
    if doubt:
        if recording:  # With no board, its steps make no moves.
            steps = tuple(replace(step, moves=0) for step in recording.steps)
            recording = replace(recording, steps=steps)
        kept = Finding(doubt.fact, line=doubt.line, hint=doubt.hint, recording=recording)
        return replace(kept, comparison=finding.comparison, traceback=finding.traceback)
    if blame and (blame.step or 0) >= len(recording.steps if recording else ()):
        blame = replace(blame, step=None)
    return replace(finding, blame=blame, recording=recording)


def other_failure(first: Observation, reported: Finding) -> list[Fact]:
    """The remark on a failure of the first run, when something else is reported."""
    failure = first.failure
    if not failure or verdict_of(reported) in ("error", "runaway"):
        return []
    if failure.doubt and reported.fact.name == "game":
        return [fact("answer_refused", **failure.doubt.fact.values)]
    runs_away = verdict_on(failure.fact) == "runaway"
    return [fact("also_runs_away" if runs_away else "also_fails", line=failure.line)]


def unused(overrides: Mapping[str, str], first: Observation, solver: Assessment) -> tuple[str, ...]:
    """The keys of her answers and corrections that had no effect."""
    applied = {(each.key, each.value) for each in solver.choices}
    applied |= {(each.key, each.text) for each in first.answers}
    return tuple(key for key, value in overrides.items() if (key, value) not in applied)


def corrections(overrides: Mapping[str, str], solver: Assessment) -> list[Fact]:
    """The remark that a correction of hers is in force."""
    is_corrected = any(overrides.get(each.key) == each.value for each in solver.choices)
    return [fact("corrected")] if is_corrected else []


def stale_remarks(keys: Sequence[str]) -> list[Fact]:
    prompts = [key.removeprefix("answer:") for key in keys if key.startswith("answer:")]
    remarks = [fact("stale_answer", prompt=prompt) for prompt in prompts]
    return [*remarks, fact("stale_choice")] if len(prompts) < len(keys) else remarks


def places_in(source: str, finding: Finding, remarks: Sequence[Fact]) -> dict[str, Fact]:
    """For the lines that a report points at, the cell or the file that each is in."""
    named = (each.values.get("line", "") for each in (finding.fact, *remarks))
    lines = [
        finding.line,
        finding.blame.line if finding.blame else None,
        *map(int, filter(str.isdigit, named)),
    ]
    parts, found = parts_of(source), {}
    for line in filter(None, lines):
        if part := part_at(parts, line):
            name = "cell_line" if part.cell else "file_line"
            found[str(line)] = fact(name, line=line - part.line, cell=part.cell, file=part.module)
    return found
