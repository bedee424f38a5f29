"""A student's recorded run at the cursor: its call stack, its line, and a sentence."""

from ...judge.report.facts import Step
from ...text import Words
from ..drawing import moves, stack
from ..drawing.markup import Html, button, tag
from ..model.run import JudgedRun
from ..model.work import Work
from .recorded_calls import calls_of
from .shortening import elided, split

INNERMOST = 8
BRIEF = 40  # The most letters of a line or a value that a sentence quotes.


def current(work: Work) -> Step | None:
    """The recorded step at the cursor. There is none far into a long run."""
    if not (work.run and work.run.steps):
        return None
    step = work.run.steps[work.timeline.step]
    return step if step.moves >= work.timeline.move else None


def has_ended(work: Work) -> bool:
    return work.timeline.is_at_end(work.unit)


def is_at_blame(work: Work) -> bool:
    return bool(work.run and work.run.blamed_step == work.timeline.step)


def marked_line(work: Work) -> tuple[int, str]:
    """The line to mark in the editor, 0 for none, and whether it is running or at fault."""
    if work.edited or not work.run:
        return 0, ""
    if work.run.faulty_line and (is_at_blame(work) or has_ended(work)):
        return work.run.faulty_line, "fault"
    step = current(work)
    is_running = step and work.tab in ("board", "tree") and not has_ended(work)
    return (step.line, "running") if step and is_running else (0, "")


def cards(work: Work, say: Words) -> Html:
    run, active = work.run, current(work)
    if not (run and active and run.report.recording):
        return tag("li.fold", say("run.not_recorded"))
    nodes, long_values = run.report.recording.nodes, run.report.recording.long_values

    def value(step: Step, name: str, text: str) -> Html:
        """A value that was shortened is a button, which shows it in full."""
        start = "↑ " if name == "return" else f"{name} = "
        if name not in step.in_full:
            return tag("code", start, text)
        key = f"{step.node} {name}"
        is_open = key in work.unfolded
        shown = _in_rows(long_values[step.in_full[name]]) if is_open else text
        code = tag("code", start, shown)
        return button("long", "unfold", key, code, aria_expanded=str(is_open).lower())

    def card(step: Step) -> stack.Card:
        values = [value(step, name, text) for name, text in step.variables.items()]
        handed = step.value if step is active else ""
        if handed and "return" in step.in_full:
            values, handed = [*values, value(step, "return", handed)], ""
        status = "running" if step is active else "waiting"
        return stack.Card(
            calls_of(run, say)[step.node].name,
            say(f"stack.{status}", line=step.line),
            [tag("div.detail", *values)] if values else [],
            handed,
            brief_status=say("stack.line", line=step.line),
        )

    frames = run.stack(work.timeline.step)
    depth = sum(bool(nodes[frame.node].function) for frame in frames)
    return stack.drawing(frames, card, say, innermost=INNERMOST, depth=depth)


def _in_rows(value: str) -> str:
    """A list of lists has a line for each."""
    if not value.startswith("[["):
        return value
    return "[\n " + ",\n ".join(split(value[1:-1])) + "]"


def sentence(work: Work, run: JudgedRun, say: Words) -> str:
    step, recording = current(work), run.report.recording
    if step and is_at_blame(work):
        return say("run.blamed", line=step.line, code=_source(run, step.line))
    if about_moves := _about_moves(work, run, say):
        return about_moves
    if not step or (recording and not recording.is_whole and has_ended(work)):
        return say("run.not_recorded")
    if has_ended(work) and run.report.verdict == "error" and run.report.line:
        return say("run.fails", line=run.report.line, code=_source(run, run.report.line))
    node = calls_of(run, say)[step.node]
    if step.event == "line":
        return say("run.line", line=step.line, code=_source(run, step.line))
    if not node.arguments:
        return say("run.program_begins" if step.event == "call" else "run.program_ends")
    call = elided(node.name, 2 * BRIEF)
    if step.event == "call":
        is_new = work.timeline.step == node.first_step
        return say("run.call" if is_new else "run.resume", call=call)
    if not step.value:
        return say("run.ends", call=call)
    return say(f"run.{step.event}", call=call, value=elided(step.value, BRIEF))


def _about_moves(work: Work, run: JudgedRun, say: Words) -> str:
    """What the board has just done, if it has just done anything."""
    replay, timeline = run.report.replay, work.timeline
    if not replay:
        return ""
    if replay.illegal and has_ended(work):
        source, target = (replay.labels[peg] for peg in replay.illegal)
        return say("write.fault", move=timeline.move + 1, source=source, target=target)
    if not run.report.arrives and has_ended(work):
        return say("write.ends_here", count=timeline.move)
    if timeline.is_at_start(work.unit):
        return say("write.ready", count=replay.discs) if run.first_label else say("write.from_zero")
    has_just_moved = timeline.step == timeline.trace.step_of(timeline.move)
    if timeline.move and has_just_moved and (work.unit == "move" or not _hands_over(work)):
        return moves.describe_move(timeline, say, replay.labels, run.first_label)
    return ""


def _hands_over(work: Work) -> bool:
    step = current(work)
    return bool(step and step.value)


def _source(run: JudgedRun, line: int) -> str:
    lines = dict(enumerate(run.program.code.split("\n"), 1))
    code = lines.get(line, "").strip()
    return code if len(code) <= BRIEF else code[: BRIEF - 1] + "…"
