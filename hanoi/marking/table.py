"""A class's rows as two sheets of cells: each student's marks, and each row's details."""

from collections import defaultdict
from collections.abc import Iterable, Sequence

from ..exercises import EXERCISES
from ..exercises.sheets import title_of
from ..judge.report.facts import Verdict
from ..judge.report.sentences import explain, judge_words, title
from .outline import outline_of
from .rows import UNDECIDED, Row, SetWork
from .wording import in_one_line, named_line, others_of, remarks_on, work_title

Value = str | int | None
Mark = int | None
"""1 if it is right, 0 if it is wrong, and None if we could not judge it."""

DETAILS = {
    "student": 28, "exercise": 24, "result": 22, "solved": 15, "line": 12, "message": 80,
    "hint": 50, "remarks": 50, "file": 50, "verdict": 18, "id": 12, "others": 50,
}  # fmt: skip
"""The columns of the second sheet, each with its width."""


def marks_sheet(rows: Sequence[Row], set_work: SetWork, lang: str) -> list[list[Value]]:
    """A heading, then a line for each student. `rows` are in order."""
    say = judge_words(lang)
    functions = list(outline_of(set_work.task, lang).functions) if set_work.task else []
    students: dict[int, list[Row]] = defaultdict(list)
    for row in rows:
        students[id(row.entry)].append(row)  # Two equal files may be two students'.
    answered = {each for row in rows for each in row.exercises}
    columns = functions or [each for each in EXERCISES if each in answered]
    titles = functions or [title_of(each, lang) for each in columns]
    if not columns or (not functions and any(r.answer.source and not r.exercises for r in rows)):
        columns, titles = [*columns, ""], [*titles, title_of_the_rest(set_work, lang)]
    lines: list[list[Value]] = [
        [say("column.student"), say("column.id"), *titles, say("column.right")]
    ]
    for own in students.values():
        found = [marks_of(row, functions) for row in own]
        marks = [best(each.get(column) for each in found) for column in columns]
        judged = [each for each in marks if each is not None]
        lines.append(
            [own[0].student, own[0].submission.id, *marks, sum(judged) if judged else None]
        )
    if len({(name, id) for name, id, *_ in lines}) < len(lines):  # Only files tell them apart.
        files = [say("column.file"), *(own[0].answer.file for own in students.values())]
        lines = [[*line, file] for line, file in zip(lines, files, strict=True)]
    return lines


def title_of_the_rest(set_work: SetWork, lang: str) -> str:
    """For programs that answer no exercise of ours, and for a task that can't be read."""
    return judge_words(lang)("column.solved" if set_work.task else "column.solver")


def marks_of(row: Row, functions: list[str]) -> dict[str, Mark]:
    """For each function of the task, or else for each exercise that the row answers."""
    if not (row.report and was_run(row)):
        return {}
    checks = row.report.checks
    if not functions and all(check.verdict == "optimal" for check in checks):
        checks = ()  # An exercise is not solved while there is a mistake outside its function.
    marks = {}
    for column in functions or row.exercises or [""]:
        own = [c.verdict for c in checks if column == (c.function if functions else c.exercise)]
        marks[column] = worst(map(mark, own or [row.report.verdict]))
    return marks | {name: mark(verdict) for name, verdict in row.found_elsewhere.items()}


def was_run(row: Row) -> bool:
    """Whether there was a program, and we had all the modules that it imports."""
    return bool(row.answer.source and row.report and row.report.cause != "no_module")


def mark(verdict: Verdict) -> Mark:
    return None if verdict in UNDECIDED else int(verdict == "optimal")


def best(marks: Iterable[Mark]) -> Mark:
    return max((each for each in marks if each is not None), default=None)


def worst(marks: Iterable[Mark]) -> Mark:
    return min(marks, key=[0, None, 1].index)


def details_sheet(rows: Sequence[Row], lang: str) -> list[list[Value]]:
    """A heading, then a line for each row."""
    heading: list[Value] = [judge_words(lang)(f"column.{name}") for name in DETAILS]
    found = (details_of(row, lang) for row in rows)
    return [heading, *([details.get(name) for name in DETAILS] for details in found)]


def details_of(row: Row, lang: str) -> dict[str, Value]:
    details: dict[str, Value] = {
        "student": row.student,
        "id": row.submission.id,
        "exercise": work_title(row, lang),
        "file": row.answer.file,
        "others": others_of(row, lang),
        "result": title("unchecked", lang),
    }
    if not (report := row.report):
        return details
    words, line = explain(report, lang, in_terminal=True), named_line(report)
    place = report.places.get(str(line))  # The message names its cell or its file.
    told = {
        "message": in_one_line(words),
        "hint": words.hint,
        "remarks": " ".join([*words.remarks, *remarks_on(row, lang)]),
    }
    return details | {
        "result": words.title,
        "solved": mark(report.verdict) if was_run(row) else None,
        "line": int(place.values["line"]) if place else line,
        "verdict": report.verdict,
        **{name: text.replace("`", "") for name, text in told.items()},
    }
