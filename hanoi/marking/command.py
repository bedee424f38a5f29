"""`hanoi check`: mark files, folders and zips from a terminal."""

import argparse
import json
import signal
import sys
from collections.abc import Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import contextmanager
from pathlib import Path

from ..exercises import EXERCISES
from ..exercises.allowed import read_allowed
from ..judge.limits import SOURCE_BYTES
from ..judge.report.facts import Report, fact
from ..judge.report.sentences import explain, judge_words, sentence
from ..judge.source.decoding import decode
from ..judge.source.text import Unreadable
from ..text import LANGUAGES
from .disk import find_work
from .merging import Entry
from .processes import Judges, at_once
from .rows import UNCHECKED, Row, SetWork, rows_of
from .wording import others_of, remarks_on

DESCRIPTION = """Judge students' programs, and exit with 0 only if all are right.
Each runs in its own process, with limits on time and memory, an empty environment and a private
folder. It is refused your files, other processes and the network. That stops accidents and pranks,
but not a determined attacker: the page is the stronger sandbox."""
SHOWN_LINES = 10
"""Of a program's output. The JSON has all of it."""


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.description, add = DESCRIPTION, parser.add_argument
    add("files", nargs="+", metavar="FILE", help="a program, a notebook, a folder or a zip")
    add("--json", action="store_true", help="print one JSON object a line")
    add("--lang", choices=LANGUAGES, default="en", help="language of the messages")
    work = parser.add_mutually_exclusive_group().add_argument
    work("--exercise", choices=EXERCISES, metavar="ID", help=", ".join(EXERCISES))
    work("--task", type=Path, action="append", metavar="FILE", help="mark by this task's examples")
    add("--allowed", metavar="MOVES", help="for `restricted`, as in 01,12,20")
    add("--table", type=Path, metavar="FILE.xlsx", help="also write a table for a spreadsheet")
    add("--feedback", type=Path, metavar="FILE.zip", help="also write a page for each student")


def run(args: argparse.Namespace) -> int:
    """Print a verdict for each row, and return the exit status. Raises ValueError."""
    set_work, rows = set_work_of(args), []
    entries = find_work(args.files)
    with judging(entries, set_work) as judged:
        for done, own in enumerate(judged, 1):
            rows += own
            progress("")
            for row in own:
                print((as_json if args.json else as_text)(row, args.lang), flush=True)
            progress(f"{done} / {len(entries)}" if done < len(entries) else "")
    write_results(args, rows, set_work)
    return 0 if all(row.is_right for row in rows) else 1


def set_work_of(args: argparse.Namespace) -> SetWork:
    """What to ask the judge. Every flag is checked here, before any time is spent on a program."""
    if args.allowed is not None:
        read_allowed(args.allowed)
    for path, suffix in ((args.table, ".xlsx"), (args.feedback, ".zip")):
        if path and (path.suffix.lower() != suffix or not path.parent.is_dir()):
            raise ValueError(f"{path} must end in {suffix}, and be in a folder that exists")
        if path and any(path.resolve() == Path(file).resolve() for file in args.files):
            raise ValueError(f"{path} holds the students' work, so it can't be written over")
    if args.task and len(args.task) > 1:
        raise ValueError("--task can be given only once: put the functions in one task file")
    task = task_text(args.task[0], args.lang) if args.task else ""
    return SetWork(args.exercise or "", args.allowed or "", task)


def task_text(path: Path, lang: str) -> str:
    from ..exercises.source import BadTask
    from ..exercises.task import read_task  # Only here, as doctest is slow to import.

    try:
        with path.open("rb") as file:
            read_task(text := decode(file.read(SOURCE_BYTES + 1)))
    except (OSError, Unreadable) as error:
        cause = error.cause if isinstance(error, Unreadable) else "unopened"
        raise ValueError(f"{path}: {sentence(fact(cause), lang)}") from error
    except BadTask as error:
        told = sentence(fact(f"task.{error.cause}", line=error.line), lang)
        raise ValueError(f"{path}: {told}") from error
    return text


@contextmanager
def judging(entries: list[Entry], set_work: SetWork) -> Iterator[Iterator[list[Row]]]:
    """Each student's rows in turn, once they are judged. However we leave, no child remains."""
    judges = Judges(set_work._asdict())
    usual = signal.signal(signal.SIGTERM, lambda number, _: sys.exit(128 + number))
    pool = ThreadPoolExecutor(at_once())

    def start(entry: Entry) -> dict[str, Future[Report]]:
        sources = {each.source for each in entry.submission.candidates if each.source}
        return {source: pool.submit(judges.judge, source) for source in sources}

    try:
        jobs = [(entry, start(entry)) for entry in entries]
        yield (
            rows_of(entry, set_work, {source: job.result() for source, job in own.items()})
            for entry, own in jobs
        )
    finally:
        judges.stop()
        pool.shutdown(cancel_futures=True)
        signal.signal(signal.SIGTERM, usual)
        progress("")


def progress(text: str) -> None:
    if sys.stderr.isatty():
        print(f"\r{text:12}\r", end="", file=sys.stderr, flush=True)


def write_results(args: argparse.Namespace, rows: list[Row], set_work: SetWork) -> None:
    if args.table:
        from .workbook import workbook  # Only here, as these two are slow to import.

        write(args.table, workbook(rows, set_work, args.lang))
    if args.feedback:
        from .feedback import feedback_zip

        write(args.feedback, feedback_zip(rows, args.lang))


def write(path: Path, content: bytes) -> None:
    try:
        path.write_bytes(content)
    except OSError as error:
        raise ValueError(f"{path} could not be written: {error.strerror}") from error


def as_json(row: Row, lang: str) -> str:
    report = row.report or UNCHECKED
    words = explain(report, lang, in_terminal=True)
    facts = {key: getattr(report, key) for key in ("verdict", "sizes", "discs", "move", "line")}
    compared = report.comparison
    return json.dumps(
        {
            "file": row.answer.file,
            **facts,
            "message": words.text("message", "blame"),
            "output": report.output,
            "blame": report.blame and report.blame.line,
            "hint": words.hint,
            "remarks": [*words.remarks, *remarks_on(row, lang)],
            "checks": [vars(check) for check in report.checks],
            "student": row.student,
            "call": compared and compared.call,
            "given": compared and compared.given.text,
            "wanted": compared and compared.wanted.text,
            "id": row.submission.id or None,
            "others": [
                {"file": other.file, "verdict": (its or UNCHECKED).verdict}
                for other, its in row.others
            ],
        }
    )


def as_text(row: Row, lang: str) -> str:
    report = row.report or UNCHECKED
    words = explain(report, lang, in_terminal=True)
    lines = [f"{row.answer.file}: {words.title}", *(text for _, text in words.paragraphs())]
    lines += remarks_on(row, lang)
    if row.others:
        lines.append(judge_words(lang)("row.others", names=others_of(row, lang)))
    printed = report.output.splitlines()
    shown = printed if len(printed) <= SHOWN_LINES else [*printed[:SHOWN_LINES], "…"]
    lines += [f"| {line[:200]}" for line in shown]
    return "\n    ".join(printable(line) for line in lines if line)


def printable(text: str) -> str:
    """`text` without what a terminal would obey, or could not show."""
    text = "".join(char if char.isprintable() else " " for char in text)
    encoding = sys.stdout.encoding or "utf-8"
    return text.encode(encoding, errors="replace").decode(encoding)
