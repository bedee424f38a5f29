"""Understand: our recursion's code, its call stack, and a sentence for each step."""

from ...calls import Call, Frame, Phase
from ..markup import Screen, disabled, marking, rich
from ..scene import AIRY, COMPACT, Block, Scene
from ..state import State
from ..study import CALLING, DRAWERS, LINES, RETURNED, VERSIONS, Answer, Question, child
from ..timeline import UNITS
from ..words import Words
from . import code, memory, stack, tree

CHOICES = 4


def scene(state: State) -> Scene:
    call, phase = frame = state.frames[-1]
    shown = Scene(
        state.solution.position,
        roles=(call.source, call.target),
        shape=AIRY if state.study.drawer == "none" else COMPACT,
        owned=call.discs,
    )
    asking = state.study.question and state.study.question.given is None
    if call.discs < 2 or phase not in (*CALLING, *RETURNED) or asking:
        return shown
    smaller = child(frame)
    return shown._replace(
        block=Block(smaller.discs, written(smaller[:3])),
        arrow=(smaller.source, smaller.target) if phase in CALLING else None,
    )


def panel(state: State, say: Words) -> Screen:
    study, frames = state.study, state.frames
    *waiting, line = (LINES[study.version][frame.phase] for frame in frames)
    ended = state.solution.is_at_end("line")
    screen: Screen = {
        "sentence": rich(_sentence(state, frames, say)),
        "listing": code.listing(say(f"code.{study.version}"), line, waiting),
        "stack": stack.frames(frames, study.version, ended, say),
        "next@hidden": study.version != "generator",
        **disabled(ended, "over", "out", "next"),
        **marking("aria-pressed", "version", VERSIONS, study.version),
        **marking("aria-pressed", "unit", UNITS, study.unit),
        **marking("aria-pressed", "drawer", DRAWERS[1:], study.drawer),
        "drawer@hidden": study.drawer == "none",
        "predict@aria-pressed": str(study.predict).lower(),
        "choices@hidden": not study.predict,
        **_choices(study.question),
    }
    if study.drawer == "tree":
        screen["drawer"] = tree.drawing(frames, state.solution.step, say, secret=study.predict)
    elif study.drawer == "memory":
        screen["drawer"] = memory.chart(state.puzzle.discs, say)
    return screen


def written(answer: Answer) -> str:
    """A call or a move, as a student would write it."""
    return f"hanoi{answer}" if len(answer) == 3 else "{} → {}".format(*answer)


def _choices(question: Question | None) -> Screen:
    screen: Screen = {f"choice{i}@hidden": True for i in range(CHOICES)}
    if question is None:
        return screen
    answered = question.given is not None
    marks = {question.given: "wrong", question.right: "right"} if answered else {}
    for i, choice in enumerate(question.choices):
        screen[f"choice{i}"] = written(choice)
        screen[f"choice{i}@hidden"] = False
        screen[f"choice{i}@data-mark"] = marks.get(choice, False)
        screen |= disabled(answered, f"choice{i}")
    return screen


def _facts(call: Call) -> dict[str, object]:
    return {
        "call": written(call[:3]),
        "disc": call.discs,
        "source": call.source,
        "target": call.target,
        "spare": call.spare,
    }


def _sentence(state: State, frames: list[Frame], say: Words) -> str:
    question, (call, phase) = state.study.question, frames[-1]
    if question:
        return _quiz(question, frames, state.study.version, say)
    name = phase.name.lower()
    if phase in (Phase.EMPTY, Phase.MOVE, Phase.DONE):
        name = f"{name}_{state.study.version}"
    count = call.discs - 1 if phase in (*CALLING, *RETURNED) else call.discs
    return say(f"step.{name}", count=count, **_facts(call))


def _quiz(question: Question, frames: list[Frame], version: str, say: Words) -> str:
    """The question, or how it went and why."""
    if question.given is None:
        return say(f"ask.{question.kind}")
    verdict = {question.right: "right", (): "skipped"}.get(question.given, "wrong")
    frame, why = frames[-1], question.kind
    if why == "call":
        frame = frames[-2]
        why = frame.phase.name.lower()
    facts = _facts(frame.call) | {"child": written(child(frame)[:3])}
    return f"{say(f'answer.{verdict}')} " + say(
        f"why.{why}", line=LINES[version][frame.phase], **facts
    )
