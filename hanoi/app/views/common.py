"""What every view has: the header, the board's surroundings and the timeline's controls."""

from itertools import groupby

from ...rules import PEGS
from ..actions import SCRUBBER
from ..markup import Screen, join, marking, tag
from ..scene import Scene, marks
from ..state import THEMES, VIEWS, State
from ..words import Words

RACING = 8  # Faster than this many a second, nobody can follow single moves.
SUPERSCRIPT = str.maketrans("0123456789", "⁰¹²³⁴⁵⁶⁷⁸⁹")


def is_racing(state: State) -> bool:
    return state.playing and state.speed > RACING


def screen(state: State, scene: Scene, say: Words) -> Screen:
    return {
        "page@data-view": state.view,
        "page@data-theme": state.theme,
        **marking("aria-current", "view", VIEWS, state.view),
        **marking("aria-pressed", "theme", THEMES, state.theme),
        "offline": say(f"offline.{state.offline}") if state.offline else "",
        "offline@data-status": state.offline,
        "offline-retry@hidden": state.offline not in ("failed", "full"),
        "offline-update@hidden": state.offline != "update",
        "note-text": join(tag("p", say(key, **values)) for key, values in state.notes),
        "note@data-shown": bool(state.notes),
        "board@aria-label": say("board.racing") if is_racing(state) else describe(scene, say),
        "moves@inert": is_racing(state) and state.view == "watch",
        **marks(scene),
        **_pegs(scene, say),
        **_controls(state, say),
    }


def describe(scene: Scene, say: Words) -> str:
    """The board in prose, for a screen reader."""
    return " ".join(
        say("board.peg", peg=name, count=len(tower), discs=_spans(tower))
        for name, tower in zip(scene.names, scene.position, strict=True)
    )


def _spans(tower: list[int]) -> str:
    """The discs' labels, with each long run of neighbours as one span: "8–4, 2, 1"."""
    runs = groupby(enumerate(tower), key=sum)
    labels = ([str(disc + 1) for _, disc in run] for _, run in runs)
    return ", ".join(f"{run[0]}–{run[-1]}" if run[3:] else ", ".join(run) for run in labels)


def _pegs(scene: Scene, say: Words) -> Screen:
    screen: Screen = {}
    for peg in PEGS:
        role = ""
        if scene.roles:
            role = {scene.roles[0]: "from", scene.roles[1]: "to"}.get(peg, "spare")
        screen[f"name{peg}"] = scene.names[peg]
        screen[f"role{peg}"] = say(f"role.{role}") if role else ""
        screen[f"role{peg}@data-role"] = role
    return screen


def _controls(state: State, say: Words) -> Screen:
    timeline, setting = state.timeline, state.setting
    move, total, discs = timeline.move, timeline.route.total, timeline.position.discs
    notches, written = min(total, SCRUBBER), say.number(total)
    if total > 10**7:
        power = f"2{str(discs).translate(SUPERSCRIPT)}−1"
        written = power if total == 2**discs - 1 else f"{total:.1e}"
    at_start = str(timeline.is_at_start(state.unit)).lower()
    at_end = str(timeline.is_at_end(state.unit)).lower()
    return {
        "toggle@data-playing": state.playing,
        "toggle-text": say("control.pause" if state.playing else "control.play"),
        "toggle@aria-disabled": at_end if at_start == "true" else "false",
        "first@aria-disabled": at_start,
        "back@aria-disabled": at_start,
        "forward@aria-disabled": at_end,
        "last@aria-disabled": at_end,
        "scrub@max": str(notches),
        "scrub.value": str(move * notches // total if total else 0),
        "scrub@aria-valuetext": say("control.progress", move=move, total=total),
        "move.value": str(move),
        "move@style": f"--digits:{len(str(total))}",
        "total": written,
        "speed.value": f"{state.speed:.7g}",
        "discs.value": str(setting.discs),
        "source.value": str(setting.source),
        "target.value": str(setting.target),
    }
