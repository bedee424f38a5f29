"""Write: a student's moves, call stack and output, the verdict, and a class's table."""

from collections.abc import Callable
from typing import TypeVar

from ...judge.report import Report, Step
from ...judge.wording import choice_label, explain, option_label
from ..markup import Html, Screen, button, join, marking, options, rich, tag
from ..scene import COMPACT, FULL, Scene
from ..state import State
from ..timeline import UNITS
from ..words import Words
from ..work import PANES, Entry, Work
from . import code, moves

T = TypeVar("T")


def _remembered(draw: Callable[[T, Words], Html]) -> Callable[[T, Words], Html]:
    """Redraw only for another object or language. A cache would hash every recorded step."""
    last: tuple[T, Words, Html] | None = None

    def redraw(subject: T, say: Words) -> Html:
        nonlocal last
        if not last or last[0] is not subject or last[1] != say:
            last = subject, say, draw(subject, say)
        return last[2]

    return redraw


def scene(state: State) -> Scene:
    work = state.work
    if not (replay := work.report and work.report.replay):
        return Scene(work.timeline.position, roles=(0, 2), shape=COMPACT if work.report else FULL)
    return Scene(
        work.timeline.position,
        names=replay.labels,
        roles=(replay.source, replay.target),
        arrow=replay.illegal if _has_ended(work) else None,
        shape=COMPACT,
        faulty=True,
    )


def panel(state: State, say: Words) -> Screen:
    work, report = state.work, state.work.report
    judged, running = len(work.entries) - len(work.waiting), work.pane in work.running
    solved = sum(bool(each.report and each.report.verdict == "optimal") for each in work.entries)
    screen: Screen = {
        "sentence": rich(_sentence(work, say)),
        **marking("aria-pressed", "pane", PANES, work.pane),
        **marking("aria-pressed", "unit", UNITS, work.unit),
        "program@hidden": work.pane != "program",
        "class@hidden": work.pane != "class",
        "drafts": options(work.drafts, work.draft),
        "unsaved@hidden": work.saved,
        "editor-name": dict(work.drafts).get(work.draft, ""),
        "files-open@hidden": work.pane != "program",
        "run@hidden": work.pane == "class" and not work.waiting,
        "run@data-running": running,
        "run-text": say("write.stop" if running else "write.run"),
        "verdict": _verdict(report, say) if report else Html(""),
        "verdict@data-verdict": report.verdict if report else False,
        "verdict@data-edited": work.edited,
        "repair@hidden": not (report and report.repairable),
        "reading-open@hidden": not (report and report.choices),
        "reading-choices": _choices(report, say) if report else Html(""),
        "class-rows": _rows(work.entries, say),
        "class-table@hidden": not work.entries,
        "class-tools@hidden": not work.entries,
        "class-count": say("class.progress", done=judged, total=len(work.entries)),
        "class-solved": say("class.solved", count=solved),
        "class-progress@value": str(judged),
        "class-progress@max": str(len(work.entries)),
        "run-view@hidden": not report,
    }
    if report:
        step = current_step(work)
        screen["run-calls@hidden"] = not (report.replay and report.replay.steps)
        screen["run-stack"] = _stack(step, say) if step else Html("")
        screen["run-output"] = report.output + report.traceback or say("write.no_output")
    return screen


def current_step(work: Work) -> Step | None:
    """The recorded step at the cursor. There is none once it is over, or far into a long run."""
    steps = work.report.replay.steps if work.report and work.report.replay else ()
    timeline = work.timeline
    if work.report and work.report.arrives and timeline.is_at_end("line"):
        return None
    return steps[timeline.step] if steps and steps[timeline.step].moves >= timeline.move else None


def marked_line(work: Work) -> tuple[int, str]:
    """The line to mark in the editor, 0 for none, and whether it is running or at fault."""
    if work.edited or not work.report:
        return 0, ""
    if work.report.line and _has_ended(work):
        return work.report.line, "fault"
    return (step.line, "running") if (step := current_step(work)) else (0, "")


def _has_ended(work: Work) -> bool:
    return work.timeline.is_at_end(work.unit)


def _sentence(work: Work, say: Words) -> str:
    report, timeline = work.report, work.timeline
    if "program" in work.running:
        return say("write.running")
    if not report:
        return say("write.start")
    if work.edited and timeline.is_at_end(work.unit):
        return say("write.edited")
    if not (replay := report.replay):
        return say("write.nothing_to_show")
    if replay.illegal and _has_ended(work):
        source, target = (replay.labels[peg] for peg in replay.illegal)
        return say("write.fault", move=timeline.move + 1, source=source, target=target)
    if not report.arrives and _has_ended(work):
        return say("write.ends_here", count=timeline.move)
    if timeline.move:
        return moves.tell(timeline, say, replay.labels)
    return say("write.ready", count=replay.discs)


def _stack(step: Step, say: Words) -> Html:
    last = len(step.stack) - 1
    return join(
        code.frame(
            f"{frame.name}({frame.arguments})",
            say("stack.running" if i == last else "stack.waiting", line=frame.line),
            active=i == last,
        )
        for i, frame in enumerate(step.stack)
    )


@_remembered
def _verdict(report: Report, say: Words) -> Html:
    told = explain(report, say.lang)
    parts = [tag("p", tag("strong", told.title), " ", rich(told.message))]
    parts += [tag("p.hint", rich(told.hint))] if told.hint else []
    if report.verdict == "optimal":
        shown = report.replay.discs if report.replay else 0
        sizes = (
            button(
                "size",
                "show",
                discs,
                tag("b", say("write.size", count=discs)),
                f"{made} / {2**discs - 1}",
                aria_pressed=str(discs == shown).lower(),
            )
            for discs, made in report.counts
        )
        parts.append(tag("div.sizes", *sizes, role="group", aria_label=say("write.sizes")))
    parts += [tag("p.remark", rich(remark)) for remark in (told.reading, *told.remarks) if remark]
    return join(parts)


@_remembered
def _choices(report: Report, say: Words) -> Html:
    fields = []
    for choice in report.choices:
        labels = ((value, option_label(choice.key, value, say.lang)) for value in choice.options)
        select = tag("select", options(labels, choice.value), name=choice.key)
        fields.append(tag("label", tag("span", rich(choice_label(choice.key, say.lang))), select))
    return join(fields)


@_remembered
def _rows(entries: tuple[Entry, ...], say: Words) -> Html:
    return join(_row(index, entry, say) for index, entry in enumerate(entries))


def _row(index: int, entry: Entry, say: Words) -> Html:
    if not entry.report:
        return tag("tr", tag("th", entry.name, scope="row"), tag("td", say("class.waiting")))
    told = explain(entry.report, say.lang)
    is_plain = entry.report.verdict == "optimal" and len(entry.report.sizes) > 1
    message = "" if is_plain else told.message
    return tag(
        "tr",
        tag("th", button("link", "replay", index, tag("span", entry.name)), scope="row"),
        tag("td", tag("div", tag("strong", told.title), " ", rich(message))),
        data_verdict=entry.report.verdict,
    )
