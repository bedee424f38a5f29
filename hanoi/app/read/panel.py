"""What Read shows: the text on the stage, and beside it the example and what it gave."""

from ...judge.report.facts import Display, Panel, Report
from ...judge.report.sentences import explain, sentence
from ...text import Words
from ..drawing.markup import Html, Screen, join, rich, tag
from ..model.reading import OpenReading, ReadingParts
from ..model.sliders import Sliders
from ..model.state import State
from ..model.steps import current
from ..path import contents
from ..write.pictures import image

# An example answers no exercise, so a verdict is shown only if the run did not reach its end.
UNFINISHED = ("error", "runaway", "unchecked")
# Of the remarks, only those that say why the output differs from Python's own.
REMARKS = ("input_answered", "enter_pressed", "kept_asking", "cut", "turtle", "pretence", "bad_svg")


def screen(state: State, text: ReadingParts, say: Words) -> Screen:
    reading, step = state.reading, current(state)
    run = reading.run
    return {
        "sentence": say(f"lesson.{reading.name}_title"),  # For a screen reader.
        "reader-title": Html(text.title),
        "reader-text": Html(text.text),
        "example-suggestions": Html(text.suggestions),
        "example-run@data-running": reading.is_running,
        "example-run-text": say("write.stop" if reading.is_running else "write.run"),
        "example-restore@hidden": not reading.is_changed,
        "example-result": _result(reading, say),
        "example-result@data-stale": reading.is_edited or reading.is_running,
        "example-steps@hidden": not (run and _has_calls(run.report)),
        "example-onward@hidden": not (step and run),
        "example-onward-text": contents.next_label(step, say),
    }


def _has_calls(report: Report) -> bool:
    return bool(report.recording and any(node.function for node in report.recording.nodes))


def _result(reading: OpenReading, say: Words) -> Html:
    if not reading.run:
        return tag("p.remark", say("write.running" if reading.is_running else "read.not_run"))
    report = reading.run.report
    parts = [image(svg, say("picture.hers")) for svg in report.pictures]
    if printed := report.output + report.value:
        parts.insert(0, tag("pre", printed, tabindex=0))
    if sliders := reading.sliders:
        parts += _sliders(report.panels[sliders.panel], sliders) + _display(sliders.display, say)
    if report.verdict in UNFINISHED or report.traceback:
        parts += _failure(report, say)
    parts = parts or [tag("p.remark", say("write.no_output"))]
    for remark in report.remarks:
        if remark.name in REMARKS:
            parts.append(tag("p.remark", rich(sentence(remark, say.lang, "remark"))))
    return join(parts)


def _failure(report: Report, say: Words) -> list[Html]:
    """Our explanation, and then Python's own last line unless we have quoted it."""
    explanation = explain(report, say.lang).text("message", "hint")
    errors = [line for line in report.traceback.splitlines()[-1:] if line not in explanation]
    return [tag("p.warning", rich(explanation)), *(tag("pre.remark", line) for line in errors)]


def _sliders(panel: Panel, sliders: Sliders) -> list[Html]:
    rows = []
    for index, (slider, chosen) in enumerate(zip(panel.sliders, sliders.chosen, strict=True)):
        value, last = slider.options[chosen], len(slider.options) - 1
        field = tag(
            "input", type="range", max=last, value=chosen, data_slider=index, aria_valuetext=value
        )
        shown = tag("code", value, aria_hidden="true")
        rows.append(tag("label.row", tag("code", slider.name), field, shown))
    return rows


def _display(display: Display, say: Words) -> list[Html]:
    parts = [image(svg, say("picture.hers")) for svg in display.pictures]
    if display.output:
        parts.append(tag("pre", display.output, tabindex=0))
    if display.error:
        parts.append(tag("p.warning", rich(sentence(display.error, say.lang))))
    return parts
