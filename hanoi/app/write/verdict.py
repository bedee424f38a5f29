"""What the judge said, what the program printed, and the form that corrects how it was run."""

from functools import lru_cache
from itertools import groupby

from ...judge.report.facts import Comparison, Report
from ...judge.report.sentences import Explanation, choice_label, explain, option_label, title
from ...text import Words
from ..drawing.markup import Html, Screen, button, join, options, rich, tag
from ..model.run import JudgedRun


@lru_cache(1)
def screen(run: JudgedRun, say: Words) -> Screen:
    report = run.report
    can_correct = bool(report.choices or report.answers or run.program.overrides)
    explanation = explain(report, say.lang)
    return {
        "verdict": _verdict(report, explanation, say),
        "verdict-news": rich(f"{explanation.title} {explanation.message}"),  # For a screen reader.
        "verdict@data-verdict": report.verdict,
        "verdict@data-neutral": report.cause == "ran",  # Not being about Hanoi is no fault.
        "run-output": _output(report, say),
        "outcome@data-more-output": bool(report.traceback) or report.verdict == "no_moves",
        "repair@hidden": not report.repairable,
        "blame-open@hidden": run.blamed_step is None,
        "reading-open": say(_way_to_correct(report)),
        "reading-open@hidden": not can_correct,
        "reading-open@class": "strong" if report.verdict == "ambiguous" else "link",
        "reading-choices": _form(report, say),
        "forget@hidden": not run.program.overrides,
    }


def _output(report: Report, say: Words) -> str:
    if report.traceback:
        return join([report.output, tag("samp", report.traceback)])
    is_lost = report.verdict in ("unchecked", "runaway") and not report.recording
    is_lost |= report.cause == "crash"
    if report.value:
        printed = report.output and report.output.removesuffix("\n") + "\n"
        return join([printed, tag("code.value", report.value)])
    return report.output or say("write.output_unknown" if is_lost else "write.no_output")


def _way_to_correct(report: Report) -> str:
    if not report.answers:
        return "write.correct" if report.choices else "write.clear_changes"
    return "write.change_both" if report.choices else "write.change_answers"


def _verdict(report: Report, explanation: Explanation, say: Words) -> Html:
    parts = []
    for kind, group in groupby(explanation.paragraphs(), key=lambda paragraph: paragraph.kind):
        texts = [rich(paragraph.text) for paragraph in group]
        if kind == "message":
            parts.append(tag("p", tag("strong", explanation.title), " ", *texts))
        elif kind == "comparison" and report.comparison:
            parts.append(_comparison(report.comparison, say))
        elif kind == "check":
            parts.append(_checks(report, say))
        else:
            parts += [tag("p" if kind in ("blame", "hint") else "p.remark", text) for text in texts]
    if report.verdict == "optimal" and report.replay and report.counts:
        asides = len(explanation.remarks) + bool(explanation.reading)  # The asides stay last.
        parts.insert(len(parts) - asides, _sizes(report, report.replay.discs, say))
    return join(parts)


def _comparison(comparison: Comparison, say: Words) -> Html:
    rows = {
        "call": comparison.call,
        "given": comparison.given.text,
        "wanted": comparison.wanted.text,
    }
    pairs = (
        join([tag("dt", say(f"compare.{name}")), tag("dd", tag("code", text))])
        for name, text in rows.items()
    )
    return tag("dl.comparison", *pairs)


def _checks(report: Report, say: Words) -> Html:
    results = (
        tag(
            "li",
            tag("code", check.function),
            " ",
            tag("b", title(check.verdict, say.lang)),
            data_verdict=check.verdict,
        )
        for check in report.checks
    )
    return tag("ul.checks", *results)


def _sizes(report: Report, shown: int, say: Words) -> Html:
    """A button for each number of discs that can be replayed."""
    sizes = (
        button(
            "size",
            "show",
            discs,
            str(discs),
            aria_label=say("write.size", count=discs),
            aria_pressed=str(discs == shown).lower(),
        )
        for discs, _ in report.counts
    )
    return tag("div.sizes", tag("span", say("control.discs")), *sizes)


def _form(report: Report, say: Words) -> Html:
    fields = []
    for number, answer in enumerate(report.answers, 1):
        question = answer.prompt.strip() or say("write.question", number=number)
        typed = tag("input", name=answer.key, value=answer.text, autocapitalize="off")
        fields.append(tag("label", tag("code", question), typed))
    for choice in report.choices:
        labels = ((value, option_label(choice.key, value, say.lang)) for value in choice.options)
        select = tag("select", options(labels, choice.value), name=choice.key)
        fields.append(tag("label", tag("span", rich(choice_label(choice.key, say.lang))), select))
    return join(fields)
