"""What marking says of a row, beside what the judge says of its program."""

from ..exercises import EXERCISES
from ..exercises.allowed import NEIGHBOURS, read_allowed
from ..exercises.heading import heading_of
from ..exercises.sheets import ARROW, title_of
from ..judge.report.facts import Report
from ..judge.report.sentences import Explanation, judge_words, title
from ..trace.parts import parts_of
from .outline import outline_of
from .rows import UNCHECKED, Row

NAMES_SHOWN = 8
"""Of the files that are not programs. A project's folder may hold hundreds."""


def work_title(row: Row, lang: str) -> str:
    """What a row answers. Empty if nothing was set, and the program is no exercise's."""
    if row.set_work.task:
        return outline_of(row.set_work.task, lang).title
    return ", ".join(title_of(each, lang) for each in row.exercises)


def spelled_moves(allowed: str) -> str:
    """Raises ValueError if they make no puzzle."""
    moves = read_allowed(allowed) if allowed else NEIGHBOURS
    return ", ".join(f"{source}{ARROW}{target}" for source, target in sorted(moves))


def remarks_on(row: Row, lang: str) -> list[str]:
    """For the teacher alone, since they may name the files of others."""
    say, remarks = judge_words(lang), []
    named, own_moves = heading_of(row.answer.source)
    takes_moves = any(EXERCISES[each].takes_allowed for each in row.exercises)
    is_judged = row.answer.source and row.report and row.report.cause != "bad_allowed"
    if takes_moves and is_judged and not row.set_work.allowed:
        try:
            moves = spelled_moves(own_moves)
        except ValueError:
            moves = own_moves
        remarks.append(say("row.own_moves" if own_moves else "row.usual_moves", moves=moves))
    if named in EXERCISES and named not in row.exercises:
        remarks.append(say("row.names_another", title=title_of(named, lang)))
    reports = (row.report.parts or [row.report]) if row.report else []
    hidden = (each.finding.values for each in reports if each.cause == "hidden")
    if lines := [each["task_line"] for each in hidden if "task_line" in each]:
        remarks.append(say("row.hidden", count=len(lines), lines=", ".join(lines)))
    if elsewhere := in_other_files(row, lang):
        remarks.append(elsewhere)
    if row.entry.replaced:
        remarks.append(say("row.replaces"))
    if row.entry.is_other_version:
        remarks.append(say("row.other_version"))
    modules = [f"{part.module}.py" for part in parts_of(row.answer.source) if part.module]
    if modules and not row.submission.system:  # In a group's folder, they may be a classmate's.
        remarks.append(say("row.imports", names=", ".join(modules)))
    if (beside := row.submission.beside) and row.answer.problem != "no_program":
        shown = [*beside[:NAMES_SHOWN], "…"] if len(beside) > NAMES_SHOWN else beside
        remarks.append(say("row.beside", names=", ".join(shown)))
    return remarks


def in_other_files(row: Row, lang: str) -> str:
    """For her feedback too."""
    results = (f"`{name}` ({title(each, lang)})" for name, each in row.found_elsewhere.items())
    names = ", ".join(results)
    return names and judge_words(lang)("row.elsewhere", names=names)


def others_of(row: Row, lang: str) -> str:
    """Her other programs, each with its result."""
    headings = ((other.name, (report or UNCHECKED).heading) for other, report in row.others)
    results = (f"{name} ({title(heading, lang)})" for name, heading in headings)
    return ", ".join(results)


def in_one_line(words: Explanation) -> str:
    """What went wrong. What she gave and what was wanted are lines elsewhere, and lack a stop."""
    sides = (f"{side}." for side in words.comparison)
    return " ".join(filter(None, [words.message, *sides, words.blame]))


def further_failures(row: Row) -> list[tuple[str, Report]]:
    """Each function of a task that fails, with its own report, but for the one already told."""
    report = row.report or UNCHECKED
    functions = zip(report.checks, report.parts, strict=False)
    failed = [(check.function, part) for check, part in functions if part.verdict != "optimal"]
    told = [
        (function, part)
        for function, part in failed
        if (part.finding, part.comparison) == (report.finding, report.comparison)
    ]
    return [each for each in failed if each not in told[:1] and each[0] not in row.found_elsewhere]


def named_line(report: Report) -> int | None:
    """The line that a report's sentences point at."""
    if report.blame and (report.blame.facts or not report.line):
        return report.blame.line
    return report.line
