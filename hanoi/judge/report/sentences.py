"""A report → sentences for a beginner, in the language asked for."""

import re
from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Literal, NamedTuple

from ...text import Words
from .. import limits
from ..limits import SOURCE_BYTES
from .facts import Fact, Report, fact

CONSTANTS = {"megabytes": str(limits.MEMORY // 2**20), "kilobytes": str(SOURCE_BYTES // 1000)}
ROLES = ("size", "source", "target", "spare")


class Paragraph(NamedTuple):
    kind: Literal["message", "comparison", "blame", "hint", "check", "remark", "reading"]
    text: str


@dataclass(frozen=True)
class Explanation:
    """Plain text, empty where there is nothing to say. Backticks mark code."""

    title: str
    message: str
    blame: str
    hint: str
    reading: str
    remarks: tuple[str, ...]
    comparison: tuple[str, ...]
    """What she gave and what was wanted, for where they can't be drawn side by side."""
    checks: tuple[str, ...]
    """Each function's own result, if there are several."""

    def paragraphs(self) -> list[Paragraph]:
        """All that comes after the title, in the order in which it is found everywhere."""
        paragraphs = [
            Paragraph("message", self.message),
            *(Paragraph("comparison", side) for side in self.comparison),
            Paragraph("blame", self.blame),
            Paragraph("hint", self.hint),
            *(Paragraph("check", check) for check in self.checks),
            *(Paragraph("remark", remark) for remark in self.remarks),
            Paragraph("reading", self.reading),
        ]
        return [each for each in paragraphs if each.text]

    def text(self, *kinds: str) -> str:
        """The paragraphs of these kinds, as one."""
        return " ".join(each.text for each in self.paragraphs() if each.kind in kinds)


def judge_words(lang: str) -> Words:
    return Words(lang, "judge")


def explain(report: Report, lang: str, *, in_terminal: bool = False) -> Explanation:
    """Everything there is to tell the student. In a terminal, she can correct no reading."""

    def say(kind: str, facts: Iterable[Fact | None]) -> str:
        placed = (with_place(each, report, lang) for each in facts if each)
        said = (sentence(each, lang, kind, in_terminal=in_terminal) for each in placed)
        return " ".join(filter(None, said))

    blame = report.blame
    case = fact("case", count=report.discs) if report.discs is not None else None
    if report.comparison and in_terminal:  # The page shows the call beside what it gave.
        case = fact("case_call", call=report.comparison.call)
    # The line that breaks a rule is seldom the one to mend, so only one of the two is pointed at.
    line = pointer(report, report.line) if report.line and not (blame and blame.facts) else None
    blamed = []
    if blame and blame.facts:
        blamed = [
            say("blame", blame.facts),
            say("finding", [pointer(report, blame.line)] if blame.line else []),
        ]
    checks = [f"{each.function}: {title(each.verdict, lang)}" for each in report.checks]
    return Explanation(
        title=title(report.heading, lang),
        message=say("finding", [case, report.finding, line]),
        blame=" ".join(filter(None, blamed)),
        hint=say("hint", [report.hint]),
        reading=say("reading", report.reading),
        remarks=tuple(say("remark", [remark]) for remark in report.remarks),
        comparison=tuple(say("comparison", [side]) for side in sides(report)),
        checks=tuple(checks) if len(checks) > 1 else (),
    )


def pointer(report: Report, line: int) -> Fact:
    return report.places.get(str(line)) or fact("line", line=line)


def with_place(found: Fact, report: Report, lang: str) -> Fact:
    """A fact whose line, if it is in a notebook or an imported file, is counted from there."""
    place = report.places.get(found.values.get("line", ""))
    if not place or found in report.places.values():
        return found
    return Fact(found.name, found.values | {"line": sentence(place, lang, "place")})


def sides(report: Report) -> list[Fact]:
    """A side with no text and no picture is where a generator has nothing more to give."""
    compared = report.comparison
    if not compared or (compared.given.picture and not compared.given.text):
        return []
    given, wanted = compared.given.text, compared.wanted.text
    return [
        fact("given" if given else "given_nothing", value=given),
        fact("wanted" if wanted else "wanted_nothing", value=wanted),
    ]


def title(verdict: str, lang: str) -> str:
    say, key = judge_words(lang), f"title.{verdict}"
    return say(key) if say.knows(key) else ""


def sentence(found: Fact, lang: str, kind: str = "finding", *, in_terminal: bool = False) -> str:
    """A sentence may have a form of its own for a terminal.

    A student's program can forge facts, so an unknown name or a missing value is no error.
    """
    say, key = judge_words(lang), f"{kind}.{found.name}"
    if in_terminal and say.knows(f"{key}.terminal"):
        key += ".terminal"
    values = defaultdict(str, CONSTANTS | translated(found, lang))
    return say.fill(key, values) if say.knows(key) else ""


def translated(found: Fact, lang: str) -> dict[str, str]:
    """A fact's values, with those that are our own terms put into words."""
    values = dict(found.values)
    if re.fullmatch(r"[0-9]{1,9}", values.get("limit", "")):
        values["limit"] = judge_words(lang).number(int(values["limit"]))
    if key := values.get("choice"):
        values["choice"] = choice_label(key, lang)
        for side in ("first", "second"):
            values[side] = option_label(key, values.get(side, ""), lang)
            values[f"{side}_verdict"] = title(values.get(f"{side}_verdict", ""), lang)
    for role in ROLES if "parameters" in values else ():
        word = judge_words(lang)(f"parameter.{role}")
        values["parameters"] = values["parameters"].replace(f"<{role}>", word)
    return values


def choice_label(key: str, lang: str) -> str:
    """What to call a `Choice`."""
    kind, _, name = key.partition(":")
    say, label = judge_words(lang), f"choice.{kind}"
    return say(label, name=name or key) if say.knows(label) else name or key


def option_label(key: str, option: str, lang: str) -> str:
    """What to call one of its options. Names from the program stay as they are."""
    say, label = judge_words(lang), f"option.{key.partition(':')[0]}.{option}"
    return say(label) if say.knows(label) else option
