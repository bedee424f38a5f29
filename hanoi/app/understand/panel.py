"""What Understand shows: our recursion's code, its call stack, and a sentence for each step."""

from functools import cache

from ...calls import Frame, HanoiCall, Phase, stack
from ...text import Words
from ..drawing import code
from ..drawing.markup import Html, Screen, disabled, join, mark_chosen, options, rich
from ..drawing.scene import AIRY, Block, Scene
from ..drawing.tree import Tree, key
from ..model.question import RETURNED, Answer, Prediction, child
from ..model.state import State
from ..model.study import (
    CALLING,
    DRAWERS,
    GENERATORS,
    VERSIONS,
    arguments,
    line_of,
)
from ..model.timeline import UNITS
from . import memory, predict, recursion

CHOICES = 4
TREE_LEVELS = 3
TREE_LETTERS = 64


def scene(state: State) -> Scene:
    study = state.study
    call, phase = frame = state.frames[-1]
    asking = study.question.kind if study.question and study.is_asking else ""
    # The answer about a call is explained in its caller's terms, so the badges are the caller's.
    is_explaining = study.question and study.question.kind == "call" and phase is Phase.ENTER
    named = state.frames[-2].call if is_explaining and state.frames[1:] else call
    shown = Scene(
        state.recursion.position,
        roles=None if asking == "move" else (named.source, named.target),
        shape=AIRY,
        owned=call.discs,
    )
    if call.discs < 2 or phase not in (*CALLING, *RETURNED) or asking or _is_calling(state):
        return shown
    if state.recursion.relay:  # The smaller call is under way, so its discs are no block.
        return shown
    smaller = child(frame)
    return shown._replace(
        block=Block(smaller.discs, written(smaller[:3], study.version)),
        arrow=(smaller.source, smaller.target) if phase in CALLING else None,
    )


def screen(state: State, say: Words) -> Screen:
    study, frames = state.study, state.frames
    paused, secret = recursion.is_paused(state), predict.secret(state)
    line = line_of(frames[-1].phase, study.version, paused=bool(recursion.move_in_hand(state)))
    callers = {frame.phase for frame in frames[:-1]}
    waiting = [line_of(phase, study.version, paused=paused) for phase in callers]
    ended = state.recursion.is_at_end("line")
    is_over = ended and study.version != "list"  # The list's last step is its `return` line.
    shown: Screen = {
        "sentence": rich(_sentence(state, secret, say)),
        "listing": code.listing(say(f"code.{study.version}"), 0 if is_over else line, waiting),
        "stack": recursion.cards(state, secret, say),
        "next@hidden": study.version not in GENERATORS,
        **disabled(ended or study.is_asking, "over", "out", "next"),
        "versions": _versions(say),
        "versions.value": study.version,
        **mark_chosen("aria-pressed", "unit", UNITS, study.unit),
        **mark_chosen("aria-pressed", "drawer", DRAWERS[1:], study.drawer),
        "drawer@hidden": study.drawer == "none",
        "predict@aria-pressed": str(study.predict).lower(),
        "choices@hidden": not study.predict,
        **disabled(not study.is_asking, "give-up"),
        **_choices(study.question, study.version),
    }
    if study.drawer == "tree":
        near = frames[-TREE_LEVELS - 2 :]  # The rows, a call with no discs, and one to go up to.
        chain = [recursion.box(frame.call, study.version) for frame in near]
        tree = Tree(
            chain,
            state.recursion.step + ended,
            say,
            TREE_LEVELS,
            TREE_LETTERS,
            is_secret=study.predict,
            hides_callers=secret == "n",
            marks_waiting=not study.is_asking_who_resumes,
            above=len(frames) - len(near),
        )
        begun = "begun" if study.is_asking_who_resumes else "waiting"
        shown["drawer"] = join([key(("done", "active", begun, "ahead"), say), tree.drawing()])
    elif study.drawer == "memory":
        shown["drawer"] = memory.chart(state.puzzle.discs, say)
    return shown


