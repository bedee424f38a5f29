"""What the judge said, what the program printed, and the form that corrects how it was run."""

from dataclasses import replace
from functools import lru_cache

from ...judge.report.facts import Comparison, Report
from ...judge.report.sentences import Explanation, choice_label, explain, option_label, title
from ...text import Words
from ..drawing.markup import Html, Screen, button, join, options, rich, tag
from ..model.run import JudgedRun

FOLD = "verdict"
"""The key of the verdict's fold, among the things that she can unfold."""


@lru_cache(1)
def screen(run: JudgedRun, is_unfolded: bool, say: Words) -> Screen:
    report = run.report
    can_correct = bool(report.choices or report.answers or run.program.overrides)
    explanation = explain(report, say.lang)
    return {
        "verdict": _verdict(report, explanation, is_unfolded, say),
        "verdict-news": rich(f"{explanation.title} {explanation.message}"),  # For a screen reader.
        "verdict@data-verdict": report.verdict,
        "verdict@data-neutral": report.heading in ("ran", "missing"),  # Neither is a mistake.
        "run-output": _output(report, say),
        "outcome@data-silent": bool(report.checks) and _is_silent(report),
        "outcome@data-more-output": bool(report.traceback) or report.verdict == "no_moves",
        "repair@hidden": not report.repairable,
        "blame-open@hidden": run.blamed_step is None,
        "reading-open": say(_way_to_correct(report)),
        "reading-open@hidden": not can_correct,
        "reading-open@class": "strong" if report.verdict == "ambiguous" else "link",
        "reading-choices": _form(report, say),
        "forget@hidden": not run.program.overrides,
    }


def _is_silent(report: Report) -> bool:
    return not (report.output or report.value or report.traceback or report.printed)


def _output(report: Report, say: Words) -> str:
    """The case that fails comes first, with its own output. Her whole program's may be another."""
    if report.printed is None or report.printed == report.output or _is_silent(report):
        return _programs_output(report, say)
    parts: list[str] = []
    if report.printed or report.traceback:
        parts += [tag("small", _case(report, say)), report.printed, tag("samp", report.traceback)]
    if report.output or report.value:
        own = _programs_output(replace(report, traceback=""), say)
        parts += [tag("small", say("write.whole_program")), own]
    return join(parts)


def _case(report: Report, say: Words) -> str:
    if report.comparison:
        return say("write.output_of", call=report.comparison.call)
    return say("write.output_with", count=report.discs)


def _programs_output(report: Report, say: Words) -> str:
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


def _verdict(report: Report, explanation: Explanation, is_unfolded: bool, say: Words) -> Html:
    """A failure leads with one sentence and what bears it out. The rest is folded."""
    message, rest = rich(explanation.message), []
    if report.heading == "missing" and explanation.blame:
        message, explanation = rich(explanation.blame), replace(explanation, blame="")
    elif report.cause == "wrong_value" and report.comparison:
        message = Html("")  # The comparison says it all.
    lead = [tag("p", tag("strong", explanation.title), " ", message)]
    if report.comparison and explanation.comparison and report.heading != "missing":
        lead.append(_comparison(report.comparison, bool(report.traceback), say))
    if report.verdict == "optimal" and report.replay and report.counts:
        lead.append(_sizes(report, report.replay.discs, say))
    for kind, text in explanation.paragraphs():
        if kind == "hint" and not (report.comparison or report.blame):
            lead.append(tag("p", rich(text)))
        elif kind in ("blame", "hint"):
            rest.append(tag("p", rich(text)))
        elif kind in ("remark", "reading"):
            rest.append(tag("p.remark", rich(text)))
    if explanation.checks and not report.parts:
        lead.append(_checks(report, say))
    if not (report.blame or report.comparison) or not rest:
        return join([*lead, *rest])
    fold = button("why", "unfold", FOLD, say("write.why"), aria_expanded=str(is_unfolded).lower())
    return join([*lead, fold, tag("div.explanation", *rest)])


def _comparison(comparison: Comparison, has_crashed: bool, say: Words) -> Html:
    rows = {
        "call": comparison.call,
        "given": comparison.given.text,
        "wanted": comparison.wanted.text,
    }
    if has_crashed:  # The message has the error.
        del rows["given"]
    nothing = tag("i", say("compare.nothing"))  # As when a generator has no more to give.
    pairs = (
        tag(
            "div",
            tag("dt", say(f"compare.{name}")),
            tag("dd", tag("code", text) if text else nothing),
        )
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
