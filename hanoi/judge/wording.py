"""A report → sentences for a beginner, in the language asked for."""

from dataclasses import dataclass

from ..rules import spare
from . import limits
from .report import Report
from .source import MAX_BYTES
from .text import en, es

CATALOGUES = {"en": en.TEXT, "es": es.TEXT}


@dataclass(frozen=True)
class Explanation:
    """Plain text, empty where there is nothing to say. Backticks mark code."""

    title: str
    message: str
    hint: str
    reading: str
    remarks: tuple[str, ...]


def explain(report: Report, lang: str) -> Explanation:
    """Everything there is to tell the student about a report."""
    text, values = CATALOGUES[lang], facts(report, lang)

    def say(*keys: str) -> str:
        return " ".join(text[key].format_map(values) for key in keys)

    return Explanation(
        title=say(f"title.{report.verdict}"),
        message=say(*message_keys(report)),
        hint=say(f"hint.{report.hint}") if report.hint else "",
        reading=say(*reading_keys(report)),
        remarks=tuple(say(f"remark.{remark}") for remark in report.remarks),
    )


def choice_label(key: str, lang: str) -> str:
    """What to call a `Choice`."""
    kind, _, name = key.partition(":")
    return CATALOGUES[lang].get(f"choice.{kind}", "{name}").format(name=name or key)


def option_label(key: str, option: str, lang: str) -> str:
    """What to call one of its options. Names from the program stay as they are."""
    return CATALOGUES[lang].get(f"option.{key.partition(':')[0]}.{option}", option)


def message_keys(report: Report) -> list[str]:
    """The sentences that say with how many discs it failed, how, and where."""
    what: str = report.cause or report.verdict
    if what == "optimal" and len(report.sizes) == 1:
        what = "optimal.fixed"
    if what == "unfinished" and report.replay and not report.replay.moves:
        what = "unfinished.still"
    case = ["case.one" if report.discs == 1 else "case.many"] if report.discs else []
    return [*case, what, *(["line"] if report.line else [])]


def reading_keys(report: Report) -> list[str]:
    """The sentences that say how the program was read."""
    if report.reading is None:
        return []
    keys = ["reading.function" if report.reading.function else "reading.script"]
    if report.reading.channel:
        keys.append(f"reading.{report.reading.channel}")
    if report.reading.channel and report.replay:
        keys.append("reading.pegs")
    return keys


def facts(report: Report, lang: str) -> dict[str, object]:
    """What goes into the blanks of the sentences."""
    text = CATALOGUES[lang]
    values: dict[str, object] = {
        **vars(report),
        "smallest": min(report.sizes, default=0),
        "largest": max(report.sizes, default=0),
        "steps": f"{limits.STEPS:_}".replace("_", "\N{NO-BREAK SPACE}"),
        "megabytes": limits.MEMORY // 2**20,
        "kilobytes": MAX_BYTES // 1000,
    }
    if reading := report.reading:
        parameters = (text.get(f"parameter.{name}", name) for name in reading.parameters)
        values["call"] = f"{reading.function}({', '.join(parameters)})"
    if replay := report.replay:
        labels = replay.labels
        values["pegs"] = ", ".join(labels)
        values["source"], values["target"] = labels[replay.source], labels[replay.target]
        values["spare"] = labels[spare(replay.source, replay.target)]
        values["made"], values["fewest"] = len(replay.moves), 2**replay.discs - 1
        if replay.illegal:
            values["start"], values["end"] = (labels[peg] for peg in replay.illegal)
    for place, rival in zip(("first", "second"), report.rivals, strict=False):
        values["choice"] = choice_label(rival.key, lang)
        values[place] = option_label(rival.key, rival.option, lang)
        values[f"{place}_verdict"] = text[f"title.{rival.verdict}"]
    return values