@cache
def _versions(say: Words) -> Html:
    return options(((name, say(f"version.{name}")) for name in VERSIONS), None)


def written(answer: Answer, version: str) -> str:
    """A call or a move, as a student would write it."""
    if isinstance(answer, str):
        return answer
    return f"hanoi{arguments(answer, version)}" if len(answer) == 3 else "{} → {}".format(*answer)


def _is_calling(state: State) -> bool:
    """Is a call about to be made, whose arguments Predict will ask for?"""
    return state.study.predict and state.frames[-1].phase in CALLING and not state.recursion.relay


def _choices(question: Prediction | None, version: str) -> Screen:
    shown: Screen = {f"choice{i}@hidden": True for i in range(CHOICES)}
    if question is None:
        return shown
    answered = question.given is not None
    marks = {question.given: "wrong", question.right: "right"} if answered else {}
    for i, choice in enumerate(question.choices):
        shown[f"choice{i}"] = written(choice, version)
        shown[f"choice{i}@hidden"] = False
        shown[f"choice{i}@data-mark"] = marks.get(choice, False)
        shown |= disabled(answered, f"choice{i}")
    return shown


def _facts(call: HanoiCall, version: str) -> dict[str, object]:
    return {
        "call": written(call[:3], version),
        "disc": call.discs,
        "source": call.source,
        "target": call.target,
        "spare": call.spare,
    }


def _sentence(state: State, secret: str, say: Words) -> str:
    study = state.study
    quiz = _quiz(study.question, state.root, study.version, say) if study.question else ""
    if study.score and state.recursion.is_at_end(study.unit):
        score = say("answer.score", right=sum(study.score.values()), asked=len(study.score))
        return f"{quiz} {score}".strip()
    if quiz:
        return quiz
    if _is_calling(state):
        return say("ask.calling")
    if secret == "result":
        return say("ask.ending", call=written(state.frames[-1].call[:3], study.version))
    if study.predict and state.recursion.step == 0:
        return say("ask.start")
    if state.recursion.relay:
        return _relay(state, say)
    return _move_passed(state, say) + _step(state.frames[-1], study.version, say)


def _move_passed(state: State, say: Words) -> str:
    """A step by call goes over the caller's move, which must not seem to be the new call's."""
    *callers, frame = state.frames
    if state.study.unit == "call" and frame.phase is Phase.ENTER and callers:
        caller, phase = callers[-1]
        if phase is Phase.BRING:
            return say("step.moved", disc=caller.discs) + " "
    return ""


def _relay(state: State, say: Words) -> str:
    call, phase = state.frames[-1]
    move = recursion.move_in_hand(state)
    name = "own" if phase is Phase.MOVE else "up" if move else "down"
    return say(f"relay.{name}", move=move, **_facts(call, state.study.version))


def _step(frame: Frame, version: str, say: Words) -> str:
    call, phase = frame
    name = phase.name.lower()
    if phase in (Phase.EMPTY, Phase.MOVE, Phase.DONE):
        name += "_generator" if version in GENERATORS else f"_{version}"
    count = call.discs - 1 if phase in (*CALLING, *RETURNED) else call.discs
    return say(f"step.{name}", count=count, **_facts(call, version))


def _quiz(question: Prediction, root: HanoiCall, version: str, say: Words) -> str:
    """The question, or how it went and why."""
    frames = stack(root, question.step)
    frame, name = frames[-1], question.kind
    if name == "call":
        frame = frames[-2]
    elif name == "result":
        name += "_generator" if version in GENERATORS else f"_{version}"
    facts = _facts(frame.call, version) | {"child": written(child(frame)[:3], version)}
    if question.given is None:
        return say(f"ask.{name}", **facts)
    verdict = {question.right: "right", (): "skipped"}.get(question.given, "wrong")
    why = frame.phase.name.lower() if name == "call" else name
    reason = say(f"why.{why}", line=line_of(frame.phase, version), value=question.right, **facts)
    return f"{say(f'answer.{verdict}')} {reason}"
