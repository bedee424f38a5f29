"""A student's recorded run at the cursor: its call stack, its tree of calls, and a sentence."""

from functools import lru_cache

from ...judge.report.facts import Node, Step
from ...text import Words
from ..drawing import moves, stack
from ..drawing.markup import Html, tag
from ..drawing.tree import Box, Tree
from ..model.run import JudgedRun
from ..model.work import Work

INNERMOST = 8
TREE_LEVELS = 4
TREE_LETTERS = 48  # The editor leaves the tree less room than Understand does.
BRIEF = 40  # The most letters of a call or a value that a sentence quotes.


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
    if not (run and active):
        return tag("li.fold", say("run.not_recorded"))

    def card(step: Step) -> stack.Card:
        variables = (tag("code", f"{name} = {value}") for name, value in step.variables.items())
        status = "running" if step is active else "waiting"
        return stack.Card(
            _call(_nodes(run)[step.node], say),
            say(f"stack.{status}", line=step.line),
            [tag("div.detail", *variables)] if step.variables else [],
            handed=step.value if step is active else "",
        )

    return stack.drawing(run.stack(work.timeline.step), card, say, innermost=INNERMOST)


def tree(run: JudgedRun, step: int, say: Words) -> Html:
    nodes, drawn = _nodes(run), boxes(run, say)
    chain = [run.steps[step].node]
    while (parent := nodes[chain[-1]].parent) is not None:
        chain.append(parent)
    downwards = [drawn[node] for node in reversed(chain)]
    return Tree(downwards, step, say, TREE_LEVELS, TREE_LETTERS).drawing()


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
    node = _nodes(run)[step.node]
    if step.event == "line":
        return say("run.line", line=step.line, code=_source(run, step.line))
    if not node.function:
        return say("run.program_begins" if step.event == "call" else "run.program_ends")
    call = _briefly(_call(node, say))
    if step.event == "call":
        is_new = work.timeline.step == node.first_step
        return say("run.call" if is_new else "run.resume", call=call)
    if not step.value:
        return say("run.ends", call=call)
    return say(f"run.{step.event}", call=call, value=_briefly(step.value))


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
        return say("write.ready", count=replay.discs)
    has_just_moved = timeline.step == timeline.trace.step_of(timeline.move)
    if timeline.move and has_just_moved and (work.unit == "move" or not _hands_over(work)):
        return moves.describe_move(timeline, say, replay.labels, run.first_label)
    return ""


def _hands_over(work: Work) -> bool:
    step = current(work)
    return bool(step and step.value)


def _nodes(run: JudgedRun) -> tuple[Node, ...]:
    return run.report.recording.nodes if run.report.recording else ()


def _call(node: Node, say: Words) -> str:
    return f"{node.function}({node.arguments})" if node.function else say("run.program")


def _briefly(text: str) -> str:
    return text if len(text) <= BRIEF else text[: BRIEF - 1] + "…"


def _source(run: JudgedRun, line: int) -> str:
    lines = dict(enumerate(run.program.code.split("\n"), 1))
    return _briefly(lines.get(line, "").strip())


@lru_cache(1)
def boxes(run: JudgedRun, say: Words) -> list[Box]:
    """A box for each node of the recording."""
    found: list[Box] = []
    calls: list[list[Box]] = [[] for _ in _nodes(run)]
    callers = {node.parent for node in _nodes(run)}
    for i, node in enumerate(_nodes(run)):
        name = node.function or say("run.program")
        arguments = f"({node.arguments})" if node.function else ""
        first, last = node.first_step, node.last_step
        found.append(Box(name, arguments, first, last, i in callers, calls[i].copy, node.result))
        if node.parent is not None:
            calls[node.parent].append(found[-1])
    return found
